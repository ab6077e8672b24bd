/// The parts of a frame that `matchedGeometryEffect` copies.
public struct MatchedGeometryProperties: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let position: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 1)
    public static let size: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 2)
    public static let frame: MatchedGeometryProperties = [.position, .size]
}

extension View {
    /// Ties views that share an id. One that is inserted moves from the frame of the one that it replaces, and one
    /// that is not the source takes the source's frame.
    public func matchedGeometryEffect<ID: Hashable>(
        id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        modifier(
            MatchedGeometry(
                key: MatchedGroups.Key(id: id, namespace: namespace), properties: properties, anchor: anchor,
                isSource: isSource))
    }
}

/// The last frame of each id's source, and the elements that may follow one.
struct MatchedGroups {
    struct Key: Hashable {
        let id: AnyHashable
        let namespace: Namespace.ID
    }

    fileprivate struct Source {
        weak var element: MatchedElement?
        let point: CGPoint
        let size: CGSize
        let change: Change
        let round: Int
    }

    fileprivate struct Member {
        weak var element: MatchedElement?
    }

    fileprivate var sources: [Key: Source] = [:]
    fileprivate var members: [Member] = []
}

extension ViewGraph {
    /// Runs after layout, when every source has its frame.
    func placeMatchedFollowers() {
        guard !matchedGroups.members.isEmpty else { return }
        matchedGroups.members.removeAll { $0.element == nil }
        matchedGroups.sources = matchedGroups.sources.filter { $0.value.element?.leads($0.key) == true }
        for member: MatchedGroups.Member in matchedGroups.members { member.element?.follow() }
    }
}

private struct MatchedGeometry: ElementModifier, Equatable {
    let key: MatchedGroups.Key
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        MatchedElement(self, child: child, node: node)
    }
}

private final class MatchedElement: ModifierElement<MatchedGeometry> {
    private var placement: (proposal: ProposedViewSize, change: Change, round: Int)?

    func leads(_ key: MatchedGroups.Key) -> Bool { modifier.isSource && modifier.key == key && !node.isRemoved }

    override func prepare(_ pass: UpdatePass) {
        graph.matchedGroups.members.append(MatchedGroups.Member(element: self))
    }

    override func apply(_ modifier: MatchedGeometry, _ pass: UpdatePass) {
        if modifier != self.modifier { setNeedsPlacement() }
        self.modifier = modifier
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        placement = (proposal, change, graph.round)
        guard leads(modifier.key) else { return }
        if !hasBeenPlaced, let previous: MatchedGroups.Source = graph.matchedGroups.sources[modifier.key] {
            placeChild(matching: previous, proposal, .plain)
        }
        super.arrange(proposal, change)
        graph.matchedGroups.sources[modifier.key] = MatchedGroups.Source(
            element: self, point: modifier.anchor.point(in: frame), size: frame.size, change: change, round: graph.round
        )
    }

    func follow() {
        guard !leads(modifier.key), let placement else { return }
        let own: Change? = placement.round == graph.round ? placement.change : nil
        if let source: MatchedGroups.Source = graph.matchedGroups.sources[modifier.key] {
            let moved: Change? = source.round == graph.round && source.change.animation != nil ? source.change : nil
            placeChild(matching: source, placement.proposal, moved ?? own ?? .plain)
        } else if !node.isRemoved {
            super.arrange(placement.proposal, own ?? .plain)
        }
    }

    private func placeChild(matching source: MatchedGroups.Source, _ own: ProposedViewSize, _ change: Change) {
        let proposal: ProposedViewSize = modifier.properties.contains(.size) ? ProposedViewSize(source.size) : own
        let point: CGPoint = modifier.properties.contains(.position) ? source.point : modifier.anchor.point(in: frame)
        child.place(at: point.origin(of: child.size(proposal), anchor: modifier.anchor), proposal, change)
    }
}
