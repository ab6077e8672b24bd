/// Walks UTF-8 text, and reads the decimal numbers in it.
struct DecimalScanner {
    /// Every power of ten that a `Double` holds exactly.
    private static let powersOfTen: [Double] = Array(sequence(first: 1) { $0 * 10 }.prefix(23))

    let bytes: [UInt8]
    private(set) var offset: Int

    /// Starts after a byte order mark and whitespace.
    init(_ text: String) {
        bytes = Array(text.utf8)
        let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
        offset = bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0
        skipWhitespace()
    }

    var isAtEnd: Bool { offset >= bytes.count }
    /// The next byte, or zero at the end.
    var next: Unicode.Scalar { Unicode.Scalar(isAtEnd ? 0 : bytes[offset]) }
    var isAtDigit: Bool { next >= "0" && next <= "9" }
    var isAtWhitespace: Bool { next == " " || (next >= "\t" && next <= "\r") }

    mutating func advance() { offset += 1 }

    mutating func skip(_ character: Unicode.Scalar) -> Bool {
        guard next == character else { return false }
        advance()
        return true
    }

    mutating func skipWhitespace() {
        while isAtWhitespace { advance() }
    }

    /// Takes the longest number that comes next. An `e` that no digits follow is not part of it.
    mutating func number() -> Double? {
        let start: Int = offset
        let isNegative: Bool = takeSign()
        var significand: Double = 0
        let wholeDigits: Int = takeDigits(into: &significand)
        let decimals: Int = skip(".") ? takeDigits(into: &significand) : 0
        guard wholeDigits + decimals > 0 else {
            offset = start
            return nil
        }
        let exponent: Double = takeExponent() - Double(decimals)
        guard significand < 0x1p53, exponent.magnitude <= 22 else {
            return Double(String(decoding: bytes[start..<offset], as: UTF8.self))
        }
        // Clinger's fast path: both operands are exact, so the one rounding gives the nearest `Double`.
        let power: Double = Self.powersOfTen[Int(exponent.magnitude)]
        let magnitude: Double = exponent < 0 ? significand / power : significand * power
        return isNegative ? -magnitude : magnitude
    }

    /// Takes any sign, and returns whether it is a minus.
    mutating func takeSign() -> Bool { !skip("+") && skip("-") }

    private mutating func takeExponent() -> Double {
        let start: Int = offset
        guard skip("e") || skip("E") else { return 0 }
        let isNegative: Bool = takeSign()
        var exponent: Double = 0
        if takeDigits(into: &exponent) == 0 { offset = start }
        return isNegative ? -exponent : exponent
    }

    /// Appends digits to `value`, and returns how many there were.
    private mutating func takeDigits(into value: inout Double) -> Int {
        let start: Int = offset
        while isAtDigit {
            value = value * 10 + Double(next.value - 48)
            advance()
        }
        return offset - start
    }
}
