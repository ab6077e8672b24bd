import CTurboJPEG
import CanvasGraphics

extension Bitmap {
    /// Red and green above blue and black.
    static let quadrants: Bitmap = try! Bitmap(width: 2, height: 2) { x, y in
        Pixel(red: x + y == 0 ? 255 : 0, green: x > y ? 255 : 0, blue: y > x ? 255 : 0)
    }
}

/// Writes image files byte by byte, so that the expected pixels are known.
enum ImageFixture {
    static func bigEndian(_ value: UInt32) -> [UInt8] { withUnsafeBytes(of: value.bigEndian, Array.init) }

    /// A zlib stream that is not compressed.
    static func stored(_ raw: [UInt8]) -> [UInt8] {
        var (low, high): (UInt32, UInt32) = (1, 0)
        for byte in raw {
            low = (low + UInt32(byte)) % 65_521
            high = (high + low) % 65_521
        }
        let length: [UInt8] = bigEndian(UInt32(raw.count)).suffix(2).reversed()
        return Array([[0x78, 0x01, 0x01], length, length.map(~), raw, bigEndian(high << 16 | low)].joined())
    }

    /// `rows` are stored unfiltered and uncompressed.
    static func png(
        width: UInt32 = 1, height: UInt32 = 1, depth: UInt8 = 8, colorType: UInt8 = 2, isInterlaced: Bool = false,
        chunks: [(name: String, body: [UInt8])] = [], rows: [[UInt8]]
    ) -> Data {
        let stream: [UInt8] = stored(rows.flatMap { [0] + $0 })
        let header: [UInt8] = bigEndian(width) + bigEndian(height) + [depth, colorType, 0, 0, isInterlaced ? 1 : 0]
        var file: Data = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])
        for (name, body) in [("IHDR", header)] + chunks + [("IDAT", stream), ("IEND", [])] {
            var check: UInt32 = .max
            for byte in Array(name.utf8) + body {
                check ^= UInt32(byte)
                for _ in 0..<8 { check = check >> 1 ^ (check & 1) * 0xEDB8_8320 }
            }
            file += bigEndian(UInt32(body.count)) + Array(name.utf8) + body + bigEndian(~check)
        }
        return file
    }

    static func png(red: UInt8, green: UInt8, blue: UInt8, side: Int = 1) -> Data {
        let row: [UInt8] = Array(repeatElement([red, green, blue], count: side).joined())
        return png(width: UInt32(side), height: UInt32(side), rows: Array(repeating: row, count: side))
    }

    /// A 32×16 JPEG whose top left quarter has the channels `mark`, and whose rest has `ground`.
    static func jpeg(
        mark: [UInt8], ground: [UInt8], isProgressive: Bool = false, exif: [UInt8]? = nil, profile: [UInt8]? = nil
    ) -> Data {
        let pixels: [UInt8] = (0..<512).flatMap { $0 % 32 < 16 && $0 < 256 ? mark : ground }
        let format: TJPF = mark.count == 1 ? TJPF_GRAY : mark.count == 3 ? TJPF_RGB : TJPF_CMYK
        let encoder: tjhandle? = tjInitCompress()
        var buffer: UnsafeMutablePointer<UInt8>?
        var count: UInt = 0
        tjCompress2(
            encoder, pixels, 32, 0, 16, format.rawValue, &buffer, &count,
            Int32((mark.count == 1 ? TJSAMP_GRAY : TJSAMP_444).rawValue), 100, isProgressive ? TJFLAG_PROGRESSIVE : 0)
        var file: Data = Data(UnsafeBufferPointer(start: buffer, count: Int(count)))
        tjFree(buffer)
        tjDestroy(encoder)
        func insert(_ marker: UInt8, _ name: String, _ body: [UInt8]) {
            let length: [UInt8] = bigEndian(UInt32(2 + name.count + body.count)).suffix(2)
            file.insert(contentsOf: [[0xFF, marker], length, Array(name.utf8), body].joined(), at: 2)
        }
        if let exif { insert(0xE1, "Exif\0\0", exif) }
        if let profile {
            // In two parts, of which the second comes first.
            insert(0xE2, "ICC_PROFILE\0", [1, 2] + profile.prefix(100))
            insert(0xE2, "ICC_PROFILE\0", [2, 2] + profile.dropFirst(100))
        }
        return file
    }

    static func exif(orientation: UInt8, isBigEndian: Bool = true) -> [UInt8] {
        isBigEndian
            ? [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
            : [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 0x01, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0, 0, 0, 0, 0]
    }
}
