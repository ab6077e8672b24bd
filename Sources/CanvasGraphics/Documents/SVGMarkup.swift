internal import CISAL
import CanvasGeometry

/// Finishes the SVG that Cairo writes. That markup holds no text of the user's, so it can be edited as bytes.
struct SVGMarkup {
    /// A stroke with this miter limit stands for the first printed run of shapes, and the next for the next.
    static let firstStandIn: Int = 987_654_321

    var bytes: [UInt8] = []

    /// Replaces each stand-in with its run. A stand-in's transform undoes the offset of the group that it is in.
    mutating func insert(_ runs: [PrintedText]) {
        guard !runs.isEmpty else { return }
        var result: [UInt8] = []
        result.reserveCapacity(runs.reduce(bytes.count) { $0 + $1.bytes.count + 100 })
        var copied: Int = 0
        for label in ranges(of: "stroke-miterlimit") {
            let digits: ArraySlice<UInt8> = bytes[label.upperBound...].drop { !Self.isDigit($0) }.prefix(
                while: Self.isDigit)
            let run: Int = (Int(String(decoding: digits, as: UTF8.self)) ?? 0) - Self.firstStandIn
            guard runs.indices.contains(run),
                let start: Int = bytes[..<label.lowerBound].lastIndex(of: UInt8(ascii: "<")),
                let end: Int = bytes[start...].firstIndex(of: UInt8(ascii: ">"))
            else { continue }
            let transform: ArraySlice<UInt8> =
                ranges(of: " transform=\"", in: start..<end).first.map { name in
                    bytes[name.lowerBound...bytes[name.upperBound...].prefix { $0 != UInt8(ascii: "\"") }.endIndex]
                } ?? []
            result += bytes[copied..<start]
            result += "<g".utf8 + transform + ">\n".utf8
            result += runs[run].bytes
            result += "</g>".utf8
            copied = end + 1
        }
        result += bytes[copied...]
        bytes = result
    }

    mutating func add(_ links: [PageLink]) {
        guard !links.isEmpty, let closingTag: Int = bytes.lastIndex(of: UInt8(ascii: "<")) else { return }
        let anchors: [String] = links.map { link in
            let rect: CGRect = link.area.rect
            // Character references keep the address from reading as markup, or as one of Cairo's identifiers.
            let address: String = link.url.absoluteString.unicodeScalars
                .map { "&<>\"#".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
            let place: String =
                "x=\"\(rect.minX)\" y=\"\(rect.minY)\" width=\"\(rect.width)\" height=\"\(rect.height)\""
            return "<a xlink:href=\"\(address)\"><rect \(place) fill-opacity=\"0\"/></a>\n"
        }
        bytes.insert(contentsOf: anchors.joined().utf8, at: closingTag)
    }

    /// Cairo's identifiers come from a counter that the whole process shares, and repeat from file to file. These are
    /// numbered in order of appearance, behind a hash of the content, so two files can share a web page.
    func withOwnIdentifiers() -> Data {
        let starts: [Int] = [" id=\"", "url(#", "href=\"#"].flatMap { ranges(of: $0).map(\.upperBound) }.sorted()
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var pieces: [(text: Range<Int>, number: Int)] = []
        var copied: Int = 0
        for start in starts {
            let name: ArraySlice<UInt8> = bytes[start...].prefix { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: ")") }
            let number: Int = numbers[name] ?? numbers.count
            numbers[name] = number
            pieces.append((copied..<start, number))
            copied = name.endIndex
        }
        let hash: UInt64 = bytes.withUnsafeBufferPointer { all in
            (pieces + [(copied..<all.count, 0)]).reduce(0) { sum, piece in
                crc64_ecma_refl(
                    sum ^ UInt64(piece.number), all.baseAddress! + piece.text.lowerBound, UInt64(piece.text.count))
            }
        }
        let prefix: [UInt8] = Array("c\(String(hash >> 24, radix: 36))-".utf8)
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count + 16 * pieces.count)
        for piece in pieces {
            result += bytes[piece.text]
            result += prefix
            result += String(piece.number).utf8
        }
        result += bytes[copied...]
        return Data(result)
    }

    private func ranges(of text: String, in area: Range<Int>? = nil) -> [Range<Int>] {
        let (area, length): (Range<Int>, Int) = (area ?? bytes.indices, text.utf8.count)
        return (Array(bytes[area]) + [0]).withUnsafeBytes { terminated in
            let first: UnsafePointer<CChar> = terminated.assumingMemoryBound(to: CChar.self).baseAddress!
            return sequence(state: first) { (rest: inout UnsafePointer<CChar>) -> Range<Int>? in
                guard let match: UnsafePointer<CChar> = UnsafePointer(strstr(rest, text)) else { return nil }
                rest = match + length
                return (area.lowerBound + (match - first))..<(area.lowerBound + (rest - first))
            }.map { $0 }
        }
    }

    private static func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }
}
