/// A view that draws nothing and takes no place in a layout.
public struct EmptyView: View, Sendable {
    public init() {}

    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { ViewNode(parent: parent) }
    public func _assign(to node: _ViewNode) {}
}
