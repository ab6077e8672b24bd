import CanvasGeometry
import CanvasRaster

/// The masks of the clips used most recently on one target.
struct ClipMasks {
    private var entries: [(clip: Clip, mask: RenderTarget)] = []

    fileprivate mutating func take(_ clip: Clip) -> RenderTarget? {
        entries.lastIndex { $0.clip === clip }.map { entries.remove(at: $0).mask }
    }

    fileprivate mutating func keep(_ mask: RenderTarget, for clip: Clip) {
        if entries.count == 4 { entries.removeFirst() }
        entries.append((clip, mask))
    }
}

extension RenderTarget {
    /// Whether the clip's bounds in whole pixels are not enough for this command.
    func needsMask(_ clip: Clip, for command: Command) -> Bool {
        wholePixels(of: clip) == nil && !clip.clearExtent.contains(command.inkExtent.spread(by: command.filters))
    }

    /// What a clip leaves of this target, if that is a rectangle of whole pixels.
    func wholePixels(of clip: Clip) -> PixelRect? {
        let extent: Extent = clip.extent.applying(base).intersection(Extent(bounds))
        return clip.isRectangle && extent.expanded(by: 1e-3).contains(Extent(extent.pixels)) ? extent.pixels : nil
    }

    /// A layer whose alpha is the clip, over at least `area`.
    ///
    /// The first use pays only for its own area. A clip that is used again is worth making whole.
    func mask(for clip: Clip, covering area: PixelRect) -> RenderTarget {
        var mask: RenderTarget? = masks.take(clip)
        if mask?.region.contains(area) != true {
            let whole: PixelRect = bounds.intersection(clip.extent.applying(base).pixels).union(area)
            mask = makeMask(for: clip, covering: mask == nil ? area : whole, base: base)
            if let outer: Clip = clip.outer, let mask, !outer.clearExtent.applying(base).contains(Extent(mask.region)) {
                mask.blend(
                    self.mask(for: outer, covering: mask.region), by: .porterDuff(source: .none, backdrop: .inside))
            }
        }
        masks.keep(mask!, for: clip)
        return mask!
    }

    /// A layer whose alpha is this one clip, without the outer ones.
    func makeMask(for clip: Clip, covering area: PixelRect, base: CGAffineTransform) -> RenderTarget {
        let mask: RenderTarget = makeLayer(area, base: base)
        mask.run(clip.command)
        mask.detach()
        if clip.isInverse { mask.pixels.tint(0xFFFF_FFFF, invertingAlpha: true) }
        return mask
    }
}
