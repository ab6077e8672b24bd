import CanvasGeometry
import Testing

struct PathArcTests {
    private func arc(_ start: Double, _ end: Double, clockwise: Bool, after prefix: String = "") -> Path {
        var result: Path = path(prefix)
        result.addArc(
            center: .zero, radius: 10, startAngle: .degrees(start), endAngle: .degrees(end), clockwise: clockwise)
        return result
    }

    @Test func splitsIntoQuartersAndThenTheRemainder() {
        let expected: String = "10 0 m 10 5.52285 5.52285 10 0 10 c -1.75537 10 -3.47981 9.53794 -5 8.66025 c"
        #expect(arc(0, 120, clockwise: false).description == expected)
        expect(arc(90, 45, clockwise: true), matches: "0 10 m 2.65216 10 5.1957 8.94643 7.07107 7.07107 c")
    }

    /// Each case is the start, the end, the flag, the signed sweep, and whether the arc closes.
    @Test(
        arguments: [
            (20, 80, false, 60, false), (80, 20, false, 300, false), (0, 900, false, 900, false),
            (0, -420, false, 300, false), (0, -360, false, 360, false), (80, 20, true, -60, false),
            (20, 80, true, -300, false), (0, -900, true, -900, false), (0, 720, true, -360, false),
            (360, 0, true, -360, false), (0, 360, false, 360, true), (0, 360, true, -360, true),
            (33.3, 393.3, true, -360, true), (393.3, 33.3, false, 360, false), (0, 720, false, 720, false),
            (45, 45, false, 0, false), (45, 45, true, 0, false),
        ] as [(Double, Double, Bool, Double, Bool)], ["", "50 50 m"])
    func sweepFollowsTheFlag(rule: (Double, Double, Bool, Double, Bool), prefix: String) {
        var expected: Path = path(prefix)
        expected.addRelativeArc(center: .zero, radius: 10, startAngle: .degrees(rule.0), delta: .degrees(rule.3))
        let curves: String = String(repeating: "c", count: Int((abs(rule.3) / 90).rounded(.up)))
        #expect(expected.letters == (prefix.isEmpty ? "m" : "ml") + curves)
        let end: Double = Angle.degrees(rule.0 + rule.3).radians
        #expect(distance(expected.currentPoint!, point(10 * cos(end), 10 * sin(end))) < 1e-9)
        if rule.4 { expected.closeSubpath() }
        expect(arc(rule.0, rule.1, clockwise: rule.2, after: prefix), matches: expected.description)
    }

    @Test func vastSweepKeepsItsEndPoint() {
        let shape: Path = Path { $0.addRelativeArc(center: .zero, radius: 1, startAngle: .zero, delta: .radians(1e9)) }
        #expect(shape.elements.count < 300)
        #expect(distance(shape.currentPoint!, point(cos(1e9), sin(1e9))) < 1e-6)
    }

    @Test func tangentArcEndsOnTheSecondSide() {
        var right: Path = path("0 0 m")
        right.addArc(tangent1End: point(30, 0), tangent2End: point(30, 50), radius: 10)
        expect(right, matches: "0 0 m 20 0 l 25.5228 0 30 4.47715 30 10 c")

        var sharpLeft: Path = path("0 0 m")
        sharpLeft.addArc(tangent1End: point(30, 0), tangent2End: point(20, -17.320508), radius: 10)
        #expect(sharpLeft.letters == "mlcc")
        #expect(distance(sharpLeft.points[1], point(12.679492, 0)) < 1e-5)
        #expect(distance(sharpLeft.currentPoint!, point(21.339746, -15)) < 1e-5)
    }

    @Test func tangentArcTransformLeavesTheCurrentPointAlone() {
        var shape: Path = path("100 0 m")
        let shift: CGAffineTransform = CGAffineTransform(translationX: 100, y: 0)
        shape.addArc(tangent1End: point(0, 30), tangent2End: point(50, 30), radius: 10, transform: shift)
        expect(shape, matches: "100 0 m 100 20 l 100 25.5228 104.477 30 110 30 c")
    }

    @Test(arguments: [(point(60, 0), 10), (point(-5, 0), 10), (point(30, 50), 0)] as [(CGPoint, CGFloat)])
    func tangentArcWithoutACornerIsALine(end: CGPoint, radius: CGFloat) {
        var shape: Path = path("0 0 m")
        shape.addArc(tangent1End: point(30, 0), tangent2End: end, radius: radius)
        #expect(shape.description == "0 0 m 30 0 l")
    }
}
