/// Eight pixels with 16 bits for each channel, which leaves room to multiply. Splitting them so needs no shuffle.
struct Channels {
    var blueRed: Shorts
    var greenAlpha: Shorts

    @inline(__always)
    init(blueRed: Shorts, greenAlpha: Shorts) {
        self.blueRed = blueRed
        self.greenAlpha = greenAlpha
    }

    @inline(__always)
    init(_ pixels: Words) { self.init(blueRed: pixels.halves & 255, greenAlpha: pixels.halves >> 8) }

    /// One value for all channels of each pixel.
    @inline(__always)
    init(uniform values: Words) { self.init(blueRed: values.lowHalvesTwice, greenAlpha: values.lowHalvesTwice) }

    /// Shares in `0...1` as `0...255`.
    @inline(__always)
    init(coverage: Lanes) { self.init(uniform: (coverage * 255 + 0x1p23).bits) }

    @inline(__always)
    var pixels: Words { (blueRed | greenAlpha << 8).words }

    @inline(__always)
    var alpha: Channels { Channels(uniform: greenAlpha.words >> 16) }

    @inline(__always)
    var inverse: Channels { map { 255 - $0 } }

    /// Divides products of two channels by 255, rounding to nearest.
    @inline(__always)
    var normalized: Channels { map { ($0 + 128).highProducts(with: 257) } }

    /// Limits sums of two channels to 255.
    @inline(__always)
    var saturated: Channels { map { $0.atMost(255) } }

    /// All ones where a difference has gone below zero.
    @inline(__always)
    var negatives: Channels { map { $0.shiftedDown(by: 15) } }

    @inline(__always)
    func atMost(_ limit: Channels) -> Channels {
        Channels(blueRed: blueRed.atMost(limit.blueRed), greenAlpha: greenAlpha.atMost(limit.greenAlpha))
    }

    @inline(__always)
    func atLeast(_ limit: Channels) -> Channels {
        Channels(blueRed: blueRed.atLeast(limit.blueRed), greenAlpha: greenAlpha.atLeast(limit.greenAlpha))
    }

    @inline(__always)
    func map(_ transform: (Shorts) -> Shorts) -> Channels {
        Channels(blueRed: transform(blueRed), greenAlpha: transform(greenAlpha))
    }

    @inline(__always)
    static func * (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed * right.blueRed, greenAlpha: left.greenAlpha * right.greenAlpha)
    }

    @inline(__always)
    static func + (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed + right.blueRed, greenAlpha: left.greenAlpha + right.greenAlpha)
    }

    @inline(__always)
    static func - (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed - right.blueRed, greenAlpha: left.greenAlpha - right.greenAlpha)
    }

    @inline(__always)
    static func & (left: Channels, right: Channels) -> Channels {
        Channels(blueRed: left.blueRed & right.blueRed, greenAlpha: left.greenAlpha & right.greenAlpha)
    }

    @inline(__always)
    func over(_ backdrop: Channels) -> Channels { self + (backdrop * alpha.inverse).normalized }

    @inline(__always)
    func over(_ backdrop: Channels, coverage: Channels) -> Channels {
        (self * coverage + backdrop * (alpha * coverage).normalized.inverse).normalized
    }
}
