/// An update that waits until its element has a frame.
struct PostponedPass {
    private let pass: UpdatePass
    private let round: Int

    /// Asks for `owner` to be placed again.
    init(_ pass: UpdatePass, for owner: Element) {
        self.pass = pass
        round = owner.graph.round
        owner.setNeedsPlacement()
    }

    /// In a later round, the change that moves the element stands in for the one that has gone by.
    func resumed(in graph: ViewGraph, placedUnder change: Change) -> UpdatePass {
        var result: UpdatePass = pass
        if round != graph.round { result.change = change }
        return result
    }
}

/// A view that is made during layout, because it depends on where its owner has been placed.
final class LateContent {
    private(set) var content: NestedContent?
    private unowned let owner: Element
    private let watch: PositionWatch
    private var postponed: PostponedPass?
    /// The owner's size when the view was made, or nil if it must be made again.
    private var knownSize: CGSize?

    init(owner: Element) {
        self.owner = owner
        watch = PositionWatch(owner)
    }

    var proxy: GeometryProxy { GeometryProxy(watch, size: owner.frame.size) }

    /// The views inside wait too: their closures may index data that only the new view knows to be gone.
    func postpone(_ pass: UpdatePass, isStale: Bool) {
        if isStale { knownSize = nil }
        postponed = PostponedPass(pass, for: owner)
    }

    func refresh(_ change: Change, alignment: Alignment, make: () -> some View) {
        guard let postponed, !owner.node.isRemoved, owner.graph.failure == nil else { return }
        guard owner.node.depth < ViewNode.depthLimit else { return owner.graph.failOnEndlessNesting(at: owner.node) }
        if knownSize != owner.frame.size || watch.hasMoved {
            knownSize = owner.frame.size
            watch.reset()
            owner.node.evaluating {
                let view: some View = make()
                content?.assign(view, alignment: alignment)
                content = content ?? NestedContent(view, alignment: alignment, parent: owner.node)
            }
        }
        content?.refresh(postponed.resumed(in: owner.graph, placedUnder: change), within: owner)
    }
}
