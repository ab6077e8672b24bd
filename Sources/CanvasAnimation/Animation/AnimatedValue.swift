/// A value with the animations that are carrying it to its target, combined by SwiftUI's rules for interruption.
///
/// It is inlinable because, unspecialised, it spends most of its time looking up type metadata.
@usableFromInline package struct AnimatedValue<Value: VectorArithmetic> {
    @usableFromInline struct Motion {
        @usableFromInline let animation: Animation
        @usableFromInline let startTime: Double
        @usableFromInline var distance: Value
        /// The velocity taken over from interrupted motions, which the animation's spring absorbs.
        @usableFromInline var inherited: Value?

        @inlinable init(_ animation: Animation, startTime: Double, distance: Value, inherited: Value? = nil) {
            self.animation = animation
            self.startTime = startTime
            self.distance = distance
            self.inherited = inherited
        }

        @inlinable func isRunning(at time: Double) -> Bool { time - startTime < animation.totalDuration }
    }

    /// The value at rest.
    @usableFromInline package internal(set) var target: Value
    @usableFromInline var motions: [Motion]

    @inlinable package init(_ value: Value) {
        target = value
        motions = []
    }

    /// Whether any animation is kept. Call `dropFinished(at:)` first.
    @inlinable package var isAnimating: Bool { !motions.isEmpty }

    /// Heads for a new target from `time` on. With no animation, or one that takes no time, the value jumps there and
    /// rests. An unchanged target changes nothing.
    @inlinable package mutating func move(to newTarget: Value, with animation: Animation?, at time: Double) {
        guard newTarget != target else { return }
        defer { target = newTarget }
        let change: Value = newTarget - target
        guard let animation, animation.totalDuration > 0, change.magnitudeSquared.isFinite else {
            motions.removeAll()
            return
        }
        dropFinished(at: time)
        if isAnimating, animation.takeoverSpring != nil {
            let distance: Value = newTarget - value(at: time)
            motions = [Motion(animation, startTime: time, distance: distance, inherited: velocity(at: time))]
        } else {
            motions.append(Motion(animation, startTime: time, distance: change))
        }
    }

    /// Applies a linear map to the value and to its motion.
    package mutating func transform(_ map: (Value) -> Value) {
        target = map(target)
        for index: Int in motions.indices {
            motions[index].distance = map(motions[index].distance)
            motions[index].inherited = motions[index].inherited.map(map)
        }
    }

    @inlinable package mutating func dropFinished(at time: Double) {
        motions.removeAll { !$0.isRunning(at: time) }
    }

    @inlinable package func value(at time: Double) -> Value {
        var result: Value = target
        for motion: Motion in motions where motion.isRunning(at: time) {
            let elapsed: Double = time - motion.startTime
            result -= motion.distance.scaled(by: 1 - motion.animation.progress(at: elapsed))
            guard let velocity: Value = motion.inherited else { continue }
            result += velocity.scaled(by: motion.animation.takeover(at: elapsed).displacement)
        }
        return result
    }

    @inlinable package func velocity(at time: Double) -> Value {
        var result: Value = .zero
        for motion: Motion in motions where motion.isRunning(at: time) {
            let elapsed: Double = time - motion.startTime
            result += motion.distance.scaled(by: motion.animation.velocity(at: elapsed))
            guard let velocity: Value = motion.inherited else { continue }
            result += velocity.scaled(by: motion.animation.takeover(at: elapsed).rate)
        }
        return result
    }
}
