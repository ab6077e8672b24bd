import CanvasGeometry
import Testing

struct PathTextTests {
    @Test func descriptionIsPostfixWithShortNumbers() {
        var shape: Path = Path()
        shape.move(to: point(-0.0, 1.0 / 3))
        shape.addLine(to: point(1_234_567, 1e-5))
        shape.addQuadCurve(to: point(3, 4), control: point(1, 2))
        shape.addCurve(to: point(5, 6), control1: point(1, 2), control2: point(3, 4))
        shape.closeSubpath()
        #expect(shape.description == "0 0.333333 m 1.23457e+06 1e-05 l 1 2 3 4 q 1 2 3 4 5 6 c h")
        #expect(Path("\r\n 1\t2  m\r\n3 4 l ")?.svgData == "M1 2L3 4")
    }

    @Test(arguments: ["0 0 x", "0 m", "0 0 0 m", "0 0 m 1", "0 0 m 1 h", "0,0 m", "0 0m", "1e 0 m", "1\u{0}2 3 m"])
    func malformedDescriptionGivesNil(text: String) {
        #expect(Path(text) == nil)
    }

    @Test(arguments: 0..<10)
    func numbersAreReadToTheNearestDouble(seed: Int) throws {
        var random: RandomPaths = RandomPaths(seed: seed)
        for _ in 0..<40 {
            let digits: String = String(format: "%.\(Int(random.number(0...19)))f", random.number(-999...999).native)
            let text: String = digits + random.pick(["", "e\(Int(random.number(-30...30)))"])
            #expect(try Path(svg: "M\(text) 0").currentPoint?.x.native == Double(text), "\(text)")
        }
    }

    @Test(arguments: 0..<30)
    func bothFormsRoundTrip(seed: Int) throws {
        var random: RandomPaths = RandomPaths(seed: seed)
        let scale: Double = random.pick([1, 1e-9, 1e18])
        let shape: Path = random.path(-scale...scale)
        #expect(try Path(svg: shape.svgData) == shape)
        expect(shape, matches: shape.description, tolerance: scale * 1e-6)
    }

    @Test(arguments: [
        ("", ""), ("M0 0h10v10z", "0 0 m 10 0 l 10 10 l h"), ("m1 1 2 2 3 3", "1 1 m 3 3 l 6 6 l"),
        ("M1,1 2,2H5 6V7", "1 1 m 2 2 l 5 2 l 6 2 l 6 7 l"), ("M.5.5-1-2+3.+4", "0.5 0.5 m -1 -2 l 3 4 l"),
        ("M1e1-2E-1l1e+1.5", "10 -0.2 m 20 0.3 l"), ("\u{FEFF} M 1 ,\r\n2\rL\t3\u{C}4,\n", "1 2 m 3 4 l"),
        ("M1 1h4zl1 1zm1 1h1", "1 1 m 5 1 l h 2 2 l h 2 2 m 3 2 l"),
        ("M0 0c1 2 3 4 5 5s4 1 5 0 1 1 2 2", "0 0 m 1 2 3 4 5 5 c 7 6 9 6 10 5 c 11 4 11 6 12 7 c"),
        ("M0 0Q1 2 2 0T4 0t2 0", "0 0 m 1 2 2 0 q 3 -2 4 0 q 5 2 6 0 q"),
        ("M0 0Q1 2 2 0S4 4 5 5T9 9", "0 0 m 1 2 2 0 q 2 0 4 4 5 5 c 5 5 9 9 q"),
        ("M10 0A10 10 0 0 1 0 10", "10 0 m 10 5.52285 5.52285 10 0 10 c"),
        ("M10 0a10 10 0 00-10 10", "10 0 m 4.47715 0 0 4.47715 0 10 c"),
        ("M0 0a-1 1 0 0120 0", "0 0 m 0 -5.52285 4.47715 -10 10 -10 c 15.5228 -10 20 -5.52285 20 0 c"),
        ("M10 0A20 10 90 0 1 0 20", "10 0 m 10 11.0457 5.52285 20 0 20 c"),
        ("M0 0A0 5 0 1 1 4 4A5 5 0 1 1 4 4", "0 0 m 4 4 l"), ("M0 0A1e300 1e300 0 0 1 4 4", "0 0 m 4 4 l"),
    ])
    func svgGrammarIsAccepted(data: String, description: String) throws {
        expect(try Path(svg: data), matches: description)
    }

    @Test(arguments: [("11", rect(0, 0, 20, 20)), ("10", rect(-10, -10, 20, 20))])
    func largeArcGoesTheLongWayRound(flags: String, bounds: CGRect) throws {
        let arc: Path = try Path(svg: "M10 0A10 10 0 \(flags)0 10")
        #expect(arc.letters == "mccc" && arc.currentPoint == point(0, 10))
        expect(Path(arc.boundingRect), matches: Path(bounds).description)
    }

    @Test(arguments: [
        ("L1 1", 0, "a move command (M or m)"), ("M1", 2, "a number"), ("M1 1 X", 5, "a command letter"),
        ("M1 1z 3", 6, "a command letter"), ("M1,,1", 3, "a number"), ("M1 1e", 5, "the digits of an exponent"),
        ("M0 0A1 1 0 2 0 1 1", 11, "an arc flag (0 or 1)"), ("M0 1e999", 3, "a number below 1.8e308"),
        ("M-. 1", 1, "a number"), ("M0 nan", 3, "a number"),
    ])
    func svgFaultNamesItsPlace(data: String, offset: Int, expected: String) {
        let error: SVGPathError? = #expect(throws: SVGPathError.self) { try Path(svg: data) }
        #expect(error?.offset == offset && error?.expected == expected)
    }

    @Test func svgFaultReadsAsASentence() {
        let error: SVGPathError? = #expect(throws: SVGPathError.self) { try Path(svg: "M0 −1") }
        #expect(error?.localizedDescription == "SVG path data: expected a number at offset 3, but found \"−\"")
    }
}
