import CanvasGraphics
import TestSupport
import Testing

struct ImageDocumentTests {
    private static let setup: PageSetup = PageSetup(size: CGSize(width: 100, height: 100))
    private static let square: CGRect = CGRect(x: 0, y: 0, width: 40, height: 40)

    /// A soft disc of changing colour.
    private static func orb() throws -> Bitmap {
        try Bitmap(width: 48, height: 48) { x, y in
            let depth: Double = 24 - hypot(Double(x) - 23.5, Double(y) - 23.5)
            return .init(red: UInt8(x * 5), green: UInt8(y * 5), blue: 90, alpha: UInt8(min(max(depth * 60, 0), 255)))
        }
    }

    @Test(arguments: ["placed", "painted"])
    func everyOutputShowsTheSameImages(scene: String) throws {
        let orb: Image = Image(try Self.orb())
        let photo: Image = Image(data: ImageFixture.jpeg(mark: [250, 140, 0], ground: [0, 90, 160]))
        let drawn: Image = Image(size: CGSize(width: 4, height: 4)) {
            $0.stroke(Path(ellipseIn: CGRect(x: 1, y: 1, width: 2, height: 2)), with: .color(.green))
        }
        try expectOutputsToAgree(on: "images-\(scene)") { context in
            if scene == "placed" {
                context.draw(orb, in: Self.square.offsetBy(dx: 5, dy: 5))
                context.draw(Image(Bitmap.quadrants).interpolation(.none), in: Self.square.offsetBy(dx: 55, dy: 5))
                context.draw(drawn, in: Self.square.offsetBy(dx: 55, dy: 55))
                context.opacity = 0.6
                context.rotate(by: .degrees(15))
                context.draw(photo, in: CGRect(x: 25, y: 50, width: 36, height: 30))
            } else {
                var template: GraphicsContext.ResolvedImage = context.resolve(orb)
                template.shading = .color(.purple)
                context.draw(template, in: Self.square.offsetBy(dx: 5, dy: 5))
                template.shading = .style(Color.orange.gradient)
                context.draw(template, in: Self.square.offsetBy(dx: 55, dy: 5))
                context.fill(Path(ellipseIn: Self.square.offsetBy(dx: 5, dy: 55)), with: .tiledImage(orb, scale: 0.25))
                let insets: EdgeInsets = EdgeInsets(top: 12, leading: 12, bottom: 12, trailing: 12)
                context.draw(orb.resizable(capInsets: insets), in: CGRect(x: 52, y: 60, width: 46, height: 30))
            }
        }
    }

    @Test func anImageIsEmbeddedOnceHoweverItWasMade() throws {
        let drawing: Drawing = try Drawing(Self.setup) { context in
            for offset in [0.0, 20, 45.5] {
                context.draw(Image(try Self.orb()), in: Self.square.insetBy(dx: -offset, dy: 0))
            }
        }
        let rows: [[Substring]] = try drawing.inspectPDF(pages: 5, with: ["pdfimages", "-list", "{}"])
            .split(separator: "\n").map { $0.split(separator: " ") }.filter { $0.count > 10 && $0[2] == "image" }
        #expect(rows.count == 15 && Set(rows.map { $0[10] }).count == 1)
        let svg: String = try drawing.svg()
        #expect(svg.ranges(of: "<image").count == 1 && !svg.contains("feImage") && !svg.contains("<pattern"))
    }

    @Test func aJPEGIsEmbeddedAsItIsButWithoutItsMetadata() throws {
        let plain: Data = ImageFixture.jpeg(mark: [9, 99, 199], ground: [0, 0, 0])
        let exif: [UInt8] = ImageFixture.exif(orientation: 1) + Array("home address".utf8)
        let photo: Data = ImageFixture.jpeg(
            mark: [9, 99, 199], ground: [0, 0, 0], exif: exif, profile: ProfileFixture.sRGB)
        let tagged: Data = Data(Array(photo) + Array("a film".utf8))
        let drawing: Drawing = try Drawing(Self.setup) { $0.draw(Image(data: tagged), in: Self.square) }
        #expect(try drawing.pdf().range(of: plain) != nil)
        #expect(try drawing.svg().contains(plain.base64EncodedString() + "\""))
    }

    @Test func aJPEGInOtherColoursIsEmbeddedInSRGBAndStaysAJPEG() throws {
        let photo: Data = ImageFixture.jpeg(mark: [200, 100, 50], ground: [0, 0, 0], profile: ProfileFixture.adobeRGB)
        let drawing: Drawing = try Drawing(Self.setup) { $0.draw(Image(data: photo), in: Self.square) }
        #expect(try drawing.bitmapThroughPDF()[5, 5].isNear(227, 100, 42, within: 3))
        #expect(try drawing.svg().contains("data:image/jpeg"))
    }

    @Test func aDocumentKeepsThePixelsAsTheyWereDrawn() throws {
        let surface: BitmapSurface = try BitmapSurface(PageSetup(size: CGSize(width: 4, height: 4), colorScheme: .dark))
        try surface.render { _ in }
        let drawing: Drawing = try Drawing(Self.setup) { $0.draw(Image(surface.bitmap()), in: Self.square) }
        surface.pixels.fill(with: .max)
        #expect(try drawing.bitmapThroughPDF()[20, 20].isNear(0, 0, 0))
    }
}
