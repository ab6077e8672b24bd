/// A typeface at one size and angle.
struct Strike: Hashable {
    let typeface: Int
    /// From the em to pixels, with no translation.
    let transform: CGAffineTransform
}

/// Fills glyphs from boundaries that serve every place, and every size in half an octave.
struct GlyphOutlines: ~Copyable {
    private var rasterizer: Rasterizer = Rasterizer()
    private var boundaries: BoundedCache<UInt64, Boundary?> = BoundedCache(capacity: 1 << 16)
    /// From the em to the boundaries, which `reduction` then takes to pixels.
    private var transform: CGAffineTransform = .identity
    private var reduction: Double = 1
    private var seed: UInt64 = 0

    /// Chooses the strike for the glyphs that follow.
    mutating func select(_ strike: Strike) {
        let size: Double = max(strike.transform.largestScale, .leastNormalMagnitude)
        let largest: Double = size.binade * (size.significand > 1.42 ? 2 : size.significand > 1 ? 1.42 : 1)
        // Single precision drops the last bits, in which the sizes would differ.
        func scaled(_ entry: CGFloat) -> CGFloat { CGFloat(Float(entry.native / size * largest)) }
        let given: CGAffineTransform = strike.transform
        transform = CGAffineTransform(scaled(given.a), scaled(given.b), scaled(given.c), scaled(given.d), 0, 0)
        var hasher: StableHasher = StableHasher(seed: UInt64(truncatingIfNeeded: strike.typeface))
        hasher.mix(transform.a.native.bitPattern, transform.b.native.bitPattern)
        hasher.mix(transform.c.native.bitPattern, transform.d.native.bitPattern)
        (reduction, seed) = (size / largest, hasher.value)
    }

    /// Gives `canvas` the glyph's box about its origin, in pixels, and fills the glyph on what that returns.
    @inline(__always)
    mutating func fill(
        _ glyph: UInt32, outline: () -> Path, canvas: (Extent) -> (canvas: PixelCanvas, origin: SIMD2<Double>)
    ) {
        if let boundary: Boundary = boundary(of: glyph, outline: outline) {
            let (low, high): (SIMD2<Double>, SIMD2<Double>) = (boundary.low * reduction, boundary.high * reduction)
            let (canvas, origin) = canvas(Extent(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y))
            return rasterizer.fill(boundary, scale: reduction, offset: origin, on: canvas)
        }
        let path: Path = outline()
        var placement: CGAffineTransform = transform.scaledBy(x: CGFloat(reduction), y: CGFloat(reduction))
        let box: Extent = Extent(path.controlBounds ?? .null).applying(placement)
        guard !box.isEmpty else { return }
        let (canvas, origin) = canvas(box)
        (placement.tx, placement.ty) = (CGFloat(origin.x), CGFloat(origin.y))
        rasterizer.fill(path, transform: placement, isEvenOdd: false, on: canvas)
    }

    private mutating func boundary(of glyph: UInt32, outline: () -> Path) -> Boundary? {
        if let known: Boundary? = boundaries.value(for: seed &+ UInt64(glyph)) { return known }
        let boundary: Boundary? = rasterizer.boundary(of: outline(), transform: transform)
        boundaries.insert(boundary, for: seed &+ UInt64(glyph), cost: (boundary?.edgeCount ?? 0) + 10)
        return boundary
    }
}
