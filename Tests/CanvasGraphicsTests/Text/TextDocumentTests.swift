import CanvasGraphics
import TestSupport
import Testing

/// Checks that PDF and SVG show what the bitmap does. Set SAVE_SCENES to a folder to look at the pictures.
func expectOutputsToAgree(on name: String, _ scene: (inout GraphicsContext) -> Void) throws {
    let setup: PageSetup = PageSetup(size: CGSize(width: 100, height: 100), scale: 4)
    let drawing: Drawing = try Drawing(setup, scene)
    let bitmaps: [String: Bitmap] = try ["pdf": drawing.bitmapThroughPDF(), "svg": drawing.bitmapThroughSVG()]
    let direct: Bitmap = try rendered(setup, scene).bitmap
    if let folder = ProcessInfo.processInfo.environment["SAVE_SCENES"] {
        direct.saveForInspection("\(folder)/\(name)-bitmap.png")
        for (format, bitmap) in bitmaps { bitmap.saveForInspection("\(folder)/\(name)-\(format).png") }
    }
    #expect(try direct.difference(from: rendered(setup) { _ in }.bitmap).mean > 20, "the scene draws something")
    // Poppler sets glyphs on a coarse grid and resamples every image.
    for (format, bitmap) in bitmaps {
        #expect(direct.difference(from: bitmap).mean < (format == "pdf" ? 8 : 2), "\(format)")
    }
}

struct TextDocumentTests {
    private func page(_ text: Text) throws -> Drawing {
        try Drawing(PageSetup(size: CGSize(width: 500, height: 900))) {
            $0.draw(text, at: CGPoint(x: 10, y: 10), anchor: .topLeading)
        }
    }

    @Test(arguments: TextScene.allCases)
    func everyOutputShowsTheSameText(scene: TextScene) throws {
        try expectOutputsToAgree(on: "text-\(scene)", scene.draw)
    }

    @Test(arguments: [
        (Text("R&D < 5 (café) -> office"), "R&D < 5 (café) -> office"),
        (Text("Round 12:30").fontDesign(.rounded), "Round 12:30"),
        (Text("Ramp").foregroundStyle(Color.red.gradient), "Ramp"), (Text("日本語"), "日本語"), (Text("שלום"), "שלום"),
        (Text(String(decoding: [0x61, 0xFFFF, 0x62, 0xFDD0, 0x63, 0, 0x64], as: UTF16.self)), "a\u{FFFD}b\u{FFFD}cd"),
        (Text(String(decoding: [0x61, 0xFF, 0x62], as: UTF8.self)), "a\u{FFFD}b"),
    ])
    func pdfTextCanBeSearched(text: Text, expected: String) throws {
        let found: String = try page(text).inspectPDF(with: ["pdftotext", "{}", "-"])
        #expect(found.unicodeScalars.map(\.value).contains(expected.unicodeScalars.map(\.value)), "\(found)")
    }

    /// Stripes blur to 127.5, and 45% of 242 over that is 179.
    @Test func textInAMaterialBlursWhatLiesBehind() throws {
        let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 160, height: 160))) { context in
            for x in stride(from: 0, to: 160, by: 8) {
                context.fill(Path(CGRect(x: x, y: 0, width: 4, height: 160)), with: .color(.black))
            }
            let block: Text = Text("█").font(.system(size: 60, design: .monospaced))
            context.draw(block.foregroundStyle(.ultraThinMaterial), at: CGPoint(x: 80, y: 80))
        }
        for bitmap in try [drawing.bitmap(), drawing.bitmapThroughPDF(), drawing.bitmapThroughSVG()] {
            #expect([81, 85].allSatisfy { bitmap[$0, 80].isNear(179, 179, 179, within: 3) }, "\(bitmap[81, 80])")
        }
    }

    @Test func equalStringsKeepTheirOwnSpelling() throws {
        let found: [String] = try ["\u{E9}", "e\u{301}"].map {
            try page(Text($0)).inspectPDF(with: ["pdftotext", "{}", "-"])
        }
        #expect(found.map(\.unicodeScalars.first) == ["\u{E9}", "e"])
    }

    @Test func fortyLinesMakeASmallPDFAndNoSVGText() throws {
        let lines: Drawing = try page(
            Text((1...40).map { "Line \($0) of the <quick> brown fox" }.joined(separator: "\n")))
        #expect(try lines.pdf().count < 12_000)
        #expect(try !lines.svg().contains("quick"))
    }
}
