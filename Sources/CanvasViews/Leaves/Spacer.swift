/// Empty space that grows along the axis of its stack, or along both outside one.
public struct Spacer: View, Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) { self.minLength = minLength }

    public var body: Never { noBody() }
}

extension Spacer: LeafView {
    func makeElement(node: ViewNode) -> LeafElement<Self> { SpacerElement(self, node: node) }
}

private final class SpacerElement: LeafElement<Spacer> {
    private var minimum: CGFloat = 0

    override func update(_ pass: UpdatePass) {
        traits.priority = -.infinity
        let length: CGFloat = (view.minLength ?? ViewSpacing.standardLength).nonNegative
        if length != minimum { invalidateSize() }
        minimum = length
    }

    override var spacing: ViewSpacing { .zero }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size: CGSize = CGSize(width: max(minimum, proposal.width ?? 0), height: max(minimum, proposal.height ?? 0))
        return enclosingStackAxis.map { CGSize(size[$0], along: $0, across: 0) } ?? size
    }

    override func hitTest(_ point: CGPoint, count: Int) -> Hit? { nil }
}
