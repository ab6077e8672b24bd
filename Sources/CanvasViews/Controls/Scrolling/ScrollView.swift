/// A window on content that may be larger than it. Only code scrolls it, and it has no indicators.
public struct ScrollView<Content: View>: View {
    @State private var container: Container = Container()
    @Environment(\.scrolling) private var settings: ScrollSettings
    public var content: Content
    public var axes: Axis.Set

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    public var body: some View {
        VStack { content }
            .environment(container)
            .environment(\.scrolling, ScrollSettings(clips: settings.clips))
            .modifier(ScrollWindow(axes: axes, settings: settings, container: container))
            .padding(settings.margins)
            .coordinateSpace(axes.contains(.horizontal) ? .scrollView(axis: .horizontal) : .scrollView)
            .coordinateSpace(axes.contains(.vertical) ? .scrollView(axis: .vertical) : .scrollView)
            .coordinateSpace(.scrollView)
            .safeArea(barAt: nil)
            .modifier(ScrollClip(isActive: settings.clips))
            .contentShape(Rectangle())
    }
}

/// What the views around a scroll view say about it. Only `clips` reaches one that is inside another.
struct ScrollSettings: EnvironmentKey, Equatable {
    static var defaultValue: ScrollSettings { ScrollSettings() }

    var margins: EdgeInsets = EdgeInsets()
    var clips: Bool = true
    var defaultAnchor: UnitPoint = .topLeading
    var position: ScrollGoal?
}

extension EnvironmentValues {
    var scrolling: ScrollSettings {
        get { self[ScrollSettings.self] }
        set { self[ScrollSettings.self] = newValue }
    }
}

public enum ContentMarginPlacement: Sendable {
    case automatic, scrollContent, scrollIndicators
}

extension View {
    /// Insets the content of the scroll views within. What overflows still shows in the margins.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        writingEnvironment(placement == .scrollIndicators ? nil : length.map { (edges, $0) }) { values, margin in
            guard let (edges, length) = margin else { return }
            if edges.contains(.top) { values.scrolling.margins.top = length }
            if edges.contains(.leading) { values.scrolling.margins.leading = length }
            if edges.contains(.bottom) { values.scrolling.margins.bottom = length }
            if edges.contains(.trailing) { values.scrolling.margins.trailing = length }
        }
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        environment(\.scrolling.clips, !disabled)
    }
}

extension CoordinateSpace {
    private struct ScrollViewName: Hashable {}

    public static var scrollView: CoordinateSpace { .named(ScrollViewName()) }

    private struct ScrollAxisName: Hashable { let axis: Axis }

    public static func scrollView(axis: Axis) -> CoordinateSpace { .named(ScrollAxisName(axis: axis)) }
}
