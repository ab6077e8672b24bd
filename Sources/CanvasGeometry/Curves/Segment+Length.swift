import Foundation

extension Segment {
    /// The arc length. It is 0 for a segment whose numbers are not finite or are too vast to measure.
    var length: Double {
        let measured: Double = length(from: 0, to: 1, tolerance: lengthTolerance)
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
        let tolerance: Double = lengthTolerance
        var (low, high): (Double, Double) = (origin, 1)
        var guess: Double = origin
        var shortfall: Double = distance
        for _ in 0..<60 {
            var next: Double = guess + shortfall / velocity(at: guess).length
            if !(next > low && next < high) { next = (low + high) / 2 }
            shortfall -= length(from: guess, to: next, tolerance: tolerance)
            guess = next
            guard shortfall.magnitude > tolerance else { break }
            if shortfall > 0 { low = guess } else { high = guess }
        }
        return guess
    }

    /// Relative for small curves, and tight enough on vast ones to keep dashes in place.
    private var lengthTolerance: Double {
        guard kind != .line else { return 0 }
        let size: Double = controlLength
        return min(size * 1e-8, max(1e-3, size * 1e-13))
    }

    /// The length between two parameters, negative if they are in reverse order.
    private func length(from low: Double, to high: Double, tolerance: Double) -> Double {
        if kind == .line { return controlLength * (high - low) }
        return refine(quadrature(from: low, to: high), from: low, to: high, tolerance: tolerance, levels: 20)
    }

    private func refine(_ estimate: Double, from low: Double, to high: Double, tolerance: Double, levels: Int) -> Double
    {
        let middle: Double = (low + high) / 2
        let head: Double = quadrature(from: low, to: middle)
        let tail: Double = quadrature(from: middle, to: high)
        guard levels > 0, tolerance.isNormal, (head + tail - estimate).magnitude > tolerance else { return head + tail }
        return refine(head, from: low, to: middle, tolerance: tolerance, levels: levels - 1)
            + refine(tail, from: middle, to: high, tolerance: tolerance, levels: levels - 1)
    }

    /// Seven-point Gauss–Lobatto quadrature of the speed. It samples both ends, so a turn close to one is noticed.
    private func quadrature(from low: Double, to high: Double) -> Double {
        let middle: Double = (low + high) / 2
        let half: Double = (high - low) / 2
        func speeds(_ node: Double) -> Double {
            velocity(at: middle - half * node).length + velocity(at: middle + half * node).length
        }
        var sum: Double = velocity(at: middle).length * (256 / 525)
        sum += speeds(0.468_848_793_470_714_2) * 0.431_745_381_209_862_6
        sum += speeds(0.830_223_896_278_567) * 0.276_826_047_361_565_9
        sum += speeds(1) * (1 / 21)
        return sum * half
    }
}
