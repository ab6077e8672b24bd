extension Loops {
    static func fillRectangle(from corner: SIMD2<Double>, to opposite: SIMD2<Double>, on canvas: borrowing PixelCanvas)
    {
        let low: SIMD2<Double> = corner.atMost(opposite).atLeast(canvas.clip.low).steadied
        let high: SIMD2<Double> = corner.atLeast(opposite).atMost(canvas.clip.high).steadied
        guard low.x < high.x, low.y < high.y else { return }
        canvas.paint(UprightRectangle(low: low, high: high, area: PixelRect(low: low, high: high)))
    }
}

private struct UprightRectangle: Mark {
    let low: SIMD2<Double>
    let high: SIMD2<Double>
    let area: PixelRect

    @inline(__always) func paint(with brush: some Brush) { brush.fillRectangle(from: low, to: high, in: area) }
}

extension Brush {
    /// All between the first and last groups of a row is evenly covered.
    @inline(__always)
    fileprivate func fillRectangle(from low: SIMD2<Double>, to high: SIMD2<Double>, in area: PixelRect) {
        @inline(__always)
        func shares(at x: Int) -> Lanes {
            let (left, right): (Lanes, Lanes) = (Lanes(Float(low.x - Double(x))), Lanes(Float(high.x - Double(x))))
            return ((Lanes.indices + 1).atMost(right) - Lanes.indices.atLeast(left)).atLeast(0)
        }
        let last: Int = (area.width &- 1) &>> 3
        let (left, right): (Lanes, Lanes) = (shares(at: area.minX), shares(at: area.minX &+ 8 &* last))
        @inline(__always)
        func paint(y: Int, rows: Int, coverage: Float) {
            paintColumn(x: area.minX, y: y, rows: rows) { _ in left * Lanes(coverage) }
            guard last > 0 else { return }
            paintGroups(x: area.minX &+ 8, y: y, count: last &- 1, rows: rows, coverage: coverage)
            paintColumn(x: area.minX &+ 8 &* last, y: y, rows: rows) { _ in right * Lanes(coverage) }
        }
        paint(y: area.minY, rows: 1, coverage: Float(min(high.y, Double(area.minY &+ 1)) - low.y))
        guard area.height > 1 else { return }
        let (y, rows): (Int, Int) = (area.minY &+ 1, area.height &- 2)
        if !paintShortRows(x: area.minX, y: y, rows: rows, groups: last &+ 1, left: left, right: right) {
            // Going row by row visits each line of the cache once.
            let step: Int = Self.worksInRuns ? rows : 1
            forEachStep(from: y, to: y &+ rows, by: step) { paint(y: $0, rows: step, coverage: 1) }
        }
        paint(y: area.maxY &- 1, rows: 1, coverage: Float(high.y - Double(area.maxY &- 1)))
    }
}

extension PixelRect {
    /// The pixels that a rectangle touches. No coordinate is negative.
    @inline(__always)
    init(low: SIMD2<Double>, high: SIMD2<Double>) {
        self.init(minX: Int(low.x), minY: Int(low.y), maxX: ceiling(high.x), maxY: ceiling(high.y))
    }

    @inline(__always) var low: SIMD2<Double> { SIMD2(Double(minX), Double(minY)) }
    @inline(__always) var high: SIMD2<Double> { SIMD2(Double(maxX), Double(maxY)) }
}
