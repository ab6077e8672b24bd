import Foundation

extension Path {
    /// The path with every point transformed.
    @inlinable public func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : transformed(by: transform)
    }

    @inlinable public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
        applying(CGAffineTransform(translationX: dx, y: dy))
    }

    /// The same outline with each subpath running the other way.
    var reversed: Path {
        var result: Path = Path()
        forEachSubpath { subpath in
            var segments: [Segment] = []
            subpath.forEachSegment { segments.append($0.reversed) }
            result.move(to: (segments.last?.start ?? subpath.start).point)
            if subpath.isClosed, segments.first?.kind == .line { segments.removeFirst() }
            for segment in segments.reversed() { result.append(segment.element) }
            if subpath.isClosed { result.closeSubpath() }
        }
        return result
    }

    @usableFromInline func transformed(by transform: CGAffineTransform) -> Path {
        var result: Path = Path()
        result.primitive = primitive?.applying(transform)
        guard result.primitive == nil else { return result }
        result.list = elements.map { element in element.mapPoints { $0.applying(transform) } }
        result.lastMove = lastMove
        return result
    }
}

extension Path.Primitive {
    /// The transformed primitive, or nil if no primitive has the transformed elements.
    fileprivate func applying(_ transform: CGAffineTransform) -> Path.Primitive? {
        guard transform.b.isZero, transform.c.isZero, transform.a.native > 0, transform.d.native > 0 else { return nil }
        switch self {
        case .rectangle(let rect):
            return .rectangle(rect.applying(transform))
        case .ellipse(let rect):
            return .ellipse(rect.applying(transform))
        case .wholeTurn(let center, let radius, let start, let clockwise):
            guard transform.a.native == transform.d.native else { return nil }
            return .wholeTurn(
                center: center.applying(transform), radius: radius * transform.a, start: start, clockwise: clockwise)
        }
    }
}
