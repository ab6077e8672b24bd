import Foundation

extension Path {
    /// A rectangle that runs clockwise on screen from its top left corner.
    @inlinable public init(_ rect: CGRect) {
        self.init()
        if let rect: CGRect = rect.standardizedUnlessNull { primitive = .rectangle(rect) }
    }

    /// An ellipse that runs clockwise on screen from its rightmost point.
    @inlinable public init(ellipseIn rect: CGRect) {
        self.init()
        if let rect: CGRect = rect.standardizedUnlessNull { primitive = .ellipse(rect) }
    }

    @inlinable public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(rect), transform: transform)
    }

    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    @inlinable public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(ellipseIn: rect), transform: transform)
    }
}

extension Path.Primitive {
    @usableFromInline func forEachElement(_ body: (Path.Element) -> Void) {
        switch self {
        case .rectangle(let rect):
            let near: CGPoint = rect.origin
            let far: CGPoint = CGPoint(inlineX: near.x + rect.size.width, y: near.y + rect.size.height)
            body(.move(to: near))
            body(.line(to: CGPoint(inlineX: far.x, y: near.y)))
            body(.line(to: far))
            body(.line(to: CGPoint(inlineX: near.x, y: far.y)))
        case .ellipse(let rect):
            let radii: Vector = Vector(x: rect.size.width.native, y: rect.size.height.native) * 0.5
            let arc: EllipticalArc = EllipticalArc(
                center: Vector(rect.origin) + radii, startRadius: Vector(x: radii.x, y: 0),
                quarterRadius: Vector(x: 0, y: radii.y), sweep: 2 * .pi)
            body(.move(to: arc.start.point))
            arc.forEachCurve(body)
        case .wholeTurn(let center, let radius, let start, let clockwise):
            let arc: EllipticalArc = EllipticalArc(
                center: Vector(center), radius: Vector(angle: start.radians) * radius.native,
                sweep: clockwise ? -2 * .pi : 2 * .pi)
            body(.move(to: arc.start.point))
            arc.forEachCurve(body)
        }
        body(.closeSubpath)
    }
}
