import Foundation

/// Reads the letters, numbers and flags of SVG path data, and the separators after each.
struct SVGPathScanner {
    private var text: DecimalScanner

    init(_ data: String) { text = DecimalScanner(data) }

    var isAtEnd: Bool { text.isAtEnd }
    var isAtNumber: Bool { text.isAtDigit || text.next == "." || text.next == "-" || text.next == "+" }

    /// Takes a command letter, and returns its capital. Only a move may come first.
    mutating func command(isFirst: Bool) throws -> (letter: Unicode.Scalar, isRelative: Bool) {
        let letter: Unicode.Scalar = Unicode.Scalar(UInt8(truncatingIfNeeded: text.next.value) & ~0x20)
        switch (letter, isFirst) {
        case ("M", _): break
        case (_, true): throw fault(expected: "a move command (M or m)")
        case ("L", _), ("C", _), ("Z", _), ("H", _), ("V", _), ("S", _), ("Q", _), ("T", _), ("A", _): break
        default: throw fault(expected: "a command letter")
        }
        let isRelative: Bool = text.next != letter
        text.advance()
        text.skipWhitespace()
        return (letter, isRelative)
    }

    mutating func number() throws -> Double {
        let start: Int = text.offset
        guard let value: Double = text.number() else { throw fault(expected: "a number") }
        guard value.isFinite else { throw fault(expected: "a number below 1.8e308", at: start) }
        if text.skip("e") || text.skip("E") {
            _ = text.takeSign()
            throw fault(expected: "the digits of an exponent")
        }
        skipSeparator()
        return value
    }

    mutating func pair() throws -> Vector { Vector(x: try number(), y: try number()) }

    /// An arc's flag is one digit, and needs no separator after it.
    mutating func flag() throws -> Bool {
        let isSet: Bool = text.skip("1")
        guard isSet || text.skip("0") else { throw fault(expected: "an arc flag (0 or 1)") }
        skipSeparator()
        return isSet
    }

    private func fault(expected: String, at place: Int? = nil) -> SVGPathError {
        let start: Int = place ?? text.offset
        let found: Character? = String(decoding: text.bytes[start...].prefix(4), as: UTF8.self).first
        return SVGPathError(offset: start, expected: expected, found: found)
    }

    private mutating func skipSeparator() {
        text.skipWhitespace()
        if text.skip(",") { text.skipWhitespace() }
    }
}
