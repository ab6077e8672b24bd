/// The pixels that a polygon may paint, and the pixel from which its edges are measured.
struct PolygonPlace {
    let area: PixelRect
    let cornerX: Int
    let cornerY: Int

    @inline(__always) var left: Int { area.minX &- cornerX }
    @inline(__always) var top: Int { area.minY &- cornerY }

    /// Starts a large area on a multiple of eight if it can, so that no group lies across two lines of the cache.
    @inline(__always)
    func aligned(within clip: PixelRect) -> PolygonPlace {
        var wider: PixelRect = area
        if area.width > 96 || area.height > 96, area.minX & ~7 >= clip.minX { wider.minX &= ~7 }
        return PolygonPlace(area: wider, cornerX: cornerX, cornerY: cornerY)
    }
}

extension PolygonPlace {
    /// The place of a polygon with these corners, whose pixels it asks for. Nil if the clip leaves none.
    @inline(__always)
    init?(low: SIMD2<Double>, high: SIMD2<Double>, on canvas: borrowing PixelCanvas) {
        let (first, last): (SIMD2<Double>, SIMD2<Double>) = (
            low.atLeast(canvas.clip.low), high.atMost(canvas.clip.high)
        )
        // Callers cut vast paths down. Past this size, single precision could not tell rows apart.
        guard first.x < last.x, first.y < last.y, high.x - low.x < 0x1p20, high.y - low.y < 0x1p20 else { return nil }
        self.init(area: PixelRect(low: first, high: last), cornerX: Int(low.floored.x), cornerY: Int(low.floored.y))
        canvas.pixels.prefetch(area)
    }
}
