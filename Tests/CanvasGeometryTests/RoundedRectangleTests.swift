import CanvasGeometry
import Testing

struct RoundedRectangleTests {
    @Test func continuousCornerSharesAShortSide() {
        let shape: Path = Path(roundedRect: rect(0, 0, 120, 44), cornerRadius: 16)
        #expect(shape.description.hasPrefix("120 22 m 120 22 l 120 27.1817 120 30.3306 118.801 33.8961 c"))
        #expect(shape.letters == "mlccclccclccclccch")
    }

    @Test func continuousCornerWithRoomUsesTheFullCurve() {
        let shape: Path = Path(roundedRect: rect(-100, -100, 100, 100), cornerSize: CGSize(width: 10, height: 20))
        let corner: String =
            "0 -50 m 0 -30.5733 l 0 -21.7698 0 -17.3681 -0.749114 -12.6299 c "
            + "-1.6906 -7.45648 -3.72824 -3.3812 -6.31494 -1.49823 c -8.68407 0 -10.8849 0 -15.2866 0 c -84.7134 0 l"
        expect(Path { start in for element in shape.elements.prefix(6) { start.append(element) } }, matches: corner)
    }

    @Test func circularCornersAreOneCubicEach() {
        let expected: String =
            "50 15 m 50 20 l 50 25.5228 45.5228 30 40 30 c 10 30 l 4.47715 30 0 25.5228 0 20 c "
            + "0 10 l 0 4.47715 4.47715 0 10 0 c 40 0 l 45.5228 0 50 4.47715 50 10 c h"
        #expect(Path(roundedRect: rect(0, 0, 50, 30), cornerRadius: 10, style: .circular).description == expected)
    }

    @Test func bothRadiiAreCappedAtHalfTheShorterSide() {
        let frame: CGRect = rect(0, 0, 100, 20)
        let wide: Path = Path { $0.addRoundedRect(in: frame, cornerSize: CGSize(width: 40, height: 99)) }
        #expect(wide == Path(roundedRect: frame, cornerRadius: 10, style: .continuous))
    }

    @Test(arguments: [0, -3] as [CGFloat])
    func noRadiusGivesThePlainRectangle(radius: CGFloat) {
        let frame: CGRect = rect(1, 1, 9, 5)
        #expect(Path(roundedRect: frame, cornerRadius: radius) == Path(frame))
        #expect(Path(roundedRect: frame, cornerRadii: RectangleCornerRadii(topLeading: radius)) == Path(frame))
    }

    /// Each case is the top and bottom radii on a right side of 80, and what they become.
    @Test(arguments: [[10, 75, 10, 70], [60, 50, 40, 40], [90, 0, 80, 0], [20, 30, 20, 30]] as [[CGFloat]])
    func unevenRadiiAreCappedByTheirNeighbours(radii: [CGFloat]) {
        let corners: RectangleCornerRadii = RectangleCornerRadii(bottomTrailing: radii[1], topTrailing: radii[0])
        let shape: Path = Path(roundedRect: rect(0, 0, 200, 80), cornerRadii: corners, style: .circular)
        let ends: [CGPoint] = shape.elements.compactMap(\.endPoint)
        let (top, bottom): (CGFloat, CGFloat) = (radii[2], 80 - radii[3])
        #expect(shape.letters == "mlclclclch")
        #expect(ends[0] == point(200, (top + bottom) / 2))
        #expect(ends[1] == point(200, bottom) && ends[8] == point(200, top))
        #expect(ends[3] == point(0, 80) && ends[4] == point(0, 80))
    }

    @Test func unevenContinuousCornersShareASideInProportion() {
        let corners: RectangleCornerRadii = RectangleCornerRadii(bottomTrailing: 30, topTrailing: 10)
        let shape: Path = Path { $0.addRoundedRect(in: rect(0, 0, 200, 48), cornerRadii: corners) }
        let ends: [CGPoint] = shape.elements.compactMap(\.endPoint)
        #expect(distance(ends[1], point(200, 12)) < 1e-9 && distance(ends[16], point(200, 12)) < 1e-9)
    }
}
