import TestSupport
import Testing

@testable import CanvasGraphics

struct TextDrawingTests {
    private static let corner: CGPoint = CGPoint(x: 8, y: 8)

    private func drawn(_ text: Text, width: Int = 64, at point: CGPoint = corner) throws -> Bitmap {
        try picture(width: width) { $0.draw(text, at: point, anchor: .topLeading) }
    }

    @Test(arguments: [CGVector(dx: 0.05, dy: 0), CGVector(dx: 0, dy: 0.05)])
    func movingTextDoesNotJitter(step: CGVector) throws {
        let centers: [SIMD2<Double>] = try (0..<24).map { frame in
            let point: CGPoint = CGPoint(x: 2 + step.dx * CGFloat(frame), y: 2 + step.dy * CGFloat(frame))
            return try picture(width: 48, height: 24) { $0.draw(Text("Label"), at: point, anchor: .topLeading) }
                .inkCenter
        }
        let moves: [Double] = zip(centers, centers.dropFirst()).map { ($1 - $0).sum() }
        #expect(moves.allSatisfy { $0 > -0.001 && $0 < 0.1 }, "\(moves)")
        #expect(abs(moves.prefix(20).reduce(0, +) - 1) < 0.001)
    }

    /// The sizes cross the one at which masks give way to outlines.
    @Test func zoomingTextDoesNotJitter() throws {
        for size in stride(from: 62.0, to: 66, by: 0.37) {
            let bitmap: Bitmap = try picture { $0.draw(Text("H").font(.system(size: size)), at: CGPoint(x: 32, y: 32)) }
            // Inter's H is symmetric, and its middle lies 0.727 / 2 above the baseline.
            #expect(abs(bitmap.inkCenter.x - 32) < 0.08)
            #expect(abs(bitmap.inkCenter.y - 32 - size * (0.952 - 1.193 / 2 - 0.727 / 2)) < 0.15)
        }
    }

    @Test(arguments: 0..<12)
    func masksMatchOutlinesFilledByCairo(seed: Int) throws {
        func random(_ salt: Int) -> Double { (Double(seed * 7 + salt) * 0.618_034).truncatingRemainder(dividingBy: 1) }
        let text: Text = Text("Qag&ﬁ مرحبا").font(.system(size: 8 + 30 * random(0))).italic(seed % 2 == 0)
        let outline: Path = try Path(text)
        func scene(_ draw: (GraphicsContext) -> Void) throws -> Bitmap {
            try picture { context in
                if seed % 3 == 0 { context.clip(to: Path(CGRect(x: 5, y: 9, width: 40, height: 50))) }
                context.translateBy(x: 30 * random(1) - 20, y: 40 * random(2) - 8)
                context.rotate(by: .radians(seed % 4 == 0 ? 0 : random(3) / 2))
                context.scaleBy(x: 0.7 + random(4), y: 1)
                draw(context)
            }
        }
        let stamped: Bitmap = try scene {
            $0.draw(text.foregroundColor(.black.opacity(0.8)), at: .zero, anchor: .topLeading)
        }
        let filled: Bitmap = try scene { context in
            context.withCairoContext { cairo in
                for element in outline.elements {
                    switch element {
                    case .move(let point): cairo_move_to(cairo, point.x, point.y)
                    case .line(let point), .quadCurve(let point, _): cairo_line_to(cairo, point.x, point.y)
                    case .curve(let end, let one, let two):
                        cairo_curve_to(cairo, one.x, one.y, two.x, two.y, end.x, end.y)
                    case .closeSubpath: cairo_close_path(cairo)
                    }
                }
                cairo_set_source_rgba(cairo, 0, 0, 0, 0.8)
                cairo_fill(cairo)
            }
        }
        #expect(filled.inkArea > 5)
        #expect(stamped.difference(from: filled).mean < 1)
    }

    @Test(arguments: [(100_000.0, 1.0), (10, 10_000), (1e-3, 1e8)])
    func vastTextIsDrawn(size: Double, zoom: Double) throws {
        let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 16, height: 16))) { context in
            context.translateBy(x: 8, y: 8)
            context.scaleBy(x: zoom, y: zoom)
            context.draw(Text("I").font(.system(size: size)), at: .zero)
        }
        for bitmap in try [drawing.bitmap(), drawing.bitmapThroughPDF(), drawing.bitmapThroughSVG()] {
            #expect(bitmap[1, 1].isNear(0, 0, 0) && bitmap[14, 14].isNear(0, 0, 0))
        }
    }

    @Test func badNumbersSkipOnlyThatText() throws {
        let result: (bitmap: Bitmap, warnings: [RenderWarning]) = try rendered { context in
            context.draw(Text("a"), at: CGPoint(x: CGFloat.nan, y: 0))
            context.draw(Text("a").font(.system(size: .infinity)), at: .zero)
            context.draw(Text("a").kerning(.nan), at: .zero)
            for size in [0, -3, 1e-300] as [CGFloat] {
                context.draw(Text("a").font(.system(size: size)).underline(), at: Self.corner)
            }
            context.draw(Text("ok"), at: Self.corner, anchor: .topLeading)
        }
        #expect(result.warnings.map(\.count) == [1, 2])
        #expect(try result.bitmap == drawn(Text("ok")))
    }

    @Test func uncolouredTextTakesTheShadingAndFollowsTheScheme() throws {
        let block: Text = Text("█").font(.system(size: 40, design: .monospaced))
        let bitmap: Bitmap = try picture { context in
            var text: GraphicsContext.ResolvedText = context.resolve(block + block.foregroundColor(.black))
            text.shading = .linearGradient(
                Gradient(colors: [.black, .white]).colorSpace(.device), startPoint: .zero,
                endPoint: CGPoint(x: 25, y: 0))
            context.draw(text, at: .zero, anchor: .topLeading)
        }
        #expect(bitmap[12, 20].isNear(128, 128, 128, within: 2) && bitmap[36, 20].isNear(0, 0, 0))
        #expect(
            try picture(colorScheme: .dark) { $0.draw(block, in: .init(x: 0, y: 0, width: 64, height: 64)) }[12, 20]
                .isNear(255, 255, 255))
    }

    @Test func linesLieUnderAndThroughTheText() throws {
        let spaces: Text = Text("    ").font(.system(size: 50)).underline(color: .black).strikethrough(color: .white)
        let bitmap: Bitmap = try drawn(spaces, at: .zero)
        // The baseline is at 47.6, the underline 7 below it and the strikethrough 13.25 above. Both are 3 thick.
        #expect(bitmap[20, 54].isNear(0, 0, 0) && bitmap[20, 34].isNear(255, 255, 255) && bitmap[20, 44].alpha == 0)
        let dotted: Bitmap = try drawn(Text("    ").font(.system(size: 50)).underline(pattern: .dot), at: .zero)
        #expect([3, 9, 15].map { dotted[$0, 54].alpha } == [255, 0, 255])
    }

    @Test func emojiKeepTheirColourAndFade() throws {
        let square: Text = Text("🟥").font(.system(size: 40))
        let solid: Bitmap.Pixel = try drawn(square)[32, 32]
        #expect(solid.red > 200 && solid.green < 100 && solid.alpha == 255)
        #expect(try drawn(square.foregroundColor(.blue.opacity(0.25)))[32, 32].alpha == 64)
        let faded: Bitmap = try picture { context in
            context.opacity = 0.25
            context.draw(square, at: Self.corner, anchor: .topLeading)
        }
        #expect(faded[32, 32].isNear(Int(solid.red), Int(solid.green), Int(solid.blue), 64, within: 4))
    }

    @Test(arguments: [("لا", 1), ("👩‍👩‍👧", 1), ("🇯🇵", 1), ("क्ष", 1), ("שלום", 4), ("日本語", 3), ("한글", 2)])
    func otherScriptsAreShapedThroughFallback(string: String, glyphs: Int) throws {
        let result: (bitmap: Bitmap, warnings: [RenderWarning]) = try rendered {
            $0.draw(Text(string), at: CGPoint(x: 32, y: 32))
        }
        #expect(result.warnings.isEmpty && result.bitmap.inkArea > 10)
        #expect(Text(string).layout(in: EnvironmentValues()).typeset.glyphs.count == glyphs)
    }

    @Test func uncoveredCharactersAreNamed() throws {
        let result: (bitmap: Bitmap, warnings: [RenderWarning]) = try rendered {
            $0.draw(Text("\u{10FFF0}"), at: Self.corner)
        }
        #expect(result.warnings.count == 1 && result.warnings[0].message.contains("U+10FFF0"))
        #expect(result.bitmap.inkArea > 5)
    }

    @Test(arguments: [65.0, 90.9, 128, 171])
    func largeLettersAreTheirOutlines(size: Double) throws {
        let text: Text = Text("g&R").font(.system(size: size))
        let corner: CGPoint = CGPoint(x: -7.3, y: -0.35 * size)
        let outline: Path = try Path(text).offsetBy(dx: corner.x, dy: corner.y)
        let drawn: Bitmap = try picture { $0.draw(text.foregroundColor(.black), at: corner, anchor: .topLeading) }
        let (mean, largest): (Double, Int) = try drawn.difference(
            from: picture { $0.fill(outline, with: .color(.black)) })
        #expect(mean < 0.3 && largest < 24, "\(mean) and \(largest)")
        #expect(try drawn.difference(from: picture { _ in }).mean > 5)
    }

    @Test func anAttributedStringTakesUIKitsFont() throws {
        var string: AttributedString = AttributedString("Ag")
        string.font = .systemFont(ofSize: 40, weight: .bold)
        #expect(try Path(Text(string)) == Path(Text("Ag").font(.system(size: 40, weight: .bold))))
    }

    @Test func roundedLettersLoseOnlyTheirCorners() throws {
        let stems: [Path] = try [Font.Design.default, .rounded].map {
            try Path(Text("I").font(.system(size: 100, design: $0)))
        }
        let box: CGRect = stems[0].boundingRect
        #expect(stems.map { $0.contains(CGPoint(x: box.minX + 0.5, y: box.minY + 0.5)) } == [true, false])
        #expect(
            stems[1].contains(CGPoint(x: box.midX, y: box.minY + 0.2))
                && stems[1].contains(CGPoint(x: box.minX + 0.2, y: box.midY)))
        #expect(abs(box.height - 72.7) < 0.1 && abs(box.maxY - 95.2) < 0.01)
    }

    /// Left to itself, Cairo keeps ten font files open, and may close one that another thread is reading.
    @Test func threadsWriteDocumentsInManyFaces() {
        let weights: [Font.Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
        DispatchQueue.concurrentPerform(iterations: 8) { worker in
            #expect(throws: Never.self) {
                for round in 0..<4 {
                    _ = try Drawing(PageSetup(size: CGSize(width: 100, height: 100))) { context in
                        for weight in weights {
                            let text: Text = Text("Ag").font(
                                .system(size: Double(9 + worker * 4 + round), weight: weight))
                            context.draw(text + text.italic(), at: Self.corner)
                        }
                    }.pdf()
                }
            }
        }
    }

    @Test func threadsAndCachesChangeNoByte() async throws {
        @Sendable func outputs() throws -> [Data] {
            let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 100, height: 100)), TextScene.scripts.draw)
            let pixels: Data = try drawing.bitmap().withPixels { Data(bytes: $0.base, count: 4 * $0.width * $0.height) }
            return try [pixels, drawing.pdf(), Data(drawing.svg().utf8)]
        }
        let first: [Data] = try outputs()
        // Enough different sizes to empty this thread's masks.
        _ = try picture { context in
            for step in 0..<300 {
                context.draw(Text("@W%&MQ").font(.system(size: 60 + Double(step) / 100)), at: Self.corner)
            }
        }
        #expect(try outputs() == first)
        try await withThrowingTaskGroup(of: [Data].self) { group in
            for _ in 0..<4 {
                group.addTask {
                    try await withCheckedThrowingContinuation { continuation in
                        Thread.detachNewThread { continuation.resume(with: Result(catching: outputs)) }
                    }
                }
            }
            for try await other in group { #expect(other == first) }
        }
    }
}

extension Bitmap {
    /// The centre of mass of the alpha channel.
    fileprivate var inkCenter: SIMD2<Double> {
        var (x, y, total): (Double, Double, Double) = (0, 0, 0)
        withPixels { pixels in
            for index in 0..<(width * height) where pixels.base[index] != 0 {
                let alpha: Double = Double(pixels.base[index] >> 24)
                x += alpha * (Double(index % width) + 0.5)
                y += alpha * (Double(index / width) + 0.5)
                total += alpha
            }
        }
        return SIMD2(x, y) / total
    }
}
