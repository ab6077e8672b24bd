/// A cubic Bézier curve from (0, 0) to (1, 1), read as y against x.
struct UnitBezier: Hashable, Sendable {
    /// One coordinate of the curve as a polynomial in its parameter.
    struct Cubic: Hashable, Sendable {
        private let linear: Double
        private let quadratic: Double
        private let cubic: Double

        init(_ firstControl: Double, _ secondControl: Double) {
            linear = 3 * firstControl
            quadratic = 3 * (secondControl - firstControl) - linear
            cubic = 1 - linear - quadratic
        }

        func value(at parameter: Double) -> Double {
            ((cubic * parameter + quadratic) * parameter + linear) * parameter
        }

        func slope(at parameter: Double) -> Double {
            (3 * cubic * parameter + 2 * quadratic) * parameter + linear
        }
    }

    let x: Cubic
    let y: Cubic

    func value(at progress: Double) -> Double {
        progress == 1 ? 1 : y.value(at: parameter(at: progress))
    }

    func slope(at progress: Double) -> Double {
        // A control point on an end point makes the slope 0/0 there, so take it from just inside.
        let inside: Double = min(max(parameter(at: progress), 1e-7), 1 - 1e-7)
        return y.slope(at: inside) / x.slope(at: inside)
    }

    private func parameter(at progress: Double) -> Double {
        risingRoot(from: 0, to: 1, guess: progress) { (x.value(at: $0) - progress, x.slope(at: $0)) }
    }
}
