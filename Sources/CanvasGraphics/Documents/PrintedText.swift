/// ASCII text for a document, built without strings or the locale.
final class PrintedText {
    @exclusivity(unchecked) private var base: UnsafeMutablePointer<UInt8> = .allocate(capacity: 4096)
    @exclusivity(unchecked) private var capacity: Int = 4096
    @exclusivity(unchecked) private var count: Int = 0

    deinit { base.deallocate() }

    /// Valid until more is added.
    var bytes: UnsafeMutableBufferPointer<UInt8> { UnsafeMutableBufferPointer(start: base, count: count) }

    @inline(__always)
    func add(_ text: StaticString) {
        room(for: text.utf8CodeUnitCount).update(from: text.utf8Start, count: text.utf8CodeUnitCount)
        count &+= text.utf8CodeUnitCount
    }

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
        let place: UnsafeMutablePointer<UInt8> = room(for: 2)
        (place[0], place[1]) = (digits[Int(byte >> 4)], digits[Int(byte & 15)])
        count &+= 2
    }

    private func add(_ number: Double) {
        var place: UnsafeMutablePointer<UInt8> = room(for: 24)
        let (whole, fraction): (UInt, UInt) = UInt(Double.minimum(abs(number), 1e9) * 1000 + 0.5).quotientAndRemainder(
            dividingBy: 1000)

        @inline(__always)
        func digit(_ value: UInt) -> UInt8 { UInt8(truncatingIfNeeded: value % 10) &+ UInt8(ascii: "0") }

        place[0] = UInt8(ascii: "-")
        if number < 0 { place += 1 }
        var rest: UInt = whole
        repeat { (place, rest) = (place + 1, rest / 10) } while rest > 0
        var cursor: UnsafeMutablePointer<UInt8> = place
        rest = whole
        repeat {
            cursor -= 1
            (cursor[0], rest) = (digit(rest), rest / 10)
        } while rest > 0
        (place[0], place[1], place[2], place[3]) = (
            UInt8(ascii: "."), digit(fraction / 100), digit(fraction / 10), digit(fraction)
        )
        count = place - base + (fraction % 10 != 0 ? 4 : fraction % 100 != 0 ? 3 : fraction != 0 ? 2 : 0)
    }

    @inline(__always)
    private func room(for length: Int) -> UnsafeMutablePointer<UInt8> {
        if count &+ length > capacity { grow(by: length) }
        return base + count
    }

    @inline(never)
    private func grow(by length: Int) {
        capacity = 2 * (count + length)
        let grown: UnsafeMutablePointer<UInt8> = .allocate(capacity: capacity)
        grown.initialize(from: base, count: count)
        base.deallocate()
        base = grown
    }
}
