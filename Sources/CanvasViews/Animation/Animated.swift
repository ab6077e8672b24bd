/// An animatable value and its motion. At rest it costs no more than the value.
struct Animated<Value: Animatable> {
    private final class Motion {
        var data: AnimatedValue<Value.AnimatableData>
        /// No animation ends before this, so there is none to drop.
        var firstEnd: Double = .infinity

        init(_ start: Value.AnimatableData) { data = AnimatedValue(start) }
    }

    private(set) var target: Value
    private var motion: Motion?

    init(_ value: Value) { target = value }

    /// Whether the value was moving when it was last asked for.
    var isAnimating: Bool { motion != nil }

    mutating func set(_ value: Value, under change: Change, at time: Double) {
        defer { target = value }
        guard Value.hasAnimatableData, motion != nil || change.animation != nil else { return }
        let (old, new): (Value.AnimatableData, Value.AnimatableData) = (target.animatableData, value.animatableData)
        guard old != new else { return }
        let running: Motion = motion ?? Motion(old)
        running.data.move(to: new, with: change.animation, at: time)
        running.firstEnd = min(running.firstEnd, time + (change.animation?.totalDuration ?? 0))
        motion = running.data.isAnimating ? running : nil
        if motion != nil { change.recordStart(at: time) }
    }

    mutating func value(at time: Double) -> Value {
        guard let running: Motion = motion else { return target }
        if time >= running.firstEnd {
            running.data.dropFinished(at: time)
            guard running.data.isAnimating else {
                motion = nil
                return target
            }
        }
        return target.replacingAnimatableData(with: running.data.value(at: time))
    }
}

/// An `Animated` whose type is known only at run time.
protocol ErasedAnimated: AnyObject {
    func retarget(_ value: Any, under change: Change, at time: Double)
    func value(at time: Double) -> Any
    func isAnimating(at time: Double) -> Bool
}

extension Animatable {
    static func erasedAnimated(_ value: Any) -> (any ErasedAnimated)? {
        guard let value = value as? Self else { return nil }
        return AnimatedBox(value)
    }
}

private final class AnimatedBox<Value: Animatable>: ErasedAnimated {
    private var animated: Animated<Value>

    init(_ value: Value) { animated = Animated(value) }

    func retarget(_ value: Any, under change: Change, at time: Double) {
        if let value = value as? Value { animated.set(value, under: change, at: time) }
    }

    func value(at time: Double) -> Any { animated.value(at: time) }

    func isAnimating(at time: Double) -> Bool {
        _ = animated.value(at: time)
        return animated.isAnimating
    }
}
