import CairoCanvas
import TestSupport
import Testing

/// Inputs that once crashed or hung, each cut down from a fuzz case.
struct FuzzFindTests {
    private let page: PageSetup = PageSetup(size: CGSize(width: 16, height: 16), isTransparent: true)
    private let square: Path = Path(CGRect(x: 0, y: 0, width: 16, height: 16))

    @Test(arguments: [(1e154, 0, 29), (-1.7e308, 5, 6), (3.5e38, 3.5e38, 0)] as [(CGFloat, CGFloat, CGFloat)])
    func distantRadialGradientIsOneColourInAPDF(center: CGFloat, startRadius: CGFloat, endRadius: CGFloat) throws {
        let shading: GraphicsContext.Shading = .radialGradient(
            Gradient(colors: [.black, .black]), center: CGPoint(x: 8, y: center), startRadius: startRadius,
            endRadius: endRadius)
        let drawing: Drawing = try Drawing(page) { $0.fill(square, with: shading) }
        #expect(try drawing.bitmapThroughPDF()[8, 8].isNear(0, 0, 0))
    }

    @Test func strokeWhoseHalfWidthUnderflowsDrawsNothing() throws {
        let ellipse: Path = Path(ellipseIn: CGRect(x: 2, y: 2, width: 12, height: 6))
        let drawing: Drawing = try Drawing(page) {
            $0.stroke(ellipse, with: .color(.red), lineWidth: .leastNonzeroMagnitude)
        }
        #expect(try drawing.bitmap().inkArea == 0)
    }

    @Test(arguments: [32_768, 1e12] as [CGFloat])
    func vastDashedPenCoversThePage(width: CGFloat) throws {
        let style: StrokeStyle = StrokeStyle(lineWidth: width, lineCap: .round, dash: [1.6, 1.3])
        let drawing: Drawing = try Drawing(page) {
            $0.stroke(Path(CGRect(x: 4, y: 4, width: 9, height: width)), with: .color(.black), style: style)
        }
        #expect(try drawing.bitmap().inkArea == 256)
        #expect(try drawing.svg().utf8.count < 1_000_000)
    }

    @Test func aPenSquashedFlatReachesADocumentAsAnOutline() throws {
        let style: StrokeStyle = StrokeStyle(lineWidth: 4, lineCap: .round, dash: [2, 2])
        let drawing: Drawing = try Drawing(page) {
            var squashed: GraphicsContext = $0
            squashed.concatenate(CGAffineTransform(rotationAngle: 1).scaledBy(x: 1e-9, y: 1))
            squashed.stroke(Path(CGRect(x: -30, y: -30, width: 60, height: 60)), with: .color(.black), style: style)
        }
        #expect(try !drawing.svg().contains("stroke-width"))
    }

    @Test func dashesFarOffThePageNeverReachADocument() throws {
        let circle: Path = Path(ellipseIn: CGRect(x: -31_992, y: -15_992, width: 32_000, height: 32_000))
        let style: StrokeStyle = StrokeStyle(lineWidth: 6, lineCap: .round, dash: [0.06])
        let drawing: Drawing = try Drawing(page) { $0.stroke(circle, with: .color(.black), style: style) }
        #expect(try !drawing.svg().contains("stroke-dasharray"))
        #expect(abs(try drawing.bitmapThroughSVG().inkArea - 6 * 16) < 2)
    }
}
