/// The gaps that a view wants beside each of its edges.
public struct ViewSpacing: Sendable {
    enum Gap {
        /// Nothing is wanted, whatever the neighbour.
        case none
        case standard
        /// The top or bottom of text, which has one gap for more text and one for anything else.
        case text(toText: CGFloat, toView: CGFloat)
    }

    static let standardLength: CGFloat = 8

    private var gaps: (top: Gap, leading: Gap, bottom: Gap, trailing: Gap)

    public static var zero: ViewSpacing { ViewSpacing(all: .none) }

    public init() { self.init(all: .standard) }

    private init(all gap: Gap) { gaps = (gap, gap, gap, gap) }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        for edge: Edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
            switch (self[edge], other[edge]) {
            case (.none, let gap), (let gap, .none): self[edge] = gap
            case (.text(let ownText, let ownView), .text(let otherText, let otherView)):
                self[edge] = .text(toText: max(ownText, otherText), toView: max(ownView, otherView))
            default: self[edge] = .standard
            }
        }
    }

    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result: ViewSpacing = self
        result.formUnion(other, edges: edges)
        return result
    }

    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        switch axis == .horizontal ? (gaps.trailing, next.gaps.leading) : (gaps.bottom, next.gaps.top) {
        case (.none, _), (_, .none): 0
        case (.standard, .standard): Self.standardLength
        case (.text(_, let gap), .standard), (.standard, .text(_, let gap)): gap
        case (.text(let first, _), .text(let second, _)): max(first, second)
        }
    }

    subscript(edge: Edge) -> Gap {
        get {
            switch edge {
            case .top: gaps.top
            case .leading: gaps.leading
            case .bottom: gaps.bottom
            case .trailing: gaps.trailing
            }
        }
        set {
            switch edge {
            case .top: gaps.top = newValue
            case .leading: gaps.leading = newValue
            case .bottom: gaps.bottom = newValue
            case .trailing: gaps.trailing = newValue
            }
        }
    }
}
