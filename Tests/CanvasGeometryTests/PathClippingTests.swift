import CanvasGeometry
import Testing

struct PathClippingTests {
    private let window: CGRect = rect(-2, -2, 68, 68)

    private func visible(_ description: String, dash: [CGFloat] = [], phase: CGFloat = 0) -> Path {
        path(description).dashes(in: rect(0, 0, 20, 20), dash, phase: phase)
    }

    @Test(arguments: 0..<30, [false, true])
    func clippedPathFillsTheSamePixels(seed: Int, eoFill: Bool) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let shape: Path = random.path(-120...180)
        let clipped: Path = shape.clippedForFill(to: window)
        #expect(clipped.points.allSatisfy(window.insetBy(dx: -9, dy: -9).contains))
        let expected: CairoMask = CairoMask(filling: shape, eoFill: eoFill)
        #expect(CairoMask(filling: clipped, eoFill: eoFill).difference(from: expected).largest < 32)
    }

    @Test(arguments: [1e6, 1e12, 1e100, 1e308] as [CGFloat])
    func vastTriangleKeepsItsSlope(reach: CGFloat) {
        let triangle: Path = Path {
            $0.addLines([point(-reach, -reach / 2), point(reach, reach / 2), point(reach, -reach)])
        }
        #expect(abs(CairoMask(filling: triangle.clippedForFill(to: window)).area - 1024) < 2)
        let wedge: Path = Path { $0.addLines([point(32, 32), point(reach, reach), point(reach, -reach)]) }
        #expect(abs(CairoMask(filling: wedge.clippedForFill(to: window)).area - 1024) < 2)
    }

    @Test func vastDiscIsCutOnlyNearTheWindow() {
        let disc: Path = Path(ellipseIn: rect(-2e8 + 20, -1e8 + 32, 2e8, 2e8)).clippedForFill(to: window)
        #expect(disc.elements.count < 40 && abs(CairoMask(filling: disc).area - 20 * 64) < 1)
        let covering: Path = Path(ellipseIn: rect(-1e300, -1e300, 2e300, 2e300)).clippedForFill(to: window)
        #expect(CairoMask(filling: covering).area == 64 * 64)
    }

    @Test(arguments: [
        ("0 0 m 1 1 l 2 nan l 3 3 l 4 4 l", "0 0 m 1 1 l 3 3 m 4 4 l"), ("inf 0 m 1 1 l 2 2 l", "1 1 m 2 2 l"),
        ("0 0 m nan 0 1 1 q 2 2 l", "1 1 m 2 2 l"), ("0 0 m 1 0 l nan 0 l 0 1 l h", "0 1 m 0 0 l 1 0 l"),
        ("0 0 m 1 0 l 1 1 l h nan 0 m", "0 0 m 1 0 l 1 1 l h"),
    ])
    func badPointBreaksTheLine(broken: String, pieces: String) {
        #expect(path(broken).splitAtNonFinitePoints().description == pieces)
    }

    @Test func visibleStrokeKeepsJoinsAndDropsHiddenLength() {
        expect(visible("1 1 m 9 1 l 9 9 l h"), matches: "1 1 m 9 1 l 9 9 l h")
        expect(visible("1 1 m 99 1 l 99 9 l 1 9 l h"), matches: "20 9 m 1 9 l 1 1 l 20 1 l")
        expect(visible("-1000000000003 5 m 1e12 5 l", dash: [6, 4]), matches: "0 5 m 3 5 l 7 5 m 13 5 l 17 5 m 20 5 l")
        #expect(visible("30 0 m 30 1e12 l", dash: [1, 1]).isEmpty)
    }

    @Test(
        arguments: [
            ([4, 2], 1, "0 0 m 3 0 l 5 0 m 9 0 l"), ([4, 2], -1, "1 0 m 5 0 l 7 0 m 10 0 l"),
            ([3], 3, "3 0 m 6 0 l 9 0 m 10 0 l"), ([0, 6], 0, "0 0 m 0 0 l 6 0 m 6 0 l"), ([0, 0], 0, "0 0 m 10 0 l"),
            ([4, -1], 0, "0 0 m 10 0 l"), ([.nan, 1], 0, "0 0 m 10 0 l"), ([6, 9], .nan, "0 0 m 6 0 l"),
        ] as [([CGFloat], CGFloat, String)])
    func phaseSkipsIntoThePattern(dash: [CGFloat], phase: CGFloat, dashes: String) {
        expect(visible("0 0 m 10 0 l", dash: dash, phase: phase), matches: dashes)
    }

    @Test func tooFinePatternKeepsItsShareOfInk() {
        let dashes: Path = visible("0 5 m 20 5 l", dash: [1e-12, 3e-12])
        #expect(dashes.elements.count < 500 && abs(dashes.length - 5) < 0.1)
    }

    @Test(arguments: [(10, 8000), (1e12, 258)] as [(CGFloat, Int)])
    func onlyAVastPenThinsOutTheDashes(width: CGFloat, count: Int) {
        let dashes: Path = path("0 0 m 32000 0 l").visibleStroke(
            StrokeStyle(lineWidth: width, lineCap: .round, dash: [2, 2]), reach: 0, on: .everything,
            transform: .identity, tolerance: 0.1)
        #expect(abs(dashes.elements.count / 2 - count) <= 1 && abs(dashes.length - 16000) < 1)
    }

    @Test(arguments: 0..<30)
    func visibleDashesAreCairosDashes(seed: Int) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let shape: Path = random.path(-60...120)
        var style: StrokeStyle = StrokeStyle(lineWidth: 3, lineCap: .round, lineJoin: .round)
        let dashes: Path = shape.dashes(in: window, [9, 6], phase: 2)
        let actual: CairoMask = CairoMask(stroking: dashes, style)
        (style.dash, style.dashPhase) = ([9, 6], 2)
        #expect(actual.difference(from: CairoMask(stroking: shape, style)).largest < 64)
    }

    /// The window is 68 pixels wide and a tenth of a pixel is the finest spacing, which makes 680 dashes.
    @Test(arguments: [0, 1] as [CGFloat])
    func squashedLineGetsOnlyTheDashesThatCanBeSeen(angle: CGFloat) {
        let line: Path = path("-1e9 30 m 1e9 30 l").applying(CGAffineTransform(rotationAngle: -angle))
        let squash: CGAffineTransform = CGAffineTransform(scaleX: 1e-6, y: 1).rotated(by: angle)
        let dashes: Path = line.visibleStroke(
            StrokeStyle(dash: [1, 3]), reach: 1, on: Extent(window), transform: squash, tolerance: 0.1)
        #expect(abs(dashes.elements.count / 2 - 680) <= 1 && abs(dashes.applying(squash).length - 17) < 0.1)
    }

    @Test func squashedCurveIsCutCloseToThePage() {
        let squash: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1e-6)
        let dashes: Path = Path(ellipseIn: rect(-1e6, -1e6, 2e6, 2e6)).visibleStroke(
            StrokeStyle(dash: [2, 2]), reach: 0, on: Extent(window), transform: squash, tolerance: 0.1)
        #expect(!dashes.isEmpty && dashes.applying(squash).points.allSatisfy(window.insetBy(dx: -9, dy: -9).contains))
    }

    @Test func dashesAcrossASlantingSquashKeepTheirSizeAndPlace() {
        let line: Path = path("-4000003 -1e6 m 0 -1e6 l 0 1e6 l").applying(CGAffineTransform(rotationAngle: -1))
        let squash: CGAffineTransform = CGAffineTransform(scaleX: 1e-6, y: 1).rotated(by: 1)
        let dashes: Path = line.visibleStroke(
            StrokeStyle(dash: [6, 4]), reach: 0, on: Extent(rect(-9, 0, 20, 20)), transform: squash, tolerance: 0.1)
        expect(dashes.applying(squash), matches: "0 0 m 0 3 l 0 7 m 0 13 l 0 17 m 0 20 l")
    }
}
