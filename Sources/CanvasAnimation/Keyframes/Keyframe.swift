/// A keyframe of any kind, before it is joined to its neighbours.
struct Keyframe<Value: Animatable> {
    typealias Vector = Value.AnimatableData

    enum Kind {
        case linear(UnitCurve)
        case cubic(startVelocity: Vector?, endVelocity: Vector?)
        case spring(Spring, startVelocity: Vector?)
    }

    let target: Value
    let kind: Kind

    /// Never negative or NaN. Nil lets a spring run until it settles.
    let duration: Double?

    init(_ target: Value, _ kind: Kind, duration: Double?) {
        self.target = target
        self.kind = kind
        self.duration = duration.map { $0 > 0 ? $0 : 0 }
    }
}

/// Moves from the previous value along a timing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
        body = KeyframeSequence(Keyframe(to, .linear(timingCurve), duration: duration))
    }
}

/// Moves along a cubic curve that joins its neighbours smoothly, unless velocities are given.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
        let kind: Keyframe<Value>.Kind = .cubic(
            startVelocity: startVelocity?.animatableData, endVelocity: endVelocity?.animatableData)
        body = KeyframeSequence(Keyframe(to, kind, duration: duration))
    }
}

/// Springs towards a value, and stops wherever it is when its duration ends. With no duration it runs until it settles.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: KeyframeSequence<Value>

    public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
        body = KeyframeSequence(
            Keyframe(to, .spring(spring, startVelocity: startVelocity?.animatableData), duration: duration))
    }
}

/// Jumps to a value, taking no time.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: KeyframeSequence<Value>

    public init(_ to: Value) {
        body = KeyframeSequence(Keyframe(to, .linear(.linear), duration: 0))
    }
}
