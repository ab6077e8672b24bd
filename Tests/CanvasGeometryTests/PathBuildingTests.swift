import CanvasGeometry
import Testing

struct PathBuildingTests {
    @Test func rectangleStartsTopLeftAndRunsClockwise() {
        #expect(Path(rect(1, 2, 30, 40)).description == "1 2 m 31 2 l 31 42 l 1 42 l h")
        #expect(Path(rect(31, 42, -30, -40)) == Path(rect(1, 2, 30, 40)))
    }

    @Test func ellipseStartsRightAndRunsViaTheBottom() {
        let expected: String =
            "20 20 m 20 31.0457 15.5228 40 10 40 c 4.47715 40 0 31.0457 0 20 c "
            + "0 8.95431 4.47715 0 10 0 c 15.5228 0 20 8.95431 20 20 c h"
        #expect(Path(ellipseIn: rect(0, 0, 20, 40)).description == expected)
    }

    @Test func nullRectangleAddsNothing() {
        let paths: [Path] = [Path(.null), Path(ellipseIn: .null), Path(roundedRect: .null, cornerRadius: 3), Path()]
        for path in paths { #expect(path.isEmpty && path.boundingRect.isNull && path.currentPoint == nil) }
    }

    @Test func lineAfterCloseContinuesFromTheStart() {
        var built: Path = path("9 9 m 9 8 l 1 1 m 5 1 l 5 4 l h")
        #expect(built.currentPoint == point(1, 1))
        built.closeSubpath()
        built.addLine(to: point(1, 8))
        #expect(built.description == "9 9 m 9 8 l 1 1 m 5 1 l 5 4 l h 1 8 l")
        #expect(built.length == 20)
    }

    @Test func drawingWithoutAMoveBeginsTheSubpath() {
        #expect(Path { $0.addLine(to: point(1, 2)) }.description == "1 2 m")
        #expect(Path { $0.addQuadCurve(to: point(3, 4), control: point(1, 2)) }.description == "1 2 m 1 2 3 4 q")
        #expect(Path { $0.closeSubpath() }.isEmpty)
    }

    @Test func addersApplyTheirTransforms() {
        let shift: CGAffineTransform = CGAffineTransform(translationX: 10, y: 0)
        var built: Path = Path(rect(0, 0, 1, 1))
        built.addLines([point(2, 2), point(3, 4)])
        built.addLines([])
        built.addRects([rect(0, 0, 2, 2)], transform: shift)
        built.addPath(path("0 0 m 1 1 2 0 q"), transform: shift)
        let expected: String = "0 0 m 1 0 l 1 1 l 0 1 l h 2 2 m 3 4 l 10 0 m 12 0 l 12 2 l 10 2 l h 10 0 m 11 1 12 0 q"
        #expect(built.description == expected)
    }

    @Test(arguments: [
        CGAffineTransform(2, 0, 0, 3, 4, 5), .init(2, 0, 0, 2, 1, 1), .init(-1, 0, 0, 1, 0, 0), .init(1, 2, 3, 4, 5, 6),
    ])
    func transformsMapEachElementInOrder(transform: CGAffineTransform) {
        var turn: Path = Path()
        turn.addArc(center: point(3, 4), radius: 5, startAngle: .degrees(30), endAngle: .degrees(390), clockwise: true)
        for shape in [Path(rect(1, 2, 3, 4)), Path(ellipseIn: rect(1, 2, 3, 4)), turn, path("1 2 m 3 4 5 6 q")] {
            let mapped: Path = shape.applying(transform)
            #expect(mapped.letters == shape.letters)
            #expect(zip(mapped.points, shape.points).allSatisfy { distance($0, $1.applying(transform)) < 1e-12 })
        }
    }

    @Test func equalityIgnoresHowAPathWasBuilt() {
        #expect(Path(rect(0, 0, 2, 1)) == path("0 0 m 2 0 l 2 1 l 0 1 l h"))
        #expect(Path(rect(0, 0, 2, 1)) != path("0 0 m 0 1 l 2 1 l 2 0 l h"))
    }

    @Test func oneEllipseStaysAnEllipseHoweverItIsBuilt() {
        let frame: CGRect = rect(1, 2, 6, 6)
        let paths: [Path] = [
            Path { $0.addEllipse(in: frame) },
            Path { $0.addPath(Path(ellipseIn: frame)) },
            Path(ellipseIn: rect(0, 0, 6, 6)).offsetBy(dx: 1, dy: 2),
            Path { path in
                path.addArc(center: point(4, 5), radius: 3, startAngle: .zero, endAngle: .degrees(360), clockwise: true)
                path.closeSubpath()
            },
        ]
        for path in paths {
            guard case .ellipse(let stored) = path.storage else { return #expect(Bool(false), "\(path)") }
            #expect(stored == frame)
        }
    }

    @Test func controlBoundsHoldControlPointsAndRefuseBadNumbers() {
        #expect(path("0 0 m 5 10 10 0 q").controlBounds == rect(0, 0, 10, 10))
        #expect(Path().controlBounds?.isNull == true)
        let bad: [Path] = [path("0 0 m nan 1 2 2 q"), path("0 -inf m"), Path(rect(0, 0, 1, .nan))]
        for path in bad { #expect(path.controlBounds == nil) }
    }
}
