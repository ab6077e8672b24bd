extension Loops {
    static func fillClip(of canvas: borrowing PixelCanvas) {
        guard !canvas.clip.isEmpty else { return }
        canvas.pixels.prefetch(canvas.clip)
        canvas.paint(WholePixels(area: canvas.clip))
    }

    /// Seven bytes past the end of each of the mask's rows must be zero.
    static func fill(mask: UnsafePointer<UInt8>, stride: Int, at place: PixelRect, on canvas: borrowing PixelCanvas) {
        let area: PixelRect = canvas.clip.intersection(place)
        guard !area.isEmpty else { return }
        canvas.pixels.prefetch(area)
        let corner: UnsafePointer<UInt8> = mask + ((area.minY &- place.minY) &* stride &+ area.minX &- place.minX)
        canvas.paint(ByteMask(corner: corner, stride: stride, area: area))
    }
}

private struct WholePixels: Mark {
    let area: PixelRect

    @inline(__always)
    func paint(with brush: some Brush) {
        brush.fill(x: area.minX, y: area.minY, width: area.width, rows: area.height)
    }
}

private struct ByteMask: Mark {
    let corner: UnsafeRawPointer
    let stride: Int
    let area: PixelRect

    @inline(__always)
    func paint(with brush: some Brush) {
        forEachStep(to: area.height, by: 32) { y in
            forEachStep(to: area.width, by: 8) { x in
                let top: UnsafeRawPointer = corner + (y &* stride &+ x)
                brush.paintColumn(x: area.minX &+ x, y: area.minY &+ y, rows: min(32, area.height &- y)) { row in
                    let bytes: SIMD8<UInt8> = top.loadUnaligned(fromByteOffset: row &* stride, as: SIMD8<UInt8>.self)
                    return Lanes(Words(widening: bytes)) * Lanes(1 / 255 as Float)
                }
            }
        }
    }
}
