/// A point in the plot. Its coordinates are plain `Double`s, which are quicker than `CGPoint`'s in long loops.
typealias PlotPoint = SIMD2<Double>

/// An unbroken run of a line's points.
struct Polyline: Equatable {
    var points: [PlotPoint] = []
    /// Whether points were dropped. What is left is then too dense to need a curve.
    var isReduced: Bool = false

    /// Splits a line at its NaN points, and thins it if it has several points to a column.
    ///
    /// Of the consecutive points in one column only the first, lowest, highest and last matter to the picture, so
    /// spikes survive. This is M4 aggregation (Jugel and others, 2014).
    static func pieces(
        of indices: Range<Int>, columnWidth: Double, plotWidth: Double, point: (Int) -> PlotPoint
    ) -> [Polyline] {
        let isDense: Bool = Double(indices.count) * columnWidth > 2 * plotWidth
        let columnsPerPoint: Double = 1 / columnWidth
        var pieces: [Polyline] = []
        var points: [PlotPoint] = []
        var column: Column = Column()
        var taken: Int = 0
        func endPiece() {
            column.flush(into: &points)
            if !points.isEmpty { pieces.append(Polyline(points: points, isReduced: points.count < taken)) }
            points = []
            taken = 0
        }
        for index: Int in indices {
            let next: PlotPoint = point(index)
            if next.x.isNaN || next.y.isNaN {
                endPiece()
                continue
            }
            taken += 1
            if !isDense {
                points.append(next)
            } else if next.x >= column.left && next.x < column.right {
                column.add(next)
            } else {
                column.flush(into: &points)
                let left: Double = (next.x * columnsPerPoint).rounded(.down) * columnWidth
                column = Column(left: left, right: left + columnWidth, first: next, low: next, high: next, last: next)
            }
        }
        endPiece()
        return pieces
    }

    private struct Column {
        var left: Double = .nan
        var right: Double = .nan
        var first: PlotPoint = .zero
        var low: PlotPoint = .zero
        var high: PlotPoint = .zero
        var last: PlotPoint = .zero
        var lowComesFirst: Bool = true

        mutating func add(_ point: PlotPoint) {
            if point.y < low.y {
                low = point
                lowComesFirst = false
            } else if point.y > high.y {
                high = point
                lowComesFirst = true
            }
            last = point
        }

        mutating func flush(into points: inout [PlotPoint]) {
            guard !left.isNaN else { return }
            points.append(first)
            for point: PlotPoint in lowComesFirst ? [low, high, last] : [high, low, last] where point != points.last {
                points.append(point)
            }
            self = Column()
        }
    }
}
