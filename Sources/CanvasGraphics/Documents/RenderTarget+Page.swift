import CanvasGeometry
import CanvasRaster

/// Runs commands on a page of a document. What the format lacks becomes a bitmap of only its own area.
extension RenderTarget {
    func runOnPage(_ given: [Command], over background: Command? = nil) {
        var commands: [Command] = background.map { [$0] } ?? []
        commands.reserveCapacity(given.count + 1)
        for command in given { append(command, to: &commands) }
        guard let last: Int = commands.lastIndex(where: needsBackdropPixels) else { return runAsVectors(commands[...]) }
        let patches: [RenderTarget] = regionsNeedingBackdrop(in: commands[...last]).map {
            flattened(commands[...last], in: $0)
        }
        // An opaque patch hides what is under it, with no seam. Under any other the vectors must be cut away.
        let holes: [Extent] = patches.filter { !$0.pixels.isOpaque }.map { pageExtent(of: $0) }
        withHoles(holes) { runAsVectors(commands[..<last].filter { !needsBackdropPixels($0) }[...]) }
        for patch in patches { paintOnPage(patch) }
        runAsVectors(commands[(last + 1)...])
    }

    /// Appends what can be seen of a command, with its filters folded or split off where that keeps its content vector.
    private func append(_ command: Command, to commands: inout [Command]) {
        guard !command.extent.intersection(Extent(bounds)).isEmpty else { return }
        guard let effects: Effects = command.effects else {
            guard case .layer(let layer) = command.content, command.blendMode == .normal, !command.needsOwnPixels
            else { return commands.append(command) }
            for inner in layer.commands { append(inner, to: &commands) }
            return
        }
        guard case .shadow(let shadow) = effects.filters.first, shadow.options.isEmpty, !command.readsBackdrop,
            let parts: [Command] = command.bare(filters: effects.filters).splitAtShadow
        else { return commands.append(command.withFoldedFilters ?? command) }
        let layer: Layer = Layer(parts)
        commands.append(
            Command(
                content: .layer(layer), contentExtent: layer.extent, transform: .identity, opacity: command.opacity,
                blendMode: command.blendMode, effects: effects.clip.map { Effects(clip: $0, filters: []) }))
    }

    private func needsBackdropPixels(_ command: Command) -> Bool {
        command.readsBackdrop || !(command.blendMode == .normal || (kind == .pdf && command.blendMode.nameInPDF != nil))
    }

    private var rasterBase: CGAffineTransform { CGAffineTransform(scale: resolution) }

    /// The pixels that a bitmap of this part of the page needs. They start and end on whole points.
    private func rasterRegion(_ extent: Extent, base: CGAffineTransform? = nil) -> PixelRect {
        let points: PixelRect = extent.pixels.intersection(bounds)
        return points.isEmpty ? points : Extent(points).applying(base ?? rasterBase).pixels
    }

    private func pageExtent(of layer: RenderTarget) -> Extent { Extent(layer.region).applying(rasterBase.inverted()) }

    /// Rectangles that do not overlap, and few of them.
    private func regionsNeedingBackdrop(in commands: ArraySlice<Command>) -> [PixelRect] {
        var regions: [PixelRect] = []
        for command in commands where needsBackdropPixels(command) {
            var region: PixelRect = rasterRegion(command.extent)
            guard !region.isEmpty else { continue }
            let isFull: Bool = regions.count == 32
            while let index: Int = regions.firstIndex(where: { isFull || !$0.intersection(region).isEmpty }) {
                region = region.union(regions.remove(at: index))
            }
            regions.append(region)
        }
        return regions
    }

    private func flattened(_ commands: ArraySlice<Command>, in region: PixelRect) -> RenderTarget {
        // A material blurs in what lies around it.
        let margin: Int = commands.contains(where: \.readsBackdrop) ? Int(80 * resolution) : 0
        let area: PixelRect = region.expanded(x: margin, y: margin).intersection(rasterRegion(.everything))
        let wide: RenderTarget = makeLayer(area, base: rasterBase)
        for command in commands { wide.run(command) }
        guard margin > 0 else { return wide }
        let patch: RenderTarget = makeLayer(region, base: rasterBase)
        patch.blend(wide)
        return patch
    }

    private func runAsVectors(_ commands: ArraySlice<Command>) {
        guard printsShapes, let documentCache else { return runThroughCairo(commands) }
        // Beyond this, geometry and dashes are cut down first.
        let area: Extent = Extent(bounds).expanded(by: 1000)

        func length(_ command: borrowing Command) -> Int? {
            kind == .svg
                ? SVGShapePrinter.length(of: command, within: area) : PDFShapePrinter.length(of: command, within: area)
        }

        var (drawn, start): (Int, Int) = (commands.startIndex, commands.startIndex)
        while start < commands.endIndex {
            var (end, segments): (Int, Int) = (start, 0)
            while end < commands.endIndex, let count: Int = length(commands[end]) {
                (end, segments) = (end + 1, segments + count)
            }
            // A stand-in costs Cairo about as much as this many segments.
            if segments >= 48 {
                runThroughCairo(commands[drawn..<start])
                printOnPage(commands[start..<end], cache: documentCache)
                drawn = end
            }
            start = end + 1
        }
        runThroughCairo(commands[drawn...])
    }

    private func runThroughCairo(_ commands: ArraySlice<Command>) {
        var rest: ArraySlice<Command> = commands
        while let first: Command = rest.first {
            // Commands under one clip share it, unless they blend: a mask would cut them off from their backdrop.
            let clip: Clip? = first.effects?.clip
            let run: ArraySlice<Command> =
                first.blendMode == .normal
                ? rest.prefix { $0.effects?.clip === clip && $0.blendMode == .normal } : rest.prefix(1)
            rest = rest.dropFirst(run.count)
            let extent: Extent = run.reduce(.empty) { $0.union($1.extent) }
            withClip(clip, covering: extent, blendMode: first.blendMode) {
                for command in run { drawOnPage(command) }
            }
        }
    }

    /// Draws a command with its opacity and filters. Its clips and blend mode are already in force.
    func drawOnPage(_ command: Command) {
        var isRaster: Bool = !command.filters.isEmpty
        if kind == .svg, case .gradient(let gradient) = command.paint, gradient.geometry == .angular { isRaster = true }
        if isRaster {
            // A wide blur holds no detail that more pixels would show.
            let isSoft: Bool = command.filters.first.map { $0.softness >= 3 } ?? false
            let base: CGAffineTransform = isSoft && resolution > 1 ? .identity : rasterBase
            let region: PixelRect = rasterRegion(command.extent, base: base)
            guard !region.isEmpty else { return }
            return paint(
                filtered(command, in: region, base: base), transform: base.inverted(), opacity: command.opacity)
        }
        switch command.content {
        case .layer(let layer) where command.needsOwnPixels || command.blendMode != .normal:
            withGroup(covering: command.extent, opacity: command.opacity) { runOnPage(layer.commands) }
        case .layer(let layer): runOnPage(layer.commands)
        case .drawable(let drawable): drawable.draw(on: self, transform: command.transform, opacity: command.opacity)
        case .fill, .stroke:
            let tamed: Command.Content? = tamedStroke(command, transform: command.transform, expandsDashes: false)
            drawWithCairo(tamed ?? command.content, transform: command.transform, opacity: command.opacity)
        }
    }

    private func paintOnPage(_ layer: RenderTarget) { paint(layer, transform: rasterBase.inverted()) }

    /// Applies clips from the innermost out: paths as Cairo's clips, and the rest as masks on a group.
    private func withClip(
        _ clip: Clip?, covering extent: Extent, blendMode: GraphicsContext.BlendMode, _ body: () -> Void
    ) {
        let clips: [Clip] = clip?.chain ?? []
        withPathClips(clips.filter { $0.isCairoClip(on: kind) }, blendMode: blendMode) {
            withMasks(clips.filter { !$0.isCairoClip(on: kind) }[...], covering: extent, body)
        }
    }

    private func withMasks(_ clips: ArraySlice<Clip>, covering extent: Extent, _ body: () -> Void) {
        guard let clip: Clip = clips.first else { return body() }
        withGroup(covering: extent) {
            withMasks(clips.dropFirst(), covering: extent, body)
        } mask: {
            guard clip.isInverse else { return runOnPage([clip.command]) }
            if case .path(let path, let transform, _) = clip.shape, clip.isCairoClip(on: .pdf) {
                return fillOutside(path, transform: transform)
            }
            let region: PixelRect = rasterRegion(extent)
            if !region.isEmpty { paintOnPage(makeMask(for: clip, covering: region, base: rasterBase)) }
        }
    }
}

extension Clip {
    /// Whether Cairo's own clip can express it. The even-odd rule inverts only a path that never overlaps itself.
    func isCairoClip(on kind: RenderTarget.Kind) -> Bool {
        guard case .path(let path, _, let style) = shape else { return false }
        // Cairo 1.16 leaves a clip's fill rule out of SVG.
        if kind == .svg { return !isInverse && !style.isEOFilled }
        guard isInverse, case .elements = path.storage else { return true }
        return style.isEOFilled
    }
}
