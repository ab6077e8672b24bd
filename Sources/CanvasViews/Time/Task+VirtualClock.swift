// These hide the standard library's declarations, and behave as they do outside a render.
extension Task where Success == Never, Failure == Never {
    /// Suspends the task: on the virtual clock if a view started it, and otherwise on the real one.
    public static func sleep(for duration: Duration) async throws {
        try await sleep(for: duration, orOn: ContinuousClock())
    }

    /// Suspends the task: on the virtual clock if a view started it, and otherwise on the real one.
    public static func sleep(nanoseconds duration: UInt64) async throws {
        try await sleep(for: .nanoseconds(duration), orOn: SuspendingClock())
    }

    private static func sleep(for duration: Duration, orOn realClock: some Clock<Duration>) async throws {
        let executor: VirtualTaskExecutor? = VirtualTaskExecutor.ofCurrentTask
        // The clock has stopped for good. A loop that ignores errors would spin if this returned.
        if executor?.isClosed == true { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
        guard let executor, let graph: ViewGraph = .current, graph.taskExecutor === executor else {
            return try await realClock.sleep(for: duration)
        }
        try await executor.sleep(seconds: duration / .seconds(1), on: Transferred(value: graph))
    }
}

extension Task where Failure == Never {
    /// Starts a task. One started during a render runs on the virtual clock.
    @discardableResult
    public init(
        @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async -> Success
    ) {
        guard let graph: ViewGraph = .current else {
            self.init(priority: nil, operation: operation)
            return
        }
        let work: Transferred<@isolated(any) () async -> Success> = Transferred(value: operation)
        self = graph.startingTask(isolation: work.value.isolation) {
            Task(executorPreference: $0) { await work.value() }
        }
    }
}

extension Task where Failure == any Error {
    /// Starts a task. One started during a render runs on the virtual clock.
    @discardableResult
    public init(
        @_inheritActorContext @_implicitSelfCapture
        operation: sending @escaping @isolated(any) () async throws -> Success
    ) {
        guard let graph: ViewGraph = .current else {
            self.init(priority: nil, operation: operation)
            return
        }
        let work: Transferred<@isolated(any) () async throws -> Success> = Transferred(value: operation)
        self = graph.startingTask(isolation: work.value.isolation) {
            Task(executorPreference: $0) { try await work.value() }
        }
    }
}
