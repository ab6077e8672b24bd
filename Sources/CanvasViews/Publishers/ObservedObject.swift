/// Redraws a view when an observable object that it was given changes.
@propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: InstalledProperty {
    /// Makes bindings to the object's properties.
    @dynamicMemberLookup
    public struct Wrapper {
        fileprivate let object: ObjectType

        public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>)
            -> Binding<Subject>
        {
            Binding(object, keyPath)
        }
    }

    public var wrappedValue: ObjectType

    public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
    public init(initialValue: ObjectType) { wrappedValue = initialValue }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    static var isCompared: Bool { true }

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        ObjectWatch.keep(wrappedValue, in: &slot, node: node)
    }
}

/// Makes an observable object once for the life of a view, and redraws the view when it changes.
@propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: InstalledProperty {
    private let make: () -> ObjectType
    private var object: ObjectType?

    public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

    public var wrappedValue: ObjectType { object ?? make() }
    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        object = kept(in: &slot) { ObjectWatch(make(), node: node) }.object as? ObjectType
    }
}

/// Reads an observable object that `environmentObject(_:)` supplied. If there is none, the render throws.
@propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: InstalledProperty {
    private var object: ObjectType?

    public init() {}

    public var wrappedValue: ObjectType {
        guard let object else {
            preconditionFailure("\(ObjectType.self) is read from the environment of a view that is not being rendered")
        }
        return object
    }

    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

    static var readsEnvironment: Bool { true }

    mutating func install(slot: inout AnyObject?, node: ViewNode, environment: EnvironmentValues) {
        object = environment[ObjectType.self]
        guard let object else { return node.failOnMissingModel(ObjectType.self, modifier: "environmentObject") }
        ObjectWatch.keep(object, in: &slot, node: node)
    }
}

// Apple's belong to the main actor, which lets a view's tasks capture them. Here those tasks run on the view's thread.
extension ObservedObject: @unchecked Sendable {}
extension StateObject: @unchecked Sendable {}
extension EnvironmentObject: @unchecked Sendable {}

extension View {
    public func environmentObject<T: ObservableObject>(_ object: T) -> some View {
        writingEnvironment(object) { $0[T.self] = $1 }
    }
}

/// One node's subscription to one object.
private final class ObjectWatch {
    let object: AnyObject
    private let subscription: AnyCancellable

    init(_ object: some ObservableObject, node: ViewNode) {
        self.object = object
        subscription = object.objectWillChange.sink { [observation = node.modelObservation()] in
            observation.modelWillChange()
        }
    }

    static func keep(_ object: some ObservableObject, in slot: inout AnyObject?, node: ViewNode) {
        if (slot as? ObjectWatch)?.object !== object { slot = ObjectWatch(object, node: node) }
    }
}
