extension Segment {
    /// Calls `body`, in no order, with each parameter inside 0...1 where a curve turns back in x or in y.
    func forEachTurn(_ body: (Double) -> Void) {
        let curve: Segment = asCubic
        let first: Vector = curve.control1 - start
        let second: Vector = curve.control2 - curve.control1
        let third: Vector = end - curve.control2
        forEachRoot(first.x, second.x, third.x, body)
        forEachRoot(first.y, second.y, third.y, body)
    }

    /// Calls `body` with each parameter inside 0...1 where the quadratic with these Bézier coefficients is zero.
    private func forEachRoot(_ first: Double, _ second: Double, _ third: Double, _ body: (Double) -> Void) {
        guard min(first, second, third) < 0, max(first, second, third) > 0 else { return }
        let size: Double = max(first.magnitude, second.magnitude, third.magnitude)
        let constant: Double = first / size
        let halfLinear: Double = second / size - constant
        let square: Double = third / size - second / size - halfLinear
        let root: Double = (halfLinear * halfLinear - square * constant).squareRoot()
        // This form does not cancel, and still finds the one root when the square term vanishes.
        let pivot: Double = halfLinear < 0 ? root - halfLinear : -root - halfLinear
        func report(_ parameter: Double) {
            if parameter > 0 && parameter < 1 { body(parameter) }
        }
        report(pivot / square)
        report(constant / pivot)
    }
}
