extension Animation {
    /// Returns how far the animation has gone `time` seconds after it began: 0 before the start and 1 after the end.
    /// Springs overshoot.
    public func progress(at time: TimeInterval) -> Double {
        guard time >= 0 else { return 0 }
        guard time < totalDuration else { return 1 }
        switch timing {
        case .curve(let curve):
            return curve.value(at: time / totalDuration)
        case .spring(let spring, let initialVelocity, _):
            return spring.value(target: 1.0, initialVelocity: initialVelocity, time: time)
        case .delayed(let base, let delay):
            return base.progress(at: time - delay)
        case .scaled(let base, let speed):
            return base.progress(at: time * speed)
        case .repeated(let base, let autoreverses):
            let leg: (time: Double, isOdd: Bool) = base.leg(at: time)
            return autoreverses && leg.isOdd ? 1 - base.progress(at: leg.time) : base.progress(at: leg.time)
        }
    }

    /// Returns the value between `start` and `end` that shows `time` seconds after the animation began.
    public func value<Value: Animatable>(from start: Value, to end: Value, at time: TimeInterval) -> Value {
        let amount: Double = progress(at: time)
        guard amount != 1 else { return end }
        return end.replacingAnimatableData(
            with: start.animatableData.interpolated(towards: end.animatableData, amount: amount))
    }

    /// The rate of change of `progress(at:)`, a second. It is always finite.
    @usableFromInline package func velocity(at time: TimeInterval) -> Double {
        guard time >= 0, time < totalDuration else { return 0 }
        switch timing {
        case .curve(let curve):
            return curve.finiteVelocity(at: time / totalDuration) / totalDuration
        case .spring(let spring, let initialVelocity, _):
            return spring.velocity(target: 1.0, initialVelocity: initialVelocity, time: time)
        case .delayed(let base, let delay):
            return base.velocity(at: time - delay)
        case .scaled(let base, let speed):
            return base.velocity(at: time * speed) * speed
        case .repeated(let base, let autoreverses):
            let leg: (time: Double, isOdd: Bool) = base.leg(at: time)
            return base.velocity(at: leg.time) * (autoreverses && leg.isOdd ? -1 : 1)
        }
    }

    /// The spring with which this animation takes over the value and velocity of one that it interrupts, or nil if it
    /// adds to it. A delayed or repeating spring adds, which keeps the motion smooth while it waits.
    @usableFromInline package var takeoverSpring: Spring? {
        switch timing {
        case .spring(let spring, _, let isAdditive):
            return isAdditive ? nil : spring
        case .scaled(let base, let speed):
            guard speed > 0, let spring: Spring = base.takeoverSpring else { return nil }
            return Spring(frequency: spring.frequency * speed, dampingRatio: spring.dampingRatio)
        case .delayed(let base, let delay):
            return delay == 0 ? base.takeoverSpring : nil
        case .curve, .repeated:
            return nil
        }
    }

    /// What a unit of velocity that was taken over has added to the value by `time`, and how fast that is changing.
    @usableFromInline func takeover(at time: Double) -> (displacement: Double, rate: Double) {
        let response: Spring.Response? = takeoverSpring?.response(at: time)
        return (response?.impulse ?? 0, response?.impulseRate ?? 0)
    }

    /// Places a time within endless repeats of this animation.
    private func leg(at time: Double) -> (time: Double, isOdd: Bool) {
        guard totalDuration.isFinite else { return (time, false) }
        // 0.3 / 0.1 is just under 3, and a frame on a boundary belongs to the leg that starts there.
        let index: Double = (time / totalDuration + 1e-9).rounded(.down)
        return (max(time - index * totalDuration, 0), (index / 2).rounded(.down) * 2 != index)
    }
}
