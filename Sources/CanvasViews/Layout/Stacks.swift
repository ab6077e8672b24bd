/// The layout of an `HStack`.
public struct HStackLayout: LinearLayout, Equatable, Sendable {
    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    var guide: AlignmentKey { alignment.key }
}

/// The layout of a `VStack`.
public struct VStackLayout: LinearLayout, Equatable, Sendable {
    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    var guide: AlignmentKey { alignment.key }
}

/// Views in a row.
public struct HStack<Content: View>: ContainerView {
    let layout: HStackLayout
    let content: Content

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        layout = HStackLayout(alignment: alignment, spacing: spacing)
        self.content = content()
    }
}

/// Views in a column.
public struct VStack<Content: View>: ContainerView {
    let layout: VStackLayout
    let content: Content

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        layout = VStackLayout(alignment: alignment, spacing: spacing)
        self.content = content()
    }
}

/// Views one in front of another.
public struct ZStack<Content: View>: ContainerView {
    let layout: ZStackLayout
    let content: Content

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        layout = ZStackLayout(alignment: alignment)
        self.content = content()
    }
}
