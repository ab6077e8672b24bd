import Glibc

/// A file descriptor, closed when released, with the locks that tell other renders that the file is in use.
///
/// Locks belong to the open file, so they work between threads as between processes and over NFS, and they end with
/// the process however it dies. They are on numbered slots far past the file's end, because SMB enforces them.
package final class OpenFile: Sendable {
    package enum Lock: Sendable { case shared, exclusive }
    package enum LockResult: Sendable { case taken, busy, unsupported }

    package static let allSlots: Range<Int> = 0..<1 << 61
    private static let firstSlot: Int = 1 << 61
    /// F_OFD_GETLK, F_OFD_SETLK and F_OFD_SETLKW, which Glibc's module leaves out.
    private static let (testCommand, lockCommand, waitCommand): (Int32, Int32, Int32) = (36, 37, 38)

    let descriptor: Int32
    /// What to call the file in messages.
    private let label: FilePath

    /// Nil, with `errno` set, if it cannot be opened.
    package init?(_ path: FilePath, flags: Int32, label: FilePath? = nil) {
        Self.reserveStandardStreams()
        descriptor = open(path.description, flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0o666)
        guard descriptor >= 0 else { return nil }
        self.label = label ?? path
    }

    deinit {
        // A child process that is just starting shares the descriptor, and would keep the locks.
        _ = request(Self.lockCommand, F_UNLCK, Self.allSlots)
        close(descriptor)
    }

    /// Puts /dev/null in place of closed standard streams, or else a file of ours would receive what is printed.
    package static func reserveStandardStreams() {
        for stream in 0...STDERR_FILENO where fcntl(stream, F_GETFD) < 0 { _ = open("/dev/null", O_RDWR) }
    }

    package func lock(_ slots: Range<Int> = allSlots, _ kind: Lock = .exclusive, waits: Bool = false) -> LockResult {
        let type: Int32 = kind == .shared ? F_RDLCK : F_WRLCK
        if slots.isEmpty || request(waits ? Self.waitCommand : Self.lockCommand, type, slots) != nil { return .taken }
        return errno == EAGAIN || errno == EACCES ? .busy : .unsupported
    }

    /// Whether anyone else has a lock on any of `slots`.
    package func isLocked(_ slots: Range<Int>) -> Bool {
        !slots.isEmpty && request(Self.testCommand, F_WRLCK, slots) ?? F_UNLCK != F_UNLCK
    }

    /// Fills `bytes` from an offset.
    package func read(into bytes: UnsafeMutableRawBufferPointer, at offset: Int) throws {
        try transfer(bytes.count, "read back") {
            pread(descriptor, bytes.baseAddress! + $0, bytes.count - $0, offset + $0)
        }
    }

    package func write(_ bytes: UnsafeRawBufferPointer, at offset: Int) throws {
        try transfer(bytes.count, "write") {
            pwrite(descriptor, bytes.baseAddress! + $0, bytes.count - $0, offset + $0)
        }
    }

    /// Waits for the disk. Returns false, with `errno` set, if a write failed. Some file systems cannot, and say EINVAL.
    func sync() -> Bool { fdatasync(descriptor) == 0 || (errno == EINVAL && flush()) }

    /// Closing a second descriptor reports a network file system's late errors, and keeps the locks.
    func flush() -> Bool {
        let second: Int32 = fcntl(descriptor, F_DUPFD_CLOEXEC, 0)
        return second >= 0 && close(second) == 0
    }

    package func resize(to size: Int) throws {
        guard ftruncate(descriptor, size) == 0 else { throw FileError("write", label.description) }
    }

    private func transfer(_ count: Int, _ action: String, step: (_ done: Int) -> Int) throws {
        var done: Int = 0
        while done < count {
            let moved: Int = step(done)
            if moved < 0, errno == EINTR { continue }
            guard moved > 0 else { throw FileError(action, label.description, code: moved < 0 ? errno : ENODATA) }
            done += moved
        }
    }

    /// Returns the type of lock that the system answered with, or nil if it refused.
    private func request(_ command: Int32, _ type: Int32, _ slots: Range<Int>) -> Int32? {
        var lock: flock = flock()
        (lock.l_type, lock.l_start, lock.l_len) = (Int16(type), Self.firstSlot + slots.lowerBound, slots.count)
        while fcntl(descriptor, command, &lock) != 0 {
            guard errno == EINTR else { return nil }
        }
        return Int32(lock.l_type)
    }
}
