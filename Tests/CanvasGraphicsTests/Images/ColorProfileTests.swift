import CanvasGraphics
import TestSupport
import Testing

/// The expected colours come from each space's chromaticities and curve, by matrix arithmetic.
struct ColorProfileTests {
    private typealias Chunk = (name: String, body: [UInt8])

    private static let orange: [UInt8] = [200, 100, 50]

    private static func png(_ chunks: [Chunk], colorType: UInt8 = 2, _ pixel: [UInt8] = orange) -> Data {
        ImageFixture.png(colorType: colorType, chunks: chunks, rows: [pixel])
    }

    private static func jpeg(_ pixel: [UInt8] = orange, exif: [UInt8]? = nil, profile: [UInt8]?) -> Data {
        ImageFixture.jpeg(mark: pixel, ground: pixel, exif: exif, profile: profile)
    }

    private static func embedded(_ profile: [UInt8]) -> Chunk { ("iCCP", [0x61, 0, 0] + ImageFixture.stored(profile)) }
    private static func numbers(_ name: String, _ values: [UInt32]) -> Chunk {
        (name, values.flatMap(ImageFixture.bigEndian))
    }

    private static let linear: Chunk = numbers("gAMA", [100_000])
    private static let wide: Chunk = numbers("cHRM", [31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000])

    /// Three directories of one entry, each pointing to the next. The last holds "R03".
    private static let adobeExif: [UInt8] = Array(
        ([
            [0x4D, 0x4D, 0, 42, 0, 0, 0, 8], [0, 1, 0x87, 0x69, 0, 4, 0, 0, 0, 1, 0, 0, 0, 22],
            [0, 1, 0xA0, 0x05, 0, 4, 0, 0, 0, 1, 0, 0, 0, 36], [0, 1, 0, 1, 0, 2, 0, 0, 0, 4, 0x52, 0x30, 0x33, 0],
        ] as [[UInt8]]).joined())

    private static let converted: [(Data, [Int])] = [
        (jpeg(profile: ProfileFixture.displayP3), [215, 93, 31, 255]),
        (jpeg(profile: ProfileFixture.adobeRGB), [227, 100, 42, 255]),
        (jpeg(exif: adobeExif, profile: nil), [227, 100, 42, 255]),
        (jpeg(exif: adobeExif, profile: ProfileFixture.displayP3), [215, 93, 31, 255]),
        (jpeg([90], profile: ProfileFixture.linearGrey), [160, 160, 160, 255]),
        (jpeg([0, 255, 255, 255], profile: ProfileFixture.press), [145, 145, 145, 255]),
        (jpeg([255, 0, 0, 255], profile: ProfileFixture.press), [255, 255, 255, 255]),
        (png([embedded(ProfileFixture.displayP3), linear]), [215, 93, 31, 255]),
        (png([embedded(ProfileFixture.adobeRGB)], colorType: 6, orange + [170]), [227, 100, 42, 170]),
        (png([embedded(ProfileFixture.linearGrey)], colorType: 0, [90]), [160, 160, 160, 255]),
        (png([linear]), [229, 168, 122, 255]),
        (png([linear], colorType: 0, [90]), [160, 160, 160, 255]),
        (png([wide]), [215, 93, 31, 255]),
    ]

    @Test(arguments: converted.indices)
    func coloursAreConvertedToSRGB(index: Int) throws {
        let (file, expected): (Data, [Int]) = Self.converted[index]
        let pixel: Bitmap.Pixel = try Bitmap(data: file)[0, 0]
        #expect(pixel.isNear(expected[0], expected[1], expected[2], expected[3], within: 2), "\(pixel)")
    }

    private static let harmless: [[Chunk]] = [
        [embedded(ProfileFixture.sRGB)], [("sRGB", [0]), linear], [numbers("gAMA", [45455])], [numbers("gAMA", [0])],
        [numbers("gAMA", [45455]), numbers("cHRM", [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000])],
        [numbers("cHRM", [0, 0, 0, 0, 0, 0, 0, 1])], [embedded(Array(ProfileFixture.displayP3.prefix(140)))],
        [embedded(ProfileFixture.linearGrey)], [embedded(ProfileFixture.press)], [("iCCP", [])],
    ]

    @Test(arguments: harmless.indices)
    func standardDamagedAndUnfitProfilesChangeNoPixel(index: Int) throws {
        #expect(try Bitmap(data: Self.png(Self.harmless[index], [9, 20, 250]))[0, 0].channels == [9, 20, 250, 255])
    }

    @Test func aDamagedProfileNeverLosesThePicture() throws {
        for offset in stride(from: 0, to: ProfileFixture.adobeRGB.count, by: 7) {
            var profile: [UInt8] = ProfileFixture.adobeRGB
            profile[offset] ^= 0xFF
            #expect(try Bitmap(data: Self.png([Self.embedded(profile)]))[0, 0].alpha == 255)
        }
    }
}
