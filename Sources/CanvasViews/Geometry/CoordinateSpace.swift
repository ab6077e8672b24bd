/// A frame of reference for `GeometryProxy`.
public enum CoordinateSpace: Hashable {
    /// The picture.
    case global
    /// The view itself.
    case local
    /// The nearest enclosing view with this name, or the picture if there is none.
    case named(AnyHashable)

    public var isGlobal: Bool { self == .global }
    public var isLocal: Bool { self == .local }
}

extension View {
    public func coordinateSpace<T: Hashable>(name: T) -> some View { coordinateSpace(.named(name)) }

    public func coordinateSpace(_ space: CoordinateSpace) -> some View { modifier(SpaceName(space: space)) }
}

private struct SpaceName: ElementModifier {
    let space: CoordinateSpace

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        ModifierElement(self, child: child, node: node)
    }
}

extension Element {
    /// The nearest element around this one that defines `space`.
    final func ancestor(defining space: CoordinateSpace) -> Element? {
        sequence(first: self, next: \.parent).first { ($0 as? ModifierElement<SpaceName>)?.modifier.space == space }
    }

    /// The transform from this element's own coordinates to `space`, with the effects between them at rest.
    final func transform(to space: CoordinateSpace) -> ProjectionTransform {
        guard space != .local else { return ProjectionTransform() }
        let top: Element? = space == .global ? nil : ancestor(defining: space)
        var result: ProjectionTransform = ProjectionTransform(translation: frame.origin)
        var next: Element? = self === top ? nil : parent
        while let element: Element = next, element !== top {
            if let transform: ProjectionTransform = element.contentTransform {
                result = result.concatenating(transform)
            }
            next = element.parent
        }
        guard let top else { return result }
        return result.concatenating(ProjectionTransform(translation: CGPoint.zero.relative(to: top.frame.origin)))
    }

    final func convert(_ rect: CGRect, to space: CoordinateSpace) -> CGRect { rect.bounds(under: transform(to: space)) }
}

extension ProjectionTransform {
    init(translation: CGPoint) { self.init(CGAffineTransform(translationX: translation.x, y: translation.y)) }
}

extension CGRect {
    /// The smallest rectangle that holds the mapped corners.
    func bounds(under transform: ProjectionTransform) -> CGRect {
        guard !transform.isAffine else { return applying(transform.affinePart) }
        let corners: [UnitPoint] = [.topLeading, .topTrailing, .bottomLeading, .bottomTrailing]
        return corners.reduce(.null) { $0.union(CGRect(at: $1.point(in: self).applying(transform), .zero)) }
    }
}
