import CanvasGeometry
import CanvasRaster

/// A text fitted to a proposal. Its size and baselines lie on whole pixels.
package struct TextLayout: Sendable {
    let prepared: PreparedText
    var typeset: TypesetText
    let widthLimit: Double
    let heightLimit: Double
    let displayScale: Double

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

    /// The same layout, with the places of its letters kept.
    package var withPlaces: TextLayout {
        typeset.places != nil
            ? self : prepared.keepingPlaces().layout(width: CGFloat(widthLimit), height: CGFloat(heightLimit))
    }

    /// How far the glyphs move down to put the first baseline on a pixel's edge, where it is sharp.
    var baselineShift: Double { firstBaseline.native - typeset.firstBaseline }
}
