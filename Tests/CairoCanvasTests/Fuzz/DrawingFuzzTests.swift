import CairoCanvas
import TestSupport
import Testing

struct DrawingFuzzTests {
    private let page: PageSetup = PageSetup(
        size: CGSize(width: 48, height: 48), scale: 1, colorScheme: .light, isTransparent: true)
    private let sprite: Image

    init() throws {
        let small: PageSetup = PageSetup(size: CGSize(width: 5, height: 3))
        sprite = Image(try Drawing(small) { _ in }.bitmap())
    }

    @Test func bitmapSurvivesAndIsTheSameWhenReplayed() throws {
        let surface: BitmapSurface = try BitmapSurface(page)
        try Fuzzer.run("bitmap", cases: 150) { fuzzer in
            _ = try surface.render { draw(fuzzer, in: $0) }
            let direct: Bitmap = surface.bitmap()
            #expect(direct[1, 1] == Bitmap.Pixel(red: 0, green: 0, blue: 255, alpha: 255), fuzzer.label)
            _ = try surface.render(drawing(fuzzer))
            #expect(surface.bitmap() == direct, fuzzer.label)
        }
    }

    @Test func pdfIsWrittenToItsEnd() throws {
        try Fuzzer.run("pdf", cases: 60) { fuzzer in
            let file: Data = try drawing(fuzzer).pdf()
            #expect(file.suffix(6) == Data("%%EOF\n".utf8), fuzzer.label)
        }
    }

    @Test func svgIsWholeAndHoldsOnlyFiniteNumbers() throws {
        try Fuzzer.run("svg-document", cases: 60) { fuzzer in
            let text: String = try drawing(fuzzer).svg()
            #expect(text.hasSuffix("</svg>\n"), fuzzer.label)
            // The pixels of an image are base64, which has neither spaces nor hyphens.
            #expect(text.range(of: #"[-" (](nan|inf)\b"#, options: .regularExpression) == nil, fuzzer.label)
        }
    }

    private func drawing(_ fuzzer: Fuzzer) throws -> Drawing { try Drawing(page) { draw(fuzzer, in: $0) } }

    /// Makes random calls on a copy of the context, and then paints a blue corner that nothing may have harmed.
    private func draw(_ fuzzer: Fuzzer, in context: GraphicsContext) {
        var choices: Fuzzer = fuzzer
        makeCalls(&choices, in: context, depth: 0)
        context.fill(Path(CGRect(x: 0, y: 0, width: 3, height: 3)), with: .color(red: 0, green: 0, blue: 1))
    }

    private enum Call: CaseIterable {
        case fill, stroke, text, image, translate, scale, rotate, concatenate, clip, opacity, blend, filter, layer, mask
        case run, reset
    }

    private func makeCalls(_ fuzzer: inout Fuzzer, in original: GraphicsContext, depth: Int) {
        let modes: [GraphicsContext.BlendMode] = [
            .multiply, .softLight, .hue, .plusLighter, .plusDarker, .copy, .clear, .destinationOut, .sourceIn, .xor,
        ]
        var context: GraphicsContext = original
        for _ in 0..<fuzzer.integer(1...(depth == 0 ? 10 : 3)) {
            switch fuzzer.pick(Call.allCases + [.fill, .fill, .fill, .stroke, .stroke, .run]) {
            case .fill:
                let style: FillStyle = FillStyle(eoFill: fuzzer.oneIn(3), antialiased: !fuzzer.oneIn(5))
                context.fill(fuzzer.path(), with: fuzzer.shading(), style: style)
            case .stroke:
                context.stroke(fuzzer.path(), with: fuzzer.shading(), style: fuzzer.strokeStyle())
            case .run:
                // Enough shapes in one colour for a document to print them itself.
                let (path, style): (Path, StrokeStyle) = (fuzzer.path(), fuzzer.strokeStyle())
                for _ in 0..<10 {
                    context.fill(path, with: .color(.orange))
                    context.stroke(path, with: .color(.teal), style: style)
                }
            case .text:
                let words: String = fuzzer.pick(["Ag", "two words\nmore", "🙂\u{FFFF}\0", ""])
                let text: Text = Text(verbatim: words).font(
                    .system(size: fuzzer.pick([9, 14, 0, -1, .nan, 1e5, 1e300])))
                if fuzzer.oneIn(2) {
                    context.draw(text, at: fuzzer.point())
                } else {
                    context.draw(text, in: fuzzer.rect())
                }
            case .image: context.draw(sprite, in: fuzzer.rect())
            case .translate: context.translateBy(x: fuzzer.length(-9...9), y: fuzzer.length(-9...9))
            case .scale: context.scaleBy(x: fuzzer.length(0.3...3), y: fuzzer.length(0.3...3))
            case .rotate: context.rotate(by: fuzzer.angle())
            case .concatenate: context.concatenate(fuzzer.transform())
            case .clip: context.clip(to: fuzzer.path(), options: fuzzer.pick([[], .inverse]))
            case .opacity: context.opacity = fuzzer.fraction()
            case .blend: context.blendMode = fuzzer.pick(modes)
            case .filter: context.addFilter(fuzzer.filter())
            case .layer where depth < 3:
                context.drawLayer { makeCalls(&fuzzer, in: $0, depth: depth + 1) }
            case .mask where depth < 3:
                context.clipToLayer(opacity: fuzzer.fraction()) { makeCalls(&fuzzer, in: $0, depth: depth + 1) }
            case .layer, .mask, .reset: context = original
            }
        }
    }
}
