/// A modifier that makes a node of its own in place of a body.
///
/// The commonest are public, and made by `@inlinable` methods. A body that cannot see a modifier's type
/// looks up its metadata at every call, which costs more than laying the view out.
protocol PrimitiveModifier: ViewModifier where Body == Never {
    func makeNode(parent: ViewNode) -> ModifierNode<Self>
}

extension PrimitiveModifier {
    public func _makeNode(content: some View, parent: _ViewNode) -> _ViewNode {
        makeNode(parent: parent).holding(content)
    }

    public func _assign(content: some View, to node: _ViewNode) {
        ModifierNode.assign(self, content: content, to: node)
    }
}

/// A node with one view inside it, whose elements it passes on.
class ContentNode: ViewNode {
    /// Set straight after the initialiser, because the content needs this node as its parent.
    @exclusivity(unchecked) final private(set) var content: ViewNode!

    final func holding(_ view: some View) -> ViewNode {
        content = view._makeNode(parent: self)
        return self
    }

    final func assignContent(_ view: some View) {
        (isStale, needsUpdate) = (true, true)
        view._assign(to: content)
    }

    override func update(_ pass: UpdatePass) {
        isStale = false
        content.refresh(pass)
        elements = content.elements
    }

    override func forEachChild(_ visit: (ViewNode) -> Void) { visit(content) }
}

/// The node of a `PrimitiveModifier`.
class ModifierNode<Modifier>: ContentNode {
    @exclusivity(unchecked) final private(set) var modifier: Modifier

    init(_ modifier: Modifier, parent: ViewNode) {
        self.modifier = modifier
        super.init(parent: parent)
    }

    @inline(__always) static func assign(_ modifier: Modifier, content: some View, to node: ViewNode) {
        let node: ModifierNode<Modifier> = unsafeDowncast(node, to: ModifierNode<Modifier>.self)
        node.modifier = modifier
        node.assignContent(content)
    }
}
