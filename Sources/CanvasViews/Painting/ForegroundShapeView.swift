/// The body of a shape that has not been given a style.
public struct _ForegroundShapeView<Content: Shape>: View {
    let shape: Content

    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { shape.fill()._makeNode(parent: parent) }
    public func _assign(to node: _ViewNode) { shape.fill()._assign(to: node) }
}

// With the usual body, a shape animates as it is drawn, and needs no node to evaluate that body on each frame.
extension Shape {
    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        if Body.self == _ForegroundShapeView<Self>.self { return body._makeNode(parent: parent) }
        return CompositeNode<Self, Body>(self, parent: parent) { $0.body }
    }

    public func _assign(to node: _ViewNode) {
        if Body.self == _ForegroundShapeView<Self>.self { return body._assign(to: node) }
        unsafeDowncast(node, to: CompositeNode<Self, Body>.self).assign(self)
    }
}
