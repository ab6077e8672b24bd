/// Reads four points of an image at once. The points are in fixed point, and lie inside it.
extension PixelBuffer {
    /// Positions are kept to a 128th of a pixel, which lets 32,767 pixels fit the significand of a `Float`.
    static var fractionBits: UInt32 { 7 }
    static var one: UInt32 { 1 << fractionBits }

    @inline(__always)
    func nearest(_ across: Quad, _ along: Quad) -> Channels {
        Channels(base[gathering: offsets(across &+ Self.one / 2, along &+ Self.one / 2)])
    }

    func cubic(_ across: Quad, _ along: Quad) -> Channels {
        Channels(
            Quad(cubic(across.x, along.x), cubic(across.y, along.y), cubic(across.z, along.z), cubic(across.w, along.w))
        )
    }

    @inline(__always)
    func offsets(_ across: Quad, _ along: Quad) -> Quad {
        (along &>> Self.fractionBits) &* UInt32(truncatingIfNeeded: stride) &+ (across &>> Self.fractionBits)
    }

    /// A Catmull-Rom sample at a fixed-point position.
    @inline(never)
    private func cubic(_ across: UInt32, _ along: UInt32) -> UInt32 {
        func taps(_ position: UInt32) -> (first: Int, weights: Lanes) {
            let share: Float = Float(position & (Self.one - 1)) / Float(Self.one)
            let curved: Lanes = Lanes(1, -2.5, 2, -0.5) + Lanes(-0.5, 1.5, -1.5, 0.5) * share
            return (
                Int(position >> Self.fractionBits) - 1,
                Lanes(0, 1, 0, 0) + (Lanes(-0.5, 0, 0.5, 0) + curved * share) * share
            )
        }
        let (columns, rows): ((first: Int, weights: Lanes), (first: Int, weights: Lanes)) = (taps(across), taps(along))
        var total: Lanes = .zero
        for y in 0..<4 {
            let line: UnsafeMutablePointer<UInt32> = row(min(max(rows.first &+ y, 0), height &- 1))
            for x in 0..<4 {
                total +=
                    Lanes(pixel: line[min(max(columns.first &+ x, 0), width &- 1)])
                    * (columns.weights[x] * rows.weights[y])
            }
        }
        // The filter overshoots, and no premultiplied channel may pass its alpha.
        return total.atMost(Lanes(repeating: min(total.w, 255))).atLeast(.zero).pixel
    }
}

extension Channels {
    /// Divides products of a channel and a weight in 256ths.
    @inline(__always)
    var shifted: Channels { Channels(blueRed: (blueRed &+ 128) &>> 8, greenAlpha: (greenAlpha &+ 128) &>> 8) }

    /// `strength` is in 256ths.
    @inline(__always)
    func scaled(by strength: Quad) -> Channels { (self * Channels(uniform: strength)).shifted }

    /// `share` is in 128ths.
    @inline(__always)
    func mixed(with other: Channels, by share: Channels) -> Channels {
        Channels(
            blueRed: Self.mix(blueRed, other.blueRed, by: share.blueRed),
            greenAlpha: Self.mix(greenAlpha, other.greenAlpha, by: share.greenAlpha))
    }

    @inline(__always)
    private static func mix(_ from: Words, _ to: Words, by share: Words) -> Words {
        from &+ unsafeBitCast(unsafeBitCast((to &- from) &* share &+ 64, to: SIMD8<Int16>.self) &>> 7, to: Words.self)
    }
}

extension UnsafeMutablePointer<UInt32> {
    subscript(gathering offsets: Quad) -> Quad {
        @inline(__always) get {
            Quad(self[Int(offsets.x)], self[Int(offsets.y)], self[Int(offsets.z)], self[Int(offsets.w)])
        }
    }
}
