/// A keyframe joined to its neighbours, so that its start, its length and its velocities are known.
struct KeyframeSegment<Value: Animatable> {
    typealias Vector = Value.AnimatableData

    private enum Motion {
        case curve(UnitCurve)
        case hermite(startVelocity: Vector, endVelocity: Vector)
        case spring(Spring, startVelocity: Vector)
    }

    let startTime: Double
    private let duration: Double
    private let start: Vector
    private let target: Value
    private let motion: Motion

    /// Joins `keyframe` to the segment before it, or to `initialValue` if it is the first.
    init(_ keyframe: Keyframe<Value>, after previous: Self?, before next: Keyframe<Value>?, initialValue: Value) {
        startTime = previous?.endTime ?? 0
        start = previous?.end ?? initialValue.animatableData
        target = keyframe.target
        let incoming: Vector = previous?.endVelocity ?? .zero
        switch keyframe.kind {
        case .linear(let curve):
            duration = keyframe.duration ?? 0
            motion = .curve(curve)
        case .cubic(let startVelocity, let endVelocity):
            duration = keyframe.duration ?? 0
            let outgoing: Vector? = endVelocity ?? next?.velocity(afterCubicFrom: start, to: target, in: duration)
            motion = .hermite(startVelocity: startVelocity ?? incoming, endVelocity: outgoing ?? .zero)
        case .spring(let spring, let startVelocity):
            let (distance, velocity): (Vector, Vector) = (target.animatableData - start, startVelocity ?? incoming)
            duration =
                keyframe.duration ?? spring.settlingDuration(target: distance, initialVelocity: velocity, epsilon: 1e-4)
            motion = .spring(spring, startVelocity: velocity)
        }
    }

    var endTime: Double { startTime + duration }

    /// The value at a time of the track, held outside the segment.
    func value(at time: Double) -> Value {
        target.replacingAnimatableData(with: time >= endTime ? end : vector(after: max(time - startTime, 0)))
    }

    private var distance: Vector { target.animatableData - start }

    private var end: Vector {
        if case .spring = motion, duration > 0 { vector(after: duration) } else { target.animatableData }
    }

    private var endVelocity: Vector {
        guard duration > 0 else { return .zero }
        switch motion {
        case .curve(let curve): return distance.scaled(by: curve.finiteVelocity(at: 1) / duration)
        case .hermite(_, let velocity): return velocity
        case .spring(let spring, let velocity):
            return spring.velocity(target: distance, initialVelocity: velocity, time: duration)
        }
    }

    private func vector(after elapsed: Double) -> Vector {
        let gone: Double = elapsed / duration
        switch motion {
        case .curve(let curve):
            return start + distance.scaled(by: curve.value(at: gone))
        case .hermite(let startVelocity, let endVelocity):
            let left: Double = 1 - gone
            let eased: Vector = distance.scaled(by: gone * gone * (3 - 2 * gone))
            let bent: Vector = startVelocity.scaled(by: left) - endVelocity.scaled(by: gone)
            return start + eased + bent.scaled(by: elapsed * left)
        case .spring(let spring, let velocity):
            return start + spring.value(target: distance, initialVelocity: velocity, time: elapsed)
        }
    }
}

extension Keyframe {
    /// The velocity at which a cubic keyframe just before this one should arrive.
    fileprivate func velocity(afterCubicFrom start: Vector, to joint: Value, in cubicDuration: Double) -> Vector? {
        if case .spring(_, let startVelocity) = kind { return startVelocity }
        guard let duration, duration > 0 else { return nil }
        switch kind {
        case .linear(let curve):
            return (target.animatableData - joint.animatableData).scaled(by: curve.finiteVelocity(at: 0) / duration)
        case .cubic(let startVelocity?, _):
            return startVelocity
        default:
            return (target.animatableData - start).scaled(by: 1 / (cubicDuration + duration))
        }
    }
}
