import Foundation
import Synchronization

/// Carries a run of previews on past one that traps or hangs.
///
/// Nothing can be trusted in a process that has trapped or been cut short, so the signal's handler starts the program again in its place.
/// A variable in the environment tells the new one how far the run had come. A run with no crash pays for no process.
enum CrashRecovery {
    /// What one process hands to the next.
    struct Progress: Codable, Sendable {
        /// The steps that have crashed.
        var crashed: [String] = []
        /// The steps that have run out of time.
        var hung: [String] = []
        /// How many previews have been reported, and how many of those failed.
        var count: Int = 0
        var failureCount: Int = 0
    }

    private typealias CStrings = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>

    private static let variable: String = "CAIRO_CANVAS_PREVIEW_PROGRESS"
    /// The handler may not allocate, so these are made beforehand. The environment's first entry is the variable.
    private nonisolated(unsafe) static let environment: CStrings = {
        let entries: [String] = ProcessInfo.processInfo.environment.filter { $0.key != variable }.map { "\($0)=\($1)" }
        let strings: CStrings = CStrings.allocate(capacity: entries.count + 2)
        strings.initialize(repeating: nil, count: entries.count + 2)
        for (index, entry) in entries.enumerated() { strings[index + 1] = strdup(entry) }
        return strings
    }()
    /// What takes the place of that entry if the step hangs.
    private nonisolated(unsafe) static var entryAfterHang: UnsafeMutablePointer<CChar>?
    private nonisolated(unsafe) static var viewThread: pthread_t = pthread_t()
    private nonisolated(unsafe) static let arguments: CStrings = CommandLine.unsafeArgv
    /// Endless recursion leaves the handler no room on the thread's own stack.
    private nonisolated(unsafe) static var stack: stack_t = stack_t(
        ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)
    private static let executable: StaticString = "/proc/self/exe"
    private static let isInStep: Atomic<Bool> = Atomic(false)

    /// The pictures that workers have yet to finish. The handler waits for them, so that it leaves only whole files.
    static let unfinishedCount: Atomic<Int> = Atomic(0)

    @MainActor static var progress: Progress =
        ProcessInfo.processInfo.environment[variable].flatMap {
            try? JSONDecoder().decode(Progress.self, from: Data($0.utf8))
        }
        ?? Progress()

    @MainActor private static var timeLimit: Int = 0

    /// Call it on the thread that runs the views.
    ///
    /// - Parameter timeLimit: The seconds that a step may take, or 0 for no limit.
    @MainActor static func install(timeLimit: Int) {
        _ = (environment, arguments)
        (self.timeLimit, viewThread) = (timeLimit, pthread_self())
        sigaltstack(&stack, nil)
        var action: sigaction = sigaction()
        action.__sigaction_handler.sa_handler = { CrashRecovery.restart(after: $0) }
        action.sa_flags = SA_ONSTACK
        var crashes: sigset_t = sigset_t()
        for number: Int32 in [SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGALRM] {
            sigaction(number, &action, nil)
            sigaddset(&crashes, number)
        }
        // What was blocked in the handler that started this program is still blocked.
        pthread_sigmask(SIG_UNBLOCK, &crashes, nil)
    }

    /// Runs the user's code, or throws if the step of that name crashed or hung in an earlier process.
    ///
    /// - Parameter length: The seconds of film that the step makes. It is given the time limit for each.
    @MainActor static func attempt<Value>(_ step: String, length: Double = 1, _ work: () throws -> Value) throws
        -> Value
    {
        let seconds: UInt32 = UInt32(Double.minimum(Double(timeLimit) * Double.maximum(length.rounded(.up), 1), 1e9))
        guard !progress.crashed.contains(step) else { throw RenderError("it crashed") }
        guard !progress.hung.contains(step) else {
            throw RenderError("it did not finish within \(seconds) s; to wait longer, use --timeout")
        }
        free(environment[0])
        free(entryAfterHang)
        (environment[0], entryAfterHang) = (entry(adding: step, to: \.crashed), entry(adding: step, to: \.hung))
        isInStep.store(true, ordering: .sequentiallyConsistent)
        alarm(seconds)
        defer {
            alarm(0)
            isInStep.store(false, ordering: .sequentiallyConsistent)
        }
        return try work()
    }

    @MainActor private static func entry(adding step: String, to list: WritableKeyPath<Progress, [String]>)
        -> UnsafeMutablePointer<CChar>?
    {
        var next: Progress = progress
        next[keyPath: list].append(step)
        return (try? JSONEncoder().encode(next)).flatMap {
            strdup("\(variable)=\(String(decoding: $0, as: UTF8.self))")
        }
    }

    private static func restart(after number: Int32) {
        if number == SIGALRM {
            // Any thread may get the alarm. The one that hangs must handle it, so that it cannot move on meanwhile.
            guard pthread_self() == viewThread else {
                pthread_kill(viewThread, number)
                return
            }
            guard isInStep.load(ordering: .sequentiallyConsistent) else { return }
            environment[0] = entryAfterHang
        }
        if isInStep.load(ordering: .sequentiallyConsistent) {
            var waits: Int = 0
            while waits < 5000, unfinishedCount.load(ordering: .sequentiallyConsistent) > 0 {
                usleep(1000)
                waits += 1
            }
            execve(UnsafeRawPointer(executable.utf8Start).assumingMemoryBound(to: CChar.self), arguments, environment)
        }
        signal(number, SIG_DFL)
        raise(number)
    }
}
