import CZlib
import CanvasGeometry

extension ImageHeader {
    private static let largestProfile: Int = 8 << 20

    init(png file: Data) {
        self.init()
        guard file.has("IHDR", at: 12) else { return }
        width = file.number(at: 16, length: 4)
        height = file.number(at: 20, length: 4)
        componentCount = file.number(at: 25, length: 1) & 2 == 0 ? 1 : 3

        var chunks: [String: Range<Int>] = [:]
        var offset: Int = 8
        while offset + 8 <= file.count, !file.has("IDAT", at: offset + 4) {
            let end: Int = min(offset + 8 + file.number(at: offset, length: 4), file.count)
            if let name = ["eXIf", "iCCP", "sRGB", "gAMA", "cHRM"].first(where: { file.has($0, at: offset + 4) }) {
                chunks[name] = (offset + 8)..<end
            }
            offset = end + 4
        }
        if let exif = chunks["eXIf"] { readExif(in: file, at: exif.lowerBound) }
        if let chunk = chunks["iCCP"] {
            profile = Self.inflated(file[chunk].drop { $0 != 0 }.dropFirst(2)).map(ColorProfile.icc)
        } else if chunks["sRGB"] != nil {
            profile = nil
        } else {
            describeColors(gamma: chunks["gAMA"], chromaticities: chunks["cHRM"], in: file)
        }
    }

    private mutating func describeColors(gamma: Range<Int>?, chromaticities: Range<Int>?, in file: Data) {
        func numbers(_ count: Int, in chunk: Range<Int>?) -> [Double]? {
            guard let chunk, chunk.count == 4 * count else { return nil }
            let found: [Int] = (0..<count).map { file.number(at: chunk.lowerBound + 4 * $0, length: 4) }
            return found[count - 1] > 0 ? found.map { Double($0) / 100_000 } : nil
        }
        let points: [Double]? = numbers(8, in: chromaticities)
        // Many programs write 1 / 2.2 to mean sRGB.
        let power: Double? = numbers(1, in: gamma).flatMap { (0.45...0.46).contains($0[0]) ? nil : 1 / $0[0] }
        if points != nil || power != nil { profile = .described(chromaticities: points, gamma: power) }
    }

    private static func inflated(_ stream: Data) -> Data? {
        let buffer: UnsafeMutablePointer<UInt8> = .allocate(capacity: largestProfile)
        defer { buffer.deallocate() }
        var count: UInt = UInt(largestProfile)
        guard uncompress(buffer, &count, Array(stream), UInt(stream.count)) == Z_OK else { return nil }
        return Data(bytes: buffer, count: Int(count))
    }
}
