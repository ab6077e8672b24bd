import Foundation

extension Path {
    /// A rounded rectangle that runs clockwise on screen from the middle of its right side.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    /// A rounded rectangle. Both radii are capped at half the shorter side; zero or less gives a plain rectangle.
    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        let cap: Double = Swift.min(rect.size.width.native.magnitude, rect.size.height.native.magnitude) / 2
        self.init(
            roundedRect: rect, cornerWidth: CGFloat(Swift.min(cornerSize.width.native, cap)),
            cornerHeight: CGFloat(Swift.min(cornerSize.height.native, cap)), style: style)
    }

    /// As Core Graphics rounds a rectangle: each radius is capped at half of its own side.
    init(roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, style: RoundedCornerStyle = .circular) {
        self.init(rect)
        guard case .rectangle(let frame) = primitive else { return }
        let radii: Vector = Vector(
            x: Swift.min(cornerWidth.native, frame.size.width.native / 2),
            y: Swift.min(cornerHeight.native, frame.size.height.native / 2))
        if radii.x <= 0 || radii.y <= 0 { return }
        self.init(Extent(frame), bottomRight: radii, bottomLeft: radii, topLeft: radii, topRight: radii, style: style)
    }

    /// A rectangle with its own radius at each corner. A radius may pass half a side where its neighbour leaves room.
    public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.init(rect)
        guard case .rectangle(let frame) = primitive else { return }
        func capped(_ radius: CGFloat, beside: CGFloat, aboveOrBelow: CGFloat) -> Vector {
            func room(on side: CGFloat, neighbour: CGFloat) -> Double {
                Swift.max(side.native / 2, side.native - Swift.max(neighbour.native, 0))
            }
            let across: Double = room(on: frame.size.width, neighbour: beside)
            let down: Double = room(on: frame.size.height, neighbour: aboveOrBelow)
            let value: Double = Swift.min(radius.native < 0 ? 0 : radius.native, across, down)
            return Vector(x: value, y: value)
        }
        let radii: RectangleCornerRadii = cornerRadii
        let bottomRight: Vector = capped(
            radii.bottomTrailing, beside: radii.bottomLeading, aboveOrBelow: radii.topTrailing)
        let bottomLeft: Vector = capped(
            radii.bottomLeading, beside: radii.bottomTrailing, aboveOrBelow: radii.topLeading)
        let topLeft: Vector = capped(radii.topLeading, beside: radii.topTrailing, aboveOrBelow: radii.bottomLeading)
        let topRight: Vector = capped(radii.topTrailing, beside: radii.topLeading, aboveOrBelow: radii.bottomTrailing)
        if bottomRight + bottomLeft + topLeft + topRight == .zero { return }
        self.init(
            Extent(frame), bottomRight: bottomRight, bottomLeft: bottomLeft, topLeft: topLeft, topRight: topRight,
            style: style)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
    }

    private init(
        _ box: Extent, bottomRight: Vector, bottomLeft: Vector, topLeft: Vector, topRight: Vector,
        style: RoundedCornerStyle
    ) {
        self.init()
        list.reserveCapacity(18)
        let size: Vector = box.high - box.low
        func horizontal(_ sign: Double, _ radii: Vector, neighbour: Vector) -> CornerSide {
            CornerSide(away: Vector(x: sign, y: 0), length: size.x, radius: radii.x, neighbour: neighbour.x)
        }
        func vertical(_ sign: Double, _ radii: Vector, neighbour: Vector) -> CornerSide {
            CornerSide(away: Vector(x: 0, y: sign), length: size.y, radius: radii.y, neighbour: neighbour.y)
        }
        let middle: Double = box.minY + (size.y + (topRight.y - bottomRight.y)) / 2
        move(to: Vector(x: box.maxX, y: middle).point)
        addCorner(
            at: box.high, from: vertical(-1, bottomRight, neighbour: topRight),
            to: horizontal(-1, bottomRight, neighbour: bottomLeft), style: style)
        addCorner(
            at: Vector(x: box.minX, y: box.maxY), from: horizontal(1, bottomLeft, neighbour: bottomRight),
            to: vertical(-1, bottomLeft, neighbour: topLeft), style: style)
        addCorner(
            at: box.low, from: vertical(1, topLeft, neighbour: bottomLeft),
            to: horizontal(1, topLeft, neighbour: topRight), style: style)
        addCorner(
            at: Vector(x: box.maxX, y: box.minY), from: horizontal(-1, topRight, neighbour: topLeft),
            to: vertical(1, topRight, neighbour: bottomRight), style: style)
        closeSubpath()
    }

    private mutating func addCorner(
        at corner: Vector, from incoming: CornerSide, to outgoing: CornerSide, style: RoundedCornerStyle
    ) {
        func point(_ before: Double, _ after: Double) -> CGPoint {
            let offset: Vector = incoming.step * before + outgoing.step * after
            return (corner + offset).point
        }
        switch style {
        case .circular:
            let handle: Double = 1 - EllipticalArc.quarterHandle
            addLine(to: point(1, 0))
            addCurve(to: point(0, 1), control1: point(handle, 0), control2: point(0, handle))
        case .continuous:
            addLine(to: point(incoming.reach, 0))
            addCurve(
                to: point(0.631494, 0.0749114), control1: point(incoming.outerHandle, 0),
                control2: point(incoming.innerHandle, 0))
            addCurve(
                to: point(0.0749114, 0.631494), control1: point(0.372824, 0.169060), control2: point(0.169060, 0.372824)
            )
            addCurve(
                to: point(0, outgoing.reach), control1: point(0, outgoing.innerHandle),
                control2: point(0, outgoing.outerHandle))
        }
    }
}

/// One of the two sides that meet at a rounded corner. Distances are from the corner, in radii.
private struct CornerSide {
    /// One radius along the side.
    let step: Vector
    /// Where a continuous corner leaves the side: less far when two corners must share a short side.
    let reach: Double

    init(away: Vector, length: Double, radius: Double, neighbour: Double) {
        step = away * radius
        reach = radius > 0 ? min(1.528665, length / (radius + neighbour)) : 1
    }

    var outerHandle: Double { 0.96 + 0.12849 * easing }
    var innerHandle: Double { 0.82 + 0.048407 * easing }
    private var easing: Double { (reach - 1) / 0.528665 }
}
