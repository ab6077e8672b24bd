import Foundation

/// Reads the letters, numbers and flags of SVG path data, and the separators after each.
struct SVGPathScanner {
    private let bytes: [UInt8]
    private var offset: Int

    init(_ data: String) {
        bytes = Array(data.utf8)
        let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
        offset = bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0
        skipWhitespace()
    }

    var isAtEnd: Bool { offset == bytes.count }
    var isAtNumber: Bool { isAtDigit || next == "." || next == "-" || next == "+" }

    /// Takes the next byte if it is one of `letters`.
    mutating func command(among letters: String.UTF8View, expected: String) throws -> Unicode.Scalar {
        guard !isAtEnd, letters.contains(bytes[offset]) else { throw fault(expected: expected) }
        let letter: Unicode.Scalar = next
        offset += 1
        skipWhitespace()
        return letter
    }

    mutating func number() throws -> Double {
        let start: Int = offset
        skipSign()
        var digits: Int = skipDigits()
        if skip(".") { digits += skipDigits() }
        guard digits > 0 else { throw fault(expected: "a number", at: start) }
        if skip("e") || skip("E") {
            skipSign()
            guard skipDigits() > 0 else { throw fault(expected: "the digits of an exponent") }
        }
        guard let value: Double = Double(String(decoding: bytes[start..<offset], as: UTF8.self)), value.isFinite else {
            throw fault(expected: "a number below 1.8e308", at: start)
        }
        skipSeparator()
        return value
    }

    mutating func pair() throws -> Vector { Vector(x: try number(), y: try number()) }

    /// An arc's flag is one digit, and needs no separator after it.
    mutating func flag() throws -> Bool {
        let isSet: Bool = skip("1")
        guard isSet || skip("0") else { throw fault(expected: "an arc flag (0 or 1)") }
        skipSeparator()
        return isSet
    }

    private var next: Unicode.Scalar { Unicode.Scalar(isAtEnd ? 0 : bytes[offset]) }
    private var isAtDigit: Bool { next >= "0" && next <= "9" }

    private func fault(expected: String, at place: Int? = nil) -> SVGPathError {
        let start: Int = place ?? offset
        let found: Character? = String(decoding: bytes[start...].prefix(4), as: UTF8.self).first
        return SVGPathError(offset: start, expected: expected, found: found)
    }

    private mutating func skip(_ character: Unicode.Scalar) -> Bool {
        guard next == character else { return false }
        offset += 1
        return true
    }

    private mutating func skipSign() { _ = skip("-") || skip("+") }

    private mutating func skipDigits() -> Int {
        let start: Int = offset
        while isAtDigit { offset += 1 }
        return offset - start
    }

    private mutating func skipWhitespace() {
        while !isAtEnd, bytes[offset].isASCIIWhitespace { offset += 1 }
    }

    private mutating func skipSeparator() {
        skipWhitespace()
        if skip(",") { skipWhitespace() }
    }
}

extension UInt8 {
    /// A space, a tab or any line ending.
    var isASCIIWhitespace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
}
