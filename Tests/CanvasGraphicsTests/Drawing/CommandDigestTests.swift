import CanvasGraphics
import Testing

@Suite struct CommandDigestTests {
    private typealias Body = (inout GraphicsContext) throws -> Void

    private let setup: PageSetup = PageSetup(size: CGSize(width: 40, height: 40))
    private let box: CGRect = CGRect(x: 4, y: 4, width: 30, height: 20)

    /// Drawings that each differ from a neighbour in one thing.
    private func variants() throws -> [Body] {
        let red: GraphicsContext.Shading = .color(.red)
        let images: [Image] = try [0, 1].map { (shade: UInt8) in
            Image(try Bitmap(width: 2, height: 2) { x, _ in Bitmap.Pixel(red: shade, green: UInt8(x), blue: 0) })
        }
        let paths: [Path] = [
            Path(box), Path(ellipseIn: box), Path(ellipseIn: box.offsetBy(dx: 1, dy: 0)),
            Path(roundedRect: box, cornerRadius: 3), Path(roundedRect: box, cornerRadius: 4),
        ]
        let ramp: Gradient = Gradient(colors: [.red, .blue])
        let end: CGPoint = CGPoint(x: 9, y: 0)
        let shadings: [GraphicsContext.Shading] = [
            .color(.blue), .color(.blue.opacity(0.5)), .linearGradient(ramp, startPoint: .zero, endPoint: end),
            .linearGradient(ramp, startPoint: .zero, endPoint: end, options: .mirror),
            .linearGradient(ramp, startPoint: end, endPoint: .zero),
            .linearGradient(Gradient(colors: [.red, .green]), startPoint: .zero, endPoint: end),
            .radialGradient(ramp, center: .zero, startRadius: 0, endRadius: 9),
            .radialGradient(ramp, center: .zero, startRadius: 1, endRadius: 9), .conicGradient(ramp, center: .zero),
            .tiledImage(images[0]), .tiledImage(images[1]), .tiledImage(images[0], scale: 2),
        ]
        let strokes: [StrokeStyle] = [
            StrokeStyle(), StrokeStyle(lineWidth: 2), StrokeStyle(lineCap: .round), StrokeStyle(lineJoin: .round),
            StrokeStyle(miterLimit: 1), StrokeStyle(dash: [2]), StrokeStyle(dash: [3]),
            StrokeStyle(dash: [3], dashPhase: 1),
        ]
        let filters: [GraphicsContext.Filter] = [
            .blur(radius: 1), .blur(radius: 2), .blur(radius: 2, options: .opaque), .shadow(radius: 1),
            .shadow(radius: 2), .shadow(radius: 1, x: 1), .shadow(color: .blue, radius: 1),
            .shadow(radius: 1, options: .shadowOnly), .saturation(0.5), .saturation(0.6), .alphaThreshold(min: 0.4),
            .alphaThreshold(min: 0.5),
        ]
        let texts: [Text] = [
            Text("ab"), Text("ba"), Text("ab").bold(), Text("ab").font(.title), Text("ab").foregroundColor(.red),
            Text("ab").underline(), Text("ab").underline(color: .red), Text("ab").strikethrough(),
            Text("ab").kerning(2), Text("🙂"), Text("🙃"),
        ]
        var states: [(inout GraphicsContext) -> Void] = [
            { $0.opacity = 0.5 }, { $0.blendMode = .multiply }, { $0.translateBy(x: 1, y: 0) },
            { $0.clip(to: paths[1], options: .inverse) }, { $0.clipToLayer { $0.fill(paths[1], with: red) } },
            { $0.clipToLayer { $0.fill(paths[2], with: red) } },
        ]
        states += filters.map { filter in { $0.addFilter(filter) } }
        states += paths.map { path in { $0.clip(to: path) } }
        states += paths.map { path in
            {
                $0.clip(to: path)
                $0.clip(to: Path(ellipseIn: CGRect(x: 0, y: 0, width: 30, height: 30)))
            }
        }
        var bodies: [Body] = [
            { _ in }, { $0.fill(paths[3], with: red, style: FillStyle(eoFill: true)) },
            { $0.fill(paths[3], with: red, style: FillStyle(antialiased: false)) },
            { $0.draw(images[0], in: box) }, { $0.draw(images[1], in: box) },
            { $0.draw(images[0].interpolation(.none), in: box) },
            { $0.draw(images[0], in: box.offsetBy(dx: 1, dy: 0)) },
            { $0.draw(texts[0], at: end) },
        ]
        bodies += paths.map { path in { $0.fill(path, with: red) } }
        bodies += paths.map { path in { $0.drawLayer { $0.fill(path, with: red) } } }
        bodies += shadings.map { shading in { $0.fill(paths[0], with: shading) } }
        bodies += strokes.map { style in { $0.stroke(paths[0], with: red, style: style) } }
        bodies += texts.map { text in { $0.draw(text, at: .zero) } }
        bodies += states.map { change in
            {
                change(&$0)
                $0.fill(paths[0], with: red)
            }
        }
        return bodies
    }

    private func digests(of body: Body) throws -> (drawn: UInt64?, kept: UInt64?) {
        // The quickest way to a bitmap opens only after something has been drawn.
        func page(_ context: inout GraphicsContext) throws {
            context.fill(Path(box), with: .color(.gray))
            try body(&context)
        }
        let (drawn, kept): (CommandDigest, CommandDigest) = (CommandDigest(), CommandDigest())
        try BitmapSurface(setup).render(digest: drawn, page)
        kept.add(try Drawing(setup, page))
        return (drawn.value, kept.value)
    }

    @Test func everyDifferenceChangesItAndKeepingTheCommandsDoesNot() throws {
        var seen: [UInt64: Int] = [:]
        for (index, body) in try variants().enumerated() {
            let (drawn, kept): (UInt64?, UInt64?) = try digests(of: body)
            #expect(drawn == kept, "variant \(index)")
            #expect(seen.updateValue(index, forKey: try #require(drawn)) == nil, "variant \(index)")
        }
    }

    @Test func rawCairoHasNone() throws {
        let (drawn, kept): (UInt64?, UInt64?) = try digests { $0.withCairoContext { cairo_paint($0) } }
        #expect(drawn == nil && kept == nil)
    }
}
