/// Gives its content a way to scroll the scroll views inside it.
public struct ScrollViewReader<Content: View>: View {
    public var content: (ScrollViewProxy) -> Content
    private let source: ProxySource = ProxySource()

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

    public var body: some View { content(source.proxy) }
}

/// Scrolls the scroll views within a `ScrollViewReader`.
public struct ScrollViewProxy: @unchecked Sendable {  // Other threads only reach the graph's inbox.
    fileprivate var graph: ViewGraph?
    fileprivate weak var reader: ViewNode?

    /// Lines up `anchor` of the view with that of the window. With no anchor, it goes the least way that shows the view.
    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
        guard let graph else { return }
        guard graph.isCurrent else {
            // As with state, real tasks and queues do not change a still.
            if graph.clock.plays { graph.inbox.post { scrollTo(id, anchor: anchor) } }
            return
        }
        guard let reader, !reader.isRemoved else { return }
        for element: ScrollElement in reader.scrollElements {
            graph.enqueue(graph.currentChange, at: element.node) {
                element.scroll(to: .view(id, anchor: anchor))
                element.node.setNeedsUpdate()
            }
        }
    }
}

private struct ProxySource: InstalledProperty {
    private(set) var proxy: ScrollViewProxy = ScrollViewProxy()

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        proxy = ScrollViewProxy(graph: node.graph, reader: node)
    }
}
