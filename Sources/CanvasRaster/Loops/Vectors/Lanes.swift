import Builtin

// The standard library's SIMD operations are loops over lanes, which the optimiser does not always turn back into
// vector instructions. These types name the compiler's own vector operations, which suit every processor.

/// Eight numbers.
struct Lanes: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, BitwiseCopyable {
    let raw: Builtin.Vec8xFPIEEE32

    @_transparent init(raw: Builtin.Vec8xFPIEEE32) { self.raw = raw }
    @_transparent init(_ values: SIMD8<Float>) { raw = values._storage._value }
    @_transparent init(_ value: Float) { self.init(SIMD8<Float>(repeating: value)) }
    @_transparent init(floatLiteral value: Float) { self.init(value) }
    @_transparent init(integerLiteral value: Float) { self.init(value) }
    /// Converts signed whole numbers.
    @_transparent init(_ values: Words) { raw = Builtin.sitofp_Vec8xInt32_Vec8xFPIEEE32(values.raw) }
    @_transparent init(bits: Words) { raw = Builtin.bitcast_Vec8xInt32_Vec8xFPIEEE32(bits.raw) }
    /// Eight whole numbers in a row.
    @_transparent init(countingFrom first: Int) { self.init(Words(UInt32(truncatingIfNeeded: first)) + .indices) }

    @_transparent static var indices: Lanes { Lanes(SIMD8<Float>(0, 1, 2, 3, 4, 5, 6, 7)) }

    @_transparent static func + (x: Lanes, y: Lanes) -> Lanes { Lanes(raw: Builtin.fadd_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent static func - (x: Lanes, y: Lanes) -> Lanes { Lanes(raw: Builtin.fsub_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent static func * (x: Lanes, y: Lanes) -> Lanes { Lanes(raw: Builtin.fmul_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent static func / (x: Lanes, y: Lanes) -> Lanes { Lanes(raw: Builtin.fdiv_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent static func += (x: inout Lanes, y: Lanes) { x = x + y }

    @_transparent
    static func < (x: Lanes, y: Lanes) -> LaneMask { LaneMask(raw: Builtin.fcmp_olt_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent
    static func <= (x: Lanes, y: Lanes) -> LaneMask { LaneMask(raw: Builtin.fcmp_ole_Vec8xFPIEEE32(x.raw, y.raw)) }
    @_transparent
    static func == (x: Lanes, y: Lanes) -> LaneMask { LaneMask(raw: Builtin.fcmp_oeq_Vec8xFPIEEE32(x.raw, y.raw)) }

    @_transparent var values: SIMD8<Float> { Builtin.reinterpretCast(raw) }
    @_transparent var bits: Words { Words(raw: Builtin.bitcast_Vec8xFPIEEE32_Vec8xInt32(raw)) }
    @_transparent var magnitudes: Lanes { Lanes(bits: bits & 0x7FFF_FFFF) }
    @_transparent var squareRoots: Lanes { Lanes(raw: Builtin.int_sqrt_Vec8xFPIEEE32(raw)) }

    /// The nearest whole numbers to values in `0..<2²³`. Adding 2²³ leaves them in the low bits of the significand.
    @_transparent var nearest: Words { (self + 0x1p23).bits & 0x7F_FFFF }
    /// Signed, and rounded towards zero. A lane whose value does not fit must not be used.
    @_transparent var wholeParts: Words { Words(raw: Builtin.fptosi_Vec8xFPIEEE32_Vec8xInt32(raw)) }
    /// Values in `0...1` as `0...255`.
    @_transparent var bytes: Words { (self * 255).nearest }

    /// Halving is exact, so the result is the same whether or not the processor fuses the two steps.
    @_transparent func lessHalf(of other: Lanes) -> Lanes {
        Lanes(raw: Builtin.int_fmuladd_Vec8xFPIEEE32(other.raw, Lanes(-0.5).raw, raw))
    }

    /// Changes the sign in each lane that is negative in `signs`.
    @_transparent func negated(where signs: Lanes) -> Lanes { Lanes(bits: bits ^ signs.bits & 0x8000_0000) }

    /// NaN gives the limit.
    @_transparent func atMost(_ limit: Lanes) -> Lanes { (self < limit).choose(self, or: limit) }
    /// NaN gives the limit.
    @_transparent func atLeast(_ limit: Lanes) -> Lanes { (limit < self).choose(self, or: limit) }
    @_transparent var clampedToUnit: Lanes { atLeast(0).atMost(1) }

    @inline(__always)
    var least: Float {
        var rest: Lanes = self
        rest = rest.atMost(rest.shuffled(SIMD8(4, 5, 6, 7, 0, 1, 2, 3)))
        rest = rest.atMost(rest.shuffled(SIMD8(2, 3, 0, 1, 6, 7, 4, 5)))
        return rest.atMost(rest.shuffled(SIMD8(1, 0, 3, 2, 5, 4, 7, 6))).values[0]
    }

    @inline(__always) var greatest: Float { -(0 - self).least }

    @inline(__always)
    var sum: Float {
        var rest: Lanes = self
        rest += rest.shuffled(SIMD8(4, 5, 6, 7, 0, 1, 2, 3))
        rest += rest.shuffled(SIMD8(2, 3, 0, 1, 6, 7, 4, 5))
        return (rest + rest.shuffled(SIMD8(1, 0, 3, 2, 5, 4, 7, 6))).values[0]
    }

    @_transparent
    private func shuffled(_ order: SIMD8<Int32>) -> Lanes {
        Lanes(raw: Builtin.shufflevector_Vec8xFPIEEE32_Vec8xInt32(raw, raw, order._storage._value))
    }
}

/// Yes or no for each of eight lanes.
struct LaneMask {
    let raw: Builtin.Vec8xInt1

    @_transparent
    static func first(_ count: Int) -> LaneMask { Words.indices < Words(UInt32(truncatingIfNeeded: count)) }

    @_transparent static func & (x: LaneMask, y: LaneMask) -> LaneMask {
        .init(raw: Builtin.and_Vec8xInt1(x.raw, y.raw))
    }
    @_transparent static func | (x: LaneMask, y: LaneMask) -> LaneMask {
        .init(raw: Builtin.or_Vec8xInt1(x.raw, y.raw))
    }

    /// A bit for each lane, the first one lowest.
    @_transparent var bits: UInt64 { UInt64(UInt8(Builtin.bitcast_Vec8xInt1_Int8(raw))) }

    @_transparent
    func choose(_ yes: Lanes, or no: Lanes) -> Lanes {
        Lanes(raw: Builtin.select_Vec8xInt1_Vec8xFPIEEE32(raw, yes.raw, no.raw))
    }

    @_transparent
    func choose(_ yes: Words, or no: Words) -> Words {
        Words(raw: Builtin.select_Vec8xInt1_Vec8xInt32(raw, yes.raw, no.raw))
    }
}

extension UnsafeMutablePointer<Float> {
    /// The eight numbers from `index` on.
    subscript(lanes index: Int) -> Lanes {
        @_transparent get { UnsafeRawPointer(self + index).loadUnaligned(as: Lanes.self) }
        @_transparent nonmutating set { UnsafeMutableRawPointer(self + index).storeBytes(of: newValue, as: Lanes.self) }
    }
}
