/// The four pixels of an image around each of four points.
struct Neighbors {
    private typealias Pairs = (UInt64, UInt64, UInt64, UInt64)

    private var upperOffsets: Quad
    private var lowerOffsets: Quad
    private var upper: Pairs
    private var lower: Pairs

    @inline(__always)
    mutating func locate(_ across: Quad, _ along: Quad, in source: PixelBuffer) {
        // A point on a row's centre takes nothing from the next, which may not exist.
        upperOffsets = source.offsets(across, along)
        lowerOffsets = source.offsets(across, along &+ (PixelBuffer.one - 1))
    }

    /// One pixel past the image's end may be read, and is ignored.
    @inline(__always)
    mutating func load(from source: PixelBuffer) {
        @inline(__always)
        func pair(_ offset: UInt32) -> UInt64 {
            UnsafeRawPointer(source.base + Int(offset)).loadUnaligned(as: UInt64.self)
        }
        upper = (pair(upperOffsets.x), pair(upperOffsets.y), pair(upperOffsets.z), pair(upperOffsets.w))
        lower = (pair(lowerOffsets.x), pair(lowerOffsets.y), pair(lowerOffsets.z), pair(lowerOffsets.w))
    }

    /// The bilinear samples at fixed-point places, scaled by `strength`. The four weights add up to just that.
    @inline(__always)
    func mixed(_ across: Quad, _ along: Quad, strength: Quad) -> Channels {
        let rightShare: Channels = Channels(uniform: across & (PixelBuffer.one - 1))
        let whole: Channels = Channels(uniform: strength)
        let (top, bottom): (Channels, Channels) = Self.split(whole, Channels(uniform: along & (PixelBuffer.one - 1)))
        return
            (Self.weighted(upper, Self.split(top, rightShare)) + Self.weighted(lower, Self.split(bottom, rightShare)))
            .shifted
    }

    /// A weight as two parts, of which the second is `share` 128ths of it.
    @inline(__always)
    private static func split(_ weight: Channels, _ share: Channels) -> (Channels, Channels) {
        let second: Channels.Words = (weight.blueRed &* share.blueRed &+ 64) &>> 7
        let first: Channels.Words = weight.blueRed &- second
        return (Channels(blueRed: first, greenAlpha: first), Channels(blueRed: second, greenAlpha: second))
    }

    @inline(__always)
    private static func weighted(_ pairs: Pairs, _ weights: (left: Channels, right: Channels)) -> Channels {
        let pixels: SIMD8<UInt32> = unsafeBitCast(pairs, to: SIMD8<UInt32>.self)
        return Channels(pixels.evenHalf) * weights.left + Channels(pixels.oddHalf) * weights.right
    }
}
