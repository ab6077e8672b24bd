import CanvasGraphics
import TestSupport
import Testing

/// Strokes at their awkward places, against areas worked out by hand and against `strokedPath`.
struct StrokeTests {
    @Test(arguments: [CGLineJoin.miter, .bevel])
    func aLineThatDoublesBackCoversWhatOnePassCovers(join: CGLineJoin) throws {
        var random: Random = Random(state: 3)
        for round in 0..<150 {
            let start: CGPoint = CGPoint(x: random.choice(20) + 8, y: random.choice(48) + 8)
            let end: CGPoint = CGPoint(x: random.choice(20) + 36, y: random.choice(48) + 8)
            var line: Path = Path { $0.addLines(round % 2 == 0 ? [start, end, start] : [start, end]) }
            if round % 2 == 1 { line.closeSubpath() }
            let style: StrokeStyle = StrokeStyle(lineWidth: CGFloat(1 + random.choice(8)), lineJoin: join)
            let area: Double = try picture { $0.stroke(line, with: .color(.black), style: style) }.inkArea
            #expect(abs(area / (hypot(end.x - start.x, end.y - start.y) * style.lineWidth) - 1) < 0.02, "\(line)")
        }
    }

    @Test(arguments: [0.25, 0.5, 1, 2.5, 5, 12])
    func aRoundPenCoversWhatLiesWithinItsRadius(radius: Double) throws {
        var random: Random = Random(state: 5)
        for _ in 0..<3 {
            let points: [CGPoint] = (0..<4).map { _ in
                CGPoint(x: 14 + Double(random.choice(350)) / 10, y: 14 + Double(random.choice(350)) / 10)
            }
            func distance(_ x: Double, _ y: Double) -> Double {
                zip(points, points.dropFirst()).reduce(Double.infinity) { least, ends in
                    let (run, rise): (Double, Double) = (ends.1.x - ends.0.x, ends.1.y - ends.0.y)
                    let (across, down): (Double, Double) = (x - ends.0.x, y - ends.0.y)
                    let share: Double = min(max((across * run + down * rise) / (run * run + rise * rise), 0), 1)
                    return min(least, hypot(across - share * run, down - share * rise))
                }
            }
            let style: StrokeStyle = StrokeStyle(lineWidth: 2 * radius, lineCap: .round, lineJoin: .round)
            let drawn: Bitmap = try picture {
                $0.stroke(Path { $0.addLines(points) }, with: .color(.black), style: style)
            }
            var worst: Double = 0
            for index in 0..<drawn.width * drawn.height {
                let (x, y): (Double, Double) = (Double(index % drawn.width), Double(index / drawn.width))
                let gap: Double = distance(x + 0.5, y + 0.5) - radius
                // A Fibonacci lattice spreads the samples evenly.
                let inside: Int =
                    abs(gap) > 0.71
                    ? (gap < 0 ? 144 : 0)
                    : (0..<144).count {
                        distance(x + (Double($0) + 0.5) / 144, y + (Double($0 * 89 % 144) + 0.5) / 144) < radius
                    }
                worst = max(worst, abs(Double(drawn[Int(x), Int(y)].alpha) / 255 - Double(inside) / 144))
            }
            #expect(worst < 0.07, "\(points)")
        }
    }

    /// With a gap of 1 the caps of neighbours overlap, and with 5 they do not.
    @Test(arguments: [1.0, 5], [CGLineCap.butt, .round, .square])
    func dashesOfAStraightLineCoverTheirUnion(gap: Double, cap: CGLineCap) throws {
        let line: Path = polyline((10.3, 8.4), (45.1, 54.8))
        let style: StrokeStyle = StrokeStyle(lineWidth: 3, lineCap: cap, dash: [4, gap])
        let stroked: Bitmap = try picture { $0.stroke(line, with: .color(.black), style: style) }
        let filled: Bitmap = try picture { $0.fill(line.strokedPath(style), with: .color(.black)) }
        #expect(stroked.difference(from: filled).largest < (cap == .round ? 30 : 3))
    }

    @Test(arguments: [false, true], [3.0, 8])
    func aPenWiderThanItsArcSweepsASolidFanBeyondTheCenter(clockwise: Bool, radius: Double) throws {
        let arc: Path = Path {
            $0.addArc(
                center: CGPoint(x: 32, y: 32), radius: radius, startAngle: .degrees(20),
                endAngle: .degrees(clockwise ? -100 : 140), clockwise: clockwise)
        }
        let area: Double = try picture { $0.stroke(arc, with: .color(.black), lineWidth: 46) }.inkArea
        #expect(abs(area / (.pi / 3 * (pow(23 + radius, 2) + pow(23 - radius, 2))) - 1) < 0.02)
    }

    @Test(
        arguments: [
            "M30 30L30 30", "M30 30Z", "M30 30", "M30 30C30 30 30 30 30 30", "M20 20L20 20L44 30L44 30",
            "M20 20L44 30Z", "M20 20L44 30L32 25", "M20 40C50 10 14 10 44 40", "M20 30C60 30 0 30 44 30",
            "M20 20C20 20 44 40 44 40", "M20 20L22 21L20 22L44 23", "M20 20L40 20ZL20 40", "M20 20ZM40 40L40 40",
            "M30 30Q34 26 30 30", "M30 30C34 26 36 34 30 30Z",
        ], [CGLineCap.butt, .round, .square])
    func aStrokeIsItsOutlineFilled(data: String, cap: CGLineCap) throws {
        let path: Path = try Path(svg: data)
        for join in [CGLineJoin.miter, .round, .bevel] {
            let style: StrokeStyle = StrokeStyle(lineWidth: 14, lineCap: cap, lineJoin: join, miterLimit: 4)
            let stroked: Bitmap = try picture { $0.stroke(path, with: .color(.black), style: style) }
            let filled: Bitmap = try picture { $0.fill(path.strokedPath(style), with: .color(.black)) }
            #expect(stroked.difference(from: filled).largest < 100, "\(join)")
        }
    }
}
