import CanvasGeometry

/// Content that knows how to put itself on a target, such as text or an image.
///
/// The renderer deals with clips, blend modes and filters around it.
protocol Drawable: Sendable {
    /// Everything that it can touch, in its own space.
    var inkBounds: CGRect { get }

    /// Whether it is painted with what lies behind it.
    var readsBackdrop: Bool { get }

    /// `transform` maps its own space to the target's.
    func draw(on target: RenderTarget, transform: CGAffineTransform, opacity: Double)
}

extension Drawable {
    var readsBackdrop: Bool { false }
}

/// One drawing call, with everything resolved and every number checked.
struct Command: Sendable {
    enum Content: Sendable {
        case fill(Path, Paint, FillStyle)
        case stroke(Path, Paint, StrokeStyle)
        case drawable(any Drawable)
        case layer(Layer)
    }

    var content: Content
    /// The bounds of the geometry in its own space, without the width of a stroke.
    let contentExtent: Extent
    /// From the content's space to the page.
    let transform: CGAffineTransform
    var opacity: Double
    var blendMode: GraphicsContext.BlendMode
    var effects: Effects?

    var filters: [PageFilter] { effects?.filters ?? [] }

    var paint: Paint? {
        switch content {
        case .fill(_, let paint, _), .stroke(_, let paint, _): paint
        case .drawable, .layer: nil
        }
    }

    /// What the content covers on the page, before filters and clips.
    var inkExtent: Extent {
        guard case .stroke(_, _, let style) = content else { return contentExtent.applying(transform) }
        return contentExtent.expanded(by: style.reach).applying(transform)
    }

    /// What the command can change on the page.
    var extent: Extent {
        guard let effects else { return inkExtent }
        return inkExtent.spread(by: effects.filters).intersection(effects.clip?.extent ?? .everything)
    }

    var readsBackdrop: Bool {
        switch content {
        case .fill(_, .backdrop, _), .stroke(_, .backdrop, _): true
        case .layer(let layer): layer.readsBackdrop
        case .drawable(let drawable): drawable.readsBackdrop
        default: false
        }
    }

    /// The content alone, with only the given filters.
    func bare(filters: [PageFilter] = []) -> Command {
        Command(
            content: content, contentExtent: contentExtent, transform: transform, opacity: 1, blendMode: .normal,
            effects: filters.isEmpty ? nil : Effects(clip: nil, filters: filters))
    }

    /// The command as its outermost shadow and the rest, in drawing order, if that filter is a shadow.
    var splitAtShadow: [Command]? {
        guard case .shadow(let shadow) = filters.first else { return nil }
        let rest: [PageFilter] = Array(filters.dropFirst())
        var alone: PageFilter.Shadow = shadow
        alone.options.insert(.shadowOnly)
        alone.blendMode = .normal
        var (cast, content): (Command, Command) = (self, self)
        cast.effects = Effects(clip: effects?.clip, filters: [.shadow(alone)] + rest)
        cast.blendMode = shadow.blendMode
        content.effects = Effects(clip: effects?.clip, filters: rest)
        if shadow.options.contains(.shadowOnly) { return [cast] }
        return shadow.options.contains(.shadowAbove) ? [content, cast] : [cast, content]
    }

    /// The command with colour filters folded into its flat colour, if that is all they do.
    var withFoldedFilters: Command? {
        guard let effects, !effects.filters.isEmpty, case .solid(var color) = paint else { return nil }
        for filter in effects.filters.reversed() {
            guard case .matrix(let matrix) = filter, matrix.commutesWithCoverage else { return nil }
            color = matrix.applied(to: color)
        }
        var folded: Command = self
        folded.effects = effects.clip.map { Effects(clip: $0, filters: []) }
        if case .fill(let path, _, let style) = content { folded.content = .fill(path, .solid(color), style) }
        if case .stroke(let path, _, let style) = content { folded.content = .stroke(path, .solid(color), style) }
        return folded
    }
}

/// The clips and filters in force, shared by all the commands drawn under them.
final class Effects: Sendable {
    let clip: Clip?
    /// In the order added, so the last runs first.
    let filters: [PageFilter]

    init(clip: Clip?, filters: [PageFilter]) {
        self.clip = clip
        self.filters = filters
    }
}

/// Commands that are composited as one.
final class Layer: Sendable {
    let commands: [Command]
    let extent: Extent
    /// Whether something blends with the layer's own content, which must then be kept apart from what lies behind.
    let needsIsolation: Bool
    let readsBackdrop: Bool

    init(_ commands: [Command]) {
        self.commands = commands
        var (extent, needsIsolation, readsBackdrop): (Extent, Bool, Bool) = (.empty, false, false)
        commands.withUnsafeBufferPointer { all in
            for index in all.indices {
                extent = extent.union(all[index].extent)
                needsIsolation = needsIsolation || all[index].blendMode != .normal
                readsBackdrop = readsBackdrop || all[index].readsBackdrop
            }
        }
        (self.extent, self.needsIsolation, self.readsBackdrop) = (extent, needsIsolation, readsBackdrop)
    }
}
