/// Reads a value from its content after each layout, and calls `action` with the old and the new if it has changed.
struct LayoutWatcher<Value: Equatable>: PrimitiveModifier {
    /// Nil if the content has nothing to tell.
    let read: (ViewNode) -> Value?
    let action: (Value, Value) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<LayoutWatcher> {
        private var seen: Value?

        override func update(_ pass: UpdatePass) {
            if isNew { graph.watchers.append(self) }
            super.update(pass)
        }

        override func layoutDidFinish() {
            guard let value: Value = modifier.read(content), seen != .some(value) else { return }
            graph.actions.append { [modifier, seen] in modifier.action(seen ?? value, value) }
            seen = .some(value)
        }
    }
}
