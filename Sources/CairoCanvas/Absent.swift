// Common names that are left out on purpose. With no declaration, the compiler can search for 20 s and then blame a line
// that is right. With these it names the one at fault.

@available(*, unavailable, message: "CairoCanvas has no app shell; render the content by itself")
public struct TabView<Content: View>: View {
    public init(@ViewBuilder content: () -> Content) {}
    public init<T>(selection: Binding<T>?, @ViewBuilder content: () -> Content) {}
    public var body: EmptyView { EmptyView() }
}

@available(*, unavailable, message: "CairoCanvas has no app shell; render the content by itself")
public struct PageTabViewStyle {
    public enum IndexDisplayMode { case automatic, always, never }

    public static var page: Self { Self() }
    public static func page(indexDisplayMode: IndexDisplayMode) -> Self { Self() }

    public init(indexDisplayMode: IndexDisplayMode = .automatic) {}
}

@available(*, unavailable, message: "CairoCanvas has no app shell; render the content by itself")
public struct NavigationSplitView<Content: View>: View {
    public init(@ViewBuilder sidebar: () -> Content, @ViewBuilder detail: () -> some View) {}
    public var body: EmptyView { EmptyView() }
}

@available(*, unavailable, message: "CairoCanvas has no app shell; render the content by itself")
public struct Menu<Content: View>: View {
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {}
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {}
    public var body: EmptyView { EmptyView() }
}

@available(*, unavailable, message: "CairoCanvas does not draw this control")
public struct TextEditor: View {
    public init(text: Binding<String>) {}
    public var body: EmptyView { EmptyView() }
}

@available(
    *, unavailable, message: "CairoCanvas loads nothing from the network; fetch the data first, and use Image(data:)"
)
public struct AsyncImage: View {
    public init(url: URL?, scale: CGFloat = 1) {}
    public init(url: URL?, @ViewBuilder content: (AsyncImagePhase) -> some View) {}
    public init(url: URL?, @ViewBuilder content: (Image) -> some View, @ViewBuilder placeholder: () -> some View) {}
    public var body: EmptyView { EmptyView() }
}

@available(*, unavailable, message: "CairoCanvas loads nothing from the network")
public enum AsyncImagePhase {
    case empty
    case success(Image)
    case failure(any Error)
}

@available(*, unavailable, message: "CairoCanvas has no UIKit views")
public protocol UIViewRepresentable: View {}

@available(*, unavailable, message: "CairoCanvas has no UIKit views")
public protocol UIViewControllerRepresentable: View {}

@available(*, unavailable, message: "CairoCanvas presents nothing; render the content by itself")
extension View {
    public func sheet(isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: () -> some View)
        -> some View
    { self }
    public func sheet<Item>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: (Item) -> some View
    ) -> some View { self }
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: () -> some View
    ) -> some View { self }
    public func fullScreenCover<Item>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: (Item) -> some View
    ) -> some View { self }
    public func presentationBackground(_ style: some ShapeStyle) -> some View { self }
    public func popover(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View { self }
    public func alert(_ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View)
        -> some View
    { self }
    public func alert(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View
    ) -> some View { self }
    public func confirmationDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View
    ) -> some View { self }
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
    public func tabViewStyle(_ style: PageTabViewStyle) -> some View { self }
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View { self }
}

@available(*, unavailable, message: "nothing is dragged or typed in CairoCanvas; remove this modifier")
extension View {
    public func searchable(text: Binding<String>, prompt: String = "") -> some View { self }
    public func searchable(text: Binding<String>, prompt: Text?) -> some View { self }
    public func refreshable(action: @escaping () async -> Void) -> some View { self }
    public func swipeActions(allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View) -> some View { self }
}

@available(*, unavailable, message: "CairoCanvas has no Metal; draw the effect in a Canvas")
extension View {
    public func colorEffect(_ shader: Any, isEnabled: Bool = true) -> some View { self }
    public func distortionEffect(_ shader: Any, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View { self }
    public func layerEffect(_ shader: Any, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View { self }
}
