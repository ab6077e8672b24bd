import CanvasGeometry

/// What an image file holds.
enum DecodedImage: Sendable {
    case pixels(Picture)
    case vector(VectorImage)

    init(_ file: ImageFile, sharper: Picture.Sharper? = nil) throws {
        self =
            try file.format.isVector ? .vector(VectorImage(file)) : .pixels(Picture(decoding: file, sharper: sharper))
    }

    fileprivate var byteCount: Int {
        switch self {
        case .pixels(let picture): picture.byteCount
        case .vector(let image): image.byteCount
        }
    }

    fileprivate func picture() throws -> Picture {
        switch self {
        case .pixels(let picture): picture
        case .vector(let image):
            try GraphicsContext.ResolvedImage(.vector(image), size: image.size)
                .rasterized(scale: 1, in: EnvironmentValues()).picture
        }
    }
}

/// Decoded files, shared by all threads, so that an image named in every frame is decoded once.
enum PictureCache {
    private enum Key: Hashable {
        /// A file that is rewritten gets a new key.
        case file(device: UInt, inode: UInt, size: Int, changed: SIMD2<Int>, sharpest: String?)
        case data(Data)
        case photograph(digest: SIMD2<UInt64>, divisor: Int)
    }

    /// Lets one thread decode while those that want the same file wait, and the rest go on.
    private final class Slot: Sendable {
        let image: Guarded<DecodedImage?> = Guarded(nil)
    }

    private struct Shelf {
        /// In bytes.
        let limit: Int
        var slots: BoundedCache<Key, Slot>

        init(limit: Int) {
            self.limit = limit
            slots = BoundedCache(capacity: limit)
        }
    }

    private static let smallestCost: Int = 64 << 10
    private static let shelf: Guarded<Shelf> = Guarded(Shelf(limit: 384 << 20))

    static var limit: Int {
        get { shelf.withLock { $0.limit } }
        set { shelf.withLock { $0 = Shelf(limit: max(newValue, 0)) } }
    }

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
    static func image(atPath path: String, sharpest: String? = nil) throws -> DecodedImage {
        var status: stat = stat()
        guard stat(path, &status) == 0 else {
            let folder: String = path.hasPrefix("/") ? "" : " (looked in \(FileManager.default.currentDirectoryPath))"
            throw RenderError("cannot read the image \(path)\(folder): \(String(cString: strerror(errno)))")
        }
        let key: Key = .file(
            device: UInt(status.st_dev), inode: UInt(status.st_ino), size: Int(status.st_size),
            changed: SIMD2(status.st_ctim.tv_sec, status.st_ctim.tv_nsec), sharpest: sharpest)
        let sharper: Picture.Sharper? = sharpest.map { path in { @Sendable in try image(atPath: path).picture() } }
        return try image(for: key) { try DecodedImage(ImageFile(path: path), sharper: sharper) }
    }

    static func image(of data: Data) throws -> DecodedImage {
        try image(for: .data(data)) { try DecodedImage(ImageFile(data: data)) }
    }

    static func picture(of photograph: JPEGFile, digest: SIMD2<UInt64>, dividedBy divisor: Int) throws -> Picture {
        try image(for: .photograph(digest: digest, divisor: divisor)) {
            try .pixels(Picture(photograph.decode(dividedBy: divisor)))
        }
        .picture()
    }

    private static func image(for key: Key, decode: () throws -> DecodedImage) throws -> DecodedImage {
        let slot: Slot = shelf.withLock { shelf in
            if let known = shelf.slots.value(for: key) { return known }
            let slot: Slot = Slot()
            shelf.slots.insert(slot, for: key, cost: smallestCost)
            return slot
        }
        return try slot.image.withLock { known in
            if let known { return known }
            let image: DecodedImage = try decode()
            known = image
            // Only now is the cost known.
            shelf.withLock { $0.slots.insert(slot, for: key, cost: image.byteCount) }
            return image
        }
    }
}

extension Image {
    /// How many bytes of decoded files the process keeps, 384 MB at first. Setting it empties the cache.
    ///
    /// The least recently used are dropped first. The last one is kept whatever its size.
    public static var cacheLimit: Int {
        get { PictureCache.limit }
        set { PictureCache.limit = newValue }
    }
}
