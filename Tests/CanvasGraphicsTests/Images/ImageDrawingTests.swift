import CanvasGraphics
import TestSupport
import Testing

struct ImageDrawingTests {
    private static let whole: CGRect = CGRect(x: 0, y: 0, width: 64, height: 64)
    private static let quadrants: Image = Image(Bitmap.quadrants)

    private func stripes(width: Int, height: Int) -> Bitmap {
        Bitmap(
            width: width, height: height,
            filling: { pixels in
                for x in 0..<width { pixels.base[x] = x % 2 == 0 ? 0xFF00_0000 : .max }
                for y in 1..<height { pixels.row(y).update(from: pixels.base, count: width) }
            })
    }

    @Test func anImageAtItsOwnSizeIsCopied() throws {
        let source: Bitmap = try Bitmap(width: 7, height: 5) {
            .init(red: UInt8($0 * 30), green: UInt8($1 * 50), blue: 9, alpha: 200)
        }
        let bitmap: Bitmap = try picture(scale: 2) {
            $0.draw(Image(source, scale: 2), at: CGPoint(x: 8, y: 8), anchor: .bottomTrailing)
        }
        #expect(bitmap.cropping(to: CGRect(x: 9, y: 11, width: 7, height: 5)) == source)
        #expect(abs(bitmap.inkArea - source.inkArea) < 1e-9)
    }

    @Test func anOrientationTurnsThePixels() throws {
        let turned: Image = Image(decorative: Bitmap.quadrants, scale: 1, orientation: .right)
        #expect(try picture { $0.draw(turned, in: Self.whole) }[63, 0].isNear(255, 0, 0))
    }

    @Test func straightAlphaIsPremultiplied() throws {
        let veil: Image = Image(data: ImageFixture.png(colorType: 6, rows: [[255, 255, 255, 64]]))
        #expect(
            try picture(isTransparent: false, colorScheme: .dark) { $0.draw(veil, in: Self.whole) }[9, 9].isNear(
                64, 64, 64))
    }

    /// The pixel at x = 24 is 0.266 of the way from the first source pixel to the second.
    @Test(arguments: [(Image.Interpolation.none, 255), (.low, 187), (.medium, 187), (.high, 199)])
    func anEnlargedImageKeepsOpaqueEdges(interpolation: Image.Interpolation, red: Int) throws {
        let bitmap: Bitmap = try picture { $0.draw(Self.quadrants.interpolation(interpolation), in: Self.whole) }
        #expect(bitmap[0, 0].isNear(255, 0, 0) && bitmap[63, 0].isNear(0, 255, 0) && bitmap[0, 63].isNear(0, 0, 255))
        #expect(bitmap[24, 0].isNear(red, 255 - red, 0, within: 4), "\(bitmap[24, 0])")
    }

    @Test(arguments: [Image.Interpolation.none, .medium, .high], [0.3, 20])
    func aTurnedImageCoversItsAreaWithItsTintAndOpacity(interpolation: Image.Interpolation, width: Double) throws {
        let bitmap: Bitmap = try picture { context in
            context.opacity = 0.6
            context.rotate(by: .degrees(25))
            let image: Image = Self.quadrants.interpolation(interpolation).renderingMode(.template)
            context.draw(image, in: CGRect(x: 30, y: -5, width: width, height: 30))
        }
        #expect(abs(bitmap.inkArea / (0.6 * width * 30) - 1) < 0.12 / width.squareRoot(), "\(bitmap.inkArea)")
        if width > 1 { #expect(bitmap[32, 26].isNear(0, 0, 0, 153)) }
    }

    @Test(arguments: [Image.Interpolation.none, .medium])
    func hardEdgesThroughPixelCentresNeitherGapNorOverlap(interpolation: Image.Interpolation) throws {
        let bitmap: Bitmap = try picture(width: 40, height: 4) { context in
            context.opacity = 0.4
            let image: Image = Self.quadrants.interpolation(interpolation).antialiased(false)
            for x in stride(from: -0.5, to: 40, by: 7) {
                context.draw(image, in: CGRect(x: x, y: 0, width: 7, height: 4))
            }
        }
        #expect((0..<40).allSatisfy { bitmap[$0, 1].alpha == 102 })
    }

    @Test func aCroppedImageTakesNothingFromItsNeighbour() throws {
        let red: Bitmap = try #require(Bitmap.quadrants.cropping(to: CGRect(x: 0, y: 0, width: 1, height: 1)))
        #expect(try picture { $0.draw(Image(red), in: Self.whole) }[63, 63].isNear(255, 0, 0, within: 0))
        let tiles: GraphicsContext.Shading = .tiledImage(
            Self.quadrants, sourceRect: CGRect(x: 0.5, y: 0, width: 0.5, height: 0.5), scale: 9)
        #expect(try picture { $0.fill(Path(Self.whole), with: tiles) }[8, 8].isNear(0, 255, 0, within: 0))
        #expect(Bitmap.quadrants.cropping(to: CGRect(x: 5, y: 0, width: 1, height: 1)) == nil)
    }

    @Test(arguments: [(4000, 410.0), (4000, 433.7), (32_766, 400)])
    func reducedStripesTurnAnEvenGrey(width: Int, shown: Double) throws {
        let bitmap: Bitmap = try picture(width: 440, height: 4) {
            $0.draw(Image(stripes(width: width, height: 30)), in: CGRect(x: 0, y: 0, width: shown, height: 4))
        }
        #expect((1..<399).allSatisfy { bitmap[$0, 2].isNear(128, 128, 128, within: 4) })
    }

    @Test func anImageHalvedOntoWholePixelsIsTheirAverage() throws {
        let source: Bitmap = try Bitmap(width: 4, height: 2) {
            .init(red: [0, 100, 200, 240][$0], green: UInt8($1 * 80), blue: 0)
        }
        let bitmap: Bitmap = try picture { $0.draw(Image(source, scale: 2), at: .zero, anchor: .topLeading) }
        #expect([bitmap[0, 0].channels, bitmap[1, 0].channels] == [[50, 40, 0, 255], [220, 40, 0, 255]])
    }

    @Test(arguments: 0..<12)
    func samplingMatchesCairo(seed: Int) throws {
        func random(_ salt: Int) -> Double { (Double(seed * 5 + salt) * 0.618_034).truncatingRemainder(dividingBy: 1) }
        var bytes: [UInt32] = (0..<120).map { 0xC000_0000 | UInt32(random($0 * $0) * 0xC0) << 16 | UInt32($0) }
        let source: Bitmap = Bitmap(width: 12, height: 10, filling: { $0.base.update(from: bytes, count: 120) })
        func scene(_ draw: (GraphicsContext) -> Void) throws -> Bitmap {
            try picture { context in
                if seed % 3 == 0 { context.clip(to: Path(CGRect(x: 5, y: 9, width: 40, height: 50))) }
                context.translateBy(x: 60 * random(1) - 5, y: 50 * random(2) - 8)
                context.rotate(by: .radians(seed % 4 == 0 ? 0 : random(3)))
                context.scaleBy(x: 1 + 3 * random(4), y: 1 + 3 * random(0))
                draw(context)
            }
        }
        let ours: Bitmap = try scene { $0.draw(Image(source), at: .zero, anchor: .topLeading) }
        let theirs: Bitmap = try bytes.withUnsafeMutableBytes { buffer in
            let surface: OpaquePointer = cairo_image_surface_create_for_data(
                buffer.assumingMemoryBound(to: UInt8.self).baseAddress, CAIRO_FORMAT_ARGB32, 12, 10, 48)
            defer { cairo_surface_destroy(surface) }
            return try scene { context in
                context.withCairoContext { cairo in
                    cairo_set_source_surface(cairo, surface, 0, 0)
                    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
                    cairo_rectangle(cairo, 0, 0, 12, 10)
                    cairo_fill(cairo)
                }
            }
        }
        #expect(ours.difference(from: theirs).mean < 0.4 && ours.difference(from: theirs).largest < 50)
    }

    @Test func aTemplateTakesTheShadingThroughItsAlpha() throws {
        let template: Image = Image(data: ImageFixture.png(colorType: 6, rows: [[255, 0, 0, 128]])).renderingMode(
            .template)
        #expect(try picture(colorScheme: .dark) { $0.draw(template, in: Self.whole) }[9, 9].isNear(255, 255, 255, 128))
        let ramp: Bitmap = try picture { context in
            var image: GraphicsContext.ResolvedImage = context.resolve(template)
            image.shading = .style(LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing))
            context.opacity = 0.5
            context.draw(image, in: Self.whole)
        }
        #expect(ramp[0, 9].isNear(0, 0, 0, 64, within: 4) && ramp[63, 9].isNear(255, 255, 255, 64, within: 6))
    }

    @Test(arguments: [0.0, 4e9])
    func tilesRepeatFromTheirOrigin(distance: Double) throws {
        let origin: CGPoint = CGPoint(x: 3 + distance, y: -distance)
        let bitmap: Bitmap = try picture {
            $0.fill(Path(Self.whole), with: .tiledImage(Self.quadrants.interpolation(.none), origin: origin, scale: 4))
        }
        #expect(
            bitmap[44, 17].isNear(255, 0, 0) && bitmap[48, 17].isNear(0, 255, 0) && bitmap[44, 21].isNear(0, 0, 255))
    }

    @Test(arguments: [Image.ResizingMode.stretch, .tile])
    func capInsetsKeepTheirSizeWithoutSeams(mode: Image.ResizingMode) throws {
        let source: Bitmap = try Bitmap(width: 4, height: 4) {
            .init(red: UInt8($0 * 80), green: UInt8($1 * 80), blue: 0)
        }
        let image: Image = Image(source, scale: 0.25).interpolation(.none)
            .resizable(capInsets: EdgeInsets(top: 4, leading: 4, bottom: 4, trailing: 4), resizingMode: mode)
        let bitmap: Bitmap = try picture { $0.draw(image, in: CGRect(x: 0.3, y: 0.3, width: 64, height: 64)) }
        #expect(bitmap[3, 3].isNear(0, 0, 0) && bitmap[60, 3].isNear(240, 0, 0) && bitmap[60, 60].isNear(240, 240, 0))
        #expect(bitmap[9, 1].red == (mode == .tile ? 160 : 80))
        #expect(bitmap.inkArea == 64 * 64)
    }

    @Test func aDrawnImageIsSharpAndClipped() throws {
        let image: Image = Image(size: CGSize(width: 2, height: 2)) {
            $0.fill(Path(CGRect(x: 1, y: -9, width: 9, height: 99)), with: .color(.black))
        }
        let bitmap: Bitmap = try picture { $0.draw(image, in: CGRect(x: 0, y: 0, width: 40, height: 40)) }
        #expect(bitmap.inkArea == 800 && bitmap[20, 0].alpha == 255)
    }

    @Test(arguments: ["whole", "sliced", "tiles"])
    func aDrawnImageFollowsItsEnvironment(use: String) throws {
        let image: Image = Image(size: Self.whole.size) { context in
            let width: CGFloat = context.environment.layoutDirection == .rightToLeft ? 48 : 16
            let height: CGFloat = context.environment.locale.identifier == "fr_FR" ? 32 : 64
            context.fill(Path(CGRect(x: 0, y: 0, width: width, height: height)), with: .color(.black))
        }
        func area(_ direction: LayoutDirection, _ locale: String) throws -> Double {
            try picture { context in
                context.environment.layoutDirection = direction
                if !locale.isEmpty { context.environment.locale = Locale(identifier: locale) }
                switch use {
                case "whole": context.draw(image, in: Self.whole)
                case "sliced": context.draw(image.resizable(resizingMode: .tile), in: Self.whole)
                default: context.fill(Path(Self.whole), with: .tiledImage(image))
                }
            }
            .inkArea
        }
        #expect(try abs(area(.leftToRight, "") - 16 * 64) < 8)
        #expect(try abs(area(.rightToLeft, "") - 48 * 64) < 8)
        #expect(try abs(area(.rightToLeft, "fr_FR") - 48 * 32) < 8)
    }

    @Test func tilesOfASymbolCanBeTheForeground() throws {
        let symbol: Image = Image(systemName: "square.fill")
        let bitmap: Bitmap = try picture { context in
            context.environment.foregroundStyle = AnyShapeStyle(.image(symbol))
            context.fill(Path(Self.whole), with: .foreground)
        }
        #expect(bitmap[9, 9].isNear(0, 0, 0))
    }

    @Test func aSlicedImageKeepsItsWarnings() throws {
        let markup: String =
            "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><image href='absent.png'/></svg>"
        let image: Image = Image(data: Data(markup.utf8)).resizable(resizingMode: .tile)
        let warnings: [RenderWarning] = try rendered { $0.draw(image, in: Self.whole) }.warnings
        #expect(warnings.count == 1 && warnings[0].message.contains("links to absent.png"))
        let tiled: [RenderWarning] = try rendered { $0.fill(Path(Self.whole), with: .tiledImage(image)) }.warnings
        #expect(tiled.map(\.message) == warnings.map(\.message))
    }

    @Test func badNumbersSkipOnlyThatImage() throws {
        let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 8, height: 8))) { context in
            for side in [1e12, .nan, .infinity, 0, 1e-200] as [CGFloat] {
                context.draw(Self.quadrants, in: CGRect(x: -side / 9, y: -side / 9, width: side, height: side))
            }
            context.fill(Path(Self.whole), with: .tiledImage(Self.quadrants, scale: 0))
        }
        #expect(try drawing.bitmap()[4, 4].isNear(255, 0, 0))
        #expect(try SVGDocument.encode(drawing).warnings.map(\.count) == [2])
        #expect(try !drawing.pdf().isEmpty)
        #expect(throws: RenderError.self) { try picture { $0.draw(Image(Bitmap.quadrants, scale: 0), at: .zero) } }
    }
}
