/// Text for a document, built without strings or the locale.
final class PrintedText {
    @exclusivity(unchecked) private var buffer: ScratchArray<UInt8> = ScratchArray(capacity: 4096)

    /// Valid until more is added.
    var bytes: UnsafeMutableBufferPointer<UInt8> { buffer.elements }

    @inline(__always)
    func add(_ text: StaticString) {
        add(bytes: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    @inline(__always)
    func add(bytes: some Collection<UInt8>) { buffer.append(contentsOf: bytes) }

    /// Adds a number to three decimals, and then `ending`. Its size is limited to 10⁹.
    @inline(__always)
    func add(_ number: Double, _ ending: StaticString) {
        add(number)
        add(ending)
    }

    @inline(__always)
    func add(_ point: SIMD2<Double>, _ ending: StaticString) {
        add(point.x, " ")
        add(point.y, ending)
    }

    func addHexadecimal(_ byte: UInt8) {
        let digits: UnsafePointer<UInt8> = ("0123456789abcdef" as StaticString).utf8Start
        let place: UnsafeMutablePointer<UInt8> = buffer.room(for: 2)
        (place[0], place[1]) = (digits[Int(byte >> 4)], digits[Int(byte & 15)])
        buffer.count &+= 2
    }

    func add(_ number: Double) {
        var place: UnsafeMutableRawPointer = UnsafeMutableRawPointer(buffer.room(for: 24))
        let thousandths: UInt64 = UInt64(Int64(Double.minimum(abs(number), 1e9) * 1000 + 0.5))

        /// Stores eight digits less the first `skipped`, of which all but the last `withheld` count.
        @inline(__always)
        func store(_ digits: UInt64, skipped: Int, withheld: Int) {
            place.storeBytes(of: (digits | 0x3030_3030_3030_3030) &>> (8 &* skipped), as: UInt64.self)
            place += 8 &- skipped &- withheld
        }

        place.storeBytes(of: UInt8(ascii: "-"), as: UInt8.self)
        place += number < 0 ? 1 : 0
        let low: UInt64 = Self.digits(of: thousandths % 100_000_000)
        var zeros: Int = min(low.trailingZeroBitCount / 8, 4)
        if thousandths >= 100_000_000 {
            let high: UInt64 = Self.digits(of: thousandths / 100_000_000)
            store(high, skipped: high.trailingZeroBitCount / 8, withheld: 0)
            zeros = 0
        }
        store(low, skipped: zeros, withheld: 3)
        let decimals: UInt32 = UInt32(truncatingIfNeeded: low >> 40) << 8
        place.storeBytes(of: decimals | 0x3030_302E, as: UInt32.self)
        buffer.count = place - UnsafeMutableRawPointer(buffer.base) + 4 - decimals.leadingZeroBitCount / 8
    }

    /// The eight digits of a number, from the lowest byte up. Halves, quarters and eighths are each divided at once.
    @inline(__always)
    private static func digits(of number: UInt64) -> UInt64 {
        let halves: UInt64 = number / 10_000 | (number % 10_000) << 32
        let hundreds: UInt64 = (halves &* 10_486) >> 20 & 0x7F_0000_007F
        let quarters: UInt64 = hundreds | (halves &- 100 &* hundreds) << 16
        let tens: UInt64 = (quarters &* 103) >> 10 & 0x000F_000F_000F_000F
        return tens | (quarters &- 10 &* tens) << 8
    }
}
