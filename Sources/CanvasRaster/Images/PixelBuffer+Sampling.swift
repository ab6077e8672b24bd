/// Reads four points of an image at once. Points outside it take the colour of its nearest edge.
extension PixelBuffer {
    /// Positions are kept to a 128th of a pixel, which lets 32,767 pixels fit the significand of a `Float`.
    static var fractionBits: UInt32 { 7 }
    static var one: UInt32 { 1 << fractionBits }

    /// Fixed-point distances from the centre of the first pixel, for coordinates along a side of the given length.
    @inline(__always)
    static func fixed(_ positions: Lanes, length: Int) -> Quad {
        ((positions - 0.5).atLeast(.zero).atMost(Lanes(repeating: Float(length &- 1))) * Float(one)).nearest
    }

    @inline(__always)
    func nearest(_ across: Quad, _ along: Quad) -> Channels {
        Channels(base[gathering: offsets(across &+ Self.one / 2, along &+ Self.one / 2)])
    }

    /// One pixel past the image's end may be read, and is ignored.
    @inline(__always)
    func bilinear(_ across: Quad, _ along: Quad) -> Channels {
        let rightShare: Channels = Channels(uniform: across & (Self.one - 1))
        let upper: Channels = mixedPairs(at: offsets(across, along), by: rightShare)
        let lower: Channels = mixedPairs(at: offsets(across, along &+ (Self.one - 1)), by: rightShare)
        return upper.mixed(with: lower, by: Channels(uniform: along & (Self.one - 1)))
    }

    func cubic(_ across: Quad, _ along: Quad) -> Channels {
        Channels(
            Quad(cubic(across.x, along.x), cubic(across.y, along.y), cubic(across.z, along.z), cubic(across.w, along.w))
        )
    }

    @inline(__always)
    private func offsets(_ across: Quad, _ along: Quad) -> Quad {
        (along &>> Self.fractionBits) &* UInt32(truncatingIfNeeded: stride) &+ (across &>> Self.fractionBits)
    }

    @inline(__always)
    private func mixedPairs(at offsets: Quad, by share: Channels) -> Channels {
        Channels(base[gathering: offsets]).mixed(with: Channels((base + 1)[gathering: offsets]), by: share)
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
