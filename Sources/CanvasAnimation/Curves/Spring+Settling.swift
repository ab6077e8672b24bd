extension Spring {
    /// Makes the spring that comes within `epsilon` of a target of 1 in `settlingDuration` seconds.
    public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
        // An undamped spring never settles, so it is given the least damping that still can.
        let ratio: Double = max(dampingRatio, 1e-4)
        let frequency: Double = Self.threshold(from: 0) { (frequency: Double) -> Bool in
            let trial: Spring = Spring(frequency: frequency, dampingRatio: ratio)
            return ratio < 1
                ? trial.settlingDuration(target: 1.0, epsilon: epsilon) <= settlingDuration
                : trial.response(at: settlingDuration).remaining < epsilon * (1 - 1e-9)
        }
        self.init(frequency: settlingDuration > 0 ? frequency : .infinity, dampingRatio: ratio)
    }

    /// The time that the spring takes to come within 0.001 of a target of 1. It is infinite without damping.
    public var settlingDuration: TimeInterval { settlingDuration(target: 1.0, epsilon: 0.001) }

    /// Returns the time from which a spring that leaves zero stays within `epsilon` of `target`.
    ///
    /// As in SwiftUI, this is an estimate from the envelope for a spring that oscillates, and otherwise a multiple
    /// of 0.1 s.
    public func settlingDuration<V: VectorArithmetic>(
        target: V, initialVelocity: V = .zero, epsilon: Double
    ) -> TimeInterval {
        let distance: Double = target.magnitudeSquared.squareRoot()
        let speed: Double = initialVelocity.magnitudeSquared.squareRoot()
        guard moves, distance + speed > 0, (distance + speed).isFinite else { return 0 }
        guard dampingRatio > 0, epsilon > 0 else { return .infinity }
        if dampingRatio < 1 {
            let swing: Double = (target.scaled(by: decayRate) - initialVelocity).magnitudeSquared.squareRoot()
            return max(log((distance + swing) / epsilon) / decayRate, 0)
        }

        // Both terms of this bound only fall after 1/ω, so it can be bisected. The true error may be smaller.
        let bound: Double = Self.threshold(from: 1 / frequency) { (time: Double) -> Bool in
            let state: Response = response(at: time)
            return distance * state.remaining + speed * state.impulse < epsilon
        }
        var tenths: Double = (bound * 10).rounded(.up)
        for _ in 0..<1000 where tenths > 0 {
            let error: V = target - value(target: target, initialVelocity: initialVelocity, time: (tenths - 1) / 10)
            // A spring that starts on its target with some speed has not settled yet.
            guard error.magnitudeSquared < epsilon * epsilon, tenths > 1 || speed == 0 else { break }
            tenths -= 1
        }
        return tenths / 10
    }

    /// Returns the time from which a spring between two values stays within `epsilon` of the second.
    public func settlingDuration<V: Animatable>(
        fromValue: V, toValue: V, initialVelocity: V, epsilon: Double
    ) -> TimeInterval {
        settlingDuration(
            target: toValue.animatableData - fromValue.animatableData,
            initialVelocity: initialVelocity.animatableData, epsilon: epsilon)
    }

    /// Finds the least number above `start` that passes a test which, once passed, stays passed.
    private static func threshold(from start: Double, passes: (Double) -> Bool) -> Double {
        var (low, high): (Double, Double) = (start, start + 1)
        while high.isFinite, !passes(high) { (low, high) = (high, 2 * high) }
        for _ in 0..<40 {
            let middle: Double = (low + high) / 2
            if passes(middle) { high = middle } else { low = middle }
        }
        return high
    }
}
