/// A glyph and the place of its origin.
package struct PlacedGlyph: Sendable {
    package let index: UInt32
    package let x: Double
    package let y: Double
    /// The characters that it shows, as offsets in its text's UTF-8. Only the first glyph of a cluster has any.
    package let bytes: Range<Int>

    @inlinable
    package init(index: UInt32, x: Double, y: Double, bytes: Range<Int>) {
        self.index = index
        self.x = x
        self.y = y
        self.bytes = bytes
    }
}

/// Paints small text from cached masks. It belongs to one thread.
///
/// The masks of a run are added up before they are blended, so joined letters show no seam and no darker overlap.
package struct GlyphPainter: ~Copyable {
    struct Stamp {
        let mask: GlyphMaskCache.Mask
        let x: Int
        let y: Int
    }

    /// Beyond this many pixels an em, masks would take more room than they save time.
    package static var largestSize: Double { 64 }
    /// How many ems a glyph may reach from its origin.
    package static var largestReach: Double { 16 }

    private var cache: GlyphMaskCache = GlyphMaskCache()
    private var stamps: ScratchArray<Stamp> = ScratchArray()
    private var sum: ScratchArray<UInt8> = ScratchArray()

    package init() {}

    /// Paints glyphs of one typeface, whose em measures `scale` before `transform` takes it to pixels.
    package mutating func paint(
        _ glyphs: ArraySlice<PlacedGlyph>, typeface: Int, scale: SIMD2<Double>, transform: CGAffineTransform,
        on canvas: borrowing PixelCanvas, color: SIMD4<Float>, outline: (UInt32) -> Path
    ) {
        select(typeface: typeface, scale: scale, transform: transform)
        let margin: Int = Int(Self.largestSize * Self.largestReach)
        let near: PixelRect = canvas.clip.expanded(x: margin, y: margin)
        let (low, high): (SIMD2<Double>, SIMD2<Double>) = (
            SIMD2(Double(near.minX), Double(near.minY)), SIMD2(Double(near.maxX), Double(near.maxY))
        )
        let phases: Int = GlyphMaskCache.phases
        var area: PixelRect = PixelRect(minX: .max, minY: .max, maxX: .min, maxY: .min)
        stamps.count = 0
        for glyph in glyphs {
            let point: SIMD2<Double> = transform.map(SIMD2(glyph.x, glyph.y))
            guard point.x > low.x, point.x < high.x, point.y > low.y, point.y < high.y else { continue }
            let steps: SIMD2<Double> = (point + Double(margin)) * Double(phases) + 0.5
            let (column, phaseX): (Int, Int) = Int(steps.x).quotientAndRemainder(dividingBy: phases)
            let (row, phaseY): (Int, Int) = Int(steps.y).quotientAndRemainder(dividingBy: phases)
            let mask: GlyphMaskCache.Mask = cache.mask(of: glyph.index, phaseX: phaseX, phaseY: phaseY) {
                outline(glyph.index)
            }
            let (x, y): (Int, Int) = (column &- margin &+ Int(mask.x), row &- margin &+ Int(mask.y))
            let box: PixelRect = PixelRect(minX: x, minY: y, maxX: x &+ Int(mask.width), maxY: y &+ Int(mask.height))
            guard !box.intersection(canvas.clip).isEmpty else { continue }
            area = PixelRect(
                minX: min(area.minX, x), minY: min(area.minY, y), maxX: max(area.maxX, box.maxX),
                maxY: max(area.maxY, box.maxY))
            stamps.append(Stamp(mask: mask, x: x, y: y))
        }
        guard stamps.count > 0 else { return }

        let stride: Int = area.width + 16
        sum.count = 0
        sum.extend(to: stride * area.height, with: 0)
        for index in 0..<stamps.count {
            let stamp: Stamp = stamps[index]
            add(stamp.mask, to: sum.base + (stamp.y &- area.minY) &* stride + (stamp.x &- area.minX), stride: stride)
        }
        var inked: PixelCanvas = copy canvas
        inked.ink = .color(color)
        loops.fill(mask: sum.base, stride: stride, at: area, on: inked)
    }

    /// Fills larger glyphs one by one, so no two may share a pixel. None may be vast, or far from the canvas.
    package mutating func fill(
        _ glyphs: ArraySlice<PlacedGlyph>, typeface: Int, scale: SIMD2<Double>, transform: CGAffineTransform,
        on canvas: PixelCanvas, outline: (UInt32) -> Path
    ) {
        select(typeface: typeface, scale: scale, transform: transform)
        for glyph in glyphs {
            cache.fill(glyph.index, at: transform.map(SIMD2(glyph.x, glyph.y)), on: canvas) { outline(glyph.index) }
        }
    }

    @inline(__always)
    private mutating func select(typeface: Int, scale: SIMD2<Double>, transform: CGAffineTransform) {
        var toPixels: CGAffineTransform = transform.scaledBy(x: CGFloat(scale.x), y: CGFloat(scale.y))
        (toPixels.tx, toPixels.ty) = (0, 0)
        cache.select(Strike(typeface: typeface, transform: toPixels))
    }

    @inline(__always)
    private func add(_ mask: GlyphMaskCache.Mask, to corner: UnsafeMutablePointer<UInt8>, stride: Int) {
        typealias Row = SIMD16<UInt8>
        var column: Int = 0
        while column < mask.stride {
            var source: UnsafeRawPointer = UnsafeRawPointer(cache.bytes.base + Int(mask.offset) + column)
            var target: UnsafeMutableRawPointer = UnsafeMutableRawPointer(corner + column)
            for _ in 0..<mask.height {
                let added: Row = source.loadUnaligned(as: Row.self)
                let total: Row = target.loadUnaligned(as: Row.self) &+ added
                target.storeBytes(of: total.replacing(with: Row(repeating: 255), where: total .< added), as: Row.self)
                source += mask.stride
                target += stride
            }
            column &+= 16
        }
    }
}
