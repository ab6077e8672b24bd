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
        writingEnvironment(Incomparable()) { values, _ in transform(&values[keyPath: keyPath]) }
    }

    /// Changes the environment by a closure that depends on nothing but `input`.
    func writingEnvironment<Input>(_ input: Input, _ write: @escaping (inout EnvironmentValues, Input) -> Void)
        -> some View
    {
        modifier(EnvironmentModifier(input: input, write: write))
    }
}

private struct EnvironmentAssignment<Value>: Equatable {
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let value: Value

    static func == (left: Self, right: Self) -> Bool {
        left.keyPath == right.keyPath && areKnownEqual(left.value, right.value)
    }
}

/// The input of a closure that may do something else each time.
private struct Incomparable: Equatable {
    static func == (left: Self, right: Self) -> Bool { false }
}

private struct EnvironmentModifier<Input>: PrimitiveModifier {
    let input: Input
    let write: (inout EnvironmentValues, Input) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    /// It keeps no optional or tuple of `Input`, whose metadata would be looked up at every update.
    private final class Node: ModifierNode<EnvironmentModifier> {
        @exclusivity(unchecked) private var writtenInput: Input

        override init(_ modifier: EnvironmentModifier, parent: ViewNode) {
            writtenInput = modifier.input
            super.init(modifier, parent: parent)
        }

        override func update(_ pass: UpdatePass) {
            var inner: UpdatePass = pass
            if let written: EnvironmentScope = content.scope, scope === pass.scope,
                !isStale || areKnownEqual(writtenInput, modifier.input)
            {
                inner.scope = written
            } else {
                var values: EnvironmentValues = pass.scope.values
                writtenInput = modifier.input
                modifier.write(&values, writtenInput)
                inner.scope = EnvironmentScope(values)
            }
            super.update(inner)
        }
    }
}
