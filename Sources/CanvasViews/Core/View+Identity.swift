extension View {
    /// Ties the view's state to `id`: when it changes, the view is removed and a new one inserted.
    public func id<ID: Hashable>(_ id: ID) -> some View { IdentifiedView(content: self, id: id) }

    /// Names the view for `GraphicsContext.resolveSymbol(id:)` and for pickers.
    public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
        modifier(TagModifier(tag: AnyHashable(tag)))
    }
}

extension View where Self: Equatable {
    /// Evaluates the body again only when the view differs, by `==`, from the one before.
    public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}

/// A view whose body is evaluated again only when it differs, by `==`, from the one before.
public struct EquatableView<Content: View & Equatable>: View {
    public var content: Content

    public init(content: Content) { self.content = content }

    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        CompositeNode<Self, Content>(self, parent: parent) { $0.content }
    }

    public func _assign(to node: _ViewNode) {
        let node: CompositeNode<Self, Content> = unsafeDowncast(node, to: CompositeNode<Self, Content>.self)
        if node.subject.content != content { node.assign(self) }
    }
}

private struct IdentifiedView<Content: View, ID: Hashable>: View, SubviewSource {
    let content: Content
    let id: ID

    var body: Never { noBody() }
    func _makeNode(parent: ViewNode) -> ViewNode { IdentifiedNode<ID>(showing: self, parent: parent) }
    func _assign(to node: ViewNode) { SwitchNode.show(content, as: id, in: node) }
    func listedSubviews(depth: Int) -> [Subview] { content.subviews(identifiedBy: id, depth: depth) }
}

private final class IdentifiedNode<ID: Hashable>: SwitchNode<ID> {
    override func tag(of child: ViewNode) -> ViewTag? { identity.map { ViewTag(value: $0, isExplicit: false) } }
}

private struct TagModifier: PrimitiveModifier, ContainerValueWriter {
    let tag: AnyHashable

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }
    func write(_ values: inout ContainerValues) { values.tag = tag }

    private final class Node: ModifierNode<TagModifier> {
        override func tag(of child: ViewNode) -> ViewTag? { ViewTag(value: modifier.tag, isExplicit: true) }
    }
}

/// A name given by `tag(_:)`, or implied by `id(_:)` or a `ForEach`.
struct ViewTag {
    let value: AnyHashable
    let isExplicit: Bool
}

extension Element {
    /// The name of this child of a container. It is looked up on demand, so views that nobody asks about pay nothing.
    var tag: AnyHashable? {
        var implied: AnyHashable?
        var child: ViewNode = innermost.node
        while let ancestor: ViewNode = child.parent, ancestor !== parent?.node {
            if let tag: ViewTag = ancestor.tag(of: child) {
                if tag.isExplicit { return tag.value }
                implied = implied ?? tag.value
            }
            child = ancestor
        }
        return implied
    }
}
