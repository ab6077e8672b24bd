/// A function from progress in time to progress in value, which runs from (0, 0) to (1, 1).
public struct UnitCurve: Hashable, Sendable {
    private enum Form: Hashable, Sendable {
        case linear
        case bezier(UnitBezier)
        case circularIn
        case circularOut
        case circularInOut
        case circularOutIn
    }

    private let form: Form

    public static let linear: UnitCurve = UnitCurve(form: .linear)
    public static let easeIn: UnitCurve = bezier(0.42, 0, 1, 1)
    public static let easeOut: UnitCurve = bezier(0, 0, 0.58, 1)
    public static let easeInOut: UnitCurve = bezier(0.42, 0, 0.58, 1)
    public static let easeInEaseOut: UnitCurve = easeInOut
    public static let circularEaseIn: UnitCurve = UnitCurve(form: .circularIn)
    public static let circularEaseOut: UnitCurve = UnitCurve(form: .circularOut)
    public static let circularEaseInOut: UnitCurve = UnitCurve(form: .circularInOut)

    /// A cubic Bézier curve. The control points' x is clamped to `0...1`; their y may overshoot.
    public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
        bezier(
            startControlPoint.x.native, startControlPoint.y.native, endControlPoint.x.native, endControlPoint.y.native)
    }

    static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> UnitCurve {
        let x: UnitBezier.Cubic = UnitBezier.Cubic(clampedToUnit(x1), clampedToUnit(x2))
        return UnitCurve(form: .bezier(UnitBezier(x: x, y: UnitBezier.Cubic(y1, y2))))
    }

    /// Returns the curve's output. `progress` is clamped to `0...1`.
    public func value(at progress: Double) -> Double {
        let progress: Double = Self.clampedToUnit(progress)
        switch form {
        case .linear: return progress
        case .bezier(let curve): return curve.value(at: progress)
        case .circularIn: return 1 - (1 - progress * progress).squareRoot()
        case .circularOut: return (progress * (2 - progress)).squareRoot()
        case .circularInOut, .circularOutIn:
            let offset: Double = progress < 0.5 ? 0 : 1
            return (offset + half(at: progress).value(at: 2 * progress - offset)) / 2
        }
    }

    /// Returns the curve's slope, which is infinite where a circular curve is vertical.
    public func velocity(at progress: Double) -> Double {
        let progress: Double = Self.clampedToUnit(progress)
        switch form {
        case .linear: return 1
        case .bezier(let curve): return curve.slope(at: progress)
        case .circularIn: return progress / (1 - progress * progress).squareRoot()
        case .circularOut: return (1 - progress) / (progress * (2 - progress)).squareRoot()
        case .circularInOut, .circularOutIn:
            return half(at: progress).velocity(at: progress < 0.5 ? 2 * progress : 2 * progress - 1)
        }
    }

    /// The curve with its axes swapped.
    public var inverse: UnitCurve {
        switch form {
        case .linear: self
        case .bezier(let curve): UnitCurve(form: .bezier(UnitBezier(x: curve.y, y: curve.x)))
        case .circularIn: .circularEaseOut
        case .circularOut: .circularEaseIn
        case .circularInOut: UnitCurve(form: .circularOutIn)
        case .circularOutIn: .circularEaseInOut
        }
    }

    /// The slope, or 0 where the curve is vertical, so that a motion can safely carry on from it.
    func finiteVelocity(at progress: Double) -> Double {
        let slope: Double = velocity(at: progress)
        return slope.isFinite ? slope : 0
    }

    /// The quarter circle that a two-part curve follows at `progress`.
    private func half(at progress: Double) -> UnitCurve {
        (progress < 0.5) == (form == .circularInOut) ? .circularEaseIn : .circularEaseOut
    }

    private static func clampedToUnit(_ value: Double) -> Double {
        value > 0 ? min(value, 1) : 0
    }
}
