import Foundation

extension Path {
    /// Adds an arc of a circle, after a line from the current point to its start.
    ///
    /// As in SwiftUI, `clockwise` is meant for a y axis that points up: `false` makes the angle increase, which runs
    /// clockwise on screen. An end exactly one turn past the start also closes the subpath.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let isWholeTurn: Bool = (endAngle - startAngle).isWholeTurn
        if isWholeTurn, isEmpty, radius.native >= 0 {
            primitive = .wholeTurn(center: center, radius: radius, start: startAngle, clockwise: clockwise)
            self = applying(transform)
            return
        }
        addOpenArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: transform)
        if isWholeTurn { closeSubpath() }
    }

    /// The same arc as Core Graphics adds it, which never closes the subpath.
    package mutating func addOpenArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let turn: Double = 2 * .pi
        var sweep: Angle = clockwise ? startAngle - endAngle : endAngle - startAngle
        if sweep < .zero {
            let excess: Angle = .radians((-sweep.radians).truncatingRemainder(dividingBy: turn))
            sweep = .radians(excess.isWholeTurn ? turn : turn - excess.radians)
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: clockwise ? -sweep : sweep,
            transform: transform)
    }

    /// Adds an arc that sweeps `delta`, clockwise on screen if it is positive, after a line to its start.
    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        // An arc with no finite sweep leaves a NaN point, so that drawing reports it like any other bad number.
        let start: Double = delta.radians.isFinite ? startAngle.radians : .nan
        let arc: EllipticalArc = EllipticalArc(
            center: Vector(center), radius: Vector(angle: start) * radius.native, sweep: delta.radians)
        addLineAndArc(arc, transform: transform)
    }

    /// Rounds the corner that the current point, `tangent1End` and `tangent2End` make.
    ///
    /// It adds a line to where the circle touches the first side, then the arc to where it touches the second. With
    /// no corner to round, it adds a line to `tangent1End`.
    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let corner: Vector = Vector(tangent1End)
        guard let current: CGPoint = currentPoint?.applying(transform.inverted()), !(radius.native <= 0),
            let incoming: Vector = (corner - Vector(current)).direction,
            let outgoing: Vector = (Vector(tangent2End) - corner).direction,
            incoming.cross(outgoing).magnitude > 1e-12
        else { return addLine(to: tangent1End.applying(transform)) }
        let sweep: Double = incoming.angle(to: outgoing)
        let start: Vector = corner - incoming * (radius.native * tan(sweep.magnitude / 2))
        let inward: Vector = incoming.perpendicular * (sweep > 0 ? radius.native : -radius.native)
        addLineAndArc(EllipticalArc(center: start + inward, radius: -inward, sweep: sweep), transform: transform)
    }

    private mutating func addLineAndArc(_ arc: EllipticalArc, transform: CGAffineTransform) {
        addLine(to: arc.start.point.applying(transform))
        arc.forEachCurve { curve in list.append(curve.mapPoints { $0.applying(transform) }) }
    }
}

extension Angle {
    /// Allows for rounding, so that a whole turn from any start is one, and never shrinks to nothing.
    fileprivate var isWholeTurn: Bool { (radians - 2 * .pi).magnitude < 1e-9 }
}
