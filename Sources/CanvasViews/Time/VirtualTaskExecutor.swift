/// Runs a render's tasks on its own thread, between updates, so that they take no virtual time except by sleeping.
final class VirtualTaskExecutor: TaskExecutor, @unchecked Sendable {  // Other threads only call `enqueue`.
    @TaskLocal fileprivate static var inherited: VirtualTaskExecutor?

    /// The executor that the current task prefers, if it is a render's. A task that merely descends from such a task
    /// inherits the value above, but runs on the real clock and may outlive the render.
    static var ofCurrentTask: VirtualTaskExecutor? {
        guard let inherited else { return nil }
        return withUnsafeCurrentTask { $0?.unownedTaskExecutor == inherited.asUnownedTaskExecutor() } ? inherited : nil
    }

    /// Nil once the render is over.
    private let jobs: Guarded<[UnownedJob]?> = Guarded([])
    private var sleepers: [Int: UnsafeContinuation<Void, any Error>] = [:]
    private var sleepCount: Int = 0
    private let closed: Guarded<Bool> = Guarded(false)

    var isClosed: Bool { closed.withLock { $0 } }

    func enqueue(_ job: consuming ExecutorJob) {
        let job: UnownedJob = UnownedJob(job)
        guard jobs.withLock({ $0?.append(job) == nil }) else { return }
        DispatchQueue.global().async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }

    /// A task that only ever yields is left for the next update.
    func runPendingJobs() {
        for _ in 0..<ViewGraph.generationLimit {
            let batch: [UnownedJob] = takeJobs(leaving: [])
            if batch.isEmpty { return }
            for job: UnownedJob in batch { job.runSynchronously(on: asUnownedTaskExecutor()) }
        }
    }

    /// Wakes the sleeping tasks with an error, so that they end and release what they hold.
    func close() {
        closed.withLock { $0 = true }
        for id: Int in sleepers.keys.sorted() { wake(id, with: .failure(CancellationError())) }
        runPendingJobs()
        for job: UnownedJob in takeJobs(leaving: nil) { enqueue(ExecutorJob(job)) }
    }

    func sleep(seconds: Double, on graph: Transferred<ViewGraph>) async throws {
        sleepCount += 1
        let id: Int = sleepCount
        // A cancelled task still waits, so that a loop which ignores the error cannot spin.
        let isCancelled: Bool = Task.isCancelled
        try await withTaskCancellationHandler {
            try await withUnsafeThrowingContinuation { (continuation: UnsafeContinuation<Void, any Error>) in
                sleepers[id] = continuation
                graph.value.schedule(at: graph.value.now + seconds) { [self] in
                    wake(id, with: isCancelled ? .failure(CancellationError()) : .success(()))
                }
            }
        } onCancel: {
            guard !isCancelled else { return }
            let cancel: () -> Void = { [self] in wake(id, with: .failure(CancellationError())) }
            if graph.value.isCurrent { graph.value.actions.append(cancel) } else { graph.value.inbox.post(cancel) }
        }
    }

    private func wake(_ id: Int, with result: Result<Void, any Error>) {
        sleepers.removeValue(forKey: id)?.resume(with: result)
    }

    private func takeJobs(leaving rest: [UnownedJob]?) -> [UnownedJob] {
        jobs.withLock { (jobs: inout [UnownedJob]?) in
            defer { jobs = jobs == nil ? nil : rest }
            return jobs ?? []
        }
    }
}

extension ViewGraph {
    /// Calls `start` with the executor for a task that is to run on the virtual clock, or nil if it cannot.
    func startingTask<Result>(isolation: (any Actor)?, _ start: (VirtualTaskExecutor?) -> Result) -> Result {
        guard isolation == nil else {
            warnings.append("a task bound to an actor runs outside the virtual clock; remove its @MainActor")
            return start(nil)
        }
        let executor: VirtualTaskExecutor = taskExecutor ?? VirtualTaskExecutor()
        taskExecutor = executor
        return VirtualTaskExecutor.$inherited.withValue(executor) { start(executor) }
    }
}
