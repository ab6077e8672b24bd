/// An element around one child. Unless a subclass says otherwise, it has the child's layout and draws the child.
class WrapperElement: Element {
    final let child: Element

    init(child: Element, node: ViewNode) {
        self.child = child
        super.init(node: node)
        child.parent = self
    }

    /// Runs once, before the first `refresh`.
    func prepare(_ pass: UpdatePass) {}

    /// Runs at each update of the node, after `traits` has been copied from the child.
    func refresh(_ pass: UpdatePass) {}

    /// The node of a further view that this element owns.
    var ownNode: ViewNode? { nil }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(proposal) }

    override func explicitGuide(_ key: AlignmentKey, _ proposal: ProposedViewSize) -> CGFloat? {
        child.guide(key, proposal)
    }

    override var spacing: ViewSpacing { child.spacing }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        child.place(at: frame.origin, proposal, change)
    }

    override func draw(in context: GraphicsContext) { child.render(in: context) }

    override func hitTest(_ point: CGPoint, count: Int) -> Hit? { child.hitTest(point, count: count) }

    override var showsFrame: Bool { false }

    override final var innermost: Element { child.innermost }
}

extension Element {
    /// This element with all its modifiers, as its container sees it.
    final var outermost: Element { parent?.innermost === innermost ? parent?.outermost ?? self : self }
}

/// The element of an `ElementModifier`.
class ModifierElement<Modifier>: WrapperElement {
    @exclusivity(unchecked) final var modifier: Modifier

    init(_ modifier: Modifier, child: Element, node: ViewNode) {
        self.modifier = modifier
        super.init(child: child, node: node)
    }

    /// Takes a new value of the modifier, or the same one in a new environment.
    func apply(_ modifier: Modifier, _ pass: UpdatePass) { self.modifier = modifier }
}
