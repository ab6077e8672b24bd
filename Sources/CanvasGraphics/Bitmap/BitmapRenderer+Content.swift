import CanvasGeometry
import CanvasRaster

/// Draws each kind of content, with what must go around it.
extension BitmapRenderer {
    @inline(never)
    func runWithEffects(_ given: Command) {
        guard !given.readsBackdrop else { return runResolvingMaterials(given) }
        let command: Command = given.withFoldedFilters ?? given
        var canvas: PixelCanvas = canvas
        canvas.clip = limit.intersection(command.extent.applying(base).pixels)
        guard !canvas.clip.isEmpty else { return }
        var mask: BitmapRenderer?
        if let clip: Clip = command.clip, needsMask(clip, for: command) {
            mask = self.mask(for: clip, covering: canvas.clip)
            canvas.mask = mask?.overlay
        }
        withExtendedLifetime(mask) {
            if !command.filters.isEmpty {
                composite(
                    workspace.filtered(command, in: canvas.clip, frame: bounds, base: base), as: command, on: canvas)
            } else if usesCairo || !drawQuickly(command, on: canvas) {
                draw(command, on: canvas)
            }
        }
    }

    /// Draws a command's content with its opacity and blend mode. The canvas carries its clips.
    func draw(_ command: Command, on canvas: PixelCanvas) {
        let transform: CGAffineTransform = command.transform.concatenating(base)
        var canvas: PixelCanvas = canvas
        canvas.clip = canvas.clip.intersection(command.inkExtent.applying(base).pixels)
        guard !canvas.clip.isEmpty, transform.isFinite else { return }
        guard !command.readsBackdrop else { return runResolvingMaterials(command) }
        if !usesCairo, !isStamped(command), drawPath(command, transform: transform, on: canvas) { return }
        if let paint: Paint = command.paint, !command.blendMode.isInCairo {
            // Such a mode may change what its source leaves clear, but must keep to the path.
            let cover: Extent = Extent(canvas.clip).expanded(by: 1).applying(transform.inverted())
            let ink: Command = Command(filling: Path(cover.rect), with: paint, transform: command.transform)
            return run(command.showingInItsShape(Command(Layer([ink]))))
        }
        guard canvas.mask == nil, command.blendMode == .normal, !command.needsOwnPixels else {
            let layer: BitmapRenderer = workspace.makeLayer(canvas.clip, frame: bounds, base: base)
            var (inner, outer): (Command, Command) = (command.bare(), command)
            // Text fades each of its parts, such as an underline and the glyphs that cross it.
            if case .text = command.content { swap(&inner.opacity, &outer.opacity) }
            layer.drawContent(of: inner)
            return composite(layer, as: outer, on: canvas)
        }
        let outer: PixelRect = limit
        limit = canvas.clip
        drawContent(of: command)
        limit = outer
    }

    /// Lays the content straight over the pixels, with its opacity.
    private func drawContent(of command: Command) {
        switch command.content {
        case .layer(let layer): run(layer.commands)
        case .fill(let path, .solid(let color), _) where isStamped(command): stamp(path, in: color, as: command)
        case .text(let text) where !usesCairo: draw(text, as: command)
        case .image(let image) where !usesCairo: draw(image, as: command)
        case .fill, .stroke, .text, .image, .raw: withCairo(in: limit) { $0.drawContent(of: command) }
        }
    }

    private func runResolvingMaterials(_ command: Command) {
        let resolver: MaterialResolver = MaterialResolver(workspace: workspace, base: base)
        if let resolved: Command = resolver.resolved(command, over: [(self, held)]) { run(resolved) }
    }

    /// Composites a layer with a command's opacity and blend mode.
    private func composite(_ layer: BitmapRenderer, as command: Command, on canvas: PixelCanvas) {
        var canvas: PixelCanvas = canvas
        canvas.use(.image(layer.overlay), as: command)
        withExtendedLifetime(layer) { canvas.fillClip() }
    }

    /// A layer's pixels, at its place among those behind it.
    var overlay: PixelCanvas.Overlay { PixelCanvas.Overlay(pixels, x: region.minX, y: region.minY) }

    /// Blends another layer of the same space into this one, moved by whole pixels.
    func blend(_ other: BitmapRenderer, x: Int = 0, y: Int = 0, by compositing: Compositing = .over) {
        let place: PixelRect = other.region.offset(x: x - region.minX, y: y - region.minY)
        var canvas: PixelCanvas = regionCanvas
        canvas.clip = canvas.clip.intersection(place)
        canvas.compositing = compositing
        canvas.ink = .image(PixelCanvas.Overlay(other.pixels, x: place.minX, y: place.minY))
        withExtendedLifetime(other) { canvas.fillClip() }
    }

    /// A command that shows a copy of part of a layer. `base` maps the page to the space of its region.
    func snapshot(of part: PixelRect, base: CGAffineTransform) -> Command {
        let bitmap: Bitmap = Bitmap(copying: pixels.cropped(to: part.offset(x: -region.minX, y: -region.minY)))
        return Command(PictureDrawing(picture: Picture(bitmap), rect: Extent(part).rect), transform: base.inverted())
    }
}

extension PixelCanvas {
    /// Takes an ink, with a command's opacity and blend mode. A flat colour carries the opacity itself.
    @inline(__always)
    mutating func use(_ ink: Ink, as command: Command) {
        self.ink = ink
        opacity = UInt32(command.opacity * 255 + 0.5)
        compositing = command.blendMode.compositing
    }
}
