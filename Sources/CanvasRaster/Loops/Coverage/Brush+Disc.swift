extension Loops {
    static func fillDisc(center: SIMD2<Double>, radius: Double, hole: Double, on canvas: borrowing PixelCanvas) {
        // A one-pixel ramp around a circle adds π/12 to its area, which a slightly smaller circle gives back.
        let outer: Double = (radius * radius - 1.0 / 12).squareRoot() + 0.5
        let inner: Double = hole > 0 ? (hole * hole - 1.0 / 12).squareRoot() + 0.5 : 0
        let low: SIMD2<Double> = (center - (outer - 0.5)).atLeast(canvas.clip.low)
        let high: SIMD2<Double> = (center + (outer - 0.5)).atMost(canvas.clip.high)
        guard low.x < high.x, low.y < high.y else { return }
        let area: PixelRect = PixelRect(low: low, high: high)
        canvas.pixels.prefetch(area)
        canvas.paint(Disc(center: center, outer: Float(outer), inner: Float(inner), area: area))
    }
}

private struct Disc: Mark {
    /// The centre, in pixel indices, as a whole pixel and the rest.
    let x: Int
    let y: Int
    let rest: SIMD2<Float>
    /// Coverage falls to 0 at `outer`, and the hole's does at `inner`.
    let outer: Float
    let inner: Float
    let area: PixelRect

    @inline(__always)
    init(center: SIMD2<Double>, outer: Float, inner: Float, area: PixelRect) {
        let middle: SIMD2<Double> = center.steadied - 0.5
        (x, y, self.outer, self.inner, self.area) = (Int(middle.x), Int(middle.y), outer, inner, area)
        rest = SIMD2(Float(middle.x - Double(x)), Float(middle.y - Double(y)))
    }

    @inline(__always) func paint(with brush: some Brush) { brush.fill(self, in: area) }

    @inline(__always) func rise(to row: Int) -> Float { Float(row &- y) - rest.y }

    /// Half the width of a circle at a distance from its middle.
    @inline(__always)
    static func halfChord(radius: Float, rise: Float) -> Float { max(radius * radius - rise * rise, 0).squareRoot() }
}

extension Brush {
    @inline(__always)
    fileprivate func fill(_ disc: Disc, in area: PixelRect) {
        guard disc.outer <= (Self.worksInRuns ? 48 : 20) else { return fillInBands(disc, in: area) }
        if disc.inner > 0 {
            paint(disc, from: area.minX, to: area.maxX, y: area.minY, rows: area.height, isRing: true)
        } else {
            paint(disc, from: area.minX, to: area.maxX, y: area.minY, rows: area.height, isRing: false)
        }
    }

    @inline(__always)
    private func paint(_ disc: Disc, from start: Int, to end: Int, y: Int, rows: Int, isRing: Bool) {
        forEachStep(from: start, to: end, by: 8) { x in
            let run: Lanes = Lanes(countingFrom: x &- disc.x) - Lanes(disc.rest.x)
            var row: Lanes = Lanes(Float(y &- disc.y))
            paintColumn(x: x, y: y, rows: rows) { _ in
                let rise: Lanes = row - Lanes(disc.rest.y)
                row += 1
                let distance: Lanes = (run * run + rise * rise).squareRoots
                let coverage: Lanes = (Lanes(disc.outer) - distance).clampedToUnit
                return isRing ? coverage - (Lanes(disc.inner) - distance).clampedToUnit : coverage
            }
        }
    }

    /// Measures distances only near the rim. The middle of a band of rows is solid, or a ring's hole.
    @inline(never)
    private func fillInBands(_ disc: Disc, in area: PixelRect) {
        let isRing: Bool = disc.inner > 0
        forEachStep(from: area.minY, to: area.maxY, by: 8) { y in
            let rows: Int = min(8, area.maxY &- y)
            let (top, bottom): (Float, Float) = (disc.rise(to: y), disc.rise(to: y &+ rows &- 1))
            // The margins cover rounding, and the centre's place within its pixel.
            let reach: Int = truncated(Disc.halfChord(radius: disc.outer + 0.01, rise: max(max(top, -bottom), 0))) &+ 1
            let core: Float = max((isRing ? disc.inner : disc.outer) - 1.01, 0)
            let even: Int = truncated(Disc.halfChord(radius: core, rise: max(-top, bottom))) &- 1
            let (left, right): (Int, Int) = (max(disc.x &- reach, area.minX), min(disc.x &+ reach &+ 1, area.maxX))
            let start: Int = left &+ (max(disc.x &- even &- left, 0) &+ 7) & ~7
            let groups: Int = (min(disc.x &+ even &+ 1, right) &- start) &>> 3
            guard groups > 0 else { return paint(disc, from: left, to: right, y: y, rows: rows, isRing: true) }
            paint(disc, from: left, to: start, y: y, rows: rows, isRing: true)
            if !isRing { paintGroups(x: start, y: y, count: groups, rows: rows, coverage: 1) }
            paint(disc, from: start &+ 8 &* groups, to: right, y: y, rows: rows, isRing: true)
        }
    }
}
