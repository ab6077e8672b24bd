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
    private var receivers: [(id: Int, receive: (Output) -> Void)] = []
    private var subscriptionCount: Int = 0

    public init() {}

    public func send(_ value: Output) {
        for receiver in lock.withLock({ receivers }) { receiver.receive(value) }
    }

    public func send() where Output == Void { send(()) }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        let id: Int = lock.withLock {
            subscriptionCount += 1
            receivers.append((subscriptionCount, receiveValue))
            return subscriptionCount
        }
        return AnyCancellable { [self] in
            // Releasing a receiver can cancel other subscriptions, so it must happen outside the lock.
            let old: [(id: Int, receive: (Output) -> Void)] = lock.withLock { receivers }
            lock.withLock { receivers.removeAll { $0.id == id } }
            withExtendedLifetime(old) {}
        }
    }
}

extension View {
    /// Calls `action` with each value that the publisher sends while the view exists.
    public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
    where P.Failure == Never {
        modifier(ReceiveModifier(publisher: publisher, action: action))
    }
}

private struct ReceiveModifier<Source: Publisher>: PrimitiveModifier {
    let publisher: Source
    let action: (Source.Output) -> Void

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<ReceiveModifier> {
        private var subscription: (publisher: Source, token: AnyCancellable)?

        override func update(_ pass: UpdatePass) {
            super.update(pass)
            if let subscription, areKnownEqual(subscription.publisher, modifier.publisher) { return }
            let token: AnyCancellable = modifier.publisher.sink { [weak self, graph] (value: Source.Output) in
                let deliver: () -> Void = { if let self, !self.isRemoved { self.modifier.action(value) } }
                guard graph.isCurrent else {
                    _ = graph.inbox.post(deliver)
                    return
                }
                if graph.isUpdating { graph.actions.append(deliver) } else { deliver() }
            }
            subscription = (modifier.publisher, token)
        }

        override func willBeRemoved(at time: Double) { subscription = nil }
    }
}
