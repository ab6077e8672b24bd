import CanvasGeometry
import CanvasRaster

extension PageFlattener {
    /// A clip as a document holds it.
    struct FlatClip {
        /// The links that stay vector. None of them is inverse in a PDF.
        var vector: Clip?
        /// Those that must become a picture, outermost first.
        var others: [Clip] = []
        var effects: Effects?
    }

    /// Returns false if the clip hides the command.
    func flattenClip(of command: inout Command, visible: Extent, depth: Int) -> Bool {
        if command.effects == nil { return true }
        if command.effects === lastClip?.given {
            command.effects = lastClip?.flat
            return !command.extent.isEmpty
        }
        guard let effects: Effects = command.effects, let clip: Clip = effects.clip else { return true }
        if clip.outer == nil, staysAsItIs(clip) { return !command.extent.isEmpty }
        let isTooLong: Bool = clip.length > Self.deepest / 2 && !clip.isRectangle
        let flat: FlatClip = isTooLong ? FlatClip(others: clip.chain.reversed()) : flattened(clip, depth: depth)
        command.effects = flat.effects
        guard !flat.others.isEmpty else {
            lastClip = (effects, flat.effects)
            return !command.extent.isEmpty
        }
        let region: PixelRect = rasterRegion(command.extent.intersection(visible).expanded(by: 1))
        guard !region.isEmpty else { return false }
        let mask: BitmapRenderer = workspace.mask(of: flat.others, covering: region, base: rasterBase)
        command.clip = Clip(Layer([mask.snapshot(of: region, base: rasterBase)]), inside: flat.vector)
        return true
    }

    private func flattened(_ clip: Clip, depth: Int) -> FlatClip {
        if let known: FlatClip = clips[clip] { return known }
        var flat: FlatClip = FlatClip()
        if clip.isRectangle {
            let window: Extent = clip.extent.intersection(area.extent.expanded(by: 1))
            if !window.contains(area.extent) { flat.vector = Clip(Path(window.rect), inside: nil) }
        } else {
            flat = clip.outer.map { flattened($0, depth: depth) } ?? flat
            if let link: Clip = vector(clip, inside: flat.vector, depth: depth) {
                flat.vector = link
            } else {
                flat.others.append(clip)
            }
        }
        flat.effects = Effects(ifAny: flat.vector)
        clips.remember(flat, for: clip)
        return flat
    }

    /// A path that keeps near the page has nothing to cut away. Rectangles are merged.
    private func staysAsItIs(_ link: Clip) -> Bool {
        guard case .path = link.shape, !link.isInverse, !link.isRectangle else { return false }
        return area.extent.expanded(by: 8).contains(link.shapeExtent)
    }

    private func vector(_ link: Clip, inside outer: Clip?, depth: Int) -> Clip? {
        if outer === link.outer, staysAsItIs(link) { return link }
        switch link.shape {
        case .layer(let layer, let opacity):
            // PDF cannot invert a mask, nor SVG take the alpha of raw drawing in a way that all viewers know.
            let isLacking: Bool = format == .pdf ? link.isInverse : layer.traits.contains(.hasRawCairo)
            guard !isLacking, depth < Self.deepest else { return nil }
            let mask: Layer = Layer(flattened(alone: layer.commands, depth: depth + link.length + 2))
            return Clip(mask, opacity: opacity, isInverse: link.isInverse, inside: outer)
        case .path(let given, let own, var style):
            let (cut, transform) = area.tamed(given.cut(to: area.extent, transform: own) ?? given, transform: own)
            guard link.isInverse else { return Clip(cut, transform: transform, style: style, inside: outer) }
            var path: Path = cut.applying(transform)
            // The even-odd rule inverts only a path that never overlaps itself.
            if case .elements(let elements) = given.storage, !style.isEOFilled {
                // A tangle can cross itself as often as the square of its length.
                guard elements.count <= 1000 else {
                    return format == .pdf ? nil : Clip(path, style: style, isInverse: true, inside: outer)
                }
                path = path.normalized(eoFill: false)
            }
            path.addRect(area.extent.expanded(by: 4).rect)
            style.isEOFilled = true
            return Clip(path, style: style, inside: outer)
        }
    }
}
