import CanvasGraphics
import TestSupport
import Testing

struct BadNumberTests {
    private static let ink: GraphicsContext.Shading = .color(.black)

    enum Mistake: CaseIterable {
        case zeroScale, tinyScale, nanRotation, nanRectangle, infiniteRadius, nanAngle, nanColor, nanOpacity, nanWidth
        case nanGradient, wrappingRectangle

        var warns: Bool { self != .zeroScale && self != .tinyScale && self != .wrappingRectangle }

        func make(in context: inout GraphicsContext) {
            var path: Path = box(20, 20, 20, 20)
            var shading: GraphicsContext.Shading = ink
            switch self {
            case .zeroScale: context.scaleBy(x: 0, y: 1)
            case .tinyScale: context.scaleBy(x: 1e-200, y: 1e-200)
            case .nanRotation: context.rotate(by: .radians(.nan))
            case .nanRectangle: path = box(20, 10, 20, .nan)
            case .infiniteRadius: path = disc(0, 0, .infinity)
            case .nanAngle:
                path.addArc(center: .zero, radius: 9, startAngle: .zero, endAngle: .radians(.nan), clockwise: false)
            case .nanColor: shading = .color(white: .nan)
            case .nanOpacity: context.opacity = .nan
            case .nanWidth: return context.stroke(path, with: shading, lineWidth: .nan)
            case .nanGradient:
                shading = .radialGradient(Gradient(colors: [.red]), center: .zero, startRadius: 0, endRadius: .nan)
            case .wrappingRectangle: path = box(0x1p24 + 20, 20, 20, 20)
            }
            context.fill(path, with: shading)
        }
    }

    /// The area of black on each output.
    private func areas(_ body: (inout GraphicsContext) -> Void) throws -> [Double] {
        let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 64, height: 64)), body)
        let blank: Bitmap = try picture(isTransparent: false) { _ in }
        return try [drawing.bitmap(), drawing.bitmapThroughPDF(), drawing.bitmapThroughSVG()].map {
            $0.difference(from: blank).mean * 64 * 64 / 255
        }
    }

    @Test(arguments: Mistake.allCases)
    func onlyTheBadDrawingVanishes(mistake: Mistake) throws {
        func draw(_ context: inout GraphicsContext) {
            var copy: GraphicsContext = context
            mistake.make(in: &copy)
            context.fill(box(0, 0, 10, 10), with: Self.ink)
        }
        #expect(try areas(draw) == [100, 100, 100])
        #expect(
            try rendered(PageSetup(size: CGSize(width: 64, height: 64)), draw).warnings.count == (mistake.warns ? 1 : 0)
        )
    }

    @Test(arguments: [Double.nan, .infinity])
    func aBadPointBreaksALine(y: Double) throws {
        let line: Path = polyline((0, 30), (20, 30), (30, y), (40, 30), (60, 30))
        #expect(try areas { $0.stroke(line, with: Self.ink, lineWidth: 2) } == [80, 80, 80])
    }

    @Test(arguments: [[0, 0], [4, -1]] as [[CGFloat]])
    func invalidDashesGiveASolidLine(dash: [CGFloat]) throws {
        let style: StrokeStyle = StrokeStyle(lineWidth: 2, dash: dash)
        #expect(try areas { $0.stroke(polyline((0, 30), (60, 30)), with: Self.ink, style: style) } == [120, 120, 120])
    }

    @Test(arguments: [1e5, 2e5, 1e12])
    func distantGeometryIsCutNotClamped(far: Double) throws {
        // Each covers the part of the canvas under the line y = x / 2.
        let triangle: Path = polyline((-far, -far / 2), (far, far / 2), (-far, far))
        let drawings: [(inout GraphicsContext) -> Void] = [
            { $0.fill(triangle, with: Self.ink) },
            {
                $0.clip(to: triangle)
                $0.fill(box(0, 0, 64, 64), with: Self.ink)
            },
        ]
        for drawing in drawings { #expect(try areas(drawing).allSatisfy { abs($0 - 3072) < 50 }) }
        let line: Path = polyline((-far, 30), (far, 30))
        let dashed: StrokeStyle = StrokeStyle(lineWidth: 2, dash: [8, 2])
        // The line starts a whole number of periods away, so six dashes and half of a seventh show.
        #expect(try areas { $0.stroke(line, with: Self.ink, style: dashed) }.allSatisfy { abs($0 - 104) < 2 })
    }

    @Test func vastDiscsAndPensAreDrawn() throws {
        #expect(try areas { $0.fill(disc(32, 1e8 + 16, 1e8), with: Self.ink) }.allSatisfy { abs($0 - 3072) < 70 })
        let wide: (inout GraphicsContext) -> Void = {
            $0.stroke(polyline((0, 0), (16, 0)), with: Self.ink, lineWidth: 1e9)
        }
        #expect(try areas(wide).allSatisfy { abs($0 - 1024) < 70 })
    }

    @Test(arguments: [(32_768.0, 1.0), (0, 10), (-1, 10), (.nan, 10), (20_000, 20_000)])
    func aSizePastALimitIsRefused(width: Double, height: Double) {
        let error: RenderError? = #expect(throws: RenderError.self) {
            try BitmapSurface(PageSetup(size: CGSize(width: width, height: height)))
        }
        #expect(error?.message.contains("1 to 32767") == true)
    }
}
