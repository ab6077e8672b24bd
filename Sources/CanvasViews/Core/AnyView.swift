/// A view of any type. When the type changes, the old view is removed and the new one inserted.
public struct AnyView: View {
    private let view: any View

    public init<V: View>(_ view: V) { self.view = view }
    public init<V: View>(erasing view: V) { self.view = view }

    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        SwitchNode<ObjectIdentifier>(showing: self, parent: parent)
    }

    public func _assign(to node: _ViewNode) {
        func show<V: View>(_ view: V) { SwitchNode.show(view, as: ObjectIdentifier(V.self), in: node) }
        show(view)
    }
}

extension AnyView: SubviewSource {
    func listedSubviews(depth: Int) -> [Subview] { view.subviews(depth: depth) }
}
