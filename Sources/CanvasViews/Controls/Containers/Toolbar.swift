/// Views for one place in a navigation bar.
public struct ToolbarItem<Content: View>: View {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    public var body: some View {
        if let side: ToolbarSide = placement.side { content.layoutValue(key: ToolbarSide.self, value: side) }
    }
}

public typealias ToolbarItemGroup = ToolbarItem
public typealias ToolbarContent = View
public typealias ToolbarContentBuilder = ViewBuilder

/// A place in a navigation bar.
public struct ToolbarItemPlacement: Sendable {
    fileprivate let side: ToolbarSide?

    public static let automatic: Self = topBarTrailing
    public static let principal: Self = Self(side: .middle)
    public static let topBarLeading: Self = Self(side: .leading)
    public static let topBarTrailing: Self = Self(side: .trailing)
    public static let navigationBarLeading: Self = topBarLeading
    public static let navigationBarTrailing: Self = topBarTrailing
    public static let cancellationAction: Self = topBarLeading
    public static let confirmationAction: Self = topBarTrailing
    public static let primaryAction: Self = topBarTrailing
    /// There is no keyboard, so its items are not shown.
    public static let keyboard: Self = Self(side: nil)
}

public enum ToolbarPlacement: Sendable {
    case automatic, navigationBar, tabBar, bottomBar
}

extension View {
    /// Adds views to the bar of the enclosing navigation stack.
    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        let items: AnyView = AnyView(content().labelStyle(.iconOnly))
        let hasItems: Bool = !SubviewsCollection(of: items).isEmpty
        return transformPreference(ToolbarItems.self) { $0.append(items) }
            .transformPreference(NavigationBar.self) { if hasItems { $0.hasToolbar = true } }
    }

    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setVisibility(visibility, of: bars)
    }

    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setVisibility(visibility, of: bars)
    }

    /// Only the navigation bar is ever drawn.
    private func setVisibility(_ visibility: Visibility, of bars: [ToolbarPlacement]) -> some View {
        let isNamed: Bool = bars.isEmpty || bars.contains(.navigationBar) || bars.contains(.automatic)
        return transformPreference(NavigationBar.self) {
            if isNamed, visibility != .automatic { $0.isHidden = visibility == .hidden }
        }
    }

    public func navigationBarItems(leading: some View) -> some View {
        toolbar { ToolbarItem(placement: .topBarLeading) { leading } }
    }

    public func navigationBarItems(trailing: some View) -> some View { toolbar { trailing } }

    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }
}

struct ToolbarItems: PreferenceKey {
    static var defaultValue: [AnyView] { [] }

    static func reduce(value: inout [AnyView], nextValue: () -> [AnyView]) { value += nextValue() }
}

/// The fraction of the bar's spare width that lies before a group of items.
private enum ToolbarSide: Double, CaseIterable, LayoutValueKey {
    case leading = 0
    case middle = 0.5
    case trailing = 1

    static let defaultValue: ToolbarSide = .trailing
}

struct ToolbarLayout: BuiltInLayout {
    private static let gap: CGFloat = 16

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        CGSize(width: proposal.replacingUnspecifiedDimensions().width, height: 44)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for side: ToolbarSide in ToolbarSide.allCases {
            let items: [LayoutSubview] = subviews.filter { $0[ToolbarSide.self] == side }
            let advances: [CGFloat] = items.map { $0.sizeThatFits(.unspecified).width + Self.gap }
            var x: CGFloat = bounds.minX + (bounds.width - advances.reduce(-Self.gap, +)) * CGFloat(side.rawValue)
            for (item, advance) in zip(items, advances) {
                item.place(at: CGPoint(x: x, y: bounds.midY), anchor: .leading, proposal: .unspecified)
                x += advance
            }
        }
    }
}
