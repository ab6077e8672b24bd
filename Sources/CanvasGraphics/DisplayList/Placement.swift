import CanvasGeometry

/// Moves commands by a transform, with their clips and filters. What they shared before, they share after.
struct Placement {
    private let transform: CGAffineTransform
    private var clips: ClipMap<Clip> = ClipMap()
    private var lastEffects: (given: Effects, placed: Effects)?

    init(_ transform: CGAffineTransform) { self.transform = transform }

    /// Commands that the transform flattens, or takes past the range of numbers, are dropped.
    mutating func layer(of commands: [Command]) -> Layer {
        if transform == .identity { return Layer(commands) }
        var moved: [Command] = commands
        moved.keepEach { command, _ in place(&command) }
        return Layer(moved)
    }

    private mutating func place(_ command: inout Command) -> Bool {
        if let inner: Layer = command.layer {
            command = command.showing(Command(layer(of: inner.commands)))
        } else {
            command.transform = command.transform.concatenating(transform)
            guard command.transform.isFinite, command.transform.isInvertible else { return false }
        }
        guard let effects: Effects = command.effects else { return true }
        if lastEffects?.given !== effects {
            let filters: [PageFilter] = effects.filters.map { $0.applying(transform) }
            guard filters.allSatisfy(\.isFinite) else { return false }
            lastEffects = (effects, Effects(clip: effects.clip.flatMap { placed($0) }, filters: filters))
        }
        command.effects = lastEffects?.placed
        return true
    }

    private mutating func placed(_ clip: Clip) -> Clip? {
        var (outer, links): (Clip?, [Clip]) = clips.unknownLinks(of: clip)
        for link in links {
            let moved: Clip
            switch link.shape {
            case .path(let path, let own, let style):
                moved = Clip(
                    path, transform: own.concatenating(transform), style: style, isInverse: link.isInverse,
                    inside: outer)
            case .layer(let mask, let opacity):
                moved = Clip(layer(of: mask.commands), opacity: opacity, isInverse: link.isInverse, inside: outer)
            }
            clips.remember(moved, for: link)
            outer = moved
        }
        return outer
    }
}
