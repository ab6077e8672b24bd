/// A source of values. This is the small part of Combine that views use.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    /// Calls `receiveValue` with each value until the result is cancelled or released.
    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

/// Something that can be stopped.
public protocol Cancellable {
    func cancel()
}

/// A subscription that ends when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private var action: (() -> Void)?

    public init(_ cancel: @escaping () -> Void) { action = cancel }

    deinit { cancel() }

    public func cancel() { action.take()?() }
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) { collection.append(self) }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }
}

/// A publisher that sends the values given to it.
public final class PassthroughSubject<Output, Failure: Error>: Publisher, @unchecked Sendable {  // Locked.
    private let lock: NSLock = NSLock()
    /// By order of subscription.
    private var receivers: [Int: (Output) -> Void] = [:]
    private var subscriptionCount: Int = 0

    public init() {}

    public func send(_ value: Output) {
        for (_, receive) in lock.withLock({ receivers }).sorted(by: { $0.key < $1.key }) { receive(value) }
    }

    public func send() where Output == Void { send(()) }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        let id: Int = lock.withLock {
            subscriptionCount += 1
            receivers[subscriptionCount] = receiveValue
            return subscriptionCount
        }
        return AnyCancellable { [self] in
            // Releasing a receiver can cancel other subscriptions, so it must happen outside the lock.
            withExtendedLifetime(lock.withLock { receivers.removeValue(forKey: id) }) {}
        }
    }
}
