import Foundation

/// The points `center + startRadius·cos θ + quarterRadius·sin θ`, for θ from 0 to `sweep`.
struct EllipticalArc {
    /// The handle length, in radii, of the cubic nearest to a quarter circle: (4/3)·tan(π/8).
    static var quarterHandle: Double { 0.552_284_749_830_793_4 }
    /// More turns than this only paint the same circle again.
    private static var mostTurns: Double { 64 }

    var center: Vector
    var startRadius: Vector
    var quarterRadius: Vector
    var sweep: Double

    var start: Vector { center + startRadius }

    /// Emits whole quarter turns from the start, then the remainder. A sweep that is not finite emits nothing.
    func forEachCurve(_ body: (Path.Element) -> Void) {
        guard sweep.isFinite else { return }
        var remaining: Double = sweep.magnitude
        if remaining > Self.mostTurns * 2 * .pi {
            // Dropping turns in pairs keeps the end point and the even-odd fill.
            remaining = (Self.mostTurns - 2) * 2 * .pi + remaining.truncatingRemainder(dividingBy: 4 * .pi)
        }
        var radius: Vector = startRadius
        var ahead: Vector = sweep < 0 ? -quarterRadius : quarterRadius
        let roundingError: Double = remaining * 1e-12
        while remaining > .pi / 2 - roundingError {
            body(curve(from: radius, heading: ahead, to: ahead, heading: -radius, handle: Self.quarterHandle))
            (radius, ahead) = (ahead, -radius)
            remaining -= .pi / 2
        }
        guard remaining > roundingError else { return }
        let turn: Vector = Vector(angle: remaining)
        let end: Vector = radius * turn.x + ahead * turn.y
        let endHeading: Vector = ahead * turn.x - radius * turn.y
        body(curve(from: radius, heading: ahead, to: end, heading: endHeading, handle: tan(remaining / 4) * 4 / 3))
    }

    private func curve(
        from first: Vector, heading firstHeading: Vector, to last: Vector, heading lastHeading: Vector, handle: Double
    ) -> Path.Element {
        let end: Vector = center + last
        let control1: Vector = center + first + firstHeading * handle
        let control2: Vector = end - lastHeading * handle
        return .curve(to: end.point, control1: control1.point, control2: control2.point)
    }
}

extension EllipticalArc {
    /// A circular arc that starts at `center + radius`. A positive sweep runs clockwise on screen.
    init(center: Vector, radius: Vector, sweep: Double) {
        self.init(center: center, startRadius: radius, quarterRadius: radius.perpendicular, sweep: sweep)
    }
}
