import Foundation

/// A file with eight bytes for each frame, which tie the frame's file to the commands and the executable that made it.
///
/// A fingerprint can vouch only for the very bytes that it was taken from. So one that is stale, damaged or missing
/// costs a resume some time and nothing else, and the file needs no handling of errors.
struct Fingerprints: Sendable {
    private static let size: Int = MemoryLayout<UInt64>.size
    /// A checksum of the executable's first page, if that holds the note in which the linker put its hash of the whole.
    private static let program: UInt64? = {
        let page: Data? = try? FileHandle(forReadingAtPath: "/proc/self/exe")?.read(upToCount: 4096)
        guard let page, page.range(of: Data("\u{3}\0\0\0GNU\0".utf8)) != nil else { return nil }
        return page.withUnsafeBytes { Checksum.of($0) }
    }()

    private let path: FilePath

    init(_ names: FrameNames) { path = names.fingerprints }

    /// Nil if the commands or the executable cannot be summed. The digest is used up.
    static func of(_ digest: CommandDigest, file: UnsafeRawBufferPointer) -> UInt64? {
        guard let program else { return nil }
        digest.mix(program, Checksum.of(file))
        return digest.value
    }

    func recorded(ofFrame index: Int) -> UInt64? {
        var word: UInt64 = 0
        try? withUnsafeMutableBytes(of: &word) {
            try OpenFile(path, flags: O_RDONLY)?.read(into: $0, at: index * Self.size)
        }
        return word == 0 ? nil : UInt64(littleEndian: word)
    }

    func record(_ fingerprint: UInt64?, ofFrame index: Int) {
        try? withUnsafeBytes(of: fingerprint?.littleEndian ?? 0) {
            try OpenFile(path, flags: O_WRONLY | O_CREAT)?.write($0, at: index * Self.size)
        }
    }

    func removeAll(from index: Int) {
        guard path.status?.st_size ?? 0 > index * Self.size else { return }
        try? OpenFile(path, flags: O_WRONLY)?.resize(to: index * Self.size)
    }
}
