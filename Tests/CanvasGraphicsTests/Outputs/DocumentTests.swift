import CanvasGraphics
import TestSupport
import Testing

struct DocumentTests {
    private let setup: PageSetup = PageSetup(size: CGSize(width: 100, height: 100))

    /// The sizes of the bitmaps in a PDF.
    private func images(in drawing: Drawing) throws -> [String] {
        let listing: String = try drawing.inspectPDF(with: ["pdfimages", "-list", "{}"])
        return listing.components(separatedBy: "\n").compactMap { (line: String) -> String? in
            let fields: [Substring] = line.split(separator: " ")
            return fields.count > 4 && fields[2] == "image" ? "\(fields[3])x\(fields[4])" : nil
        }
    }

    @Test(arguments: [FeatureScene.shapes, .strokes, .linear, .radial, .styles, .masks, .vast])
    func whatTheFormatsHaveStaysVector(scene: FeatureScene) throws {
        let drawing: Drawing = try Drawing(setup, scene.draw)
        #expect(try images(in: drawing).isEmpty)
        #expect(try !drawing.svg().contains("<image"))
    }

    @Test(arguments: [
        (GraphicsContext.BlendMode.screen, [String]()), (.plusLighter, ["20x20"]), (.destinationOut, ["20x20"]),
    ])
    func aMissingBlendModeBecomesABitmapOfItsOwnArea(mode: GraphicsContext.BlendMode, expected: [String]) throws {
        let drawing: Drawing = try Drawing(setup) { context in
            context.fill(disc(50, 50, 40), with: .color(.blue))
            context.blendMode = mode
            context.fill(box(20, 20, 10, 10), with: .color(.red.opacity(0.5)))
        }
        let found: [String] = try images(in: drawing)
        #expect(found == expected)
        let svg: String = try drawing.svg()
        #expect(svg.contains(expected.isEmpty ? "mix-blend-mode:screen" : "width=\"20\" height=\"20\" xlink:href"))
    }

    /// The blur reaches 3.2 σ, in whole points, on each side of a square of 10.
    @Test(arguments: [(2.5, "52x52"), (5, "42x42")])
    func onlyAWideBlurHasOnePixelToAPoint(sigma: Double, expected: String) throws {
        let drawing: Drawing = try Drawing(setup) { context in
            context.addFilter(.shadow(radius: sigma))
            context.fill(box(40, 40, 10, 10), with: .color(.blue))
        }
        #expect(try images(in: drawing) == [expected])
    }

    @Test(arguments: [FeatureScene.masks, .shadows, .linear])
    func theSameDrawingGivesTheSameBytes(scene: FeatureScene) throws {
        let (first, second): (Drawing, Drawing) = try (Drawing(setup, scene.draw), Drawing(setup, scene.draw))
        #expect(try first.pdf() == second.pdf())
        #expect(try first.svg() == second.svg())
    }

    @Test func twoSVGsShareNoIdentifier() throws {
        let names: [Set<Substring>] = try [FeatureScene.masks, .clips].map { scene in
            Set(
                try Drawing(setup, scene.draw).svg().components(separatedBy: " id=\"").dropFirst().map {
                    $0.prefix { $0 != "\"" }
                })
        }
        #expect(!names[0].isEmpty && names[0].isDisjoint(with: names[1]))
    }

    @Test func linksKeepTheirAddressAndPlace() throws {
        let address: String = "https://example.com/a'b?c=1&d=url(#e)"
        let drawing: Drawing = try Drawing(setup) { context in
            context.translateBy(x: 10, y: 0)
            context.link(try #require(URL(string: address)), in: CGRect(x: 0, y: 20, width: 30, height: 10))
        }
        #expect(try drawing.inspectPDF(with: ["pdfinfo", "-url", "{}"]).removingPercentEncoding!.contains(address))
        try drawing.inspectPDF(pages: 3, with: ["qpdf", "--check", "{}"])
        #expect(try drawing.svg().contains("c=1&#38;d=url(#e)\"><rect x=\"10\" y=\"20\" width=\"30\""))
        #expect(try drawing.bitmapThroughSVG() == drawing.bitmap())
    }

    @Test func metadataReachesThePDF() throws {
        let metadata: DocumentMetadata = DocumentMetadata(
            title: "Größe (1) \u{FFFF}", author: "R&D", keywords: ["a", "b"])
        let info: String = try withScratchFolder { folder in
            try Drawing(setup) { _ in }.pdf(metadata: metadata, pages: 3).write(
                to: folder.appendingPathComponent("a.pdf"))
            return try output(of: ["pdfinfo", folder.path + "/a.pdf"])
        }
        for entry in ["Größe (1) \u{FFFD}", "R&D", "a, b", " 3\n", "100 x 100 pts"] {
            #expect(info.contains(entry))
        }
        #expect(!info.contains("Date"))
    }

    @Test(arguments: [0, 1])
    func aFailedPDFWriteThrowsItsOwnError(writesThatSucceed: Int) throws {
        var writes: Int = 0
        let document: PDFDocument = PDFDocument { _ in
            writes += 1
            if writes > writesThatSucceed { throw RenderError("no space") }
        }
        #expect(throws: RenderError("no space")) {
            for _ in 0..<100 { try document.addPage(Drawing(setup, FeatureScene.shapes.draw)) }
            try document.finish()
        }
    }
}
