/// The layout of a `ZStack`.
public struct ZStackLayout: BuiltInLayout, Equatable, Sendable {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) { self.alignment = alignment }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        Pile(subviews, proposal, alignment).size
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let own: ProposedViewSize = ProposedViewSize(bounds.size)
        let pile: Pile = Pile(subviews, own, alignment)
        // The views may answer their parent's size differently from the first proposal.
        let slack: CGPoint = ViewDimensions(size: pile.size).origin(in: ViewDimensions(size: bounds.size), alignment)
        pile.place(at: bounds.origin.moved(by: slack))
    }
}

/// Like a `ZStack`, but it places its views with the proposal that it was given. It gathers overlays and their kin.
struct PileLayout: BuiltInLayout, Equatable {
    let alignment: Alignment

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        Pile(subviews, proposal, alignment).size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        Pile(subviews, proposal, alignment).place(at: bounds.origin)
    }
}

/// Views lined up on one point.
private struct Pile {
    private let subviews: LayoutSubviews
    private let proposal: ProposedViewSize
    private let alignment: Alignment
    private var horizontal: AlignedExtent = AlignedExtent()
    private var vertical: AlignedExtent = AlignedExtent()

    init(_ subviews: LayoutSubviews, _ proposal: ProposedViewSize, _ alignment: Alignment) {
        self.subviews = subviews
        self.proposal = proposal
        self.alignment = alignment
        // Views of a lower priority, such as spacers, take the size that the others settle.
        let priority: Double = subviews.reduce(-.infinity) { max($0, $1.priority) }
        for subview: LayoutSubview in subviews where subview.priority == priority {
            let dimensions: ViewDimensions = subview.dimensions(in: proposal)
            let guide: CGPoint = dimensions.point(alignment)
            horizontal.include(length: dimensions.width, guide: guide.x)
            vertical.include(length: dimensions.height, guide: guide.y)
        }
    }

    var size: CGSize { CGSize(width: horizontal.length, height: vertical.length) }

    func place(at origin: CGPoint) {
        let point: CGPoint = origin.moved(by: CGPoint(inlineX: horizontal.before, y: vertical.before))
        for subview: LayoutSubview in subviews {
            subview.place(origin: point.relative(to: subview.dimensions(in: proposal).point(alignment)), proposal)
        }
    }
}
