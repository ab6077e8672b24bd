/// Four pixels with 16 bits for each channel, which leaves room to multiply. Splitting them so needs no shuffle.
struct Channels {
    typealias Words = SIMD8<UInt16>

    var blueRed: Words
    var greenAlpha: Words

    @inline(__always)
    init(blueRed: Words, greenAlpha: Words) {
        self.blueRed = blueRed
        self.greenAlpha = greenAlpha
    }

    @inline(__always)
    init(_ pixels: Quad) {
        let words: Words = unsafeBitCast(pixels, to: Words.self)
        self.init(blueRed: words & Words(repeating: 255), greenAlpha: words &>> 8)
    }

    /// One value in `0...255` for all channels of each pixel.
    @inline(__always)
    init(uniform values: Quad) {
        let words: Words = unsafeBitCast(values | (values &<< 16), to: Words.self)
        self.init(blueRed: words, greenAlpha: words)
    }

    @inline(__always)
    var pixels: Quad { unsafeBitCast(blueRed | (greenAlpha &<< 8), to: Quad.self) }

    @inline(__always)
    var alpha: Channels { Channels(uniform: unsafeBitCast(greenAlpha, to: Quad.self) &>> 16) }

    @inline(__always)
    var inverse: Channels { map { $0 ^ Words(repeating: 255) } }

    /// Divides products of two channels by 255, rounding to nearest.
    @inline(__always)
    var normalized: Channels {
        map { product in
            let biased: Words = product &+ Words(repeating: 128)
            return (biased &+ (biased &>> 8)) &>> 8
        }
    }

    /// Limits sums of two channels to 255.
    @inline(__always)
    var saturated: Channels { map { ($0 | (Words.zero &- ($0 &>> 8))) & Words(repeating: 255) } }

    /// All ones where a difference has gone below zero.
    @inline(__always)
    var negatives: Channels { map { Words.zero &- ($0 &>> 15) } }

    @inline(__always)
    func atMost(_ limit: Channels) -> Channels { limit + ((self - limit) & (self - limit).negatives) }

    @inline(__always)
    func atLeast(_ limit: Channels) -> Channels { self - ((self - limit) & (self - limit).negatives) }

    @inline(__always)
    private func map(_ transform: (Words) -> Words) -> Channels {
        Channels(blueRed: transform(blueRed), greenAlpha: transform(greenAlpha))
    }

    @inline(__always)
    static func * (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed &* right.blueRed, greenAlpha: left.greenAlpha &* right.greenAlpha)
    }

    @inline(__always)
    static func + (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed &+ right.blueRed, greenAlpha: left.greenAlpha &+ right.greenAlpha)
    }

    @inline(__always)
    static func - (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed &- right.blueRed, greenAlpha: left.greenAlpha &- right.greenAlpha)
    }

    @inline(__always)
    static func & (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed & right.blueRed, greenAlpha: left.greenAlpha & right.greenAlpha)
    }

    /// These pixels, of which `coverage` shows, over `backdrop`.
    @inline(__always)
    func over(_ backdrop: Quad, coverage: Quad) -> Quad {
        let shown: Channels = Channels(uniform: coverage)
        return (self * shown + Channels(backdrop) * (alpha * shown).normalized.inverse).normalized.pixels
    }

    @inline(__always)
    func over(_ backdrop: Channels) -> Channels { self + (backdrop * alpha.inverse).normalized }
}
