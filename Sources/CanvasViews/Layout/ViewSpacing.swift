/// The gaps that a view wants beside each of its edges.
public struct ViewSpacing: Sendable {
    enum Gap {
        /// Nothing is wanted, whatever the neighbour.
        case none
        case standard
        /// The top or bottom of text, which has one gap for more text and one for anything else.
        case text(toText: CGFloat, toView: CGFloat)

        func union(_ other: Gap) -> Gap {
            switch (self, other) {
            case (.none, let gap), (let gap, .none): gap
            case (.text(let ownText, let ownView), .text(let otherText, let otherView)):
                .text(toText: max(ownText, otherText), toView: max(ownView, otherView))
            default: .standard
            }
        }
    }

    static let standardLength: CGFloat = 8

    /// The gap between a grid's tracks: the standard one unless given.
    static func trackGap(_ spacing: CGFloat?) -> CGFloat { spacing?.finiteOrZero ?? standardLength }

    private var gaps: (top: Gap, leading: Gap, bottom: Gap, trailing: Gap)

    public static var zero: ViewSpacing { ViewSpacing(all: .none) }

    public init() { self.init(all: .standard) }

    private init(all gap: Gap) { gaps = (gap, gap, gap, gap) }

    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        if edges.contains(.top) { gaps.top = gaps.top.union(other.gaps.top) }
        if edges.contains(.leading) { gaps.leading = gaps.leading.union(other.gaps.leading) }
        if edges.contains(.bottom) { gaps.bottom = gaps.bottom.union(other.gaps.bottom) }
        if edges.contains(.trailing) { gaps.trailing = gaps.trailing.union(other.gaps.trailing) }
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
