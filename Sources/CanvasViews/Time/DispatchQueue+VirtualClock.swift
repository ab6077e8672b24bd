// The compiler prefers these methods to Dispatch's, which have more parameters. Their closures have the same types, so
// `Sendable` is checked and the main actor is inferred just as it is without this library.
extension DispatchQueue {
    /// Called on the main queue during a render, runs `work` before the next frame. Otherwise it is Dispatch's.
    public func async(execute work: @escaping @Sendable () -> Void) {
        guard let graph: ViewGraph = renderingGraph else { return async(group: nil, execute: work) }
        graph.schedule(at: graph.now, work)
    }

    /// Called on the main queue during a render, runs `work` on the virtual clock. Otherwise it is Dispatch's.
    public func asyncAfter(deadline: DispatchTime, execute work: @escaping @Sendable () -> Void) {
        guard let graph: ViewGraph = renderingGraph else {
            return asyncAfter(deadline: deadline, qos: .unspecified, execute: work)
        }
        graph.schedule(at: graph.virtualTime(of: deadline), work)
    }

    // A second method for work items would be ambiguous with Dispatch's, but a property is preferred to a method.

    /// Does for a `DispatchWorkItem` what `async(execute:)` does for a closure.
    public var async: _ImmediateWorkItem { _ImmediateWorkItem(queue: self) }

    /// Does for a `DispatchWorkItem` what `asyncAfter(deadline:execute:)` does for a closure.
    public var asyncAfter: _DelayedWorkItem { _DelayedWorkItem(queue: self) }

    /// `DispatchQueue.main` is a new object each time, so only its label tells it.
    fileprivate var renderingGraph: ViewGraph? {
        ViewGraph.current.flatMap { label == DispatchQueue.main.label ? $0 : nil }
    }
}

/// The value of `DispatchQueue.async`.
@_documentation(visibility: internal)
public struct _ImmediateWorkItem: Sendable {
    fileprivate let queue: DispatchQueue

    /// Submits `item` to the queue.
    public func callAsFunction(execute item: DispatchWorkItem) {
        let submit: (DispatchWorkItem) -> Void = queue.async(execute:)
        guard let graph: ViewGraph = queue.renderingGraph else { return submit(item) }
        graph.schedule(at: graph.now, item.perform)
    }
}

/// The value of `DispatchQueue.asyncAfter`.
@_documentation(visibility: internal)
public struct _DelayedWorkItem: Sendable {
    fileprivate let queue: DispatchQueue

    /// Submits `item` to the queue at `deadline`.
    public func callAsFunction(deadline: DispatchTime, execute item: DispatchWorkItem) {
        let submit: (DispatchTime, DispatchWorkItem) -> Void = queue.asyncAfter(deadline:execute:)
        guard let graph: ViewGraph = queue.renderingGraph else { return submit(deadline, item) }
        graph.schedule(at: graph.virtualTime(of: deadline), item.perform)
    }
}
