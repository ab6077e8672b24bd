/// Writes ICC profiles byte by byte, from the published numbers of each colour space.
enum ProfileFixture {
    private static let standardCurve: [UInt8] = tag(
        "para", [0, 3, 0, 0] + fixed([2.4, 0.947_867, 0.052_133, 0.077_399, 0.040_45]))

    static let sRGB: [UInt8] = rgb(
        [[0.43607, 0.22249, 0.01392], [0.38515, 0.71687, 0.09708], [0.14307, 0.06061, 0.7141]], curve: standardCurve)
    static let displayP3: [UInt8] = rgb(
        [[0.51512, 0.2412, -0.00105], [0.29198, 0.69225, 0.04189], [0.1571, 0.06657, 0.78407]], curve: standardCurve)
    static let adobeRGB: [UInt8] = rgb(
        [[0.60974, 0.31111, 0.01947], [0.20528, 0.62567, 0.06087], [0.14919, 0.06322, 0.74457]],
        curve: tag("curv", [0, 0, 0, 1, 2, 0x33, 0, 0]))
    static let linearGrey: [UInt8] = profile("mntrGRAYXYZ ", [("kTRC", tag("curv", [0, 0, 0, 0]))])

    /// A press whose cyan ink is a grey of lightness 60, whose black is black, and whose other inks are clear.
    static let press: [UInt8] = {
        let ramp: [UInt8] = Array(0...255)
        let corners: [UInt8] = (0..<16).flatMap { (inks: Int) -> [UInt8] in
            let lightness: UInt8 = inks & 1 == 1 ? 0 : inks >= 8 ? 153 : 255
            return [lightness, 128, 128]
        }
        let parts: [[UInt8]] = [
            [4, 3, 2, 0], fixed([1, 0, 0, 0, 1, 0, 0, 0, 1]), ramp, ramp, ramp, ramp, corners, ramp, ramp, ramp,
        ]
        return profile("prtrCMYKLab ", [("A2B0", tag("mft1", Array(parts.joined())))])
    }()

    private static func rgb(_ primaries: [[Double]], curve: [UInt8]) -> [UInt8] {
        let tags: [(String, [UInt8])] = zip(["r", "g", "b"], primaries).flatMap { (name: String, color: [Double]) in
            [(name + "XYZ", tag("XYZ ", fixed(color))), (name + "TRC", curve)]
        }
        return profile("mntrRGB XYZ ", tags)
    }

    private static func fixed(_ numbers: [Double]) -> [UInt8] {
        numbers.flatMap { ImageFixture.bigEndian(UInt32(bitPattern: Int32(($0 * 65_536).rounded()))) }
    }

    private static func tag(_ type: String, _ body: [UInt8]) -> [UInt8] { Array((type + "\0\0\0\0").utf8) + body }

    /// `kind` is the class of device, its colour space and the connection space.
    private static func profile(_ kind: String, _ tags: [(name: String, body: [UInt8])]) -> [UInt8] {
        var table: [UInt8] = ImageFixture.bigEndian(UInt32(tags.count))
        var size: Int = 132 + 12 * tags.count
        for (name, body) in tags {
            table += name.utf8
            table += [size, body.count].flatMap { ImageFixture.bigEndian(UInt32($0)) }
            size += body.count
        }
        var header: [UInt8] = Array(repeating: 0, count: 128)
        header[0..<4] = ImageFixture.bigEndian(UInt32(size))[...]
        header[8] = 2
        header[12..<24] = ArraySlice(kind.utf8)
        header[36..<40] = ArraySlice("acsp".utf8)
        return header + table + tags.flatMap(\.body)
    }
}
