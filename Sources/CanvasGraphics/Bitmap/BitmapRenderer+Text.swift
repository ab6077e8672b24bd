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
    func isStamped(_ command: Command) -> Bool {
        guard command.stamp != 0, !usesCairo, case .fill(_, .solid, _) = command.content else { return false }
        return command.transform.concatenating(base).largestScale <= GlyphPainter.largestSize
            && command.contentExtent.magnitude < GlyphPainter.largestReach
    }

    func stamp(_ path: Path, in color: Color.Resolved, as command: Command) {
        // No typeface has a negative number.
        threadMasks.painter.paint(
            Self.loneGlyph, typeface: Int(truncatingIfNeeded: command.stamp) | .min, scale: .one,
            transform: command.transform.concatenating(base), on: canvas,
            color: color.components(opacity: command.opacity)
        ) { _ in path }
    }

    /// Small glyphs in one colour are stamped from masks, larger ones that stand apart are filled from kept edges, and
    /// the rest are filled as one path.
    func draw(_ drawing: TextDrawing, as command: Command) {
        let (transform, opacity): (CGAffineTransform, Double) = (command.transform.concatenating(base), command.opacity)
        let masks: GlyphMasks = threadMasks
        let visible: Extent = Extent(limit).expanded(by: 1).applying(base.inverted())
        drawing.forEachPiece(transform: command.transform, opacity: opacity, visible: visible) { run, paint in
            guard case .solid(let color) = paint, run.ink.reach < GlyphPainter.largestReach else { return false }
            let (glyphs, ink) = (drawing.text.glyphs[run.glyphs], color.components(opacity: opacity))
            let placement: CGAffineTransform = transform.translatedBy(
                x: CGFloat(drawing.corner.x), y: CGFloat(drawing.corner.y))
            if run.scale.max() * transform.largestScale <= GlyphPainter.largestSize {
                masks.painter.paint(
                    glyphs, typeface: run.typeface.id, scale: run.scale, transform: placement, on: canvas, color: ink
                ) { run.typeface.shape(of: $0).outline }
                return true
            }
            // Two points this far apart lie in different pixels.
            let gap: Double = 1.5 * transform.largestScale / abs(transform.determinant.native)
            guard run.ink.gap >= gap, drawing.extent(of: run, under: transform).magnitude < VisibleArea.safeCoordinate
            else { return false }
            var canvas: PixelCanvas = canvas
            canvas.ink = .color(ink)
            masks.painter.fill(glyphs, typeface: run.typeface.id, scale: run.scale, transform: placement, on: canvas) {
                run.typeface.shape(of: $0).outline
            }
            return true
        } draw: {
            run($0)
        }
    }
}
