import CanvasGeometry
import Testing

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect { CGRectMake(x, y, width, height) }
func distance(_ first: CGPoint, _ second: CGPoint) -> CGFloat { hypot(first.x - second.x, first.y - second.y) }

/// The path that a description spells.
func path(_ description: String) -> Path { Path(description)! }

/// Expects the same kinds of element as `description` has, with points within `tolerance` of its points.
func expect(
    _ actual: Path, matches description: String, tolerance: CGFloat = 1e-3,
    sourceLocation: SourceLocation = #_sourceLocation
) {
    let expected: Path = path(description)
    let isNear: Bool = zip(actual.points, expected.points).allSatisfy { distance($0, $1) <= tolerance }
    #expect(actual.letters == expected.letters && isNear, "\(actual)", sourceLocation: sourceLocation)
}

extension Path {
    /// The operators of the description, such as "mllh".
    var letters: String { description.filter { "mlqch".contains($0) } }

    /// The dashes that show in a window, with no transform.
    func dashes(in window: CGRect, _ dash: [CGFloat], phase: CGFloat = 0, tolerance: Double = 0.1) -> Path {
        visibleStroke(
            StrokeStyle(dash: dash, dashPhase: phase), reach: 0, on: Extent(window), transform: .identity,
            tolerance: tolerance)
    }

    /// Every control point and end point.
    var points: [CGPoint] {
        var all: [CGPoint] = []
        for element in elements { element.forEachPoint { all.append($0) } }
        return all
    }

    /// Points along each segment, from Bernstein's polynomials and so independent of the code under test.
    func samples(each count: Int) -> [[CGPoint]] {
        var (start, current): (CGPoint, CGPoint) = (.zero, .zero)
        var result: [[CGPoint]] = []
        for element in elements {
            var controls: [CGPoint] = [current]
            element.forEachPoint { controls.append($0) }
            if element == .closeSubpath { controls.append(start) }
            current = controls[controls.count - 1]
            if case .move = element {
                start = current
            } else {
                result.append((0...count).map { Self.bezier(controls, at: Double($0) / Double(count)) })
            }
        }
        return result
    }

    private static func bezier(_ controls: [CGPoint], at parameter: Double) -> CGPoint {
        let degree: Int = controls.count - 1
        var sum: (x: Double, y: Double) = (0, 0)
        for index in 0...degree {
            let binomial: Double = index == 0 || index == degree ? 1 : Double(degree)
            let weight: Double = binomial * pow(parameter, Double(index)) * pow(1 - parameter, Double(degree - index))
            sum.x += weight * controls[index].x.native
            sum.y += weight * controls[index].y.native
        }
        return CGPoint(x: sum.x, y: sum.y)
    }
}
