import CanvasGeometry
import CanvasRaster

/// Replaces each material by a picture of what lies behind it, blurred and tinted. Every output draws from the result.
///
/// Behind a material lies what the page and each enclosing layer hold so far, before those layers' own effects.
struct MaterialResolver {
    /// Pixels, and where they lie in the space that `base` maps the page to.
    typealias Level = (renderer: BitmapRenderer, place: PixelRect)

    let workspace: Workspace
    let base: CGAffineTransform

    private var page: PixelRect { workspace.page.applying(base).pixels }

    /// Resolves commands that start on a clear layer. The levels behind it are given outermost first.
    func resolved(_ commands: [Command], over behind: [Level]) -> [Command] {
        guard let last: Int = commands.lastIndex(where: \.readsBackdrop) else { return commands }
        let read: PixelRect = (areas(readBy: commands).union ?? page).intersection(page)
        guard last > 0, !read.isEmpty else { return commands.compactMap { resolved($0, over: behind) } }
        let own: BitmapRenderer = workspace.makeLayer(read, frame: page, base: base)
        let levels: [Level] = behind + [(own, read)]
        return commands.indices.compactMap { index in
            let command: Command? = resolved(commands[index], over: levels)
            if index < last, let command { own.run(command) }
            return command
        }
    }

    /// Nil for a material that is off the page.
    func resolved(_ command: Command, over behind: [Level]) -> Command? {
        guard command.readsBackdrop else { return command }
        if let parts: [Command] = parts(of: command) {
            return command.showing(Command(Layer(resolved(parts, over: behind))))
        }
        let region: PixelRect = region(of: command)
        guard case .backdrop(_, let tint) = command.paint, !region.isEmpty else { return nil }
        let layer: BitmapRenderer = blurred(behind, in: region, sigma: sigma(of: command))
        var canvas: PixelCanvas = layer.canvas
        canvas.ink = .color(tint.components)
        canvas.fillClip()
        return command.showingInItsShape(layer.snapshot(of: region, base: base))
    }

    /// The commands that a layer or a text is made of.
    private func parts(of command: Command) -> [Command]? {
        if let layer: Layer = command.layer { return layer.commands }
        guard case .text(let text) = command.content else { return nil }
        var pieces: [Command] = []
        text.forEachPiece(
            transform: command.transform, opacity: 1, visible: .everything, drawGlyphs: { _, _ in false },
            draw: { pieces.append($0) })
        return pieces
    }

    /// The margin keeps the picture's own edge out of the shape.
    private func region(of command: Command) -> PixelRect {
        command.inkExtent.applying(base).expanded(by: 2).pixels.intersection(page)
    }

    private func sigma(of command: Command) -> Double {
        guard case .backdrop(let radius, _) = command.paint else { return 0 }
        return min(radius * command.transform.concatenating(base).largestScale, 500)
    }

    /// What each material in the commands reads.
    func areas(readBy commands: [Command]) -> [PixelRect] {
        commands.filter(\.readsBackdrop).flatMap { command -> [PixelRect] in
            if let parts: [Command] = parts(of: command) { return areas(readBy: parts) }
            let (region, reach): (PixelRect, Int) = (region(of: command), AxisBlur(sigma: sigma(of: command)).reach)
            return region.isEmpty ? [] : [region.expanded(x: reach, y: reach)]
        }
    }

    private func blurred(_ levels: [Level], in region: PixelRect, sigma: Double) -> BitmapRenderer {
        let reach: Int = AxisBlur(sigma: sigma).reach
        let source: PixelRect = region.expanded(x: reach, y: reach).intersection(page)
        let sharp: BitmapRenderer = workspace.makeLayer(source, base: base)
        for (renderer, place) in levels {
            sharp.blend(renderer, x: place.minX - renderer.region.minX, y: place.minY - renderer.region.minY)
        }
        // A wide blur loses nothing at a resolution where it is still four pixels.
        let reduction: Int = max(Int(sigma / 4), 1)
        let small: PixelStorage = PixelStorage(
            width: (source.width + reduction - 1) / reduction, height: (source.height + reduction - 1) / reduction)
        let scale: SIMD2<Double> = SIMD2<Double>(
            Double(small.pixels.width) / Double(source.width), Double(small.pixels.height) / Double(source.height))
        let result: BitmapRenderer = workspace.makeLayer(region, base: base)
        withExtendedLifetime((sharp, small)) {
            small.pixels.reduce(from: sharp.pixels)
            let wasOpaque: Bool = small.pixels.isOpaque
            small.pixels.blur(horizontal: AxisBlur(sigma: sigma * scale.x), vertical: AxisBlur(sigma: sigma * scale.y))
            // The blur takes in nothing from beyond the page, which must not thin it there.
            if wasOpaque { small.pixels.makeOpaque() }
            result.enlarge(
                small.pixels,
                toSource: CGAffineTransform(scaleX: scale.x, y: scale.y)
                    .translatedBy(x: CGFloat(region.minX - source.minX), y: CGFloat(region.minY - source.minY)))
        }
        return result
    }
}
