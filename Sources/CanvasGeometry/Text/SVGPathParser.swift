import Foundation

/// Turns the commands of SVG path data into a path.
struct SVGPathParser {
    private var scanner: SVGPathScanner
    private var path: Path = Path()
    private var current: Vector = .zero

    init(_ data: String) { scanner = SVGPathScanner(data) }

    mutating func parse() throws -> Path {
        var previous: Unicode.Scalar = "M"
        while !scanner.isAtEnd {
            var (command, isRelative): (Unicode.Scalar, Bool) = try scanner.command(isFirst: path.isEmpty)
            repeat {
                try run(command, after: previous, origin: isRelative ? current : .zero)
                current = path.currentPoint.map(Vector.init) ?? current
                previous = command
                if command == "M" { command = "L" }
            } while command != "Z" && scanner.isAtNumber
        }
        return path
    }

    private mutating func run(_ command: Unicode.Scalar, after previous: Unicode.Scalar, origin: Vector) throws {
        func point() throws -> CGPoint { (origin + (try scanner.pair())).point }
        switch command {
        case "M":
            path.move(to: try point())
        case "L":
            path.addLine(to: try point())
        case "H":
            path.addLine(to: Vector(x: origin.x + (try scanner.number()), y: current.y).point)
        case "V":
            path.addLine(to: Vector(x: current.x, y: origin.y + (try scanner.number())).point)
        case "C", "S":
            let first: CGPoint = command == "C" ? try point() : reflectedControl(if: previous == "C" || previous == "S")
            let second: CGPoint = try point()
            path.addCurve(to: try point(), control1: first, control2: second)
        case "Q", "T":
            let control: CGPoint =
                command == "Q" ? try point() : reflectedControl(if: previous == "Q" || previous == "T")
            path.addQuadCurve(to: try point(), control: control)
        case "A":
            let radii: Vector = try scanner.pair()
            let rotation: Angle = .degrees(try scanner.number())
            let (isLarge, isClockwise): (Bool, Bool) = (try scanner.flag(), try scanner.flag())
            addArc(
                to: Vector(try point()), radii: radii, rotation: rotation, isLarge: isLarge, isClockwise: isClockwise)
        default:
            path.closeSubpath()
        }
    }

    /// The first control point of a smooth curve, which mirrors the last one of a curve of its own kind.
    private func reflectedControl(if followsSameKind: Bool) -> CGPoint {
        switch followsSameKind ? path.list.last : nil {
        case .quadCurve(_, let control), .curve(_, _, let control): (current + (current - Vector(control))).point
        default: current.point
        }
    }

    /// Finds the centre as SVG's implementation notes do, in the space where the ellipse is a unit circle.
    private mutating func addArc(to end: Vector, radii: Vector, rotation: Angle, isLarge: Bool, isClockwise: Bool) {
        guard end != current else { return }
        let turned: Vector = ((end - current) * 0.5).rotated(by: -rotation.radians)
        let halfChord: Vector = Vector(x: turned.x / radii.x.magnitude, y: turned.y / radii.y.magnitude)
        guard let along: Vector = halfChord.direction else { return path.addLine(to: end.point) }
        // Radii too small to span the chord grow until they just do.
        let growth: Double = max(halfChord.length, 1)
        let sine: Double = min(halfChord.length, 1)
        let toCenter: Double = (1 - sine * sine).squareRoot() * (isLarge == isClockwise ? -1 : 1)
        let startRadius: Vector = -(along * sine + along.perpendicular * toCenter)
        let sweep: Double = isLarge ? 2 * (.pi - asin(sine)) : 2 * asin(sine)
        func toPath(_ unit: Vector) -> Vector {
            (Vector(x: unit.x * radii.x.magnitude, y: unit.y * radii.y.magnitude) * growth).rotated(
                by: rotation.radians)
        }
        let arc: EllipticalArc = EllipticalArc(
            center: current - toPath(startRadius), startRadius: toPath(startRadius),
            quarterRadius: toPath(startRadius.perpendicular), sweep: isClockwise ? sweep : -sweep)
        // An arc too flat to tell from its chord would only gain rounding errors from so distant a centre.
        guard sweep > 1e-7 else { return path.addLine(to: end.point) }
        arc.forEachCurve { path.append($0) }
        if case .curve(_, let first, let second) = path.list.last {
            path.list[path.list.count - 1] = .curve(to: end.point, control1: first, control2: second)
        }
    }
}
