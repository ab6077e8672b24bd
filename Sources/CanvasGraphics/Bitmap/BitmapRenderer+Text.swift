import CanvasGeometry
import CanvasRaster

extension BitmapRenderer {
    private final class GlyphMasks {
        var painter: GlyphPainter = GlyphPainter()
    }

    private static let glyphMasks: ThreadLocal<GlyphMasks> = ThreadLocal()

    private static let loneGlyph: ArraySlice<PlacedGlyph> = [PlacedGlyph(index: 0, x: 0, y: 0, bytes: 0..<0)]

    private var threadMasks: GlyphMasks { Self.glyphMasks.value(orMake: GlyphMasks.init) }

    /// Whether it is a symbol that is small and plain enough to be drawn as a glyph is.
    @inline(__always)
    func isStamped(_ command: borrowing Command) -> Bool {
        guard command.stamp != 0, !usesCairo, case .fill(_, .solid, _) = command.content else { return false }
        return command.transform.concatenating(base).largestScale <= GlyphPainter.largestSize
            && command.contentExtent.magnitude < GlyphPainter.largestReach
    }

    func stamp(_ path: Path, in color: Color.Resolved, as command: borrowing Command) {
        // No typeface has a negative number.
        threadMasks.painter.paint(
            Self.loneGlyph, typeface: Int(truncatingIfNeeded: command.stamp) | .min, scale: .one,
            transform: command.transform.concatenating(base), on: canvas,
            color: color.components(opacity: command.opacity)
        ) { _ in path }
    }

    /// Small glyphs in one colour are stamped from masks, and the rest are filled as paths.
    func draw(_ drawing: TextDrawing, as command: borrowing Command) {
        let (transform, opacity): (CGAffineTransform, Double) = (command.transform.concatenating(base), command.opacity)
        let masks: GlyphMasks = threadMasks
        let visible: Extent = Extent(limit).expanded(by: 1).applying(base.inverted())
        drawing.forEachPiece(transform: command.transform, opacity: opacity, visible: visible) { run, paint in
            guard case .solid(let color) = paint, run.scale.max() * transform.largestScale <= GlyphPainter.largestSize,
                run.ink.reach < GlyphPainter.largestReach
            else { return false }
            masks.painter.paint(
                drawing.text.glyphs[run.glyphs], typeface: run.typeface.id, scale: run.scale,
                transform: transform.translatedBy(x: CGFloat(drawing.corner.x), y: CGFloat(drawing.corner.y)),
                on: canvas, color: color.components(opacity: opacity)
            ) { run.typeface.shape(of: $0).outline }
            return true
        } draw: {
            run($0)
        }
    }
}
