// These are properties with `callAsFunction` because the compiler prefers them to Dispatch's methods. An overloaded
// method would be ambiguous, or would demand a `Sendable` closure, which one that captures a view is not.
extension DispatchQueue {
    /// Called on the main queue during a render, runs its closure on the virtual clock. Otherwise it is Dispatch's.
    public var asyncAfter: DelayedDispatch { DelayedDispatch(queue: self) }

    /// Called on the main queue during a render, runs its closure before the next frame. Otherwise it is Dispatch's.
    public var async: ImmediateDispatch { ImmediateDispatch(queue: self) }

    /// `DispatchQueue.main` is a new object each time, so only its label tells it.
    fileprivate var renderingGraph: ViewGraph? {
        ViewGraph.current.flatMap { label == DispatchQueue.main.label ? $0 : nil }
    }
}

/// The value of `DispatchQueue.asyncAfter`.
public struct DelayedDispatch {
    fileprivate let queue: DispatchQueue

    public func callAsFunction(deadline: DispatchDelay, execute work: @escaping () -> Void) {
        if let graph: ViewGraph = queue.renderingGraph { return graph.schedule(at: graph.now + deadline.seconds, work) }
        let item: Transferred<() -> Void> = Transferred(value: work)
        queue.asyncAfter(deadline: deadline.time, qos: .unspecified, flags: []) { item.value() }
    }

    public func callAsFunction(deadline: DispatchDelay, execute item: DispatchWorkItem) {
        guard queue.renderingGraph != nil else { return queue.asyncAfter(deadline:execute:)(deadline.time, item) }
        self(deadline: deadline) { if !item.isCancelled { item.perform() } }
    }

    /// It is generic so that `.now()` picks the exact `DispatchDelay` wherever it can.
    public func callAsFunction(deadline: some DispatchDeadline, execute work: @escaping () -> Void) {
        self(deadline: deadline.delay, execute: work)
    }
}

/// The value of `DispatchQueue.async`.
public struct ImmediateDispatch {
    fileprivate let queue: DispatchQueue

    public func callAsFunction(execute work: @escaping () -> Void) {
        if let graph: ViewGraph = queue.renderingGraph { return graph.schedule(at: graph.now, work) }
        let item: Transferred<() -> Void> = Transferred(value: work)
        queue.async(group: nil, qos: .unspecified, flags: []) { item.value() }
    }
}

/// What `.now() + 1` means to `asyncAfter`: a deadline that remembers its exact distance from the present.
public struct DispatchDelay: Sendable {
    fileprivate let time: DispatchTime
    fileprivate let seconds: Double

    public static func now() -> DispatchDelay { DispatchDelay(time: .now(), seconds: 0) }

    public static func + (delay: DispatchDelay, seconds: Double) -> DispatchDelay {
        DispatchDelay(time: delay.time + seconds, seconds: delay.seconds + seconds)
    }

    public static func + (delay: DispatchDelay, interval: DispatchTimeInterval) -> DispatchDelay {
        DispatchDelay(time: delay.time + interval, seconds: delay.seconds + interval.seconds)
    }

    public static func - (delay: DispatchDelay, seconds: Double) -> DispatchDelay { delay + -seconds }
}

/// A deadline that was worked out on the real clock.
public protocol DispatchDeadline {
    /// The deadline as a distance from the present, to the nearest millisecond.
    var delay: DispatchDelay { get }
}

extension DispatchTime: DispatchDeadline {
    public var delay: DispatchDelay {
        let nanoseconds: Double = Double(uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)
        return DispatchDelay(time: self, seconds: (nanoseconds / 1e6).rounded() / 1e3)
    }
}

extension DispatchTimeInterval {
    fileprivate var seconds: Double {
        switch self {
        case .seconds(let count): Double(count)
        case .milliseconds(let count): Double(count) / 1e3
        case .microseconds(let count): Double(count) / 1e6
        case .nanoseconds(let count): Double(count) / 1e9
        default: .infinity
        }
    }
}
