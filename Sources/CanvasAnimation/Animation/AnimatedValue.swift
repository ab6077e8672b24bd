/// A value with the animations that are carrying it to its target, combined by SwiftUI's rules for interruption.
package struct AnimatedValue<Value: VectorArithmetic> {
    private struct Motion {
        let animation: Animation
        let startTime: Double
        var distance: Value

        /// The velocity taken over from interrupted motions, and the spring that absorbs it.
        var inherited: (velocity: Value, spring: Spring)?

        func isRunning(at time: Double) -> Bool { time - startTime < animation.totalDuration }
    }

    /// The value at rest.
    package private(set) var target: Value
    private var motions: [Motion] = []

    package init(_ value: Value) {
        target = value
    }

    /// Whether any animation is kept. Call `dropFinished(at:)` first.
    package var isAnimating: Bool { !motions.isEmpty }

    /// Heads for a new target from `time` on. With no animation, or one that takes no time, the value jumps there and
    /// rests. An unchanged target changes nothing.
    package mutating func move(to newTarget: Value, with animation: Animation?, at time: Double) {
        guard newTarget != target else { return }
        defer { target = newTarget }
        let change: Value = newTarget - target
        guard let animation, animation.totalDuration > 0, change.magnitudeSquared.isFinite else {
            motions.removeAll()
            return
        }
        dropFinished(at: time)
        if isAnimating, let spring: Spring = animation.takeoverSpring {
            let distance: Value = newTarget - value(at: time)
            motions = [
                Motion(
                    animation: animation, startTime: time, distance: distance, inherited: (velocity(at: time), spring))
            ]
        } else {
            motions.append(Motion(animation: animation, startTime: time, distance: change, inherited: nil))
        }
    }

    /// Applies a linear map to the value and to its motion.
    package mutating func transform(_ map: (Value) -> Value) {
        target = map(target)
        for index: Int in motions.indices {
            motions[index].distance = map(motions[index].distance)
            motions[index].inherited = motions[index].inherited.map { (map($0.velocity), $0.spring) }
        }
    }

    package mutating func dropFinished(at time: Double) {
        motions.removeAll { !$0.isRunning(at: time) }
    }

    package func value(at time: Double) -> Value {
        var result: Value = target
        for motion: Motion in motions where motion.isRunning(at: time) {
            let elapsed: Double = time - motion.startTime
            result -= motion.distance.scaled(by: 1 - motion.animation.progress(at: elapsed))
            if let (velocity, spring) = motion.inherited {
                result += velocity.scaled(by: spring.response(at: elapsed).impulse)
            }
        }
        return result
    }

    package func velocity(at time: Double) -> Value {
        var result: Value = .zero
        for motion: Motion in motions where motion.isRunning(at: time) {
            let elapsed: Double = time - motion.startTime
            result += motion.distance.scaled(by: motion.animation.velocity(at: elapsed))
            if let (velocity, spring) = motion.inherited {
                result += velocity.scaled(by: spring.response(at: elapsed).impulseRate)
            }
        }
        return result
    }
}
