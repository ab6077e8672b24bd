/// Views that stay separate in a layout. A modifier on the group applies to each.
public struct Group<Content> {
    package let content: Content

    package init(wrapping content: Content) { self.content = content }
}

extension Group: View where Content: View {
    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { content._makeNode(parent: parent) }
    public func _assign(to node: _ViewNode) { content._assign(to: node) }
}
