/// One of the two branches of an `if` or `switch` in a builder.
public struct _ConditionalContent<TrueContent, FalseContent> {
    package enum Storage {
        case first(TrueContent)
        case second(FalseContent)
    }

    package let storage: Storage

    package init(storage: Storage) { self.storage = storage }
}

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode { SwitchNode<Bool>(showing: self, parent: parent) }

    public func _assign(to node: _ViewNode) {
        switch storage {
        case .first(let view): SwitchNode.show(view, as: true, in: node)
        case .second(let view): SwitchNode.show(view, as: false, in: node)
        }
    }
}

extension Optional: View where Wrapped: View {
    public var body: Never { noBody() }

    public func _makeNode(parent: _ViewNode) -> _ViewNode { SwitchNode<Bool>(showing: self, parent: parent) }

    public func _assign(to node: _ViewNode) {
        switch self {
        case .some(let view): SwitchNode.show(view, as: true, in: node)
        case .none: SwitchNode.show(EmptyView(), as: false, in: node)
        }
    }
}
