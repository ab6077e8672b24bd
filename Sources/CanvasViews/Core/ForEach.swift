/// Content for each element of a collection, whose identity follows the element's id.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    public var data: Data
    public var content: (Data.Element) -> Content
    package let id: (Data.Element) -> ID

    package init(data: Data, id: @escaping (Data.Element) -> ID, content: @escaping (Data.Element) -> Content) {
        self.data = data
        self.id = id
        self.content = content
    }
}

extension ForEach: View where Content: View {
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.init(data: data, id: { $0[keyPath: id] }, content: content)
    }

    public var body: Never { noBody() }
    public func _makeNode(parent: _ViewNode) -> _ViewNode { ForEachNode(self, parent: parent) }
    public func _assign(to node: _ViewNode) {
        unsafeDowncast(node, to: ForEachNode<Data, ID, Content>.self).assign(self)
    }
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data: data, id: { $0.id }, content: content)
    }
}

extension ForEach where Content: View, Data == Range<Int>, ID == Int {
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
        self.init(data: data, id: { $0 }, content: content)
    }
}

private final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>: DynamicNode {
    private var view: ForEach<Data, ID, Content>
    private var ids: [ID] = []

    init(_ view: ForEach<Data, ID, Content>, parent: ViewNode) {
        self.view = view
        super.init(parent: parent)
    }

    func assign(_ view: ForEach<Data, ID, Content>) {
        self.view = view
        (isStale, needsUpdate) = (true, true)
    }

    override func update(_ pass: UpdatePass) {
        if isStale { evaluating { reconcile() } }
        super.update(pass)
    }

    override func tag(of child: ViewNode) -> ViewTag? {
        child.isRemoved ? nil : ViewTag(value: ids[child.position], isExplicit: false)
    }

    private func reconcile() {
        // Stepping a pointer spares the calls and metadata look-ups of an iterator of unknown type.
        Array(view.data).withUnsafeBufferPointer { (data: UnsafeBufferPointer<Data.Element>) in
            reconcile(data.baseAddress, count: data.count)
        }
    }

    private func reconcile(_ data: UnsafePointer<Data.Element>!, count: Int) {
        let (id, makeContent): ((Data.Element) -> ID, (Data.Element) -> Content) = (view.id, view.content)
        var newIDs: [ID] = []
        newIDs.reserveCapacity(count)
        for index: Int in 0..<count { newIDs.append(id(data[index])) }
        guard newIDs != ids else {
            for index: Int in 0..<count { makeContent(data[index])._assign(to: children[index]) }
            return
        }
        // Of rows that share an id, the first keeps its node.
        var unclaimed: [ID: ViewNode] = Dictionary(zip(ids, children)) { first, _ in first }
        let mayKeepRows: Bool = !unclaimed.isEmpty
        let rows: [ViewNode] = (0..<count).map { (index: Int) in
            let content: Content = makeContent(data[index])
            guard mayKeepRows, let kept: ViewNode = unclaimed.removeValue(forKey: newIDs[index]) else {
                return content._makeNode(parent: self)
            }
            content._assign(to: kept)
            return kept
        }
        ids = newIDs
        replaceChildren(with: rows)
    }
}
