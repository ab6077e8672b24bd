import CanvasGeometry

/// The bytes of a PNG or JPEG file whose header has been read and checked, but whose pixels are not yet decoded.
struct ImageFile: Sendable {
    enum Format: Sendable {
        case png, jpeg
    }

    let data: Data
    /// How errors name the image.
    let name: String
    let format: Format
    let header: ImageHeader

    init(path: String) throws {
        let name: String = "the image \(path)"
        guard let file = fopen(path, "rbe") else {
            throw RenderError("cannot read \(name): \(String(cString: strerror(errno)))")
        }
        defer { fclose(file) }
        var data: Data = Data()
        var block: [UInt8] = Array(repeating: 0, count: 1 << 16)
        while case let count = fread(&block, 1, block.count, file), count > 0 {
            data.append(block, count: count)
            // A huge file of some other kind is refused without being read.
            _ = try Self.format(of: data, name: name)
        }
        guard ferror(file) == 0 else { throw RenderError("cannot read \(name): \(String(cString: strerror(errno)))") }
        try self.init(data: data, name: name)
    }

    init(data: Data) throws { try self.init(data: data, name: "the image data (\(data.count) bytes)") }

    private init(data: Data, name: String) throws {
        self.data = data.startIndex == 0 ? data : Data(data)
        self.name = name
        format = try Self.format(of: data, name: name)
        header = format == .png ? ImageHeader(png: self.data) : ImageHeader(jpeg: self.data)
        let (width, height): (Int, Int) = (header.width, header.height)
        guard width > 0, height > 0 else { throw damage("its header gives no size") }
        guard max(width, height) <= PageSetup.longestSide, width * height <= PageSetup.mostPixels else {
            throw RenderError(
                "\(name) is \(width)×\(height) pixels; the limits are \(PageSetup.longestSide) a side "
                    + "and \(PageSetup.mostPixels) in all")
        }
    }

    func damage(_ cause: String) -> RenderError { RenderError("\(name) is damaged: \(cause)") }

    private static func format(of data: Data, name: String) throws -> Format {
        if data.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) { return .png }
        if data.starts(with: [0xFF, 0xD8, 0xFF]) { return .jpeg }
        throw RenderError(data.isEmpty ? "\(name) is empty" : "\(name) is not a PNG or JPEG file")
    }
}
