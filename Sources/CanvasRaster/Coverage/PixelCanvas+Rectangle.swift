extension PixelCanvas {
    /// Paints everything inside the clip.
    package func fillClip() {
        guard !clip.isEmpty else { return }
        let ink: FlatInk? = flatInk
        for y in clip.minY..<clip.maxY { paintSpan(x: clip.minX, y: y, count: clip.width, flatInk: ink, coverage: 1) }
    }

    /// Paints an upright rectangle with finite corners, giving each edge pixel its exact share.
    package func fillRectangle(from corner: SIMD2<Double>, to opposite: SIMD2<Double>) {
        let left: Double = max(min(corner.x, opposite.x), Double(clip.minX))
        let right: Double = min(max(corner.x, opposite.x), Double(clip.maxX))
        let top: Double = max(min(corner.y, opposite.y), Double(clip.minY))
        let bottom: Double = min(max(corner.y, opposite.y), Double(clip.maxY))
        guard left < right, top < bottom else { return }
        let firstColumn: Int = Int(left)
        let width: Int = ceiling(right) - firstColumn
        let start: Float = Float(left - Double(firstColumn))
        let end: Float = Float(right - Double(firstColumn))
        // A wide rectangle is a span between two edge groups. A narrow one is quicker in one piece.
        let middle: Int = width > 64 ? (width - 5) & ~3 : 0
        let shares: UnsafeMutablePointer<UInt32> = spareRow
        for index in stride(from: 0, to: width - middle, by: 4) {
            let columns: Lanes = .indices + Float(index == 0 ? 0 : index + middle)
            let covered: Lanes = (columns + 1).atMost(Lanes(repeating: end)) - columns.atLeast(Lanes(repeating: start))
            shares[quad: index] = unsafeBitCast(covered.atLeast(.zero), to: Quad.self)
        }
        preload(PixelRect(minX: firstColumn, minY: Int(top), maxX: firstColumn + width, maxY: ceiling(bottom)))
        let everywhere: FlatInk? = flatInk
        for y in Int(top)..<ceiling(bottom) {
            let ink: FlatInk? = everywhere ?? flatInk(forRow: y)
            let height: Float = Float(min(bottom, Double(y + 1)) - max(top, Double(y)))
            paintRow(x: firstColumn, y: y, count: middle > 0 ? 4 : width, flatInk: ink) {
                unsafeBitCast(shares[quad: $0], to: Lanes.self) * height
            }
            guard middle > 0 else { continue }
            paintSpan(x: firstColumn + 4, y: y, count: middle, flatInk: ink, coverage: height)
            paintRow(x: firstColumn + 4 + middle, y: y, count: width - 4 - middle, flatInk: ink) {
                unsafeBitCast(shares[quad: $0 &+ 4], to: Lanes.self) * height
            }
        }
    }
}

/// Rounds a value of at least 0 up, without the library call that baseline x86-64 makes for `rounded(.up)`.
@inline(__always)
func ceiling(_ value: Double) -> Int {
    let whole: Int = Int(value)
    return Double(whole) < value ? whole &+ 1 : whole
}
