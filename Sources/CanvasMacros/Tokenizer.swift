import Foundation

/// Splits Swift source into words and marks. A string literal, or a bracket with all that it encloses, is one token,
/// and comments are dropped. That is enough to find a type's properties.
struct Tokenizer {
    private var rest: Substring

    static func tokens(of source: Substring) -> [Substring] {
        var tokenizer: Tokenizer = Tokenizer(rest: source)
        return Array(AnyIterator { tokenizer.next() })
    }

    private mutating func next() -> Substring? {
        skipTrivia()
        guard let first: Character = rest.first else { return nil }
        let start: Substring = rest
        if first.isPartOfName {
            rest = rest.drop(while: \.isPartOfName)
        } else if rest.drop(while: { $0 == "#" }).first == "\"" {
            skipString()
        } else if "([{".contains(first) {
            skipBrackets()
        } else if !skip("->") {
            rest.removeFirst()
        }
        return start[..<rest.startIndex]
    }

    private mutating func skip(_ prefix: String) -> Bool {
        guard rest.hasPrefix(prefix) else { return false }
        rest.removeFirst(prefix.count)
        return true
    }

    private mutating func skipTrivia() {
        while true {
            rest = rest.drop(while: \.isWhitespace)
            if skip("//") {
                rest = rest.drop { !$0.isNewline }
            } else if skip("/*") {
                var depth: Int = 1
                while depth > 0, !rest.isEmpty {
                    if skip("/*") { depth += 1 } else if skip("*/") { depth -= 1 } else { rest.removeFirst() }
                }
            } else {
                return
            }
        }
    }

    private mutating func skipBrackets() {
        rest.removeFirst()
        while let token: Substring = next(), ![")", "]", "}"].contains(token) {}
    }

    private mutating func skipString() {
        let hashes: String = String(rest.prefix { $0 == "#" })
        rest.removeFirst(hashes.count)
        let quotes: String = rest.hasPrefix("\"\"\"") ? "\"\"\"" : "\""
        rest.removeFirst(quotes.count)
        while !rest.isEmpty, !skip(quotes + hashes) {
            if skip("\\" + hashes), rest.first == "(" { skipBrackets() } else { rest = rest.dropFirst() }
        }
    }
}

extension Character {
    var isPartOfName: Bool { isLetter || isNumber || self == "_" || self == "`" || self == "$" }
}
