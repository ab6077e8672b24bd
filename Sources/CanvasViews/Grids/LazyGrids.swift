/// Views that fill given columns, row by row. All of them are made at once.
public struct LazyVGrid<Content: View>: ContainerView {
    let layout: FlowingGridLayout
    let content: Content

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        layout = FlowingGridLayout(items: columns, guide: alignment.key, spacing: spacing)
        self.content = content()
    }
}

/// Views that fill given rows, column by column. All of them are made at once.
public struct LazyHGrid<Content: View>: ContainerView {
    let layout: FlowingGridLayout
    let content: Content

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        layout = FlowingGridLayout(items: rows, guide: alignment.key, spacing: spacing)
        self.content = content()
    }
}

/// A column that takes the width offered, and gives each view its ideal height.
public struct LazyVStack<Content: View>: ContainerView {
    let layout: FlowingGridLayout
    let content: Content

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        let column: GridItem = GridItem(
            .flexible(minimum: 0), alignment: Alignment(horizontal: alignment, vertical: .top))
        layout = FlowingGridLayout(items: [column], guide: alignment.key, spacing: spacing)
        self.content = content()
    }
}

/// A row that takes the height offered, and gives each view its ideal width.
public struct LazyHStack<Content: View>: ContainerView {
    let layout: FlowingGridLayout
    let content: Content

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        let row: GridItem = GridItem(
            .flexible(minimum: 0), alignment: Alignment(horizontal: .leading, vertical: alignment))
        layout = FlowingGridLayout(items: [row], guide: alignment.key, spacing: spacing)
        self.content = content()
    }
}

/// The views that stay in place during scrolling on a device. Here they move with the rest.
public struct PinnedScrollableViews: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}
