import CanvasGraphics

/// A model that announces its changes, usually through `@Published` properties.
public protocol ObservableObject: AnyObject {
    var objectWillChange: ObservableObjectPublisher { get }
}

/// Sends just before an observable object changes.
public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

extension ObservableObject {
    public var objectWillChange: ObservableObjectPublisher { PublisherTable.publisher(of: self) }
}

/// An extension cannot add a stored property, so each object's publisher is kept here while the object lives.
private struct PublisherTable: @unchecked Sendable {  // The objects are only compared.
    private struct Entry {
        weak var object: AnyObject?
        let publisher: ObservableObjectPublisher
    }

    private static let shared: Guarded<PublisherTable> = Guarded(PublisherTable())

    private var entries: [ObjectIdentifier: Entry] = [:]
    private var pruningCount: Int = 64

    static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        let object: Transferred<AnyObject> = Transferred(value: object)
        return shared.withLock { $0.publisher(of: object.value) }
    }

    private mutating func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        if let entry: Entry = entries[ObjectIdentifier(object)], entry.object === object { return entry.publisher }
        if entries.count > pruningCount {
            entries = entries.filter { $0.value.object != nil }
            pruningCount = max(64, 2 * entries.count)
        }
        let entry: Entry = Entry(object: object, publisher: ObservableObjectPublisher())
        entries[ObjectIdentifier(object)] = entry
        return entry.publisher
    }
}

/// A property of a class that announces each new value.
@propertyWrapper
public struct Published<Value> {
    /// Sends the current value to each new subscriber, and then each new value just before it is stored.
    public final class Publisher: CanvasViews.Publisher {
        public typealias Failure = Never

        fileprivate var value: Value
        fileprivate let subject: PassthroughSubject<Value, Never> = PassthroughSubject()

        fileprivate init(_ value: Value) { self.value = value }

        public func sink(receiveValue: @escaping (Value) -> Void) -> AnyCancellable {
            receiveValue(value)
            return subject.sink(receiveValue: receiveValue)
        }
    }

    public let projectedValue: Publisher

    public init(wrappedValue: Value) { projectedValue = Publisher(wrappedValue) }
    public init(initialValue: Value) { projectedValue = Publisher(initialValue) }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { projectedValue.value }
        set { projectedValue.value = newValue }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped wrappedKeyPath: ReferenceWritableKeyPath<Owner, Value>,
        storage storageKeyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { owner[keyPath: storageKeyPath].projectedValue.value }
        set {
            let publisher: Publisher = owner[keyPath: storageKeyPath].projectedValue
            (owner as? any ObservableObject)?.objectWillChange.send()
            publisher.subject.send(newValue)
            publisher.value = newValue
        }
    }
}
