import Foundation

/// A file with eight bytes for each frame, which tie the frame's file to the commands and the executable that made it.
///
/// A fingerprint can vouch only for the very bytes that it was taken from. So one that is stale, damaged or missing
/// costs a resume some time and nothing else, and the file needs no handling of errors.
struct Fingerprints: Sendable {
    private static let size: Int = MemoryLayout<UInt64>.size
    /// A checksum of the executable's note that holds the linker's hash of the whole, if it has one.
    private static let program: UInt64? = {
        let file: Data? = try? Data(contentsOf: URL(fileURLWithPath: "/proc/self/exe"), options: .alwaysMapped)
        return file?.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) -> UInt64? in
            let header: Elf64_Ehdr = bytes.loadUnaligned(as: Elf64_Ehdr.self)
            let notes: [UnsafeRawBufferPointer] = (0..<Int(header.e_phnum))
                .map { Int(header.e_phoff) + $0 * Int(header.e_phentsize) }
                .map { bytes.loadUnaligned(fromByteOffset: $0, as: Elf64_Phdr.self) }.filter { $0.p_type == PT_NOTE }
                .map { UnsafeRawBufferPointer(rebasing: bytes[Int($0.p_offset)...].prefix(Int($0.p_filesz))) }
            return notes.first { Data($0).range(of: Data("\u{3}\0\0\0GNU\0".utf8)) != nil }.map { Checksum.of($0) }
        }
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
