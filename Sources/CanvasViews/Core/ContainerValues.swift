/// Names a value that a view gives to the container that lists it. `@Entry` makes the same key for both kinds.
public typealias ContainerValueKey = EnvironmentKey

/// What a subview tells the container that lists it.
public struct ContainerValues {
    private var storage: EnvironmentValues = EnvironmentValues()
    var tag: AnyHashable?

    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { storage[key] }
        set { storage[key] = newValue }
    }

    public func tag<V: Hashable>(for type: V.Type) -> V? { tag?.base as? V }
    public func hasTag<V: Hashable>(_ tag: V) -> Bool { self.tag == AnyHashable(tag) }
}

extension View {
    public func containerValue<V>(_ keyPath: WritableKeyPath<ContainerValues, V>, _ value: V) -> some View {
        modifier(ContainerValueModifier(keyPath: keyPath, value: value))
    }
}

/// A modifier that sets one of a subview's container values.
protocol ContainerValueWriter {
    func write(_ values: inout ContainerValues)
}

private struct ContainerValueModifier<Value>: ViewModifier, ContainerValueWriter {
    let keyPath: WritableKeyPath<ContainerValues, Value>
    let value: Value

    func body(content: Content) -> some View { content }
    func write(_ values: inout ContainerValues) { values[keyPath: keyPath] = value }
}
