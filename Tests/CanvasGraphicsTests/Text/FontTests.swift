import TestSupport
import Testing

@testable import CanvasGraphics

/// Fonts and Fontconfig's rules belong to the whole process, so tests that change them run in a process of their own.
struct FontTests {
    private static func sample(_ font: Font = .system(size: 13)) throws -> (bitmap: Bitmap, warnings: [RenderWarning]) {
        try rendered { $0.draw(Text("Hint 12").font(font), at: CGPoint(x: 32.3, y: 32.3)) }
    }

    private static func file(of family: String) throws -> String {
        try output(of: ["fc-match", "-f", "%{file}", family])
    }

    private static func withFontconfig(_ rules: String, _ body: () throws -> Void) throws {
        try withScratchFolder { folder in
            let file: String = folder.path + "/fonts.conf"
            try "<fontconfig>\(rules)</fontconfig>".write(toFile: file, atomically: true, encoding: .utf8)
            setenv("FONTCONFIG_FILE", file, 1)
            try body()
        }
    }

    @Test(arguments: ["Inter Black", "Inter-Black", "inter black"])
    func aFaceIsFoundByAnyOfItsNames(name: String) throws {
        let expected: CGRect = try Path(Text("I").font(.system(size: 100, weight: .black))).boundingRect
        #expect(try abs(Path(Text("I").font(.custom(name, size: 100))).boundingRect.width - expected.width) < 1e-6)
    }

    @Test func boldNeverThinsANamedFace() throws {
        func stem(_ font: Font) throws -> CGFloat { try Path(Text("I").font(font)).boundingRect.width }
        let black: Font = .custom("Inter Black", size: 100)
        #expect(try stem(black.bold()) == stem(black))
        #expect(try stem(black.weight(.bold)) == stem(.custom("Inter", size: 100).bold()))
    }

    /// Pango would read these as a family followed by a size or a style.
    @Test(arguments: ["Inter 12", "Inter Roman", "No Such Font", ""])
    func anUnknownNameFailsTheRender(name: String) {
        let error: RenderError? = #expect(throws: RenderError.self) { try Self.sample(.custom(name, size: 12)) }
        #expect(error?.message.hasPrefix("no font is named \"\(name)\"; looked among the installed fonts") == true)
    }

    @Test func aCustomFontHasItsOwnMetricsInPoints() {
        // DejaVu Sans Mono rises 1901 and descends 483 of its 2048 units.
        let metrics: FontMetrics = Font.custom("DejaVu Sans Mono", size: 2048).metrics(in: EnvironmentValues())
        #expect(abs(metrics.ascent - 1901) < 0.5 && abs(metrics.descent - 483) < 0.5)
    }

    @Test func onlyFontFilesCanBeRegistered() throws {
        try withScratchFolder { folder in
            try "not a font".write(toFile: folder.path + "/notes.ttf", atomically: true, encoding: .utf8)
            for (name, cause) in [("notes.ttf", "is not a TrueType"), ("absent.ttf", "No such file")] {
                let error: RenderError? = #expect(throws: RenderError.self) {
                    try FontRegistry.register(folder.path + "/" + name)
                }
                #expect(error?.message.contains(name) == true && error?.message.contains(cause) == true)
            }
        }
    }

    @Test func aFontRegisteredLateIsUsed() async {
        await #expect(processExitsWith: .success) {
            let installed: Bitmap = try FontTests.sample(.custom("DejaVu Sans Mono", size: 13)).bitmap
            #expect(throws: RenderError.self) { try FontTests.sample(.custom("Zebras Sans Mono", size: 13)) }
            try withScratchFolder { folder in
                var font: Data = try Data(contentsOf: URL(fileURLWithPath: FontTests.file(of: "DejaVu Sans Mono")))
                for (old, new) in [("DejaVu", "Zebras"), ("D\0e\0j\0a\0V\0u", "Z\0e\0b\0r\0a\0s")] {
                    while let range = font.range(of: Data(old.utf8)) { font.replaceSubrange(range, with: new.utf8) }
                }
                try font.write(to: folder.appendingPathComponent("new.ttf"))
                #expect(try FontRegistry.register(folder.path + "/new.ttf") == ["Zebras Sans Mono"])
                #expect(try FontTests.sample(.custom("Zebras Sans Mono", size: 13)).bitmap == installed)
                FontRegistry.substitute("ZebrasSansMono", for: "Menlo")
                #expect(try FontTests.sample(.custom("Menlo", size: 13)).bitmap == installed)
            }
        }
    }

    @Test func aRegisteredFontWinsOverAnInstalledNamesake() async {
        await #expect(processExitsWith: .success) {
            try withScratchFolder { folder in
                var font: Data = try Data(contentsOf: URL(fileURLWithPath: FontTests.file(of: "DejaVu Sans Mono")))
                let entry: Int = try #require(font.range(of: Data("hhea".utf8))).lowerBound
                let table: Int = font[(entry + 8)..<(entry + 12)].reduce(0) { $0 << 8 | Int($1) }
                // An ascent of one em.
                font.replaceSubrange((table + 4)..<(table + 6), with: [8, 0])
                try font.write(to: folder.appendingPathComponent("tall.ttf"))
                try FontRegistry.register(folder.appendingPathComponent("tall.ttf"))
                #expect(Font.custom("DejaVu Sans Mono", size: 10).metrics(in: EnvironmentValues()).ascent == 10)
            }
        }
    }

    @Test(arguments: ["antialias", "hinting"])
    func theMachinesRulesChangeNoPixel(property: String) async throws {
        let expected: UInt64 = try Picture(Self.sample().bitmap).digest.x
        await #expect(processExitsWith: .success) { [property = property as String, expected = expected as UInt64] in
            let edits: String = [
                (property, "<bool>\(property == "hinting")</bool>"), ("rgba", "<const>rgb</const>"),
                ("hintstyle", "<const>hintfull</const>"), ("autohint", "<bool>true</bool>"),
            ].map { "<edit name='\($0)' mode='assign'>\($1)</edit>" }.joined()
            try FontTests.withFontconfig(
                "<include>/etc/fonts/fonts.conf</include><match target='font'>\(edits)</match>"
            ) {
                let digest: UInt64 = try Picture(FontTests.sample().bitmap).digest.x
                #expect(digest == expected)
            }
        }
    }

    @Test func aMachineWithoutFontsSaysSo() async {
        await #expect(processExitsWith: .success) {
            let fallback: String = try FontTests.file(of: "DejaVu Sans")
            try FontTests.withFontconfig("<cachedir>\(FileManager.default.temporaryDirectory.path)</cachedir>") {
                let error: RenderError? = #expect(throws: RenderError.self) { try FontTests.sample() }
                #expect(error?.message.hasPrefix("no fonts are installed") == true)
                try FontRegistry.register(fallback)
                let result: (bitmap: Bitmap, warnings: [RenderWarning]) = try FontTests.sample()
                #expect(result.bitmap.inkArea > 50)
                #expect(result.warnings.first?.message.hasSuffix("(package fonts-inter); used DejaVu Sans") == true)
            }
        }
    }
}
