extension View {
    /// Moves the view as one piece, so that views inserted into it while it moves are carried along.
    public func geometryGroup() -> some View { modifier(GeometryGroup()) }
}

private struct GeometryGroup: ElementModifier {
    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        GeometryGroupElement(self, child: child, node: node)
    }
}

/// Its child stays where it was first placed, and is drawn under a translation.
private final class GeometryGroupElement: TransformElement<GeometryGroup> {
    private var home: CGPoint = .zero

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        if !hasBeenPlaced { home = frame.origin }
        child.place(at: home, proposal, change)
    }

    override var contentTransform: ProjectionTransform? {
        ProjectionTransform(translation: frame.origin.relative(to: home))
    }

    override func transform(for size: CGSize) -> ProjectionTransform {
        let start: CGPoint = CGRect(at: home, size).snapped(to: graph.pixelScale).origin
        return ProjectionTransform(translation: shownFrame.origin.relative(to: start))
    }
}
