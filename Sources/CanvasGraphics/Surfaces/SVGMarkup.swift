import CanvasGeometry

/// Finishes the SVG that Cairo writes. That markup holds no text of the user's, so it can be edited as bytes.
struct SVGMarkup {
    var bytes: [UInt8] = []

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
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var pieces: [(text: Range<Int>, number: Int)] = []
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        var (start, index): (Int, Int) = (0, 0)
        while index < bytes.count {
            let byte: UInt8 = bytes[index]
            hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3
            index += 1
            guard byte == UInt8(ascii: "#") || byte == UInt8(ascii: "\""), startsIdentifier(at: index) else { continue }
            let name: ArraySlice<UInt8> = bytes[index...].prefix { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: ")") }
            let number: Int = numbers[name] ?? numbers.count
            numbers[name] = number
            pieces.append((start..<index, number))
            hash ^= UInt64(number)
            (start, index) = (name.endIndex, name.endIndex)
        }
        let prefix: String = "c\(String(hash >> 24, radix: 36))-"
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        for piece in pieces { result += bytes[piece.text] + (prefix + String(piece.number)).utf8 }
        return Data(result + bytes[start...])
    }

    private static let openings: [[UInt8]] = [" id=\"", "url(#", "href=\"#"].map { Array($0.utf8) }

    private func startsIdentifier(at index: Int) -> Bool {
        Self.openings.contains { index >= $0.count && bytes[(index - $0.count)..<index].elementsEqual($0) }
    }
}
