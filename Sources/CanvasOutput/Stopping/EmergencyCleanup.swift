import Glibc

/// What must be undone if the process ends in the middle of a render: temporary files and child processes.
package enum EmergencyCleanup {
    typealias Ticket = Int

    private struct Registry {
        var lastTicket: Ticket = 0
        var actions: [Ticket: @Sendable () -> Void] = [:]
    }

    private static let registry: Guarded<Registry> = Guarded(Registry())

    /// Calls `create`, which makes something and returns how to undo it. The process cannot end between the two.
    static func register(_ create: () throws -> @Sendable () -> Void) rethrows -> Ticket {
        try registry.withLock {
            let undo: @Sendable () -> Void = try create()
            $0.lastTicket += 1
            $0.actions[$0.lastTicket] = undo
            return $0.lastTicket
        }
    }

    static func withdraw(_ ticket: Ticket) {
        registry.withLock { $0.actions[ticket] = nil }
    }

    /// Undoes everything, newest first, and ends the process without waiting for frames that are being drawn.
    package static func exit(status: Int32, lastWords: () -> Void) -> Never {
        registry.withLock { (registry: inout Registry) -> Never in
            for (_, undo) in registry.actions.sorted(by: { $0.key > $1.key }) { undo() }
            lastWords()
            _exit(status)
        }
    }
}
