import CanvasGeometry

/// A number with a `printf` specifier such as `%.2f`.
struct PrintedNumber: Equatable, Sendable {
    let value: Double
    /// The value of an integer, which a `Double` may have rounded.
    let exact: Int?
    let specifier: String

    /// A wider field or a longer fraction than three digits can ask for is surely a mistake.
    private static let longestSize: Int = 3

    /// Formats the number with the locale's digits and separators. A nil locale is en_US.
    ///
    /// The specifier is taken apart here, so that C never reads an argument of the wrong type.
    func string(locale: Locale?) throws -> String {
        var result: [UInt8] = []
        var rest: ArraySlice<UInt8> = Array(specifier.utf8)[...]
        func take(_ allowed: String) -> ArraySlice<UInt8> {
            let taken: ArraySlice<UInt8> = rest.prefix { allowed.utf8.contains($0) }
            rest = rest.dropFirst(taken.count)
            return taken
        }
        while let byte = rest.popFirst() {
            guard byte == UInt8(ascii: "%"), !rest.isEmpty else {
                result.append(byte)
                continue
            }
            if rest.first == byte {
                result.append(rest.removeFirst())
                continue
            }
            let flags: ArraySlice<UInt8> = take("+- #0'")
            let width: ArraySlice<UInt8> = take("0123456789")
            let point: ArraySlice<UInt8> = take(".").prefix(1)
            let precision: ArraySlice<UInt8> = take("0123456789")
            _ = take("hlqLzjt")
            guard let kind = rest.popFirst(), "diuxXofFeEgG".utf8.contains(kind),
                max(width.count, precision.count) <= Self.longestSize
            else { throw RenderError("the specifier \"\(specifier)\" is not a number format such as %.2f or %d") }
            let options: String = String(decoding: flags + width + point + precision, as: UTF8.self)
            let digits: String = printed(options: options, kind: Character(Unicode.Scalar(kind)))
            let isDecimal: Bool = !"xXo".utf8.contains(kind)
            result += isDecimal ? Self.localize(digits, locale: locale, groups: width.isEmpty).utf8 : digits.utf8
        }
        return String(decoding: result, as: UTF8.self)
    }

    private func printed(options: String, kind: Character) -> String {
        if "fFeEgG".contains(kind) { return Self.print("%\(options)\(kind)", value) }
        guard let whole = exact ?? Int(exactly: value.rounded(.towardZero)) else { return Self.print("%.0f", value) }
        return Self.print("%\(options)l\(kind)", whole)
    }

    private static func print(_ format: String, _ argument: any CVarArg) -> String {
        // Room for 309 whole digits and 999 decimals.
        withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1400) { buffer in
            _ = withVaList([argument]) { vsnprintf(buffer.baseAddress, buffer.count, format, $0) }
            return String(cString: buffer.baseAddress!)
        }
    }

    static func string(_ integer: Int, locale: Locale?) -> String {
        if let locale { return integer.formatted(.number.locale(locale)) }
        return integer.magnitude < 1000 ? String(integer) : localize(String(integer), locale: nil, groups: true)
    }

    /// Rewrites a number as C prints it. Loading a locale's data takes milliseconds, so en_US is done without.
    private static func localize(_ number: String, locale: Locale?, groups: Bool) -> String {
        func isDigit(_ character: Unicode.Scalar) -> Bool { ("0"..."9").contains(character) }
        let characters: String.UnicodeScalarView = number.unicodeScalars
        var result: String = String(characters.prefix { !isDigit($0) })
        var rest: Substring.UnicodeScalarView = characters.drop { !isDigit($0) }
        let whole: Substring.UnicodeScalarView = rest.prefix(while: isDigit)
        if groups, whole.first != "0", let locale, let value = Int(String(whole)) {
            result += string(value, locale: locale)
            rest = rest[whole.endIndex...]
        } else if groups, whole.first != "0", locale == nil {
            var remaining: Int = whole.count
            for digit in whole {
                remaining -= 1
                result.unicodeScalars.append(digit)
                if remaining > 0, remaining % 3 == 0 { result += "," }
            }
            rest = rest[whole.endIndex...]
        }
        for character in rest {
            if character == "." || character == "," {
                result += locale?.decimalSeparator ?? "."
            } else if let locale, isDigit(character) {
                result += string(Int(character.value) - 48, locale: locale)
            } else {
                result.unicodeScalars.append(character)
            }
        }
        return result
    }
}
