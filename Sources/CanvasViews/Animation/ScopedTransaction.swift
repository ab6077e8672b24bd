extension View {
    /// Animates every change to the modifiers in `body`, and leaves this view's own changes as they are.
    public func animation<V: View>(
        _ animation: Animation?, @ViewBuilder body: @escaping (PlaceholderContentView<Self>) -> V
    ) -> some View {
        transaction({ $0.propose(animation) }, body: body)
    }

    /// Changes the transaction of the modifiers in `body`, and not that of this view.
    public func transaction<V: View>(
        _ transform: @escaping (inout Transaction) -> Void,
        @ViewBuilder body: @escaping (PlaceholderContentView<Self>) -> V
    ) -> some View {
        body(PlaceholderContentView(modifier(ScopeEnd()))).transaction(transform).modifier(ScopeStart())
    }
}

/// Remembers the pass from outside the scope.
private struct ScopeStart: PrimitiveModifier {
    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    final class Node: ModifierNode<ScopeStart> {
        private(set) var outer: (pass: UpdatePass, round: Int)?

        override func update(_ pass: UpdatePass) {
            outer = (pass, graph.round)
            super.update(pass)
        }
    }
}

/// Brings back the change from outside the scope.
private struct ScopeEnd: PrimitiveModifier {
    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<ScopeEnd> {
        override func update(_ pass: UpdatePass) {
            guard let outer = start?.outer, outer.round == graph.round else { return super.update(pass) }
            updateContent(UpdatePass(scope: pass.scope, change: outer.pass.change, adjustment: outer.pass.adjustment))
        }

        /// Scopes nest as brackets do.
        private var start: ScopeStart.Node? {
            var openCount: Int = 0
            for node: ViewNode in sequence(first: self as ViewNode, next: \.parent) {
                openCount += node is Node ? 1 : node is ScopeStart.Node ? -1 : 0
                if openCount == 0 { return node as? ScopeStart.Node }
            }
            return nil
        }
    }
}
