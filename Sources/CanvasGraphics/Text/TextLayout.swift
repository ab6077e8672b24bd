import CanvasGeometry
import CanvasRaster

/// A text that has been formatted and shaped in an environment, and can be fitted to any room.
package struct PreparedText: Sendable {
    let shaped: ShapedText
    let paints: [SpanPaint]
    private let displayScale: Double
    private let formatFailure: (any Error)?
    private let hasBadNumber: Bool

    init(_ text: Text, in environment: EnvironmentValues) {
        let builder: SpanBuilder = SpanBuilder(text, in: environment)
        shaped = TextEngine.current.shaped(builder.result)
        paints = builder.paints
        displayScale = environment.displayScale
        formatFailure = builder.failure
        hasBadNumber = builder.hasBadNumber
    }

    /// The characters, after formatting.
    package var string: String { shaped.paragraphs.spans.map(\.string).joined() }

    var failure: (any Error)? { formatFailure ?? shaped.paragraphs.failure }

    var warnings: [String] {
        hasBadNumber ? [RenderLog.badNumber("the size or spacing of text")] : shaped.paragraphs.warnings
    }

    /// Fits the text to a proposal, where nil is unlimited.
    package func layout(width: CGFloat? = nil, height: CGFloat? = nil) -> TextLayout {
        func room(_ length: CGFloat?) -> Double { length.map { $0.isNaN ? .infinity : max($0.native, 0) } ?? .infinity }
        let limit: Double = room(width)
        return TextLayout(
            prepared: self, typeset: shaped.fitted(width: limit, height: room(height)), widthLimit: limit,
            displayScale: displayScale > 0 && displayScale.isFinite ? displayScale : 1)
    }
}

/// A text fitted to a proposal. Its size and baselines lie on whole pixels.
package struct TextLayout: Sendable {
    let prepared: PreparedText
    let typeset: TypesetText
    fileprivate let widthLimit: Double
    fileprivate let displayScale: Double

    package var size: CGSize {
        func roundedUp(_ length: Double) -> Double {
            max((length * displayScale - 1e-6).rounded(.up), 0) / displayScale
        }
        return CGSize(width: min(roundedUp(typeset.width), widthLimit), height: roundedUp(typeset.height))
    }

    package var firstBaseline: CGFloat { (typeset.firstBaseline * displayScale).rounded() / displayScale }
    package var lastBaseline: CGFloat { firstBaseline.native + (typeset.lastBaseline - typeset.firstBaseline) }
    package var glyphs: [PlacedGlyph] { typeset.glyphs }
    package var lineCount: Int { typeset.lineCount }
    package var isTruncated: Bool { typeset.isTruncated }
    package var metrics: FontMetrics { typeset.metrics }

    /// How far the glyphs move down to put the first baseline on a pixel's edge, where it is sharp.
    var baselineShift: Double { firstBaseline.native - typeset.firstBaseline }
}

extension Text {
    package func prepared(in environment: EnvironmentValues) -> PreparedText { PreparedText(self, in: environment) }

    package func layout(in environment: EnvironmentValues, width: CGFloat? = nil, height: CGFloat? = nil) -> TextLayout
    {
        prepared(in: environment).layout(width: width, height: height)
    }
}
