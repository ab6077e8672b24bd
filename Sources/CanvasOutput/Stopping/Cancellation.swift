import CanvasGraphics

/// Lets one thread ask a render on others to stop.
package final class Cancellation: Sendable {
    private struct State {
        var isCancelled: Bool = false
        var action: (@Sendable () -> Void)?
    }

    private let state: Guarded<State> = Guarded(State())

    package init() {}

    package func cancel() {
        state.withLock {
            $0.isCancelled = true
            $0.action?()
        }
    }

    /// Throws `CancellationError` once this, or the task that the caller runs in, has been cancelled.
    package func check() throws {
        if state.withLock({ $0.isCancelled }) || Task.isCancelled { throw CancellationError() }
    }

    /// Sets how to end a wait that cannot call `check`. The earlier action will not run once this returns.
    func whenCancelled(_ action: (@Sendable () -> Void)?) {
        state.withLock {
            $0.action = action
            if $0.isCancelled { action?() }
        }
    }
}
