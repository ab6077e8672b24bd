/// A view with the size and picture of an element that is laid out elsewhere, so that effects can be applied to it.
struct StandIn: LeafView {
    private unowned let original: Element
    private let draw: (GraphicsContext) -> Void

    init(for original: Element, draw: @escaping (GraphicsContext) -> Void) {
        self.original = original
        self.draw = draw
    }

    func makeElement(node: ViewNode) -> LeafElement<Self> { StandInElement(self, node: node) }

    private final class StandInElement: LeafElement<StandIn> {
        override func measure(_ proposal: ProposedViewSize) -> CGSize { view.original.frame.size }

        override func draw(in context: GraphicsContext) {
            var moved: GraphicsContext = context
            let offset: CGPoint = frame.origin.relative(to: view.original.frame.origin)
            moved.translateBy(x: offset.x, y: offset.y)
            view.draw(moved)
        }

        override func hitTest(_ point: CGPoint, count: Int) -> Hit? { view.original.hitTest(point, count: count) }
    }
}

extension NestedContent {
    /// Centres the content on `original` and offers it that size.
    func place(over original: Element, _ change: Change) {
        let proposal: ProposedViewSize = ProposedViewSize(original.frame.size)
        let center: CGPoint = UnitPoint.center.point(in: original.frame)
        element.place(at: center.origin(of: element.size(proposal), anchor: .center), proposal, change)
    }
}
