import Testing

@testable import CairoCharts

struct GeometryTests {
    private static let stacks: [(MarkStackingMethod, [Double], [[Double]])] = [
        (.standard, [3, -2, 4, -1], [[0, 3], [0, -2], [3, 7], [-2, -3]]),
        (.normalized, [1, 3], [[0, 25], [25, 100]]),
        (.normalized, [0, 0], [[0, 0], [0, 0]]),
        (.center, [2, 4], [[-3, -1], [-1, 3]]),
        (.unstacked, [2, 4], [[0, 2], [0, 4]]),
    ]

    @Test(arguments: stacks)
    func barsStack(method: MarkStackingMethod, values: [Double], spans: [[Double]]) throws {
        #expect(try model { stack(values, method) }.marks.list.marks.map { [$0.y.start, $0.y.end] } == spans)
    }

    @Test func aRaggedAreaIsSampledWhereItsNeighboursAre() {
        let layers: [AreaEdges] = AreaStack.stack(
            [AreaEdges(positions: [1, 2, 3], ends: [1, 9, 1]), AreaEdges(positions: [1, 3], ends: [2, 4])],
            by: .standard)
        #expect(layers[0] == AreaEdges(positions: [1, 2, 3], starts: [0, 0, 0], ends: [1, 9, 1]))
        #expect(layers[1] == AreaEdges(positions: [1, 2, 3], starts: [1, 9, 1], ends: [3, 12, 5]))
    }

    @Test func anAreaThatStopsUnderAnotherLeavesNoHole() {
        let layers: [AreaEdges] = AreaStack.stack(
            [AreaEdges(positions: [1, 2], ends: [5, 5]), AreaEdges(positions: [1, 2, 3], ends: [1, 1, 1])],
            by: .standard)
        #expect(layers[0].ends == [5, 5, 0])
        #expect(layers[1].starts == layers[0].ends)
    }

    private func trace(_ method: InterpolationMethod, _ points: [PlotPoint]) -> [PlotPoint] {
        var traced: [PlotPoint] = []
        method.trace(points) { traced += ($0.map { [$0.0, $0.1] } ?? []) + [$1] }
        return traced
    }

    @Test func stepsTurnWhereTheirNamesSay() {
        let points: [PlotPoint] = [[0, 0], [4, 2]]
        #expect(trace(.stepStart, points) == [[0, 2], [4, 2]])
        #expect(trace(.stepCenter, points) == [[2, 0], [2, 2], [4, 2]])
        #expect(trace(.stepEnd, points) == [[4, 0], [4, 2]])
    }

    @Test(arguments: [InterpolationMethod.cardinal, .catmullRom, .catmullRom(alpha: 0), .monotone])
    func aCurveIsLevelAtASymmetricPeak(method: InterpolationMethod) {
        let traced: [PlotPoint] = trace(method, [[0, 0], [6, 6], [12, 0]])
        let expected: [PlotPoint] = [[2, 2], [4, 6], [6, 6], [8, 6], [10, 2], [12, 0]]
        #expect(traced.count == 6 && zip(traced, expected).allSatisfy { abs($0.x - $1.x) + abs($0.y - $1.y) < 1e-9 })
    }

    @Test func aMonotoneCurveNeverOvershoots() {
        var generator: SeededGenerator = SeededGenerator(seed: 5)
        // Rounding repeats some x values.
        let xs: [Double] = (0..<300).map { _ in Double.random(in: 0...400, using: &generator).rounded() }.sorted()
        let points: [PlotPoint] = xs.map { PlotPoint($0, .random(in: 0...100, using: &generator)) }
        let traced: [PlotPoint] = trace(.monotone, points)
        let strays: [Int] = traced.indices.filter {
            !(abs(traced[$0].y - (points[$0 / 3].y + points[$0 / 3 + 1].y) / 2) <= abs(
                points[$0 / 3].y - points[$0 / 3 + 1].y) / 2 + 1e-9)
        }
        #expect(traced.count == 3 * 299 && strays.isEmpty)
    }

    @Test func aDenseLineKeepsEachColumnsExtremesAndEnds() {
        var generator: SeededGenerator = SeededGenerator(seed: 6)
        let points: [PlotPoint] = (0..<5_000).map {
            PlotPoint(Double($0) / 100, .random(in: 0...100, using: &generator))
        }
        let pieces: [Polyline] = Polyline.pieces(of: points.indices, columnWidth: 1, plotWidth: 50) { points[$0] }
        #expect(pieces.count == 1 && pieces[0].points.count <= 200)
        func summary(_ all: [PlotPoint], column: Int) -> [Double?] {
            let ys: [Double] = all.filter { Int($0.x) == column }.map(\.y)
            return [ys.first, ys.min(), ys.max(), ys.last]
        }
        #expect((0..<50).allSatisfy { summary(pieces[0].points, column: $0) == summary(points, column: $0) })
    }

    @Test func aSectorIsInsetAndRounded() {
        let quarter: Sector = Sector(center: .zero, innerRadius: 50, outerRadius: 100, start: 0, end: .pi / 2, inset: 4)
        let bounds: CGRect = quarter.path.boundingRect
        let reach: Double = (100.0 * 100 - 4 * 4).squareRoot()
        #expect(
            abs(bounds.minX - 4) + abs(bounds.maxY + 4) + abs(bounds.maxX - reach) + abs(bounds.minY + reach) < 0.01)
        var rounded: Sector = quarter
        rounded.cornerRadius = 10
        for corner: CGPoint in [
            CGPoint(x: 5, y: -98), CGPoint(x: 98, y: -5), CGPoint(x: 5, y: -51), CGPoint(x: 51, y: -5),
        ] {
            #expect(quarter.path.contains(corner) && !rounded.path.contains(corner))
        }
        #expect(rounded.path.contains(CGPoint(x: 5, y: -75)) && !rounded.path.contains(CGPoint(x: 30, y: -30)))
    }
}
