import CanvasGeometry
import Testing

struct PathOutlineTests {
    @Test func styleDefaultsAreSwiftUIs() {
        let spelled: StrokeStyle = StrokeStyle(
            lineWidth: 1, lineCap: .butt, lineJoin: .miter, miterLimit: 10, dash: [], dashPhase: 0)
        #expect(StrokeStyle() == spelled)
    }

    @Test(arguments: [0, -1, .nan, .infinity] as [CGFloat])
    func unusableWidthDrawsNothing(width: CGFloat) {
        #expect(path("0 0 m 9 0 l").strokedPath(StrokeStyle(lineWidth: width)).isEmpty)
    }

    @Test func openSubpathGivesOneContourAndClosedGivesTwo() {
        let style: StrokeStyle = StrokeStyle(lineWidth: 2)
        #expect(path("0 0 m 9 0 l").strokedPath(style).description == "0 -1 m 9 -1 l 9 1 l 0 1 l 0 -1 l h")
        let frame: Path = Path(rect(0, 0, 9, 9)).strokedPath(style)
        #expect(frame.letters.filter { "mh".contains($0) } == "mhmh")
        #expect(frame.boundingRect == rect(-1, -1, 11, 11) && !frame.contains(point(4, 4)))
    }

    @Test func miterPastTheLimitIsBevelled() {
        let corner: Path = path("0 0 m 9 0 l 9 9 l")
        #expect(corner.strokedPath(StrokeStyle(lineWidth: 2, miterLimit: 1.42)).contains(point(9.9, -0.9)))
        #expect(!corner.strokedPath(StrokeStyle(lineWidth: 2, miterLimit: 1.41)).contains(point(9.9, -0.9)))
    }

    @Test(arguments: ["5 5 m 5 5 l", "5 5 m h", "5 5 m 5 5 5 5 5 5 c"])
    func subpathWithoutLengthIsItsCap(description: String) {
        let dot: Path = path(description)
        #expect(dot.strokedPath(StrokeStyle(lineWidth: 4, lineCap: .round)) == Path(ellipseIn: rect(3, 3, 4, 4)))
        #expect(dot.strokedPath(StrokeStyle(lineWidth: 4, lineCap: .square)) == Path(rect(3, 3, 4, 4)))
        #expect(dot.strokedPath(StrokeStyle(lineWidth: 4)).isEmpty)
    }

    @Test(arguments: 0..<90)
    func filledOutlineIsCairosStrokeOfLines(seed: Int) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let style: StrokeStyle = StrokeStyle(
            lineWidth: random.number(0.5...9), lineCap: random.pick([.butt, .round, .square]),
            lineJoin: random.pick([.miter, .round, .bevel]), miterLimit: random.number(1...12),
            dash: random.pick([[], [], [7.3, 4.1], [5.7], [9.1, 3.3, 1.2, 6.4]]), dashPhase: random.number(0...30))
        expectCairosPicture(of: random.path(curves: false), style)
    }

    /// Cairo strokes a flattened curve, whose last chord tilts a flat cap, so these caps are round.
    @Test(arguments: 0..<60)
    func filledOutlineIsCairosStrokeOfCurves(seed: Int) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let style: StrokeStyle = StrokeStyle(
            lineWidth: random.number(0.5...9), lineCap: .round, lineJoin: .round,
            dash: random.pick([[], [], [17.3, 9.1]]), dashPhase: random.number(0...30))
        expectCairosPicture(of: random.path(), style)
    }

    /// With round caps and joins, a stroke is exactly the points within half its width of the line.
    @Test(arguments: [
        "10 50 m 54 10 10 10 54 50 c", "10 32 m 70 32 -6 32 40 32 c", "20 40 m 60 10 4 10 44 40 c",
        "30 30 m 36 30 36 36 30 36 c h", "10 20 m 60 21 10 22 q", "20 20 m 20 20 44 20 44 44 c",
    ])
    func wideStrokeOfATightCurveHasNoHoles(description: String) {
        let curve: Path = path(description)
        let mask: CairoMask = CairoMask(
            filling: curve.strokedPath(StrokeStyle(lineWidth: 24, lineCap: .round, lineJoin: .round)))
        let samples: [CGPoint] = Array(curve.samples(each: 60).joined())
        for cell in 0..<441 {
            let (x, y): (Int, Int) = (cell % 21 * 3, cell / 21 * 3)
            let center: CGPoint = point(CGFloat(x) + 0.5, CGFloat(y) + 0.5)
            let gap: CGFloat = samples.map { distance($0, center) }.min()!
            if abs(gap - 12) > 1 { #expect(mask[x, y] == (gap < 12 ? 255 : 0), "at \(x), \(y)") }
        }
    }

    /// Each case is a width for a quarter circle of radius 12, and the area that a pen of that width sweeps.
    @Test(arguments: [(8, 150.8), (24, 452.4), (36, 735.1)] as [(CGFloat, Double)])
    func buttEndsOfAnArcStayRadial(width: CGFloat, area: Double) {
        var arc: Path = Path()
        arc.addRelativeArc(center: point(20, 20), radius: 12, startAngle: .zero, delta: .degrees(90))
        #expect(abs(CairoMask(filling: arc.strokedPath(StrokeStyle(lineWidth: width))).area - area) < 2)
    }

    private func expectCairosPicture(of shape: Path, _ style: StrokeStyle) {
        let expected: CairoMask = CairoMask(stroking: shape, style)
        let difference: (mean: Double, largest: Int) = CairoMask(filling: shape.strokedPath(style))
            .difference(from: expected)
        #expect(expected.area > 5 && difference.mean < 0.5 && difference.largest < 64, "\(shape.svgData) \(style)")
    }
}
