import Foundation

/// One run of ffmpeg, with no shell between. Releasing it ends the process.
final class FFmpeg {
    /// The last of what the process printed, gathered on a thread so that it can never block on us.
    private final class Log: Sendable {
        let tail: Guarded<[UInt8]> = Guarded([])
        let reading: DispatchGroup = DispatchGroup()

        init(descriptor: Int32) {
            reading.enter()
            Thread.detachNewThread {
                var buffer: [UInt8] = [UInt8](repeating: 0, count: 4096)
                while true {
                    let count: Int = read(descriptor, &buffer, buffer.count)
                    if count < 0, errno == EINTR { continue }
                    guard count > 0 else { break }
                    self.tail.withLock { $0 = Array(($0 + buffer[..<count]).suffix(2000)) }
                }
                close(descriptor)
                self.reading.leave()
            }
        }
    }

    private let output: FilePath
    private let cancellation: Cancellation
    private let processID: pid_t
    private let input: Int32
    private let log: Log
    private let ticket: EmergencyCleanup.Ticket
    private var exitStatus: Int32?

    /// Starts the process. `output` is only for messages, and `variables` are added to the environment.
    init(arguments: [String], variables: [String: String] = [:], output: FilePath, cancellation: Cancellation) throws {
        let frames: (ours: Int32, theirs: Int32) = try Self.channel(for: output)
        defer { close(frames.theirs) }
        var processID: pid_t = 0
        do {
            let messages: (ours: Int32, theirs: Int32) = try Self.channel(for: output)
            defer { close(messages.theirs) }
            log = Log(descriptor: messages.ours)
            ticket = try EmergencyCleanup.register {
                processID = try Self.spawn(
                    arguments, variables: variables, input: frames.theirs, messages: messages.theirs)
                return { [processID] in
                    kill(-processID, SIGKILL)
                    waitpid(processID, nil, 0)
                }
            }
        } catch {
            close(frames.ours)
            throw error
        }
        self.output = output
        self.cancellation = cancellation
        self.processID = processID
        input = frames.ours
        cancellation.whenCancelled { [processID] in kill(-processID, SIGKILL) }
    }

    deinit {
        if exitStatus == nil { kill(-processID, SIGKILL) }
        _ = waitForExit()
        close(input)
    }

    func write(_ bytes: UnsafeRawBufferPointer) throws {
        var rest: UnsafeRawBufferPointer = bytes
        while !rest.isEmpty {
            let count: Int = send(input, rest.baseAddress, rest.count, Int32(MSG_NOSIGNAL))
            if count >= 0 {
                rest = UnsafeRawBufferPointer(rebasing: rest[count...])
            } else if errno != EINTR {
                try finish()
                throw failure("stopped before the last frame")
            }
        }
    }

    /// Ends the input, waits for the process, and throws its message if it failed.
    func finish() throws {
        let status: Int32 = waitForExit()
        try cancellation.check()
        guard status != 0 else { return }
        let signal: Int32 = status & 0x7F
        throw failure(signal == 0 ? "failed with status \(status >> 8 & 0xFF)" : "was ended by signal \(signal)")
    }

    func failure(_ summary: String) -> RenderError {
        let message: String = log.tail.withLock { String(decoding: $0, as: UTF8.self) }
            .trimmingCharacters(in: .whitespacesAndNewlines)
        return RenderError("cannot write \(output): ffmpeg \(summary)" + (message.isEmpty ? "" : ":\n\(message)"))
    }

    private func waitForExit() -> Int32 {
        if let exitStatus { return exitStatus }
        shutdown(input, Int32(SHUT_WR))
        log.reading.wait()
        // Once the process is reaped, its number may be given to another, so nothing may signal it later.
        cancellation.whenCancelled(nil)
        EmergencyCleanup.withdraw(ticket)
        var status: Int32 = 0
        while waitpid(processID, &status, 0) < 0, errno == EINTR {}
        exitStatus = status
        return status
    }

    /// Sockets in place of pipes, because a write to one can refuse SIGPIPE without changing the whole process.
    private static func channel(for output: FilePath) throws -> (ours: Int32, theirs: Int32) {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw FileError("start ffmpeg for", output.description)
        }
        return (ends[0], ends[1])
    }

    private static func spawn(_ arguments: [String], variables: [String: String], input: Int32, messages: Int32) throws
        -> pid_t
    {
        var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, messages, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO)

        // In a group of its own it misses the terminal's Ctrl-C, which would otherwise look to us like a failure.
        var attributes: posix_spawnattr_t = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP))

        // Without -xerror, a disk that fills during the last write still gives status 0.
        let command: [String] = ["ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y"] + arguments
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        let environment: [UnsafeMutablePointer<CChar>?] =
            variables.merging(ProcessInfo.processInfo.environment) { $1 }.map { strdup("\($0)=\($1)") } + [nil]
        defer { for word in words + environment { free(word) } }
        var processID: pid_t = 0
        let code: Int32 = posix_spawnp(&processID, "ffmpeg", &actions, &attributes, words, environment)
        guard code != ENOENT else {
            throw RenderError("video needs ffmpeg, which is not on the PATH; install it with: sudo apt install ffmpeg")
        }
        guard code == 0 else { throw FileError("run", "ffmpeg", code: code) }
        return processID
    }
}
