extension PixelCanvas {
    /// Paints everything inside the clip.
    package func fillClip() {
        guard !clip.isEmpty else { return }
        for y in clip.minY..<clip.maxY { paintSpan(x: clip.minX, y: y, count: clip.width, coverage: 255) }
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
        let color: UInt32? = plainColor
        for y in Int(top)..<ceiling(bottom) {
            let height: Float = Float(min(bottom, Double(y + 1)) - max(top, Double(y)))

            @inline(__always)
            func paintEdge(from offset: Int, count: Int) {
                paintRow(x: firstColumn &+ offset, y: y, count: count, plainColor: color) { index in
                    let columns: Lanes = .indices + Float(offset &+ index)
                    let covered: Lanes =
                        (columns + 1).atMost(Lanes(repeating: end)) - columns.atLeast(Lanes(repeating: start))
                    return (covered.atLeast(.zero) * height).bytes
                }
            }

            if width <= 24 {
                paintEdge(from: 0, count: width)
                continue
            }
            let middle: Int = (width - 5) & ~3
            paintEdge(from: 0, count: 4)
            paintSpan(x: firstColumn + 4, y: y, count: middle, coverage: UInt32(height * 255 + 0.5))
            paintEdge(from: 4 + middle, count: width - 4 - middle)
        }
    }
}

/// Rounds a value of at least 0 up, without the library call that baseline x86-64 makes for `rounded(.up)`.
@inline(__always)
func ceiling(_ value: Double) -> Int {
    let whole: Int = Int(value)
    return Double(whole) < value ? whole &+ 1 : whole
}
