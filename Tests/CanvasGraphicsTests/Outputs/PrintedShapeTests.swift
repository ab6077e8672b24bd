import TestSupport
import Testing

@testable import CanvasGraphics

/// Long runs of shapes, which go into documents without Cairo, against Cairo's documents of the same drawing.
struct PrintedShapeTests {
    enum Setting: CaseIterable {
        case page, fadedLayer, mask, maskedRun, betweenOthers
    }

    private let setup: PageSetup = PageSetup(size: CGSize(width: 150, height: 70), scale: 2)

    private func shapes(_ kinds: [Trial.Kind], count: Int, paint: Int = 0, in context: GraphicsContext) {
        for seed in 0..<count {
            var trial: Trial = Trial(kinds[seed % kinds.count], seed: UInt64(seed))
            // A stroke with a squashed pen is left to Cairo, and would end the run.
            if trial.transform.a.magnitude != trial.transform.d.magnitude { trial.transform = .identity }
            trial.paint = paint
            var copy: GraphicsContext = context
            if seed % 5 == 0 {
                copy.clip(to: polyline((0, 0), (150, 70), (150, 0), (0, 70)), style: FillStyle(eoFill: true))
            }
            trial.draw(in: &copy)
        }
    }

    private func expectCairosPicture(_ draw: (inout GraphicsContext) -> Void) throws {
        let printed: Drawing = try Drawing(setup, draw)
        var byCairo: PageSetup = setup
        byCairo.backend = .cairo
        let reference: Drawing = try Drawing(byCairo, draw)
        let mark: Data = Data("/BBox [0 0 1 1] /Matrix".utf8)
        #expect(try printed.pdf().range(of: mark) != nil && reference.pdf().range(of: mark) == nil)
        let (mean, largest): (Double, Int) = try printed.bitmapThroughPDF().difference(
            from: reference.bitmapThroughPDF())
        #expect(mean < 0.6 && largest < 128, "\(mean) and \(largest)")
        #expect(try printed.bitmapThroughSVG().difference(from: reference.bitmap()).mean < 1)
    }

    @Test(arguments: Trial.Kind.allCases)
    func everyKindOfShapeIsPrintedAsCairoPrintsIt(kind: Trial.Kind) throws {
        try expectCairosPicture { shapes([kind], count: kind == .tinyDisc ? 80 : 16, in: $0) }
    }

    /// Each has one opacity throughout, and is linear, radial or upright.
    @Test(arguments: [Trial.Kind.disc, .rectangle, .card, .polygon], 1...3)
    func gradientsArePrintedAsCairoPrintsThem(kind: Trial.Kind, paint: Int) throws {
        try expectCairosPicture { shapes([kind], count: 8, paint: paint, in: $0) }
    }

    @Test func aPrintedGradientKeepsItsHardStopsAndItsEnds() throws {
        let stops: [(Color, CGFloat)] = [
            (rgb(255, 0, 0), 0), (rgb(0, 255, 0), 0), (rgb(0, 255, 0), 0.5), (rgb(0, 0, 0), 0.5), (rgb(0, 0, 200), 1),
            (rgb(9, 9, 9), 1),
        ]
        let ramp: AnyGradient = Gradient(stops: stops.map(Gradient.Stop.init)).colorSpace(.device)
        let drawing: Drawing = try Drawing(setup) { context in
            for top in [0.0, 35] {
                context.fill(
                    box(0, top, 150, 35),
                    with: .linearGradient(ramp, startPoint: CGPoint(x: 25, y: 0), endPoint: CGPoint(x: 125, y: 0)))
            }
        }
        #expect(try drawing.pdf().ranges(of: Data("/ShadingType 2/Coords".utf8)).count == 1)
        let page: Bitmap = try drawing.bitmapThroughPDF()
        let expected: [Int: [Int]] = [
            47: [255, 0, 0], 53: [0, 255, 0], 147: [0, 255, 0], 200: [0, 0, 100], 253: [9, 9, 9],
        ]
        for (x, color) in expected { #expect(page[x, 20].isNear(color[0], color[1], color[2], within: 3), "\(x)") }
    }

    @Test(arguments: Setting.allCases)
    func aRunKeepsItsPlace(setting: Setting) throws {
        let fade: GraphicsContext.Shading = .linearGradient(
            Gradient(colors: [.red, .clear]), startPoint: .zero, endPoint: CGPoint(x: 150, y: 0))

        func run(_ context: inout GraphicsContext) {
            context.clip(to: box(33, 12, 100, 50))
            shapes(Trial.Kind.allCases, count: 22, in: context)
        }

        try expectCairosPicture { context in
            switch setting {
            case .page: run(&context)
            case .fadedLayer:
                context.opacity = 0.6
                context.drawLayer(content: run)
            case .mask:
                context.clipToLayer(content: run)
                context.fill(box(0, 0, 150, 70), with: fade)
            case .maskedRun:
                context.clipToLayer { $0.fill(box(0, 0, 150, 70), with: fade) }
                context.drawLayer(content: run)
            case .betweenOthers:
                context.fill(box(0, 0, 150, 70), with: fade)
                context.drawLayer(content: run)
                context.draw(Text("Over 🙂"), at: CGPoint(x: 75, y: 35))
                context.translateBy(x: 30, y: 20)
                context.drawLayer(content: run)
            }
        }
    }

    @Test func textInAnSVGSharesItsOutlines() throws {
        let drawing: Drawing = try Drawing(setup) { context in
            context.draw(Text("ooo ooo").foregroundColor(.red) + Text("oo").bold(), at: CGPoint(x: 75.3, y: 20))
            context.scaleBy(x: -2, y: 1.5)
            context.opacity = 0.5
            context.draw(Text("Fig. 42"), at: CGPoint(x: -37, y: 30))
        }
        let svg: String = try drawing.svg()
        // The letter o in two weights, and then six different glyphs.
        #expect(
            svg.components(separatedBy: "<path").count - 1 == 8 && svg.components(separatedBy: "<use").count - 1 == 14)
        let (mean, largest): (Double, Int) = try drawing.bitmapThroughSVG().difference(from: drawing.bitmap())
        #expect(mean < 0.6 && largest < 48)
    }

    /// One pair of bars goes through Cairo, and five make a run.
    @Test(arguments: [1, 5], [false, true])
    func blendingKeepsToItsLayer(pairs: Int, isInside: Bool) throws {
        let drawing: Drawing = try Drawing(setup) { context in
            context.fill(box(0, 0, 150, 70), with: .color(rgb(200, 100, 50)))
            context.blendMode = isInside ? .normal : .multiply
            context.drawLayer { layer in
                layer.blendMode = isInside ? .multiply : .normal
                for pair in 0..<pairs {
                    for shift in [0.0, 10] {
                        layer.fill(box(30 * Double(pair) + shift, 10, 15, 30), with: .color(rgb(128, 128, 128)))
                    }
                }
            }
        }
        let page: Bitmap = try drawing.bitmapThroughPDF()
        // Column 24 is where a pair overlaps, and column 8 where it does not.
        let expected: [[Int]] = isInside ? [[64, 64, 64], [128, 128, 128]] : [[100, 50, 25], [100, 50, 25]]
        for (x, color) in zip([24, 8], expected) {
            #expect(page[x, 40].isNear(color[0], color[1], color[2], within: 2), "\(page[x, 40])")
        }
    }

    @Test func aPDFOfManyRunsIsSoundAndHoldsNoImage() throws {
        let drawing: Drawing = try Drawing(setup) { shapes([.disc, .noisyLine], count: 40, in: $0) }
        // qpdf fails on a wrong offset or length, which viewers would repair unseen.
        try drawing.inspectPDF(pages: 12, with: ["qpdf", "--check", "{}"])
        #expect(try !drawing.inspectPDF(with: ["pdfimages", "-list", "{}"]).contains(" image "))
        #expect(try drawing.pdf() == drawing.pdf())
    }

    @Test func numbersAreRoundedToThreeDecimals() throws {
        let svg: String = try Drawing(setup) { context in
            for _ in 0..<8 {
                context.fill(box(-0.0404, 9.9996, 120.5, 7.25), with: .color(rgb(1, 171, 255).opacity(0.2)))
            }
        }.svg()
        #expect(
            svg.contains(##"<rect x="-0.04" y="10" width="120.5" height="7.25" fill="#01abff" fill-opacity="0.2"/>"##))
    }

    @Test func numbersOfEveryLengthArePrintedAsPrintfDoes() {
        var random: Random = Random(state: 5)
        let edges: [Int] = [0, 1, 10, 100, 1000, 10_000, 99_999_999, 100_000_000, 100_000_001, 1_000_000_000_000]
        for thousandths in edges + (0..<3000).map({ _ in Int(pow(10, random.next(0...12))) }) {
            let number: Double = Double(thousandths) / (thousandths % 3 == 1 ? -1000 : 1000)
            let text: PrintedText = PrintedText()
            text.add(number, ";")
            let expected: String = String(format: "%.3f;", number).replacing(/\.?0*;/, with: ";")
            #expect(String(decoding: text.bytes, as: UTF8.self) == expected)
        }
    }

    /// The file passes on in pieces, and each picture is listed among the page's resources at both of its uses.
    @Test func aPageOfManyObjectsIsSound() throws {
        var random: Random = Random(state: 3)
        let noises: [Bitmap] = try (0..<12).map { _ in
            try Bitmap(width: 64, height: 64) { _, _ in .init(red: UInt8(random.choice(256)), green: 9, blue: 9) }
        }
        let drawing: Drawing = try Drawing(setup) { context in
            for noise in noises + noises {
                context.draw(Image(noise), in: CGRect(x: 0, y: 0, width: 32, height: 32))
                shapes([.noisyLine], count: 4, in: context)
            }
        }
        #expect(try drawing.pdf().count > 4 << 15)
        try drawing.inspectPDF(pages: 2, with: ["qpdf", "--check", "{}"])
    }
}
