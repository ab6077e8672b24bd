/// A stored property of a view that the library keeps up to date. Make one out of `State` and its kin.
public protocol DynamicProperty {
    /// Runs before each evaluation of the view's body.
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}

    static func update(at field: UnsafeMutableRawPointer) { field.assumingMemoryBound(to: Self.self).pointee.update() }
}

/// A dynamic property that connects to its view's node.
protocol InstalledProperty: DynamicProperty {
    /// Whether a different value of the property makes a different view. An initial value does not.
    static var isCompared: Bool { get }
    static var readsEnvironment: Bool { get }

    /// - Parameter slot: What this property kept at the last evaluation, if anything.
    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues)
}

extension InstalledProperty {
    static var isCompared: Bool { false }
    static var readsEnvironment: Bool { false }

    static func install(
        at field: UnsafeMutableRawPointer, slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues
    ) {
        field.assumingMemoryBound(to: Self.self).pointee.install(slot: &slot, node: node, environment: environment)
    }

    /// The object in `slot`, made on first use.
    func kept<Object: AnyObject>(in slot: inout AnyObject?, make: () -> Object) -> Object {
        if let slot { return unsafeDowncast(slot, to: Object.self) }
        let object: Object = make()
        slot = object
        return object
    }
}
