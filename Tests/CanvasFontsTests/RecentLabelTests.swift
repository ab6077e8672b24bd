import Testing

@testable import CanvasFonts

struct RecentLabelTests {
    @Test func aLabelThatComesBackKeepsTheGlyphsOfItsFaceAndLanguage() throws {
        let shaper: PangoShaper = PangoShaper()
        let faces: [PangoShaper.Face] = try ["Inter", "Noto Sans"].map { try shaper.face(for: FaceRequest(name: $0)) }
        var seen: [[PangoShaper.Glyph]] = []
        // Serbian has a б of its own, and the last two differ only in how the accent is encoded.
        for language in ["en-us", "sr", "en-us"] {
            shaper.use(language: language)
            for face in faces {
                for string in ["бег", "find", "f\u{E9}e", "fe\u{301}e"] {
                    string.utf8.map { CChar(truncatingIfNeeded: $0) }.withUnsafeBufferPointer { text in
                        let runs: [(end: Int, face: PangoShaper.Face)] = [(text.count, face)]
                        let expected: [PangoShaper.Glyph] = shaper.shapeItemized(text, runs: runs).flatMap(\.glyphs)
                        for _ in 0..<3 { #expect(shaper.shape(text, runs: runs).flatMap(\.glyphs) == expected) }
                        seen.append(expected)
                    }
                }
            }
        }
        #expect(seen[4] != seen[12], "the languages must differ for this to test anything")
    }
}
