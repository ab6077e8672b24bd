// The standard library's minimum, maximum and conversions check each lane in turn. These stay in vector registers.

/// Four pixels, or four coverage values in `0...255`.
typealias Quad = SIMD4<UInt32>
typealias Lanes = SIMD4<Float>

extension SIMD4<Float> {
    static var indices: Lanes { Lanes(0, 1, 2, 3) }

    /// Adding this leaves a whole number under 2²² in the low bits of the significand.
    private static var roundingBias: Lanes { Lanes(repeating: 0x1p23) }

    /// Converts values under 2²².
    @inline(__always)
    init(small values: Quad) {
        self = unsafeBitCast(values | Quad(repeating: 0x4B00_0000), to: Lanes.self) - .roundingBias
    }

    /// The nearest whole numbers to values in `0..<2²²`.
    @inline(__always)
    var nearest: Quad { unsafeBitCast(self + .roundingBias, to: Quad.self) & Quad(repeating: 0x3F_FFFF) }

    @inline(__always)
    var magnitudes: Lanes {
        unsafeBitCast(unsafeBitCast(self, to: Quad.self) & Quad(repeating: 0x7FFF_FFFF), to: Lanes.self)
    }

    /// NaN gives the limit.
    @inline(__always)
    func atMost(_ limit: Lanes) -> Lanes {
        var result: Lanes = limit
        for lane in indices { result[lane] = self[lane] < limit[lane] ? self[lane] : limit[lane] }
        return result
    }

    /// NaN gives the limit.
    @inline(__always)
    func atLeast(_ limit: Lanes) -> Lanes {
        var result: Lanes = limit
        for lane in indices { result[lane] = self[lane] > limit[lane] ? self[lane] : limit[lane] }
        return result
    }

    @inline(__always)
    var clampedToUnit: Lanes { atLeast(.zero).atMost(.one) }

    /// Values in `0...1` as `0...255`.
    @inline(__always)
    var bytes: Quad { (self * 255).nearest }
}

extension UnsafeMutablePointer<UInt32> {
    /// The four words from `index` on.
    subscript(quad index: Int) -> Quad {
        @inline(__always) get { UnsafeRawPointer(self + index).loadUnaligned(as: Quad.self) }
        @inline(__always) nonmutating set {
            UnsafeMutableRawPointer(self + index).storeBytes(of: newValue, as: Quad.self)
        }
    }
}

extension SIMD4<UInt32> {
    /// All ones in the first `count` lanes, and zero in the rest.
    @inline(__always)
    static func firstLanes(_ count: Int) -> Quad {
        let offsets: SIMD4<Int32> =
            SIMD4<Int32>(0, 1, 2, 3) &- SIMD4<Int32>(repeating: Int32(truncatingIfNeeded: count))
        return unsafeBitCast(offsets &>> 31, to: Quad.self)
    }
}

// These hide the standard library's, whose care for NaN keeps them from being one instruction.

@inline(__always)
func min(_ first: Float, _ second: Float) -> Float { first < second ? first : second }

@inline(__always)
func max(_ first: Float, _ second: Float) -> Float { first > second ? first : second }
