/// A view that lays out child views by its own rules and draws straight into the context, as a chart does.
package protocol ArrangedView: View where Body == Never {
    associatedtype Arrangement

    /// The size that the view takes. By default it is the proposal.
    func size(proposing proposal: ProposedViewSize, environment: EnvironmentValues) -> CGSize

    /// Like the above, for a view whose size depends on children. These are apart from those of `arrange`.
    func size(proposing proposal: ProposedViewSize, children: ChildViews) -> CGSize

    /// Runs again only when the view, its environment, its size or a child changes.
    func arrange(in size: CGSize, children: ChildViews) throws -> Arrangement

    /// Runs when an arrangement replaces an earlier one, so that the view can animate between them.
    func carry(_ earlier: Arrangement, into arrangement: inout Arrangement, under change: ArrangedChange)

    /// Draws, unclipped, with the origin at the view's top left corner.
    func draw(_ arrangement: Arrangement, in context: inout GraphicsContext, size: CGSize)
}

extension ArrangedView {
    public var body: Never { noBody() }

    package func size(proposing proposal: ProposedViewSize, environment: EnvironmentValues) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func size(proposing proposal: ProposedViewSize, children: ChildViews) -> CGSize {
        size(proposing: proposal, environment: children.environment)
    }

    package func carry(_ earlier: Arrangement, into arrangement: inout Arrangement, under change: ArrangedChange) {}

    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        LeafNode(self, parent: parent) { ArrangedElement($0, node: $1) }
    }

    public func _assign(to node: _ViewNode) { LeafNode.assign(self, to: node) }
}

private final class ArrangedElement<Value: ArrangedView>: LeafElement<Value> {
    private lazy var children: ChildViews = ChildViews(owner: self)
    private lazy var measuringChildren: ChildViews = ChildViews(owner: self)
    private var postponed: PostponedPass?
    private var arrangement: Value.Arrangement?

    override func update(_ pass: UpdatePass) {
        postponed = PostponedPass(pass, for: self)
        invalidateSize()
    }

    override func forEachNode(_ visit: (ViewNode) -> Void) {
        children.forEachNode(visit)
        measuringChildren.forEachNode(visit)
    }

    override func isSized(by child: Element) -> Bool { false }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let pass: UpdatePass = postponed?.resumed(in: graph, placedUnder: .plain), !node.isRemoved else {
            return frame.size
        }
        return measuringChildren.gathering(pass) { view.size(proposing: proposal, children: measuringChildren) }
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        guard let pass: UpdatePass = postponed?.resumed(in: graph, placedUnder: change), !node.isRemoved else { return }
        guard node.depth < ViewNode.depthLimit else { return graph.failOnEndlessNesting(at: node) }
        node.evaluating {
            do {
                var next: Value.Arrangement = try children.gathering(pass) {
                    try view.arrange(in: frame.size, children: children)
                }
                if let arrangement {
                    view.carry(arrangement, into: &next, under: ArrangedChange(pass: pass, graph: graph))
                }
                arrangement = next
            } catch {
                graph.fail(error)
            }
        }
    }

    override func draw(in context: GraphicsContext) {
        guard let arrangement else { return }
        var local: GraphicsContext = context
        let origin: CGPoint = shownFrame.origin
        local.translateBy(x: origin.x, y: origin.y)
        local.environment = children.environment
        view.draw(arrangement, in: &local, size: frame.size)
    }

    override func hitTest(_ point: CGPoint, count: Int) -> Hit? {
        children.hitTest(point, count: count) ?? super.hitTest(point, count: count)
    }
}
