extension PixelCanvas {
    /// Discs beyond this radius need more than single precision.
    @inlinable package static var largestDiscRadius: Double { 4096 }

    /// Paints a disc, or a ring if it has a hole, taking each pixel's coverage from its distance to the centre.
    ///
    /// A hole's radius is 0 or at least 1.
    package func fillDisc(center: SIMD2<Double>, radius: Double, hole: Double = 0) {
        guard radius >= 0.75 else {
            // The ramp would flicker as so small a disc moved; a square of the same area does not.
            let halfSide: Double = radius * (Double.pi.squareRoot() / 2)
            return fillRectangle(from: center - halfSide, to: center + halfSide)
        }
        // A one-pixel ramp around a circle adds π/12 to its area, which a slightly smaller circle gives back.
        let outer: Double = (radius * radius - 1.0 / 12).squareRoot() + 0.5
        let inner: Double = hole > 0 ? (hole * hole - 1.0 / 12).squareRoot() + 0.5 : 0
        let left: Double = max(center.x - outer + 0.5, Double(clip.minX))
        let right: Double = min(center.x + outer - 0.5, Double(clip.maxX))
        let top: Double = max(center.y - outer + 0.5, Double(clip.minY))
        let bottom: Double = min(center.y + outer - 0.5, Double(clip.maxY))
        guard left < right, top < bottom else { return }
        let columns: Range<Int> = Int(left)..<ceiling(right)
        let rows: Range<Int> = Int(top)..<ceiling(bottom)
        preload(
            PixelRect(minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound))
        let disc: Disc = Disc(center: center - 0.5, outer: outer, inner: inner)
        let ink: FlatInk? = flatInk
        if radius <= 16, hole == 0, let ink {
            for y in rows { paint(disc, y: y, from: columns.lowerBound, to: columns.upperBound, ink, isRing: false) }
        } else if radius <= 16 {
            for y in rows { paint(disc, y: y, from: columns.lowerBound, to: columns.upperBound, ink, isRing: hole > 0) }
        } else {
            for y in rows { paintSpans(of: disc, y: y, columns: columns, ink) }
        }
    }

    /// Coverage falls to 0 at `outer`, and the hole's does at `inner`. The centre is in pixel indices.
    private struct Disc {
        let center: SIMD2<Double>
        let outer: Double
        let inner: Double
    }

    @_transparent
    private func paint(_ disc: Disc, y: Int, from start: Int, to end: Int, _ ink: FlatInk?, isRing: Bool) {
        let rise: Float = Float(Double(y) - disc.center.y)
        var run: Lanes = .indices + Float(Double(start) - disc.center.x)
        paintRow(x: start, y: y, count: end &- start, flatInk: ink) { _ in
            let distance: Lanes = (run * run + rise * rise).squareRoot()
            run += 4
            let coverage: Lanes = (Float(disc.outer) - distance).clampedToUnit
            return isRing ? coverage - (Float(disc.inner) - distance).clampedToUnit : coverage
        }
    }

    /// Measures distances only near the rim. The middle of a row is solid, or a ring's hole.
    private func paintSpans(of disc: Disc, y: Int, columns: Range<Int>, _ ink: FlatInk?) {
        let rise: Double = Double(y) - disc.center.y

        /// The columns whose centres lie within a radius.
        @inline(__always)
        func chord(_ radius: Double) -> Range<Int> {
            let square: Double = radius * radius - rise * rise
            let half: Double = radius > 0 && square > 0 ? square.squareRoot() : 0
            let lowest: Double = Double(columns.lowerBound)
            let highest: Double = Double(columns.upperBound)
            let start: Int = ceiling(min(max(disc.center.x - half, lowest), highest))
            return start..<ceiling(min(max(disc.center.x + half, lowest), highest))
        }

        let isRing: Bool = disc.inner > 0
        let touched: Range<Int> = chord(disc.outer)
        let middle: Range<Int> = chord((isRing ? disc.inner : disc.outer) - 1)
        guard middle.count > (isRing ? 8 : 48) else {
            return paint(disc, y: y, from: touched.lowerBound, to: touched.upperBound, ink, isRing: isRing)
        }
        // Whole groups of four keep the three pieces from sharing any.
        let start: Int = touched.lowerBound + (middle.lowerBound - touched.lowerBound + 3) & ~3
        let end: Int = start + (middle.upperBound - start) & ~3
        paint(disc, y: y, from: touched.lowerBound, to: start, ink, isRing: isRing)
        if !isRing { paintSpan(x: start, y: y, count: end - start, flatInk: ink, coverage: 1) }
        paint(disc, y: y, from: end, to: touched.upperBound, ink, isRing: isRing)
    }
}
