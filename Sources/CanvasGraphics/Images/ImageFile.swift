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
    /// The size as stored, before `orientation` is applied.
    private(set) var width: Int = 0
    private(set) var height: Int = 0
    /// From 1 to 8, as Exif defines them.
    private(set) var orientation: Int = 1
    private(set) var componentCount: Int = 3
    private(set) var hasAdobeMarker: Bool = false
    /// The segments of a JPEG that tell about the camera, the place and the like.
    private var metadata: [Range<Int>] = []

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
        if format == .png { readChunks() } else { readSegments() }
        guard width > 0, height > 0 else { throw damage("its header gives no size") }
        guard max(width, height) <= 32_767, width * height <= 1 << 28 else {
            throw RenderError(
                "\(name) is \(width)×\(height) pixels; the limits are 32,767 a side and 268,435,456 in all")
        }
    }

    func damage(_ cause: String) -> RenderError { RenderError("\(name) is damaged: \(cause)") }

    /// A JPEG that a document can hold as it is, without its metadata.
    var embeddableJPEG: Data? {
        guard format == .jpeg, orientation == 1, componentCount != 4 else { return nil }
        var kept: Data = Data()
        var start: Int = 0
        for range in metadata {
            kept += data[start..<range.lowerBound]
            start = range.upperBound
        }
        return kept + data[start...]
    }

    private static func format(of data: Data, name: String) throws -> Format {
        if data.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) { return .png }
        if data.starts(with: [0xFF, 0xD8, 0xFF]) { return .jpeg }
        throw RenderError(data.isEmpty ? "\(name) is empty" : "\(name) is not a PNG or JPEG file")
    }

    /// An unsigned number, or zero past the end of the file.
    private func number(at offset: Int, length: Int, isBigEndian: Bool = true) -> Int {
        guard offset + length <= data.count else { return 0 }
        let bytes: Data = data[offset..<(offset + length)]
        return (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }

    private func has(_ text: String, at offset: Int) -> Bool { data.dropFirst(offset).starts(with: text.utf8) }

    private mutating func readChunks() {
        guard has("IHDR", at: 12) else { return }
        width = number(at: 16, length: 4)
        height = number(at: 20, length: 4)
        var offset: Int = 8
        while offset + 8 <= data.count, !has("IDAT", at: offset + 4) {
            if has("eXIf", at: offset + 4) { readExif(at: offset + 8) }
            offset += number(at: offset, length: 4) + 12
        }
    }

    private mutating func readSegments() {
        var offset: Int = 2
        while offset + 4 <= data.count {
            let marker: UInt8 = data[offset + 1]
            guard data[offset] == 0xFF, marker != 0xFF, marker != 0 else {
                offset += 1
                continue
            }
            let end: Int = min(offset + 2 + number(at: offset + 2, length: 2), data.count)
            switch marker {
            case 0xDA:
                return
            case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
                height = number(at: offset + 5, length: 2)
                width = number(at: offset + 7, length: 2)
                componentCount = number(at: offset + 9, length: 1)
            case 0xEE:
                hasAdobeMarker = has("Adobe", at: offset + 4)
            case 0xE1...0xEF, 0xFE:
                if marker == 0xE1, has("Exif\0\0", at: offset + 4) { readExif(at: offset + 10) }
                metadata.append(offset..<end)
            default:
                break
            }
            offset = end
        }
    }

    private mutating func readExif(at start: Int) {
        let isBigEndian: Bool = has("MM", at: start)
        let directory: Int = start + number(at: start + 4, length: 4, isBigEndian: isBigEndian)
        for index in 0..<min(number(at: directory, length: 2, isBigEndian: isBigEndian), 512) {
            let entry: Int = directory + 2 + index * 12
            guard number(at: entry, length: 2, isBigEndian: isBigEndian) == 0x0112 else { continue }
            let value: Int = number(at: entry + 8, length: 2, isBigEndian: isBigEndian)
            if (1...8).contains(value) { orientation = value }
        }
    }
}
