import CanvasGeometry

/// Decoded files, shared by all threads, so that an image named in every frame is decoded once.
enum PictureCache {
    private enum Key: Hashable {
        /// A file that is rewritten gets a new key.
        case file(device: UInt, inode: UInt, size: Int, changed: SIMD2<Int>, sharpest: String?)
        case data(Data)
    }

    /// Lets one thread decode while those that want the same file wait, and the rest go on.
    private final class Slot: Sendable {
        private let file: ImageFile
        private let sharper: Picture.Sharper?
        private let outcome: Guarded<Result<Picture, any Error>?> = Guarded(nil)

        init(_ file: ImageFile, sharper: Picture.Sharper?) {
            self.file = file
            self.sharper = sharper
        }

        func picture() throws -> Picture {
            try outcome.withLock { outcome in
                let result: Result<Picture, any Error> =
                    outcome ?? Result { try Picture(file.decode(), file: file, sharper: sharper) }
                outcome = result
                return try result.get()
            }
        }
    }

    /// In bytes.
    private static let capacity: Int = 384 << 20
    private static let smallestCost: Int = 64 << 10
    private static let slots: Guarded<BoundedCache<Key, Slot>> = Guarded(BoundedCache(capacity: capacity))

    /// Bitmaps that were wrapped lately, so that wrapping one again finds its reduced copies. Each picture keeps its
    /// bitmap, and so its key, alive.
    private static let wrapped: Guarded<BoundedCache<ObjectIdentifier, Picture>> = Guarded(
        BoundedCache(capacity: 32 << 20))

    static func picture(of bitmap: Bitmap) -> Picture {
        wrapped.withLock { wrapped in
            if let known = wrapped.value(for: bitmap.identity) { return known }
            let picture: Picture = Picture(bitmap)
            wrapped.insert(picture, for: bitmap.identity, cost: max(4 * bitmap.width * bitmap.height, smallestCost))
            return picture
        }
    }

    /// `sharpest` is the path of the same picture with more pixels, which is read only if a document shows it.
    static func picture(atPath path: String, sharpest: String? = nil) throws -> Picture {
        var status: stat = stat()
        guard stat(path, &status) == 0 else {
            let folder: String = path.hasPrefix("/") ? "" : " (looked in \(FileManager.default.currentDirectoryPath))"
            throw RenderError("cannot read the image \(path)\(folder): \(String(cString: strerror(errno)))")
        }
        let key: Key = .file(
            device: UInt(status.st_dev), inode: UInt(status.st_ino), size: Int(status.st_size),
            changed: SIMD2(status.st_ctim.tv_sec, status.st_ctim.tv_nsec), sharpest: sharpest)
        let sharper: Picture.Sharper? = sharpest.map { path in { @Sendable in try picture(atPath: path) } }
        return try picture(for: key, sharper: sharper) { try ImageFile(path: path) }
    }

    static func picture(of data: Data) throws -> Picture {
        try picture(for: .data(data)) { try ImageFile(data: data) }
    }

    private static func picture(for key: Key, sharper: Picture.Sharper? = nil, read: () throws -> ImageFile) throws
        -> Picture
    {
        if let slot = slots.withLock({ $0.value(for: key) }) { return try slot.picture() }
        let file: ImageFile = try read()
        let slot: Slot = slots.withLock { slots in
            if let earlier = slots.value(for: key) { return earlier }
            let slot: Slot = Slot(file, sharper: sharper)
            slots.insert(
                slot, for: key, cost: max(4 * file.header.width * file.header.height + file.data.count, smallestCost))
            return slot
        }
        return try slot.picture()
    }
}
