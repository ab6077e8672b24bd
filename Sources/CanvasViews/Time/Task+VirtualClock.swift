// These hide the standard library's declarations, and behave as they do outside a render.
extension Task where Success == Never, Failure == Never {
    /// Suspends the task: on the virtual clock if a view started it, and otherwise on the real one.
    public static func sleep(for duration: Duration) async throws {
        let executor: VirtualTaskExecutor? = VirtualTaskExecutor.inherited
        // The clock has stopped for good. A loop that ignores errors would spin if this returned.
        if executor?.isClosed == true { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
        guard let executor, let graph: ViewGraph = .current, graph.taskExecutor === executor else {
            return try await ContinuousClock().sleep(for: duration)
        }
        try await executor.sleep(seconds: duration / .seconds(1), on: Transferred(value: graph))
    }

    /// Suspends the task: on the virtual clock if a view started it, and otherwise on the real one.
    public static func sleep(nanoseconds duration: UInt64) async throws {
        try await sleep(for: .nanoseconds(duration))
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

extension View {
    /// Runs `action` on the virtual clock from when the view appears, and cancels it when the view is removed.
    public func task(priority: TaskPriority = .userInitiated, _ action: @escaping @isolated(any) () async -> Void)
        -> some View
    {
        task(id: 0, priority: priority, action)
    }

    /// Like `task(priority:_:)`, and cancels and starts the action again whenever `id` changes.
    public func task<ID: Equatable>(
        id: ID, priority: TaskPriority = .userInitiated, _ action: @escaping @isolated(any) () async -> Void
    ) -> some View {
        modifier(TaskModifier(id: id, priority: priority, action: Transferred(value: action)))
    }
}

private struct TaskModifier<ID: Equatable>: PrimitiveModifier {
    let id: ID
    let priority: TaskPriority
    let action: Transferred<@isolated(any) () async -> Void>

    func makeNode(parent: ViewNode) -> ModifierNode<Self> { Node(self, parent: parent) }

    private final class Node: ModifierNode<TaskModifier> {
        private var running: (id: ID, task: Task<Void, Never>)?

        override func update(_ pass: UpdatePass) {
            super.update(pass)
            guard running?.id != .some(modifier.id) else { return }
            running?.task.cancel()
            let task: Task<Void, Never> = graph.startingTask(isolation: modifier.action.value.isolation) {
                [action = modifier.action, priority = modifier.priority] in
                Task(executorPreference: $0, priority: priority) { await action.value() }
            }
            running = (modifier.id, task)
        }

        override func willBeRemoved(at time: Double) { running?.task.cancel() }
    }
}
