/// Rows on rounded plates. Nothing can be selected.
public struct List<SelectionValue: Hashable, Content: View>: View {
    @Environment(\.controls) private var settings: ControlSettings
    private let content: Content

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Never { self.content = content() }

    public var body: some View {
        let isPlain: Bool = settings.hasPlainLists
        let backdrop: Color =
            settings.hidesListBackground ? .clear : Color(isPlain ? .systemBackground : .systemGroupedBackground)
        let layout: ListLayout = ListLayout(isPlain: isPlain)
        ScrollView {
            layout { content }
                .environment(\.controls.isInList, true)
                .layer(.background, .topLeading) { (list: LayerBase) in
                    let subviews: LayoutSubviews = LayoutSubviews(list.element.laidOutChildren)
                    return ListPlates(
                        cells: layout.cells(for: subviews, width: list.proxy.size.width), isPlain: isPlain)
                }
        }
        .background(backdrop)
        .transformPreference(NavigationBar.self) { $0.backdrop = backdrop }
    }
}

extension List where SelectionValue == Never {
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    )
    where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
        self.init { ForEach(data, content: rowContent) }
    }

    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init { ForEach(data, id: id, content: rowContent) }
    }

    public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        self.init { ForEach(data, content: rowContent) }
    }
}

/// Controls in a list, as in Settings.
public struct Form<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// One of the system's looks for lists.
public protocol ListStyle {
    /// Only the library implements this.
    var _isPlain: Bool { get }
}

public struct PlainListStyle: ListStyle {
    public let _isPlain: Bool = true

    public init() {}
}

public struct InsetGroupedListStyle: ListStyle {
    public let _isPlain: Bool = false

    public init() {}
}

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
    public static var inset: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
    public static var automatic: Self { Self() }
    public static var insetGrouped: Self { Self() }
}

extension View {
    public func listStyle(_ style: some ListStyle) -> some View {
        environment(\.controls.hasPlainLists, style._isPlain)
    }

    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.controls.hidesListBackground, visibility == .hidden)
    }
}
