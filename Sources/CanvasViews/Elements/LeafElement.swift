/// A view that is one element, with no views of the main flow inside it.
protocol LeafView: View where Body == Never {
    func makeElement(node: ViewNode) -> LeafElement<Self>
}

extension LeafView {
    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        LeafNode(self, parent: parent) { $0.makeElement(node: $1) }
    }

    public func _assign(to node: _ViewNode) { LeafNode.assign(self, to: node) }
}

/// The element of a leaf view.
class LeafElement<Value>: Element {
    /// The view's latest value.
    @exclusivity(unchecked) final var view: Value

    init(_ view: Value, node: ViewNode) {
        self.view = view
        super.init(node: node)
    }

    /// Runs at each update of the node. `node.isNew`, `node.isStale` and `node.scope` say what has changed.
    func update(_ pass: UpdatePass) {}

    /// Visits the nodes of the views that this element makes for itself.
    func forEachNode(_ visit: (ViewNode) -> Void) {}

    override func hitTest(_ point: CGPoint, count: Int) -> Hit? { shownFrame.contains(point) ? Hit() : nil }
}

final class LeafNode<Value>: ViewNode {
    private var element: LeafElement<Value> { unsafeDowncast(elements.first!, to: LeafElement<Value>.self) }

    @inline(__always) init(_ view: Value, parent: ViewNode, element: (Value, ViewNode) -> LeafElement<Value>) {
        super.init(parent: parent)
        elements = ElementList(element(view, self))
    }

    @inline(__always) static func assign(_ view: Value, to node: ViewNode) {
        unsafeDowncast(node, to: LeafNode.self).element.view = view
        (node.isStale, node.needsUpdate) = (true, true)
    }

    override func update(_ pass: UpdatePass) {
        element.update(pass)
        isStale = false
    }

    override func forEachChild(_ visit: (ViewNode) -> Void) { element.forEachNode(visit) }
}
