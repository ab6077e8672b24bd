import Builtin

/// Eight pixels, or eight whole numbers. Arithmetic wraps.
struct Words: ExpressibleByIntegerLiteral, BitwiseCopyable {
    let raw: Builtin.Vec8xInt32

    @_transparent init(raw: Builtin.Vec8xInt32) { self.raw = raw }
    @_transparent init(_ values: SIMD8<UInt32>) { raw = values._storage._value }
    @_transparent init(_ value: UInt32) { self.init(SIMD8<UInt32>(repeating: value)) }
    @_transparent init(integerLiteral value: UInt32) { self.init(value) }
    @_transparent init(widening bytes: SIMD8<UInt8>) { raw = Builtin.zext_Vec8xInt8_Vec8xInt32(bytes._storage._value) }

    @_transparent
    init(eachLane value: (Int) -> UInt32) {
        self.init(SIMD8<UInt32>(value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)))
    }

    @_transparent static var indices: Words { Words(SIMD8<UInt32>(0, 1, 2, 3, 4, 5, 6, 7)) }

    @_transparent static func + (x: Words, y: Words) -> Words { Words(raw: Builtin.add_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func - (x: Words, y: Words) -> Words { Words(raw: Builtin.sub_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func * (x: Words, y: Words) -> Words { Words(raw: Builtin.mul_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func & (x: Words, y: Words) -> Words { Words(raw: Builtin.and_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func | (x: Words, y: Words) -> Words { Words(raw: Builtin.or_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func ^ (x: Words, y: Words) -> Words { Words(raw: Builtin.xor_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func << (x: Words, y: Words) -> Words { Words(raw: Builtin.shl_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func >> (x: Words, y: Words) -> Words { Words(raw: Builtin.lshr_Vec8xInt32(x.raw, y.raw)) }
    @_transparent static func == (x: Words, y: Words) -> LaneMask {
        .init(raw: Builtin.cmp_eq_Vec8xInt32(x.raw, y.raw))
    }

    /// Takes the numbers as signed.
    @_transparent static func < (x: Words, y: Words) -> LaneMask {
        .init(raw: Builtin.cmp_slt_Vec8xInt32(x.raw, y.raw))
    }
    @_transparent static func += (x: inout Words, y: Words) { x = x + y }

    /// The absolute values, if the numbers are taken as signed.
    @_transparent var magnitudes: Words { Words(raw: Builtin.int_smax_Vec8xInt32(raw, (0 - self).raw)) }
    @_transparent func atMost(_ limit: Words) -> Words { Words(raw: Builtin.int_smin_Vec8xInt32(raw, limit.raw)) }

    @_transparent var values: SIMD8<UInt32> { Builtin.reinterpretCast(raw) }
    @_transparent var halves: Shorts { Shorts(raw: Builtin.bitcast_Vec8xInt32_Vec16xInt16(raw)) }

    /// The low half of each word, in both of its halves.
    @_transparent
    var lowHalvesTwice: Shorts {
        let order: SIMD16<Int32> = SIMD16<Int32>(0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14)
        return Shorts(raw: Builtin.shufflevector_Vec16xInt16_Vec16xInt32(halves.raw, halves.raw, order._storage._value))
    }

    /// The lanes that `indices` name.
    @_transparent
    func picking(_ indices: Words) -> Words {
        #if AVX2
            // The optimiser does not always see this one instruction in the loop below.
            Words(raw: Builtin.int_x86_avx2_permd(raw, indices.raw))
        #else
            Words { UInt32(Builtin.extractelement_Vec8xInt32_Int32(raw, indices.values[$0]._value)) }
        #endif
    }

    /// Adds byte to byte, with no carry.
    @_transparent
    func addingBytes(of other: Words) -> Words {
        let sum: Builtin.Vec32xInt8 = Builtin.add_Vec32xInt8(
            Builtin.bitcast_Vec8xInt32_Vec32xInt8(raw), Builtin.bitcast_Vec8xInt32_Vec32xInt8(other.raw))
        return Words(raw: Builtin.bitcast_Vec32xInt8_Vec8xInt32(sum))
    }

    @_transparent
    func subtractingBytes(of other: Words) -> Words {
        let difference: Builtin.Vec32xInt8 = Builtin.sub_Vec32xInt8(
            Builtin.bitcast_Vec8xInt32_Vec32xInt8(raw), Builtin.bitcast_Vec8xInt32_Vec32xInt8(other.raw))
        return Words(raw: Builtin.bitcast_Vec32xInt8_Vec8xInt32(difference))
    }

    /// The pixels' red, green and blue bytes, and then eight bytes of no meaning.
    @_transparent
    var packedAsRGB: Words {
        let order: SIMD32<Int32> = SIMD32<Int32>(
            2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 18, 17, 16, 22, 21, 20, 26, 25, 24, 30, 29, 28, 31, 31, 31, 31, 31,
            31, 31, 31)
        let bytes: Builtin.Vec32xInt8 = Builtin.bitcast_Vec8xInt32_Vec32xInt8(raw)
        let packed: Builtin.Vec32xInt8 = Builtin.shufflevector_Vec32xInt8_Vec32xInt32(
            bytes, bytes, order._storage._value)
        return Words(raw: Builtin.bitcast_Vec32xInt8_Vec8xInt32(packed))
    }

    /// The word before each of these, in a row where they come after `earlier`.
    @_transparent
    func following(_ earlier: Words) -> Words {
        let order: SIMD8<Int32> = SIMD8<Int32>(7, 8, 9, 10, 11, 12, 13, 14)
        return Words(raw: Builtin.shufflevector_Vec8xInt32_Vec8xInt32(earlier.raw, raw, order._storage._value))
    }

    /// Sorts eight pairs of words into the first of each and the second of each.
    @_transparent
    static func split(_ pairs: SIMD8<UInt64>) -> (Words, Words) {
        let all: Builtin.Vec16xInt32 = Builtin.bitcast_Vec8xInt64_Vec16xInt32(pairs._storage._value)
        let even: SIMD8<Int32> = SIMD8<Int32>(0, 2, 4, 6, 8, 10, 12, 14)
        let odd: SIMD8<Int32> = SIMD8<Int32>(1, 3, 5, 7, 9, 11, 13, 15)
        return (
            Words(raw: Builtin.shufflevector_Vec16xInt32_Vec8xInt32(all, all, even._storage._value)),
            Words(raw: Builtin.shufflevector_Vec16xInt32_Vec8xInt32(all, all, odd._storage._value))
        )
    }
}

/// Sixteen numbers of 16 bits. Arithmetic wraps.
struct Shorts: ExpressibleByIntegerLiteral, BitwiseCopyable {
    let raw: Builtin.Vec16xInt16

    @_transparent init(raw: Builtin.Vec16xInt16) { self.raw = raw }
    @_transparent init(integerLiteral value: UInt16) { raw = SIMD16<UInt16>(repeating: value)._storage._value }

    @_transparent static func + (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.add_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func - (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.sub_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func * (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.mul_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func & (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.and_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func | (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.or_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func << (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.shl_Vec16xInt16(x.raw, y.raw)) }
    @_transparent static func >> (x: Shorts, y: Shorts) -> Shorts { .init(raw: Builtin.lshr_Vec16xInt16(x.raw, y.raw)) }

    @_transparent var words: Words { Words(raw: Builtin.bitcast_Vec16xInt16_Vec8xInt32(raw)) }

    /// The high halves of the unsigned products.
    @_transparent
    func highProducts(with other: Shorts) -> Shorts {
        let products: Builtin.Vec16xInt32 = Builtin.mul_Vec16xInt32(
            Builtin.zext_Vec16xInt16_Vec16xInt32(raw), Builtin.zext_Vec16xInt16_Vec16xInt32(other.raw))
        let high: Builtin.Vec16xInt32 = Builtin.lshr_Vec16xInt32(
            products, SIMD16<UInt32>(repeating: 16)._storage._value)
        return Shorts(raw: Builtin.trunc_Vec16xInt32_Vec16xInt16(high))
    }

    // These take the numbers as signed.

    @_transparent func shiftedDown(by bits: Shorts) -> Shorts { Shorts(raw: Builtin.ashr_Vec16xInt16(raw, bits.raw)) }
    @_transparent func atMost(_ limit: Shorts) -> Shorts { Shorts(raw: Builtin.int_smin_Vec16xInt16(raw, limit.raw)) }
    @_transparent func atLeast(_ limit: Shorts) -> Shorts { Shorts(raw: Builtin.int_smax_Vec16xInt16(raw, limit.raw)) }
}

extension UnsafeMutablePointer<UInt32> {
    /// The eight words from `index` on.
    subscript(words index: Int) -> Words {
        @_transparent get { UnsafeRawPointer(self + index).loadUnaligned(as: Words.self) }
        @_transparent nonmutating set { UnsafeMutableRawPointer(self + index).storeBytes(of: newValue, as: Words.self) }
    }

    /// The first few of eight words. The rest are neither read nor written.
    subscript(only lanes: LaneMask) -> Words {
        @_transparent get {
            Words(
                raw: Builtin.int_masked_load_Vec8xInt32_RawPointer(_rawValue, Int32(4)._value, lanes.raw, Words(0).raw))
        }
        @_transparent nonmutating set {
            Builtin.int_masked_store_Vec8xInt32_RawPointer(newValue.raw, _rawValue, Int32(4)._value, lanes.raw)
        }
    }

    /// Replaces a row's pixels eight at a time. `change` is also given the offset of each group.
    @inline(__always)
    func updateRow(count: Int, _ change: (Words, Int) -> Words) {
        var index: Int = 0
        while index &+ 8 <= count {
            self[words: index] = change(self[words: index], index)
            index &+= 8
        }
        guard index < count else { return }
        let rest: LaneMask = .first(count &- index)
        (self + index)[only: rest] = change((self + index)[only: rest], index)
    }

    /// Starts to fetch the memory into the cache. Any address will do.
    @_transparent
    func prefetch() { Builtin.int_prefetch_RawPointer(_rawValue, Int32(1)._value, Int32(3)._value, Int32(1)._value) }
}
