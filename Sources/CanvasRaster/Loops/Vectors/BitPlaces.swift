/// For each set of eight bits, the places of those that are set. It lists the lanes that pass a test with no branch.
struct BitPlaces: @unchecked Sendable {
    static let shared: BitPlaces = BitPlaces()

    /// It is never written to again, which makes it safe to share.
    private let table: UnsafeMutablePointer<SIMD8<UInt8>> = .allocate(capacity: 256)

    private init() {
        forEachStep(to: 256) { bits in
            var (places, count): (SIMD8<UInt8>, Int) = (.zero, 0)
            UInt64(bits).forEachBit { (places[count], count) = (UInt8(truncatingIfNeeded: $0), count &+ 1) }
            table[bits] = places
        }
    }

    @inline(__always)
    subscript(bits: UInt64) -> Words { Words(widening: table[Int(truncatingIfNeeded: bits)]) }
}
