extension View {
    /// Animates what is written before this modifier whenever `value` changes.
    public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
        transaction(value: value) { $0.propose(animation) }
    }

    /// Animates every change to what is written before this modifier.
    @_disfavoredOverload
    public func animation(_ animation: Animation?) -> some View {
        transaction { $0.propose(animation) }
    }

    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        modifier(TransactionModifier(transform: transform))
    }

    public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
        modifier(TriggeredTransactionModifier(value: value, transform: transform))
    }
}

private struct TransactionModifier: PrimitiveModifier {
    let transform: (inout Transaction) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<TransactionModifier> {
        override func update(_ pass: UpdatePass) {
            var inner: UpdatePass = pass
            inner.adjustment = { [outer = pass.adjustment, modifier] (transaction: inout Transaction) in
                outer?(&transaction)
                modifier.transform(&transaction)
            }
            if pass.change !== Change.interpolation { inner.change = pass.change.modified(modifier.transform) }
            updateContent(inner)
        }
    }
}

private struct TriggeredTransactionModifier<Value: Equatable>: PrimitiveModifier {
    let value: Value
    let transform: (inout Transaction) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<TriggeredTransactionModifier> {
        private var seen: Value?

        override func update(_ pass: UpdatePass) {
            let isTriggered: Bool = seen.map { $0 != modifier.value } ?? false
            seen = .some(modifier.value)
            guard isTriggered else { return super.update(pass) }
            var inner: UpdatePass = pass
            inner.change = pass.change.modified(modifier.transform)
            updateContent(inner)
        }
    }
}

extension ContentNode {
    /// Updates the content under a change of this node's making, which also governs how its frames move.
    final func updateContent(_ pass: UpdatePass) {
        isStale = false
        content.refresh(pass)
        elements = content.elements
        elements.visitEach { $0.adopt(pass.change) }
    }
}
