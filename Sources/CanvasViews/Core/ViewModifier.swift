/// A reusable change to a view.
public protocol ViewModifier {
    associatedtype Body: View
    /// Always `Void`. It lets `DispatchQueue` be declared twice for modifiers.
    associatedtype _Dispatch = Void
    typealias Content = PlaceholderContentView<Self>

    @ViewBuilder func body(content: Content) -> Body

    /// Makes the node that applies this modifier. Only the library implements this.
    func _makeNode(content: some View, parent: _ViewNode) -> _ViewNode

    /// Hands new values to a node made for the same types. Only the library implements this.
    func _assign(content: some View, to node: _ViewNode)
}

extension ViewModifier {
    public func _makeNode(content: some View, parent: _ViewNode) -> _ViewNode {
        CompositeNode<Self, Body>(self, parent: parent) { $0.body(content: Content(content)) }
    }

    public func _assign(content: some View, to node: _ViewNode) {
        unsafeDowncast(node, to: CompositeNode<Self, Body>.self).assign(self) { $0.body(content: Content(content)) }
    }

    /// Returns this modifier with every change under it animated.
    public func animation(_ animation: Animation?) -> some ViewModifier { concat(Animating(animation: animation)) }

    /// Returns a modifier that applies this one and then `modifier`.
    public func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

private struct Animating: ViewModifier {
    let animation: Animation?

    func body(content: Content) -> some View { content.animation(animation) }
}

extension ViewModifier where Body == Never {
    public func body(content: Content) -> Never { preconditionFailure("\(Self.self) has no body") }
}

/// The view that a modifier, a transition or an animator is applied to.
public struct PlaceholderContentView<Value>: View {
    private let view: AnyView

    init(_ view: some View) { self.view = AnyView(view) }

    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { view._makeNode(parent: parent) }
    public func _assign(to node: _ViewNode) { view._assign(to: node) }
}

extension PlaceholderContentView: SubviewSource {
    func listedSubviews(depth: Int) -> [Subview] { view.subviews(depth: depth) }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier, Sendable {
    public static let identity: EmptyModifier = EmptyModifier()

    public init() {}

    public func body(content: Content) -> some View { content }
}

/// A modifier whose body is evaluated for each frame of an animation of its `animatableData`.
public protocol AnimatableModifier: Animatable, ViewModifier {}
