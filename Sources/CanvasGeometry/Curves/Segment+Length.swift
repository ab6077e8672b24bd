import Foundation

extension Segment {
    /// The arc length. It is 0 for a segment whose numbers are not finite or are too vast to measure.
    var length: Double {
        let measured: Double = kind == .line ? controlLength : Odometer(self).length(from: 0, to: 1)
        return measured.isFinite ? measured : 0
    }

    /// The length of the lines through the control points, which the arc length never exceeds.
    var controlLength: Double {
        if kind == .line { return (end - start).length }
        return (control1 - start).length + (control2 - control1).length + (end - control2).length
    }

    /// The parameter reached by travelling `distance` on from `origin`, and at most 1.
    func parameter(after distance: Double, from origin: Double = 0) -> Double {
        guard distance > 0 else { return origin }
        if kind == .line { return min(origin + distance / controlLength, 1) }
        // Newton's method, which bisects whenever a step would leave the bracket, as it does at a cusp.
        let odometer: Odometer = Odometer(self)
        var (low, high): (Double, Double) = (origin, 1)
        var guess: Double = origin
        var shortfall: Double = distance
        for _ in 0..<60 {
            var next: Double = guess + shortfall / odometer.speed(at: guess)
            if !(next > low && next < high) { next = (low + high) / 2 }
            shortfall -= odometer.length(from: guess, to: next)
            guess = next
            guard shortfall.magnitude > odometer.tolerance else { break }
            if shortfall > 0 { low = guess } else { high = guess }
        }
        return guess
    }
}

/// Measures along one curve.
private struct Odometer {
    /// Relative for small curves, and tight enough on vast ones to keep dashes in place.
    let tolerance: Double
    private let size: Double
    /// The velocity as a polynomial, in units of `size` so that its square neither overflows nor underflows.
    private let square: Vector
    private let linear: Vector
    private let constant: Vector

    init(_ curve: Segment) {
        size = curve.controlLength
        tolerance = min(size * 1e-8, max(1e-3, size * 1e-13))
        let first: Vector = (curve.control1 - curve.start) * (1 / size)
        let second: Vector = (curve.control2 - curve.control1) * (1 / size)
        let third: Vector = (curve.end - curve.control2) * (1 / size)
        if curve.kind == .quadratic {
            (square, linear, constant) = (.zero, (third - first) * 2, first * 2)
        } else {
            (square, linear, constant) = ((first - second * 2 + third) * 3, (second - first) * 6, first * 3)
        }
    }

    func speed(at parameter: Double) -> Double { relativeSpeed(at: parameter) * size }

    /// The length between two parameters, negative if they are in reverse order.
    func length(from low: Double, to high: Double) -> Double {
        refine(quadrature(from: low, to: high), from: low, to: high, levels: 20)
    }

    @inline(__always)
    private func relativeSpeed(at parameter: Double) -> Double {
        let x: Double = (square.x * parameter + linear.x) * parameter + constant.x
        let y: Double = (square.y * parameter + linear.y) * parameter + constant.y
        return (x * x + y * y).squareRoot()
    }

    private func refine(_ estimate: Double, from low: Double, to high: Double, levels: Int) -> Double {
        let middle: Double = (low + high) / 2
        let head: Double = quadrature(from: low, to: middle)
        let tail: Double = quadrature(from: middle, to: high)
        guard levels > 0, tolerance.isNormal, (head + tail - estimate).magnitude > tolerance else { return head + tail }
        return refine(head, from: low, to: middle, levels: levels - 1)
            + refine(tail, from: middle, to: high, levels: levels - 1)
    }

    /// Seven-point Gauss–Lobatto quadrature of the speed. It samples both ends, so a turn close to one is noticed.
    private func quadrature(from low: Double, to high: Double) -> Double {
        let middle: Double = (low + high) / 2
        let half: Double = (high - low) / 2
        @inline(__always)
        func speeds(_ node: Double) -> Double {
            relativeSpeed(at: middle - half * node) + relativeSpeed(at: middle + half * node)
        }
        var sum: Double = relativeSpeed(at: middle) * (256 / 525)
        sum += speeds(0.468_848_793_470_714_2) * 0.431_745_381_209_862_6
        sum += speeds(0.830_223_896_278_567) * 0.276_826_047_361_565_9
        sum += speeds(1) * (1 / 21)
        return sum * half * size
    }
}
