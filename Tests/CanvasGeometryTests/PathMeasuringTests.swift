import CanvasGeometry
import Testing

struct PathMeasuringTests {
    @Test(
        arguments: [
            ("0 0 m 3 4 l 10 10 m 10 12 l h", 9), ("0 0 m 0.5 0 1 1 q", 1.478_942_857_5), ("0 0 m 10 0 0 0 q", 10),
            ("0 0 m 1 1 0 1 1 0 c", 1.828_427_124_7), ("1 1 m 1 1 1 1 1 1 c", 0),
            ("0 0 m 0 2 l nan 0 l 5 5 l 5 6 l", 3),
        ] as [(String, CGFloat)])
    func lengthMatchesTheClosedForm(description: String, length: CGFloat) {
        #expect(abs(path(description).length - length) < 1e-6)
    }

    @Test(arguments: 0..<20)
    func lengthAndBoundsMatchDenseSamples(seed: Int) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let shape: Path = random.path()
        let segments: [[CGPoint]] = shape.samples(each: 400)
        let chords: CGFloat = segments.flatMap { zip($0, $0.dropFirst()).map(distance) }.reduce(0, +)
        #expect(abs(shape.length - chords) < 0.01)

        let (xs, ys): ([CGFloat], [CGFloat]) = (segments.joined().map(\.x), segments.joined().map(\.y))
        let bounds: CGRect = shape.boundingRect
        let margins: [CGFloat] = [
            xs.min()! - bounds.minX, ys.min()! - bounds.minY, bounds.maxX - xs.max()!, bounds.maxY - ys.max()!,
        ]
        #expect(margins.allSatisfy { $0 > -1e-9 && $0 < 1e-3 })
    }

    @Test func boundsLeaveOutControlPoints() {
        #expect(path("0 0 m 0 8 6 8 6 0 c").boundingRect == rect(0, 0, 6, 6))
    }

    @Test func pointsAndTangentsGoByLength() throws {
        let corner: Path = path("0 0 m 30 0 l 30 10 l 30 10 l")
        #expect(corner.point(atFraction: 0.25) == point(10, 0))
        #expect(corner.point(atFraction: -1) == .zero && corner.point(atFraction: 2) == point(30, 10))
        #expect(corner.tangent(atFraction: 0.75) == CGVector(dx: 0, dy: 1))
        #expect(corner.tangent(atFraction: 1) == CGVector(dx: 0, dy: 1))

        let circle: Path = Path(ellipseIn: rect(-10, -10, 20, 20))
        let heading: CGVector = try #require(circle.tangent(atFraction: 1 / 12))
        #expect(distance(circle.point(atFraction: 1 / 12)!, point(8.660, 5)) < 0.01)
        #expect(distance(point(heading.dx, heading.dy), point(-0.5, 0.866)) < 0.01)
    }

    @Test func degeneratePathsHaveWhatPointsAndTangentsTheyCan() {
        #expect(path("0 0 m 0 0 0 5 5 5 c").tangent(atFraction: 0) == CGVector(dx: 0, dy: 1))
        #expect(path("3 4 m").point(atFraction: 0.5) == point(3, 4))
        #expect(path("3 4 m").tangent(atFraction: 0.5) == nil && Path().point(atFraction: 0) == nil)
    }

    @Test(arguments: 0..<12, [false, true])
    func containsAgreesWithFilledPixels(seed: Int, eoFill: Bool) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let shape: Path = random.path(0...64)
        let mask: CairoMask = CairoMask(filling: shape, eoFill: eoFill)
        let edges: CairoMask = CairoMask(stroking: shape, StrokeStyle(lineWidth: 0.3, lineJoin: .round))
        for _ in 0..<150 {
            let (x, y): (Int, Int) = (Int(random.number(0...64)), Int(random.number(0...64)))
            guard edges[x, y] == 0, mask[x, y] == 0 || mask[x, y] == 255 else { continue }
            let center: CGPoint = point(CGFloat(x) + 0.5, CGFloat(y) + 0.5)
            #expect(shape.contains(center, eoFill: eoFill) == (mask[x, y] == 255))
        }
    }

    @Test func containsCountsWindingsVerticesAndTheOutline() {
        let nested: Path = Path { $0.addRects([rect(0, 0, 9, 9), rect(3, 3, 3, 3)]) }
        #expect(nested.contains(point(4, 4)) && !nested.contains(point(4, 4), eoFill: true))
        #expect(nested.contains(point(9, 9)) && !nested.contains(point(9.001, 9)))
        let openDiamond: Path = path("5 0 m 10 5 l 5 10 l 0 5 l")
        #expect(openDiamond.contains(point(2, 5)) && !openDiamond.contains(point(-2, 5)))
        #expect(!openDiamond.contains(point(0, 0)) && !openDiamond.contains(point(.nan, 5)))
    }
}
