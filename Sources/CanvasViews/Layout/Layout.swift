/// Rules that measure and place a list of views. The stacks and grids are built on it.
public protocol Layout: Animatable {
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    static var layoutProperties: LayoutProperties { get }

    func makeCache(subviews: Subviews) -> Cache
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    /// How the library may treat this layout. Only the library implements this.
    var _behavior: _LayoutBehavior { get }
}

/// What the library knows about a layout.
@_documentation(visibility: internal)
public struct _LayoutBehavior {
    var stackAxis: Axis?
    /// Whether `explicitAlignment` may give a value.
    var setsGuides: Bool
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }

    public var _behavior: _LayoutBehavior {
        _LayoutBehavior(stackAxis: Self.layoutProperties.stackOrientation, setsGuides: true)
    }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        subviews.isEmpty ? ViewSpacing() : subviews.reduce(.zero) { $0.union($1.spacing) }
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func callAsFunction<V: View>(@ViewBuilder _ content: () -> V) -> some View {
        LayoutView(layout: self, content: content())
    }
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

/// One of the library's layouts, whose guides all come from its subviews.
protocol BuiltInLayout: Layout {}

extension BuiltInLayout {
    public var _behavior: _LayoutBehavior {
        _LayoutBehavior(stackAxis: Self.layoutProperties.stackOrientation, setsGuides: false)
    }
}

/// What a layout tells the views inside it.
public struct LayoutProperties: Sendable {
    /// The axis along which spacers grow and across which dividers run.
    public var stackOrientation: Axis?

    public init() {}

    init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

/// Names a value that a view gives to the layout that holds it.
public protocol LayoutValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}
