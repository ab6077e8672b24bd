/// Views in rows and columns. A view outside any `GridRow` spans all the columns.
public struct Grid<Content: View>: ContainerView {
    let layout: GridLayout
    let content: Content

    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        layout = GridLayout(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        self.content = content()
    }
}

/// The cells of one row of a `Grid`.
public struct GridRow<Content: View>: View {
    private let alignment: VerticalAlignment?
    private let content: Content
    @Namespace private var id: Namespace.ID

    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    public var body: some View { content.layoutValue(key: GridKeys.Row.self, value: (id, alignment)) }
}

enum GridKeys {
    enum Row: LayoutValueKey { static var defaultValue: (id: Namespace.ID, alignment: VerticalAlignment?)? { nil } }
    enum Span: LayoutValueKey { static var defaultValue: Int { 1 } }
    enum CellAnchor: LayoutValueKey { static var defaultValue: UnitPoint? { nil } }
    enum ColumnAlignment: LayoutValueKey { static var defaultValue: HorizontalAlignment? { nil } }
    enum UnsizedAxes: LayoutValueKey { static var defaultValue: Axis.Set { [] } }
}

extension View {
    public func gridCellColumns(_ count: Int) -> some View { layoutValue(key: GridKeys.Span.self, value: count) }

    public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
        layoutValue(key: GridKeys.CellAnchor.self, value: anchor)
    }

    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        layoutValue(key: GridKeys.ColumnAlignment.self, value: guide)
    }

    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        layoutValue(key: GridKeys.UnsizedAxes.self, value: axes)
    }
}
