extension Spring {
    /// The spring's state at one time. It is linear in the distance and the initial velocity, so four numbers serve
    /// every vector type.
    struct Response {
        /// The fraction of the distance still to go, and its rate of change.
        var remaining: Double = 0
        var remainingRate: Double = 0

        /// The displacement that a unit of initial velocity causes, and its rate of change.
        var impulse: Double = 0
        var impulseRate: Double = 0
    }

    func response(at time: Double) -> Response {
        guard moves, time < .infinity else { return Response() }
        let time: Double = max(time, 0)
        let damped: Double = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
        let even: Double
        let odd: Double
        if dampingRatio > 1 {
            // cosh and sinh overflow long before their product with the decay does.
            let slow: Double = exp(-time * frequency * frequency / (decayRate + damped))
            let gap: Double = -expm1(-2 * damped * time)
            even = slow * (1 - gap / 2)
            odd = slow * gap / (2 * damped)
        } else {
            let decay: Double = exp(-decayRate * time)
            even = decay * cos(damped * time)
            odd = decay * (damped > 0 ? sin(damped * time) / damped : time)
        }
        return Response(
            remaining: even + decayRate * odd, remainingRate: -frequency * frequency * odd,
            impulse: odd, impulseRate: even - decayRate * odd)
    }

    /// Returns the value at `time` of a spring that leaves zero for `target`.
    public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
        let state: Response = response(at: time)
        return target.scaled(by: 1 - state.remaining) + initialVelocity.scaled(by: state.impulse)
    }

    /// Returns the velocity at `time` of a spring that leaves zero for `target`.
    public func velocity<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: TimeInterval) -> V {
        let state: Response = response(at: time)
        return initialVelocity.scaled(by: state.impulseRate) - target.scaled(by: state.remainingRate)
    }

    /// Advances a value and its velocity exactly, so the size of the steps does not change the motion.
    public func update<V: VectorArithmetic>(value: inout V, velocity: inout V, target: V, deltaTime: TimeInterval) {
        let distance: V = target - value
        value += self.value(target: distance, initialVelocity: velocity, time: deltaTime)
        velocity = self.velocity(target: distance, initialVelocity: velocity, time: deltaTime)
    }

    /// Returns the force of the spring and its damper together.
    public func force<V: VectorArithmetic>(target: V, position: V, velocity: V) -> V {
        (target - position).scaled(by: stiffness) - velocity.scaled(by: damping)
    }

    /// Returns the value at `time` of a spring between two values.
    public func value<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval) -> V {
        let distance: V.AnimatableData = toValue.animatableData - fromValue.animatableData
        let moved: V.AnimatableData = value(
            target: distance, initialVelocity: initialVelocity.animatableData, time: time)
        return toValue.replacingAnimatableData(with: fromValue.animatableData + moved)
    }

    /// Returns the velocity at `time` of a spring between two values.
    public func velocity<V: Animatable>(fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval) -> V {
        let distance: V.AnimatableData = toValue.animatableData - fromValue.animatableData
        return toValue.replacingAnimatableData(
            with: velocity(target: distance, initialVelocity: initialVelocity.animatableData, time: time))
    }

    /// Returns the force on a value at `position` that is heading for `toValue`.
    public func force<V: Animatable>(fromValue: V, toValue: V, position: V, velocity: V) -> V {
        toValue.replacingAnimatableData(
            with: force(
                target: toValue.animatableData, position: position.animatableData, velocity: velocity.animatableData))
    }
}
