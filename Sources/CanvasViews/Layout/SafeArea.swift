/// The parts of a screen that content keeps clear of. Only `container` has any: the bars that are drawn here.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = [.container, .keyboard]
}

extension View {
    /// Lets the view reach under a navigation bar, a `safeAreaInset` or a `safeAreaPadding` that it touches.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        modifier(SafeAreaModifier.ignored(regions.contains(.container) ? edges : []))
    }

    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    /// Marks a view that is stacked against a bar. With no edge, it keeps those within from all the bars outside.
    func safeArea(barAt edge: Edge?) -> some View { modifier(SafeAreaModifier.besideBar(edge)) }

    /// Marks a view whose padding counts as bars.
    func safeArea(within padding: EdgeInsets) -> some View { modifier(SafeAreaModifier.padded(padding)) }
}

private enum SafeAreaModifier: ElementModifier, Equatable {
    case besideBar(Edge?)
    case padded(EdgeInsets)
    case ignored(Edge.Set)

    func makeElement(wrapping child: Element, node: ViewNode) -> ModifierElement<Self> {
        switch self {
        case .besideBar(.some), .padded: node.graph.hasBars = true
        case .besideBar(nil), .ignored: break
        }
        return SafeAreaElement(self, child: child, node: node)
    }
}

private final class SafeAreaElement: ModifierElement<SafeAreaModifier> {
    override func apply(_ modifier: SafeAreaModifier, _ pass: UpdatePass) {
        if modifier != self.modifier { setNeedsPlacement() }
        self.modifier = modifier
    }

    override func arrange(_ proposal: ProposedViewSize, _ change: Change) {
        guard case .ignored(let edges) = modifier, let area: CGRect = frameReachingUnderBars(at: edges) else {
            return super.arrange(proposal, change)
        }
        let offer: ProposedViewSize = ProposedViewSize(area.size)
        child.place(at: UnitPoint.center.point(in: area).origin(of: child.size(offer), anchor: .center), offer, change)
    }

    /// The frame with the bar at an edge, if there is one.
    func frameWithBar(at edge: Edge, onlyPadding: Bool) -> CGRect? {
        switch modifier {
        case .besideBar(edge) where !onlyPadding: return outermost.parent?.frame
        case .padded(let insets):
            let left: CGFloat = layoutDirection == .leftToRight ? insets.leading : insets.trailing
            return CGRect(
                x: frame.minX - left, y: frame.minY - insets.top, width: frame.width + insets.leading + insets.trailing,
                height: frame.height + insets.top + insets.bottom)
        case .besideBar, .ignored: return nil
        }
    }
}

extension Element {
    /// The frame, grown under each bar that it touches at one of `edges`, or nil if it touches none.
    final func frameReachingUnderBars(at edges: Edge.Set, onlyPadding: Bool = false) -> CGRect? {
        guard graph.hasBars, !edges.isEmpty else { return nil }
        var area: CGRect = frame
        for case let ancestor as SafeAreaElement in sequence(first: self, next: \.parent) {
            if ancestor.modifier == .besideBar(nil) { break }
            for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
                guard let whole: CGRect = ancestor.frameWithBar(at: edge, onlyPadding: onlyPadding) else { continue }
                let safe: CGRect = ancestor.frame
                let isLeft: Bool = (edge == .leading) == (ancestor.layoutDirection == .leftToRight)
                let (gap, far): (CGFloat, CGPoint) =
                    switch edge {
                    case .top: (area.minY - safe.minY, CGPoint(x: area.minX, y: whole.minY))
                    case .bottom: (safe.maxY - area.maxY, CGPoint(x: area.minX, y: whole.maxY))
                    case _ where isLeft: (area.minX - safe.minX, CGPoint(x: whole.minX, y: area.minY))
                    case _: (safe.maxX - area.maxX, CGPoint(x: whole.maxX, y: area.minY))
                    }
                if gap < 0.01 { area = area.union(CGRect(origin: far, size: .zero)) }
            }
        }
        return area == frame ? nil : area
    }
}
