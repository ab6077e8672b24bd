/// Several views in a row, as `ViewBuilder` gathers them.
public struct TupleView<T>: View {
    public var value: T

    public init(_ value: T) { self.value = value }

    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode {
        let node: TupleNode = TupleNode(members: FieldPlan.of(T.self).views, parent: parent)
        withUnsafePointer(to: value) { node.makeChildren(from: $0) }
        return node
    }

    public func _assign(to node: _ViewNode) {
        withUnsafePointer(to: value) { unsafeDowncast(node, to: TupleNode.self).assign(from: $0) }
    }
}

extension TupleView: SubviewSource {
    func listedSubviews(depth: Int) -> [Subview] {
        withUnsafePointer(to: value) { (tuple: UnsafePointer<T>) in
            FieldPlan.of(T.self).views.enumerated().flatMap { (place, member) in
                member.type.view(at: UnsafeRawPointer(tuple) + member.offset).subviews(as: place, depth: depth)
            }
        }
    }
}

private final class TupleNode: ViewNode {
    private let members: [FieldPlan.Member<any View.Type>]
    private var children: [ViewNode] = []

    init(members: [FieldPlan.Member<any View.Type>], parent: ViewNode) {
        self.members = members
        super.init(parent: parent)
    }

    func makeChildren(from tuple: UnsafeRawPointer) {
        children = members.map { $0.type.makeNode(from: tuple + $0.offset, parent: self) }
    }

    func assign(from tuple: UnsafeRawPointer) {
        needsUpdate = true
        for (member, child) in zip(members, children) { member.type.assign(from: tuple + member.offset, to: child) }
    }

    override func update(_ pass: UpdatePass) {
        var gathered: ElementList = ElementList()
        for child: ViewNode in children {
            child.refresh(pass)
            gathered.append(contentsOf: child.elements)
        }
        elements = gathered
    }

    override func forEachChild(_ visit: (ViewNode) -> Void) { children.forEach(visit) }
}

extension View {
    fileprivate static func view(at field: UnsafeRawPointer) -> any View {
        field.assumingMemoryBound(to: Self.self).pointee
    }

    fileprivate static func makeNode(from field: UnsafeRawPointer, parent: ViewNode) -> ViewNode {
        field.assumingMemoryBound(to: Self.self).pointee._makeNode(parent: parent)
    }

    fileprivate static func assign(from field: UnsafeRawPointer, to node: ViewNode) {
        field.assumingMemoryBound(to: Self.self).pointee._assign(to: node)
    }
}
