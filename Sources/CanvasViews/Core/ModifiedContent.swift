/// A view, or another modifier, with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
    public var content: Content
    public var modifier: Modifier

    @inlinable public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension ModifiedContent where Modifier: ViewModifier {
    public typealias Body = Never
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { modifier._makeNode(content: content, parent: parent) }
    public func _assign(to node: _ViewNode) { modifier._assign(content: content, to: node) }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
    public func _makeNode(content view: some View, parent: _ViewNode) -> _ViewNode {
        view.modifier(content).modifier(modifier)._makeNode(parent: parent)
    }

    public func _assign(content view: some View, to node: _ViewNode) {
        view.modifier(content).modifier(modifier)._assign(to: node)
    }
}

extension View {
    @inlinable public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
