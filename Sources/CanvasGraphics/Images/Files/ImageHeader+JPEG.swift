import CanvasGeometry

extension ImageHeader {
    init(jpeg file: Data) {
        self.init()
        var profileParts: [Int: Data] = [:]
        for segment in JPEGSegment.all(in: file).prefix(while: { $0.marker != JPEGSegment.startOfScan }) {
            let body: Int = segment.range.lowerBound + 4
            switch segment.marker {
            case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
                height = file.number(at: body + 1, length: 2)
                width = file.number(at: body + 3, length: 2)
                componentCount = file.number(at: body + 5, length: 1)
            case 0xE1 where file.has("Exif\0\0", at: body):
                readExif(in: file, at: body + 6)
            case 0xE2 where file.has("ICC_PROFILE\0", at: body):
                profileParts[file.number(at: body + 12, length: 1)] = file[segment.range].dropFirst(18)
            case 0xEE where file.has("Adobe", at: body):
                isInverted = true
            default:
                break
            }
        }
        if !profileParts.isEmpty { profile = .icc(Data(profileParts.sorted { $0.key < $1.key }.map(\.value).joined())) }
    }
}

/// A marker of a JPEG file, with the bytes that its length covers.
struct JPEGSegment {
    static let startOfScan: UInt8 = 0xDA
    static let endOfImage: UInt8 = 0xD9

    let marker: UInt8
    let range: Range<Int>

    /// Whether it tells about the camera, the place and the like, and not how to decode the pixels.
    var isMetadata: Bool { marker == 0xFE || (marker != 0xEE && (0xE1...0xEF).contains(marker)) }

    /// The segments in order, found as they are asked for. Compressed pixels lie between them.
    static func all(in file: Data) -> some Sequence<JPEGSegment> {
        sequence(state: 2) { (offset: inout Int) -> JPEGSegment? in
            while let start = file.dropFirst(offset).firstIndex(of: 0xFF), start + 2 <= file.count {
                offset = start + 1
                let marker: UInt8 = file[offset]
                // These are a byte of pixels, restarts and padding.
                if marker == 0 || (0xD0...0xD7).contains(marker) || marker == 0xFF { continue }
                let length: Int = marker == endOfImage ? 0 : file.number(at: start + 2, length: 2)
                offset = min(start + 2 + length, file.count)
                return JPEGSegment(marker: marker, range: start..<offset)
            }
            return nil
        }
    }
}
