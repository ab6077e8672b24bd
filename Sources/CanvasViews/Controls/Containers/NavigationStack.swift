/// Shows its root view, under a bar if the root has a title or a toolbar. It never navigates.
public struct NavigationStack<Root: View>: View {
    @State private var bar: NavigationBar = NavigationBar()
    private let root: Root

    public init(@ViewBuilder root: () -> Root) { self.root = root() }

    /// The label that `NavigationView` has.
    @_disfavoredOverload
    public init(@ViewBuilder content: () -> Root) { self.init(root: content) }

    public var body: some View {
        let hasBar: Bool = !bar.isHidden && (bar.title != nil || bar.hasToolbar)
        VStack(spacing: 0) {
            if hasBar { titles.background(bar.backdrop ?? .clear).zIndex(1) }
            VStack { root }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .safeArea(barAt: .top)
                .onPreferenceChange(NavigationBar.self) { bar = $0 }
        }
        .overlayPreferenceValue(ToolbarItems.self, alignment: .top) { (items: [AnyView]) in
            if hasBar {
                ToolbarLayout().callAsFunction { ForEach(items.indices, id: \.self) { items[$0] } }.padding(.horizontal)
            }
        }
        // A stack around this one must not show the same bar again.
        .preference(key: NavigationBar.self, value: NavigationBar())
        .preference(key: ToolbarItems.self, value: [])
    }

    private var titles: some View {
        VStack(spacing: 0) {
            ZStack { if bar.isInline { bar.title?.font(.headline) } }.frame(maxWidth: .infinity).frame(height: 44)
            if !bar.isInline {
                bar.title?.font(.largeTitle.bold()).frame(maxWidth: .infinity, alignment: .leading).frame(height: 52)
            }
        }
        .lineLimit(1)
        .foregroundStyle(Color.primary)
        .padding(.horizontal)
    }
}

public typealias NavigationView = NavigationStack

/// What a root view asks of the bar above it.
struct NavigationBar: PreferenceKey, Equatable {
    static var defaultValue: NavigationBar { NavigationBar() }

    var title: Text?
    var backdrop: Color?
    var isInline: Bool = false
    var isHidden: Bool = false
    var hasToolbar: Bool = false

    static func reduce(value: inout NavigationBar, nextValue: () -> NavigationBar) {
        let next: NavigationBar = nextValue()
        value = NavigationBar(
            title: value.title ?? next.title, backdrop: value.backdrop ?? next.backdrop,
            isInline: value.isInline || next.isInline,
            isHidden: value.isHidden || next.isHidden, hasToolbar: value.hasToolbar || next.hasToolbar)
    }
}

public enum NavigationBarItem {
    public enum TitleDisplayMode: Hashable, Sendable {
        case automatic, inline, large
    }
}

public typealias ToolbarTitleDisplayMode = NavigationBarItem.TitleDisplayMode

extension View {
    public func navigationTitle(_ title: Text) -> some View {
        transformPreference(NavigationBar.self) { $0.title = title }
    }
    public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
        transformPreference(NavigationBar.self) {
            if displayMode != .automatic { $0.isInline = displayMode == .inline }
        }
    }

    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        navigationBarTitleDisplayMode(mode)
    }

    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
    }

    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    public func navigationBarHidden(_ hidden: Bool) -> some View {
        transformPreference(NavigationBar.self) { $0.isHidden = hidden }
    }
}
