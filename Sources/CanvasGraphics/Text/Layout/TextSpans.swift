import CanvasGeometry

/// A stretch of characters in one style. Colours are kept apart, so that fading text is laid out once.
struct TextSpan: Equatable, Sendable {
    var string: String
    var font: Font
    /// Added after each character.
    var spacing: Double = 0
    var allowsLigatures: Bool = true
    var baselineOffset: Double = 0
    var underline: Text.LineStyle.Pattern?
    var strikethrough: Text.LineStyle.Pattern?
    /// The size of the picture that the span stands for.
    var attachment: CGSize?

    var request: FaceRequest { FaceRequest(font, allowsLigatures: allowsLigatures) }
}

/// All that decides how a text is laid out, but for the room it is given.
struct TextSpans: Hashable, Sendable {
    static let defaultLanguage: String = "en-us"

    /// Never empty.
    var spans: [TextSpan]
    var paragraph: ParagraphStyle = ParagraphStyle()
    var language: String = defaultLanguage

    func hash(into hasher: inout Hasher) {
        for span in spans {
            var string: String = span.string
            string.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
            hasher.combine(
                span.font.size + span.spacing * 0.37 + span.baselineOffset * 0.61 + span.font.chosenWidth.value)
        }
        hasher.combine(paragraph.lineSpacing + paragraph.minimumScaleFactor)
    }

    static func == (left: TextSpans, right: TextSpans) -> Bool {
        guard left.spans == right.spans, left.paragraph == right.paragraph, left.language == right.language else {
            return false
        }
        // Strings are equal when they are canonically equivalent, but a PDF keeps the very characters.
        return zip(left.spans, right.spans).allSatisfy { $0.string.utf8.elementsEqual($1.string.utf8) }
    }
}

/// What a span is painted with.
struct SpanPaint: Sendable {
    var ink: TextInk?
    var underlineColor: Color?
    var strikethroughColor: Color?
    var image: GraphicsContext.ResolvedImage?
}
