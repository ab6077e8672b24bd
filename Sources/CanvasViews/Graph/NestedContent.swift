/// A view that an element owns beside the main flow, such as an overlay or a chart's label, gathered into one element.
final class NestedContent {
    let node: ViewNode

    init(_ view: some View, alignment: Alignment, parent: ViewNode) {
        node = Self.gather(view, alignment)._makeNode(parent: parent)
    }

    /// `view` must have the type given to the initialiser.
    func assign(_ view: some View, alignment: Alignment) {
        Self.gather(view, alignment)._assign(to: node)
    }

    /// Valid after the first refresh.
    var element: ContainerElement { unsafeDowncast(node.elements.first!, to: ContainerElement.self) }

    func refresh(_ pass: UpdatePass, within owner: Element) {
        node.refresh(pass)
        element.parent = owner
    }

    private static func gather<Content: View>(_ view: Content, _ alignment: Alignment) -> LayoutView<
        PileLayout, Content
    > {
        LayoutView(layout: PileLayout(alignment: alignment), content: view)
    }
}
