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
    /// The first and last groups of each row are painted as columns, and all between them is evenly covered.
    @inline(__always)
    fileprivate func fillRectangle(from low: SIMD2<Double>, to high: SIMD2<Double>, in area: PixelRect) {
        pixels.prefetch(area)
        let lastRow: Int = area.height &- 1
        let top: Float = Float(min(high.y, Double(area.minY &+ 1)) - low.y)
        let bottom: Float = Float(high.y - Double(area.maxY &- 1))

        @inline(__always)
        func paintEdge(x: Int) {
            let (left, right): (Lanes, Lanes) = (Lanes(Float(low.x - Double(x))), Lanes(Float(high.x - Double(x))))
            let shares: Lanes = ((Lanes.indices + 1).atMost(right) - Lanes.indices.atLeast(left)).atLeast(0)
            paintColumn(x: x, y: area.minY, rows: 1) { _ in shares * Lanes(top) }
            guard lastRow > 0 else { return }
            paintColumn(x: x, y: area.minY &+ 1, rows: lastRow &- 1) { _ in shares }
            paintColumn(x: x, y: area.maxY &- 1, rows: 1) { _ in shares * Lanes(bottom) }
        }

        let last: Int = (area.width &- 1) &>> 3
        paintEdge(x: area.minX)
        if last > 1 {
            let (x, count): (Int, Int) = (area.minX &+ 8, last &- 1)
            paintGroups(x: x, y: area.minY, count: count, rows: 1, coverage: top)
            if lastRow > 1 { paintGroups(x: x, y: area.minY &+ 1, count: count, rows: lastRow &- 1, coverage: 1) }
            if lastRow > 0 { paintGroups(x: x, y: area.maxY &- 1, count: count, rows: 1, coverage: bottom) }
        }
        if last > 0 { paintEdge(x: area.minX &+ 8 &* last) }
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
