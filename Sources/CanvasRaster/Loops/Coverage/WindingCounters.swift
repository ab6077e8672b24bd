import Builtin

/// The winding numbers of sixteen points. They wrap.
protocol WindingCounters: BitwiseCopyable {
    associatedtype Counter: FixedWidthInteger

    static var zero: Self { get }

    /// Adds `step`, and then adds 1 to the byte in `tally` of each point that has any of `insideBits`.
    mutating func add(_ step: Self, insideBits: Counter, tally: inout NarrowCounters)
}

struct NarrowCounters: WindingCounters {
    fileprivate var raw: Builtin.Vec16xInt8

    @inline(__always) static var zero: NarrowCounters {
        NarrowCounters(raw: SIMD16<UInt8>(repeating: 0)._storage._value)
    }

    @inline(__always)
    var sum: Int16 { Int16(Builtin.int_vector_reduce_add_Vec16xInt16(Builtin.zext_Vec16xInt8_Vec16xInt16(raw))) }

    @inline(__always)
    mutating func add(_ step: NarrowCounters, insideBits: UInt8, tally: inout NarrowCounters) {
        raw = Builtin.add_Vec16xInt8(raw, step.raw)
        let inside: Builtin.Vec16xInt8 = Builtin.and_Vec16xInt8(
            raw, SIMD16<UInt8>(repeating: insideBits)._storage._value)
        tally.count(Builtin.cmp_ne_Vec16xInt8(inside, Self.zero.raw))
    }

    @inline(__always)
    fileprivate mutating func count(_ points: Builtin.Vec16xInt1) {
        raw = Builtin.add_Vec16xInt8(raw, Builtin.zext_Vec16xInt1_Vec16xInt8(points))
    }
}

struct MediumCounters: WindingCounters {
    private var raw: Builtin.Vec16xInt16

    @inline(__always) static var zero: MediumCounters {
        MediumCounters(raw: SIMD16<UInt16>(repeating: 0)._storage._value)
    }

    @inline(__always)
    mutating func add(_ step: MediumCounters, insideBits: UInt16, tally: inout NarrowCounters) {
        raw = Builtin.add_Vec16xInt16(raw, step.raw)
        let inside: Builtin.Vec16xInt16 = Builtin.and_Vec16xInt16(
            raw, SIMD16<UInt16>(repeating: insideBits)._storage._value)
        tally.count(Builtin.cmp_ne_Vec16xInt16(inside, Self.zero.raw))
    }
}

struct WideCounters: WindingCounters {
    private var raw: Builtin.Vec16xInt32

    @inline(__always) static var zero: WideCounters { WideCounters(raw: SIMD16<UInt32>(repeating: 0)._storage._value) }

    @inline(__always)
    mutating func add(_ step: WideCounters, insideBits: UInt32, tally: inout NarrowCounters) {
        raw = Builtin.add_Vec16xInt32(raw, step.raw)
        let inside: Builtin.Vec16xInt32 = Builtin.and_Vec16xInt32(
            raw, SIMD16<UInt32>(repeating: insideBits)._storage._value)
        tally.count(Builtin.cmp_ne_Vec16xInt32(inside, Self.zero.raw))
    }
}
