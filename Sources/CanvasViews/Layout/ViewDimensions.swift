/// A view's size and alignment guides for one proposal.
public struct ViewDimensions: Equatable {
    /// Nil for a plain rectangle, which sets no guides.
    private let element: Element?
    private let proposal: ProposedViewSize
    let size: CGSize

    init(of element: Element, _ proposal: ProposedViewSize) {
        self.element = element
        self.proposal = proposal
        size = element.size(proposal)
    }

    init(size: CGSize) {
        element = nil
        proposal = .unspecified
        self.size = size
    }

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
    public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { element?.guide(guide.key, proposal) }
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { element?.guide(guide.key, proposal) }

    public static func == (left: ViewDimensions, right: ViewDimensions) -> Bool {
        left.element === right.element && left.size == right.size
    }

    subscript(key: AlignmentKey) -> CGFloat {
        if let explicit: CGFloat = element?.guide(key, proposal) { return explicit }
        switch key.kind {
        case .fraction(let fraction): return fraction.times(size[key.axis])
        case .firstBaseline, .lastBaseline: return size.height
        case .custom(let id): return id.defaultValue(in: self)
        }
    }

    func point(_ alignment: Alignment) -> CGPoint {
        CGPoint(inlineX: self[alignment.horizontal.key], y: self[alignment.vertical.key])
    }

    /// Where this view's origin goes when it is aligned in `container`.
    func origin(in container: ViewDimensions, _ alignment: Alignment) -> CGPoint {
        container.point(alignment).relative(to: point(alignment))
    }
}

/// The span of views that are lined up on one guide.
struct AlignedExtent {
    /// The distance from the start of the span to the guide.
    private(set) var before: CGFloat = -.infinity
    private var after: CGFloat = -.infinity
    private var longest: CGFloat = 0

    /// When the longest view spans all, its length is reported untouched by rounding.
    var length: CGFloat {
        guard longest.isFinite, before.isFinite else { return longest }
        return before + after - longest > 1e-9 ? before + after : longest
    }

    mutating func include(length: CGFloat, guide: CGFloat) {
        before = max(before, guide)
        after = max(after, length - guide)
        longest = max(longest, length)
    }
}
