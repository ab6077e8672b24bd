import Observation

/// Reads a value from the view's environment.
@propertyWrapper
public struct Environment<Value>: InstalledProperty {
    private let read: (EnvironmentValues) -> Value?
    private var value: Value?

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { read = { $0[keyPath: keyPath] } }

    /// Reads a model that `environment(_:)` supplied. If there is none, the render throws.
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable { read = { $0[objectType] } }

    public init<T: AnyObject & Observable>(_ objectType: T.Type) where Value == T? { read = { .some($0[objectType]) } }

    public var wrappedValue: Value {
        guard let value: Value = value ?? read(EnvironmentValues()) else {
            preconditionFailure("\(Value.self) is read from the environment of a view that is not being rendered")
        }
        return value
    }

    static var readsEnvironment: Bool { true }

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        value = read(environment)
        if case .none = value { node.failOnMissingModel(Value.self, modifier: "environment") }
    }
}

extension ViewNode {
    func failOnMissingModel(_ type: Any.Type, modifier: String) {
        graph.fail("\(viewName) needs a \(type) from its environment; supply one with .\(modifier)(_:)")
    }
}

extension EnvironmentValues {
    public subscript<T: AnyObject>(objectType: T.Type) -> T? {
        get { (stored(ObjectIdentifier(objectType)) as T??) ?? nil }
        set { store(newValue, for: ObjectIdentifier(objectType)) }
    }
}

// Nothing changes a copy that a body has been given.
extension Environment: @unchecked Sendable where Value: Sendable {}
