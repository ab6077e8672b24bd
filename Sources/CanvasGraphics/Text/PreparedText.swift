import CanvasGeometry

/// A text that has been formatted and shaped in an environment, and can be fitted to any room.
package struct PreparedText: Sendable {
    private(set) var shaped: ShapedText
    let paints: [SpanPaint]
    private let displayScale: Double
    private let formatFailure: (any Error)?
    private let hasBadNumber: Bool
    /// Whether the same text would read otherwise at a later time.
    package let showsPresent: Bool

    init(_ text: Text, in environment: EnvironmentValues) {
        let builder: SpanBuilder = SpanBuilder(text, in: environment)
        shaped = TextEngine.current.shaped(builder.result)
        paints = builder.paints
        displayScale = environment.displayScale
        formatFailure = builder.failure
        hasBadNumber = builder.hasBadNumber
        showsPresent = builder.showsPresent
    }

    /// The characters, after formatting.
    package var string: String { shaped.source.spans.map(\.string).joined() }

    var failure: (any Error)? { formatFailure ?? shaped.paragraphs.failure }

    /// Of the first line.
    package var metrics: FontMetrics { shaped.metrics }

    /// The style of its first font, such as `title`.
    package var textStyle: Font.TextStyle? { shaped.source.spans.first?.font.textStyle }

    /// The least width at which no line breaks inside a word.
    package var widestWord: CGFloat { min(layout().size.width, CGFloat(shaped.widestWord.rounded(.up))) }

    func warnings(about typeset: TypesetText) -> [String] {
        hasBadNumber ? [RenderLog.badNumber("the size or spacing of text")] : typeset.warnings
    }

    /// The same text, shaped again with the places of its letters kept and with any other change.
    func keepingPlaces(_ change: (inout [TextSpan], inout ParagraphStyle) -> Void = { _, _ in }) -> PreparedText {
        var (spans, paragraph): ([TextSpan], ParagraphStyle) = (shaped.source.spans, shaped.source.paragraph)
        change(&spans, &paragraph)
        paragraph.keepsPlaces = true
        var copy: PreparedText = self
        copy.shaped = TextEngine.current.shaped(
            TextSpans(spans: spans, paragraph: paragraph, language: shaped.source.language))
        return copy
    }

    /// Fits a view's text. Stacks offer infinite room just to compare their children, so a vast text takes only some.
    package func layout(proposedWidth width: CGFloat?, height: CGFloat?) -> TextLayout {
        guard shaped.isVast else { return layout(width: width, height: height) }
        let plenty: CGFloat = 65_536
        let limit: CGFloat? = width ?? (shaped.source.paragraph.lineLimit == nil ? nil : .infinity)
        return layout(width: limit == .infinity ? plenty : limit, height: height == .infinity ? plenty : height)
    }

    /// Fits the text to a proposal, where nil is unlimited.
    package func layout(width: CGFloat? = nil, height: CGFloat? = nil) -> TextLayout {
        func room(_ length: CGFloat?) -> Double { length.map { $0.isNaN ? .infinity : max($0.native, 0) } ?? .infinity }
        let limit: Double = room(width)
        return TextLayout(
            prepared: self, typeset: fitted(width: limit, height: room(height)), widthLimit: limit,
            heightLimit: room(height),
            displayScale: displayScale > 0 && displayScale.isFinite ? displayScale : 1)
    }

    /// Where it is allowed and saves the text from being cut, letters close up by as much as a twentieth of an em.
    private func fitted(width: Double, height: Double) -> TypesetText {
        let plain: TypesetText = shaped.fitted(width: width, height: height)
        guard plain.isTruncated, shaped.source.paragraph.allowsTightening else { return plain }
        for ems: Double in [0.0125, 0.025, 0.0375, 0.05] {
            let closer: PreparedText = keepingPlaces { spans, _ in
                for index: Int in spans.indices { spans[index].spacing -= ems * spans[index].font.size }
            }
            let tight: TypesetText = closer.shaped.fitted(width: width, height: height)
            if !tight.isTruncated { return tight }
        }
        return plain
    }
}

extension Text {
    package func prepared(in environment: EnvironmentValues) -> PreparedText { PreparedText(self, in: environment) }

    package func layout(in environment: EnvironmentValues, width: CGFloat? = nil, height: CGFloat? = nil) -> TextLayout
    {
        prepared(in: environment).layout(width: width, height: height)
    }
}
