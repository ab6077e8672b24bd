import Foundation

/// A file that is written under a temporary name and takes its real one only when whole.
///
/// If it is released before `commit`, nothing is left of it, and an older file of that name is untouched. It is locked
/// meanwhile, which tells it from what a killed run left.
package final class AtomicFile {
    private static let suffix: String = ".partial"

    package let path: FilePath
    package let temporaryPath: FilePath
    /// For use by offset, in place of `write`.
    let contents: OpenFile
    private var length: Int = 0
    private var isCommitted: Bool = false
    private let ticket: EmergencyCleanup.Ticket

    package init(_ path: FilePath) throws {
        let older: stat? = path.status
        if older != nil { try path.requireWritable() }
        let token: String = String(UInt64.random(in: 1 << 60 ... .max), radix: 16)
        let temporary: FilePath = path.parent.appending(".\(Self.shortName(of: path)).\(token)\(Self.suffix)")
        var (created, status): (OpenFile?, stat?) = (nil, nil)
        ticket = try EmergencyCleanup.register {
            // Until it is locked, another render may take it for a leftover.
            repeat {
                guard let file: OpenFile = OpenFile(temporary, flags: O_RDWR | O_CREAT | O_EXCL, label: path) else {
                    throw FileError("write", path.description)
                }
                created = file
                guard file.lock(waits: true) == .taken else { break }
                status = temporary.status
            } while status == nil
            return { unlink(temporary.description) }
        }
        self.path = path
        temporaryPath = temporary
        contents = created!
        // A private file stays private when it is replaced.
        guard let older, older.st_mode & S_IFMT == S_IFREG else { return }
        let mode: mode_t = older.st_mode & 0o777 | S_IWUSR
        if status?.st_mode != S_IFREG | mode { fchmod(contents.descriptor, mode) }
    }

    deinit {
        if !isCommitted { unlink(temporaryPath.description) }
        EmergencyCleanup.withdraw(ticket)
    }

    /// Adds to the end, with no buffer.
    package func write(_ bytes: UnsafeRawBufferPointer) throws {
        try contents.write(bytes, at: length)
        length += bytes.count
    }

    /// Gives the file its real name, and returns its size.
    ///
    /// All but pictures reach the disk first, so that a power cut cannot leave an empty file under that name. Waiting
    /// for the disk would take longer than drawing most pictures, and a resume finds frames that are cut short.
    @discardableResult
    package func commit() throws -> Int {
        precondition(!isCommitted, "committed twice")
        let isPicture: Bool = ImageFormat(fileExtension: path.fileExtension) ?? .pdf != .pdf
        guard isPicture ? contents.flush() : contents.sync(), let size: Int = temporaryPath.status?.st_size,
            rename(temporaryPath.description, path.description) == 0
        else { throw FileError("write", path.description) }
        isCommitted = true
        return size
    }

    /// Writes a whole file, and returns its size.
    @discardableResult
    package static func write(_ bytes: UnsafeRawBufferPointer, to path: FilePath) throws -> Int {
        let file: AtomicFile = try AtomicFile(path)
        try file.write(bytes)
        return try file.commit()
    }

    /// If `name` is that of a temporary file, the name that it was going to take.
    package static func target(ofTemporary name: String) -> String? {
        guard name.hasPrefix("."), name.hasSuffix(suffix) else { return nil }
        let rest: Substring = name.dropFirst().dropLast(suffix.count)
        guard rest.dropLast(16).hasSuffix("."), rest.suffix(16).allSatisfy(\.isHexDigit) else { return nil }
        return String(rest.dropLast(17))
    }

    /// Deletes the temporary files that killed runs left while writing `path`.
    static func removeLeftovers(of path: FilePath) throws {
        for name in (try? path.parent.entries()) ?? [] where target(ofTemporary: name) == shortName(of: path) {
            try removeIfAbandoned(path.parent.appending(name))
        }
    }

    /// Deletes a temporary file, unless a render is still writing it or there is no way to tell.
    static func removeIfAbandoned(_ temporary: FilePath) throws {
        guard let file: OpenFile = OpenFile(temporary, flags: O_RDWR), file.lock() == .taken else { return }
        try withExtendedLifetime(file) { try temporary.remove() }
    }

    /// Leaves room for the rest of the temporary name within the system's 255 bytes.
    private static func shortName(of path: FilePath) -> String { path.name.prefix(bytes: 228) }
}

extension FilePath {
    /// Prepares an output that takes long enough to write for a killed run to have left part of it.
    package func preparedForLongOutput() throws -> FilePath {
        let file: FilePath = try preparedForOutput()
        try AtomicFile.removeLeftovers(of: file)
        return file
    }
}
