import CanvasGeometry

/// Prepares users' strings for Pango and for documents.
enum TextCleaner {
    /// The most characters that one warning names.
    static let namedCharacterLimit: Int = 8

    /// Appends UTF-8 in which every kind of line end is a line feed and other control characters are gone.
    ///
    /// Noncharacters become U+FFFD, because Cairo's PDF writer gives up the whole document on meeting one.
    static func append(_ string: String, to bytes: inout [UInt8]) {
        guard string.utf8.contains(where: { $0 < 0x20 || $0 > 0x7E }) else {
            bytes += string.utf8
            return
        }
        var followsReturn: Bool = false
        for scalar in string.unicodeScalars {
            switch scalar.value {
            case 0x0A where followsReturn: break
            case 0x0A...0x0D, 0x85, 0x2028, 0x2029: bytes.append(0x0A)
            case 0x00...0x08, 0x0E...0x1F, 0x7F...0x9F, 0xFEFF: break
            case 0xFDD0...0xFDEF: bytes += "\u{FFFD}".utf8
            case let value where value & 0xFFFE == 0xFFFE: bytes += "\u{FFFD}".utf8
            default: UTF8.encode(scalar) { bytes.append($0) }
            }
            followsReturn = scalar == "\r"
        }
    }

    /// Chinese, Japanese and Korean share characters but not their shapes. When the locale is none of the three,
    /// the text decides; Fontconfig would ask the machine's language.
    static func language(of bytes: [UInt8], preferring language: String) -> String {
        guard bytes.contains(where: { $0 >= 0xE3 }), !["zh", "ja", "ko"].contains(language.prefix { $0 != "-" }) else {
            return language
        }
        var result: String = language
        for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
            switch scalar.value {
            case 0x3040...0x30FF: return "ja"
            case 0xAC00...0xD7AF: return "ko"
            case 0x3000...0x9FFF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: result = "zh-cn"
            default: break
            }
        }
        return result
    }

    static func warning(forMissing scalars: [Unicode.Scalar]) -> String {
        let names: [String] = scalars.prefix(namedCharacterLimit).map {
            String(format: "U+%04X", $0.value) + " (\($0))"
        }
        let more: String = scalars.count > namedCharacterLimit ? " and more" : ""
        return "no installed font has the characters \(names.joined(separator: ", "))\(more)"
    }
}
