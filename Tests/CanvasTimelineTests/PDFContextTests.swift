import CanvasTimeline
import Foundation
import Testing

@Suite struct PDFContextTests {
    private let scratch: Scratch
    private var url: URL { URL(fileURLWithPath: scratch["a.pdf"]) }

    init() throws { scratch = try Scratch() }

    /// Red above blue, 20 points square.
    private var flag: some View {
        VStack(spacing: 0) {
            Color(red: 1, green: 0, blue: 0)
            Color(red: 0, green: 0, blue: 1)
        }
        .frame(width: 20, height: 20)
    }

    private func page(_ number: Int) throws -> Bitmap {
        try scratch.run(["pdftoppm", "-r", "72", "-png", "-singlefile", "-f", "\(number)", "a.pdf", "page"])
        return try Bitmap(contentsOf: scratch["page.png"])
    }

    @Test func viewIsDrawnUprightFromTheBottomLeft() throws {
        ImageRenderer(content: flag).render { size, draw in
            #expect(size == CGSize(width: 20, height: 20))
            var box: CGRect = CGRect(x: 0, y: 0, width: 60, height: 50)
            guard let pdf = CGContext(url as CFURL, mediaBox: &box, nil) else { return }
            pdf.beginPDFPage(nil)
            pdf.translateBy(x: 30, y: 4)
            draw(pdf)
            pdf.endPDFPage()
            var other: CGRect = CGRect(x: -10, y: 0, width: 40, height: 30)
            pdf.beginPage(mediaBox: &other)
            draw(pdf)
            pdf.fill(CGRect(x: 24, y: 0, width: 6, height: 6))
            pdf.endPage()
            #expect(scratch.visibleEntries().isEmpty)
            pdf.closePDF()
        }
        let (first, second): (Bitmap, Bitmap) = (try page(1), try page(2))
        let (white, red, blue): ([Int], [Int], [Int]) = ([255, 255, 255, 255], [255, 0, 0, 255], [0, 0, 255, 255])
        #expect(first.width == 60 && first.height == 50 && second.width == 40 && second.height == 30)
        #expect([24, 28, 44, 48].map { first.levels(40, $0) } == [white, red, blue, white])
        #expect([8, 12, 28, 32, 37].map { second.levels($0, 27) } == [white, blue, blue, white, [0, 0, 0, 255]])
    }

    @Test func dataHoldsSearchableTextAndMetadataOnceTheContextIsReleased() throws {
        let data: NSMutableData = NSMutableData()
        ImageRenderer(content: Text("Invoice 12")).render { _, draw in
            let info: CFDictionary = [kCGPDFContextTitle: "March"] as CFDictionary
            guard let consumer = CGDataConsumer(data: data as CFMutableData),
                let pdf = CGContext(consumer: consumer, mediaBox: nil, info)
            else { return }
            pdf.beginPDFPage(nil)
            draw(pdf)
        }
        try data.write(to: url)
        #expect(try scratch.output(of: ["pdftotext", "a.pdf", "-"]).contains("Invoice 12"))
        let info: String = try scratch.output(of: ["pdfinfo", "a.pdf"])
        #expect(info.contains("March") && info.contains("612 x 792"))
    }

    @Test func rasterizationScaleSetsTheResolutionOfFilters() throws {
        ImageRenderer(content: flag.blur(radius: 1)).render(rasterizationScale: 5) { _, draw in
            guard let pdf = CGContext(url, mediaBox: nil, nil) else { return }
            pdf.beginPDFPage(nil)
            draw(pdf)
        }
        #expect(try scratch.output(of: ["pdfimages", "-list", "a.pdf"]).contains(" 360 "))
    }

    @Test func failureSparesTheOlderFile() throws {
        try scratch.write("older", to: "a.pdf")
        #expect(CGContext(url, mediaBox: nil, ["kCGPDFContextUserPassword": "secret"]) == nil)
        ImageRenderer(content: Canvas { context, _ in context.draw(Image("absent"), at: .zero) }).render { _, draw in
            guard let pdf = CGContext(url, mediaBox: nil, nil) else { return }
            pdf.beginPDFPage(nil)
            draw(pdf)
            pdf.closePDF()
        }
        #expect(try scratch.entries() == ["a.pdf"] && scratch.text("a.pdf") == "older")
    }

    @Test func viewCanBeDrawnInsideAnotherDrawing() throws {
        let renderer = ImageRenderer(content: flag)
        let canvas = Canvas { context, _ in
            context.withCGContext { target in renderer.render { _, draw in draw(target) } }
        }
        let bitmap: Bitmap = try ImageRenderer(content: canvas, size: smallSize).bitmap()
        #expect([5, 15, 25].map { bitmap.levels(5, $0) } == [[0, 0, 255, 255], [255, 0, 0, 255], [0, 0, 0, 0]])
    }
}
