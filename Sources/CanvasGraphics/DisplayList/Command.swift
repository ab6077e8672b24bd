import CanvasGeometry

/// One drawing call, with everything resolved and every number checked.
struct Command: Sendable {
    /// Renderers and the digest switch over this with no default, so the compiler names each that misses a new case.
    enum Content: Sendable {
        case fill(Path, Paint, FillStyle)
        case stroke(Path, Paint, StrokeStyle)
        case text(TextDrawing)
        case image(PictureDrawing)
        case layer(Layer)
        case raw(RawDrawing)
    }

    /// What a command holds at any depth.
    struct Traits: OptionSet, Sendable {
        let rawValue: UInt8

        /// A material. One in a mask does not count, since nothing lies behind a mask.
        static var readsBackdrop: Traits { Traits(rawValue: 1) }
        static var hasRawCairo: Traits { Traits(rawValue: 2) }
        /// A filter, a material, or a blend mode that Cairo lacks.
        static var isBeyondCairo: Traits { Traits(rawValue: 4) }
    }

    /// Renderers recurse once for each level of `depth`, and this many fit any thread's stack.
    static var deepest: Int { 500 }

    var content: Content { didSet { stamp = 0 } }
    /// The bounds of the geometry in its own space, without the width of a stroke.
    var contentExtent: Extent
    /// From the content's space to the page.
    var transform: CGAffineTransform = .identity
    var opacity: Double = 1
    var blendMode: GraphicsContext.BlendMode = .normal
    var effects: Effects?
    /// For the fill of a `StampedOutline`, its stamp. Otherwise zero.
    var stamp: UInt64 = 0
    /// It takes no room, but makes the compiler keep commands in memory. `commands[index]` is then lent to a call, where
    /// it would be copied with all its references counted. Iterating still copies, so hot loops go by index, and
    /// what they call is not inlined.
    let staysInMemory: InlineArray<0, any Sendable> = []

    var filters: [PageFilter] { effects?.filters ?? [] }

    var clip: Clip? {
        get { effects?.clip }
        set { effects = Effects(ifAny: newValue, filters: filters) }
    }

    /// What a path is painted with.
    var paint: Paint? {
        switch content {
        case .fill(_, let paint, _), .stroke(_, let paint, _): paint
        case .text, .image, .layer, .raw: nil
        }
    }

    @inline(never) var layer: Layer? { if case .layer(let layer) = content { layer } else { nil } }

    /// What the content covers on the page, before filters and clips.
    var inkExtent: Extent {
        guard case .stroke(_, _, let style) = content else { return contentExtent.applying(transform) }
        return contentExtent.expanded(by: style.reach).applying(transform)
    }

    /// What the command can change on the page.
    @inline(never) var extent: Extent {
        let ink: Extent = effects?.hasFilters == true ? filteredExtent : inkExtent
        guard let clipExtent: Extent = effects?.clipExtent else { return ink }
        return ink.intersection(clipExtent)
    }

    @inline(never) private var filteredExtent: Extent { inkExtent.spread(by: filters) }

    @inline(never) var traits: Traits {
        let outer: Traits = (effects?.traits ?? []).union(blendMode.isInCairo ? [] : .isBeyondCairo)
        switch content {
        case .fill(_, .backdrop, _), .stroke(_, .backdrop, _): return outer.union([.readsBackdrop, .isBeyondCairo])
        case .text(let text): return text.readsBackdrop ? outer.union([.readsBackdrop, .isBeyondCairo]) : outer
        case .fill, .stroke, .image: return outer
        case .layer(let layer): return outer.union(layer.traits)
        case .raw: return outer.union(.hasRawCairo)
        }
    }

    var readsBackdrop: Bool { traits.contains(.readsBackdrop) }

    /// How many layers, masks and filters lie inside one another.
    @inline(never) var depth: Int {
        let inner: Int = layer?.depth ?? 0
        guard let effects else { return inner }
        return max(inner + effects.filters.count, effects.clip?.depth ?? 0)
    }

    /// Whether the content must be drawn apart before it can be composited.
    var needsOwnPixels: Bool {
        guard let layer else { return false }
        return opacity < 1 || layer.needsIsolation
    }
}

extension Command {
    init(_ layer: Layer) { self.init(content: .layer(layer), contentExtent: layer.extent) }

    init(_ image: PictureDrawing, transform: CGAffineTransform) {
        self.init(content: .image(image), contentExtent: Extent(image.rect), transform: transform)
    }

    init(filling path: Path, with paint: Paint, style: FillStyle = FillStyle(), transform: CGAffineTransform) {
        self.init(
            content: .fill(path, paint, style), contentExtent: Extent(path.controlBounds ?? .null),
            transform: transform)
    }
}

/// The standard library's loops copy each command that they visit. These do not.
extension [Command] {
    @inline(never)
    func contains(where test: (Command) -> Bool) -> Bool { indices.contains { test(self[$0]) } }

    @inline(never)
    func filter(_ test: (Command) -> Bool) -> [Command] { indices.filter { test(self[$0]) }.map { self[$0] } }

    /// Rewrites each command in place, given its index, and drops those for which `rewrite` returns false.
    @inline(__always)
    mutating func keepEach(_ rewrite: (inout Command, Int) -> Bool) {
        var kept: Int = 0
        for index in indices where rewrite(&self[index], index) {
            if kept < index { swapAt(kept, index) }
            kept += 1
        }
        removeLast(count - kept)
    }
}

/// The clips and filters in force, shared by all the commands drawn under them.
final class Effects: Sendable {
    let clip: Clip?
    /// In the order added, so the last runs first.
    let filters: [PageFilter]
    let traits: Command.Traits
    /// Kept here so that reading them counts no references, for which threads would queue.
    let hasFilters: Bool
    let clipExtent: Extent

    init(clip: Clip?, filters: [PageFilter]) {
        self.clip = clip
        self.filters = filters
        (hasFilters, clipExtent) = (!filters.isEmpty, clip?.extent ?? .everything)
        traits = (clip?.traits ?? []).union(filters.isEmpty ? [] : .isBeyondCairo)
    }

    convenience init?(ifAny clip: Clip?, filters: [PageFilter] = []) {
        guard clip != nil || !filters.isEmpty else { return nil }
        self.init(clip: clip, filters: filters)
    }
}
