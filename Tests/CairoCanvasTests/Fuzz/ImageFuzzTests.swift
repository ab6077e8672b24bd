import CairoCanvas
import Testing

@testable import CanvasGraphics

struct ImageFuzzTests {
    /// Exif data whose second entry says to turn the picture, in each byte order.
    private static let exif: [[UInt8]] = [
        Array("MM".utf8) + [0, 42, 0, 0, 0, 8, 0, 2] + [1, 0, 0, 3, 0, 0, 0, 1, 0, 9, 0, 0]
            + [1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0] as [UInt8],
        Array("II".utf8) + [42, 0, 8, 0, 0, 0, 2, 0] + [0, 1, 3, 0, 1, 0, 0, 0, 9, 0, 0, 0]
            + [0x12, 1, 3, 0, 1, 0, 0, 0, 6, 0, 0, 0] as [UInt8],
    ]

    /// The headers of a JPEG and of a PNG, of 3×2 pixels, around `exif`.
    private func files(holding exif: [UInt8]) -> [[UInt8]] {
        let jpeg: [[UInt8]] = [
            [0xFF, 0xD8, 0xFF, 0xE1, 0, UInt8(exif.count + 8)], Array("Exif\0\0".utf8), exif,
            [0xFF, 0xFE, 0, 3, 0x21, 0xFF, 0xC0, 0, 11, 8, 0, 2, 0, 3, 1, 1, 0x11, 0, 0xFF, 0xDA, 0, 2],
        ]
        let png: [[UInt8]] = [
            [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10, 0, 0, 0, 13], Array("IHDR".utf8),
            [0, 0, 0, 3, 0, 0, 0, 2, 8, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, UInt8(exif.count)], Array("eXIf".utf8), exif,
            [0, 0, 0, 0, 0, 0, 0, 0], Array("IDAT".utf8),
        ]
        return [Array(jpeg.joined()), Array(png.joined())]
    }

    @Test func damagedHeaderGivesAUsableSizeAndOrientationOrAnError() throws {
        let samples: [[UInt8]] = Self.exif.flatMap(files)
        for sample in samples { #expect(try ImageFile(data: Data(sample)).header.orientation == 6) }
        let tokens: [[UInt8]] = [
            [0], [1], [9], [0xFF], [0, 0], [0xFF, 0xE1], [0xFF, 0xFF, 0xFF, 0xFF], [0x7F, 0xFF],
        ]
        try Fuzzer.run("exif", cases: 400) { fuzzer in
            let data: Data = Data(fuzzer.mutated(fuzzer.pick(samples), tokens: tokens))
            do {
                let file: ImageFile = try ImageFile(data: data)
                let header: ImageHeader = file.header
                #expect((1...8).contains(header.orientation), fuzzer.label)
                #expect(
                    min(header.width, header.height) > 0 && max(header.width, header.height) <= 32_767, fuzzer.label)
                // Any other file is compressed again from its pixels.
                guard header.orientation == 1, header.componentCount != 4 else { return }
                let picture: CanvasGraphics.Picture = .init(
                    Bitmap(width: 1, height: 1) { $0.fill(with: 0) }, file: file)
                #expect(picture.embeddableJPEG?.count ?? 0 <= data.count, fuzzer.label)
            } catch let error as RenderError {
                #expect("\(error)".contains("the image data"), fuzzer.label)
            }
        }
    }
}
