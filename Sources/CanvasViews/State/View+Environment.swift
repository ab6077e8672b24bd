import Observation

extension View {
    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
        writingEnvironment(EnvironmentAssignment(keyPath: keyPath, value: value)) { $0[keyPath: $1.keyPath] = $1.value }
    }

    public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
        writingEnvironment(object) { $0[T.self] = $1 }
    }

    public func transformEnvironment<V>(
        _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
    ) -> some View {
        modifier(EnvironmentModifier<Void>(input: nil) { values, _ in transform(&values[keyPath: keyPath]) })
    }

    /// Changes the environment by a closure that depends on nothing but `input`.
    func writingEnvironment<Input>(_ input: Input, _ write: @escaping (inout EnvironmentValues, Input) -> Void)
        -> some View
    {
        modifier(EnvironmentModifier(input: input) { write(&$0, $1!) })
    }
}

private struct EnvironmentAssignment<Value>: Equatable {
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let value: Value

    static func == (left: Self, right: Self) -> Bool {
        left.keyPath == right.keyPath && areKnownEqual(left.value, right.value)
    }
}

private struct EnvironmentModifier<Input>: PrimitiveModifier {
    /// Nil if there is no telling whether `write` does what it did before.
    let input: Input?
    let write: (inout EnvironmentValues, Input?) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<EnvironmentModifier> {
        private var written: (input: Input?, scope: EnvironmentScope)?

        override func update(_ pass: UpdatePass) {
            var inner: UpdatePass = pass
            if let written, scope === pass.scope, !isStale || isUnchanged(from: written.input) {
                inner.scope = written.scope
            } else {
                var values: EnvironmentValues = pass.scope.values
                modifier.write(&values, modifier.input)
                inner.scope = EnvironmentScope(values)
                written = (modifier.input, inner.scope)
            }
            super.update(inner)
        }

        private func isUnchanged(from old: Input?) -> Bool {
            guard let old, let input: Input = modifier.input else { return false }
            return areKnownEqual(old, input)
        }
    }
}
