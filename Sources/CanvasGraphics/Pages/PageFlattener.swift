import CanvasGeometry
import CanvasRaster

/// Rewrites a drawing as commands that a document can hold. What its format lacks becomes a picture of only that area.
///
/// The result has no filter, no material, no blend mode that the format lacks, and little that is hidden.
final class PageFlattener {
    enum Format { case pdf, svg }

    /// Viewers limit how deeply groups and clips may nest.
    static var deepest: Int { 40 }

    /// Once glibc has freed a block this large, it keeps that much memory between pages, which otherwise spend a third
    /// of their time on fresh memory. A program's own `mallopt` settings still hold.
    private static let warmHeap: Void = { _ = Data(capacity: 8 << 20) }()

    let format: Format
    let area: VisibleArea
    let log: RenderLog
    private let drawing: Drawing
    private(set) lazy var workspace: Workspace = Workspace(drawing.setup, log: log)
    var clips: ClipMap<FlatClip> = ClipMap()
    /// The last clip that needed no picture, and what it became. Neighbours mostly share theirs.
    @exclusivity(unchecked) var lastClip: (given: Effects, flat: Effects?)?

    init(_ drawing: Drawing, format: Format) {
        Self.warmHeap
        let page: PixelRect = drawing.setup.extent.pixels
        let finest: Double = min(
            (Double(PageSetup.mostPixels / 4) / page.area).squareRoot(),
            Double(PageSetup.longestSide / 2) / Double(max(page.width, page.height)))
        area = VisibleArea(extent: Extent(page), resolution: min(max(drawing.setup.scale.native, 2), finest))
        (self.drawing, self.format, log) = (drawing, format, RenderLog(warnings: drawing.recording.warnings))
    }

    /// The page's background and commands.
    func commands() -> [Command] {
        let setup: PageSetup = drawing.setup
        let background: Command = Command(
            filling: Path(area.extent.rect), with: .solid(setup.background), transform: .identity)
        let given: [Command] = drawing.recording.commands
        let commands: [Command] = flattened(alone: given, on: setup.isTransparent ? [] : [background], depth: 0)
        guard commands.contains(where: { $0.blendMode != .normal }) else { return commands }
        // Where the page is clear, a blend would meet the viewer's paper, or the web page behind an SVG.
        let mayBeClear: Bool = setup.isTransparent || given.contains { !$0.blendMode.isInDocuments }
        return format == .svg || mayBeClear ? [Command(Layer(commands))] : commands
    }

    /// Flattens a page or a mask, which has nothing behind it but `ground`. Joining the two would copy every command.
    func flattened(alone commands: [Command], on ground: [Command] = [], depth: Int) -> [Command] {
        guard commands.contains(where: { $0.readsBackdrop }) else {
            return flattened(commands, on: ground, visible: area.extent, depth: depth)
        }
        let resolver: MaterialResolver = MaterialResolver(workspace: workspace, base: rasterBase)
        return flattened(resolver.resolved(ground + commands, over: []), visible: area.extent, depth: depth)
    }

    var rasterBase: CGAffineTransform { CGAffineTransform(scale: area.resolution) }

    /// The pixels that a picture of this part of the page needs. They start and end on whole points.
    func rasterRegion(_ extent: Extent, base: CGAffineTransform? = nil) -> PixelRect {
        let points: PixelRect = extent.intersection(area.extent).pixels
        return points.isEmpty ? points : Extent(points).applying(base ?? rasterBase).pixels
    }

    private func flattened(_ given: [Command], on ground: [Command] = [], visible: Extent, depth: Int) -> [Command] {
        var commands: [Command] = []
        commands.reserveCapacity(ground.count + given.count)
        commands += ground
        for index in given.indices { append(given[index], to: &commands, visible: visible) }
        var patches: BlendPatches = BlendPatches(commands, visible: visible, flattener: self)
        commands.keepEach { command, index in
            let stays: Bool =
                command.blendMode.isInDocuments
                ? flatten(&command, visible: visible, depth: depth) : patches.replace(&command, at: index)
            guard stays, !patches.hide(command) else { return false }
            patches.keepOut(&command)
            return true
        }
        return commands
    }

    /// Appends what can be seen of a command, with its filters folded or split off where that keeps its content vector.
    private func append(_ command: Command, to commands: inout [Command], visible: Extent) {
        let seen: Extent = command.extent.intersection(visible)
        guard seen.maxX > seen.minX, seen.maxY > seen.minY else { return }
        guard let effects: Effects = command.effects else {
            guard let layer: Layer = command.layer, command.blendMode == .normal, !command.needsOwnPixels
            else { return commands.append(command) }
            if layer.commands.count > commands.capacity {
                commands.reserveCapacity(commands.capacity + layer.commands.count)
            }
            for index in layer.commands.indices { append(layer.commands[index], to: &commands, visible: visible) }
            return
        }
        guard case .shadow(let shadow) = effects.filters.first, shadow.options.isEmpty,
            let parts: [Command] = command.bare(filters: effects.filters).splitAtShadow
        else { return commands.append(command.withFoldedFilters ?? command) }
        var split: Command = command.showing(Command(Layer(parts)))
        split.effects = Effects(ifAny: effects.clip)
        commands.append(split)
    }

    /// Returns false if nothing is left to see.
    private func flatten(_ command: inout Command, visible: Extent, depth: Int) -> Bool {
        let visible: Extent = command.effects?.clip?.extent.intersection(visible) ?? visible
        let inner: Int = depth + 1 + min(command.effects?.clip?.length ?? 0, Self.deepest / 2)
        if needsPixels(command, depth: depth) {
            // A wide blur holds no detail that more pixels would show.
            let isSoft: Bool = command.filters.first.map { $0.softness >= 3 } ?? false
            let base: CGAffineTransform = isSoft && area.resolution > 1 ? .identity : rasterBase
            let region: PixelRect = rasterRegion(command.extent.intersection(visible), base: base)
            guard !region.isEmpty else { return false }
            var clip: Clip? = command.clip
            if command.filters.contains(where: \.fillsItsExtent) {
                clip = Clip(Path(command.extent.intersection(area.extent).rect), inside: clip)
            }
            command = command.showing(
                workspace.filtered(command, in: region, base: base).snapshot(of: region, base: base))
            command.effects = Effects(ifAny: clip)
        }
        switch command.content {
        case .fill, .stroke:
            if !visible.contains(command.inkExtent) { command.cut(to: visible, resolution: area.resolution) }
            if case .tiles(var tiles) = command.paint {
                tiles.picture = tiles.picture.sharpest(reportingTo: log)
                command = command.painted(with: .tiles(tiles))
            }
        case .image(var image):
            image.picture = image.picture.sharpest(reportingTo: log)
            command.content = .image(image)
        case .layer(let layer):
            let commands: [Command] = flattened(layer.commands, visible: visible, depth: inner)
            guard !commands.isEmpty else { return false }
            command = command.showing(Command(Layer(commands)))
        case .text, .raw: break
        }
        return command.effects == nil || flattenClip(of: &command, visible: visible, depth: depth)
    }

    private func needsPixels(_ command: Command, depth: Int) -> Bool {
        func isLacking(_ paint: Paint) -> Bool {
            if case .gradient(let gradient) = paint { format == .svg && gradient.geometry == .angular } else { false }
        }

        guard command.effects?.filters.isEmpty ?? true else { return true }
        switch command.content {
        case .fill(_, let paint, _), .stroke(_, let paint, _): return isLacking(paint)
        case .text(let text): return text.paints.contains { isLacking($0.glyphs) }
        case .layer: return depth >= Self.deepest
        case .image, .raw: return false
        }
    }
}

extension Command {
    /// Drops the hidden part of a long path, which would swell a document and give its data away.
    fileprivate mutating func cut(to visible: Extent, resolution: Double) {
        if case .fill(let path, let paint, let style) = content, let part = path.cut(to: visible, transform: transform)
        {
            self = showing(Command(filling: part, with: paint, style: style, transform: transform))
        } else if case .stroke(let path, let paint, var style) = content,
            path.runsFar(beyond: visible, transform: transform)
        {
            let part: Path = VisibleArea(extent: visible, resolution: resolution)
                .visibleStroke(of: path, style: style, transform: transform)
            style.dash = []
            (content, contentExtent) = (.stroke(part, paint, style), Extent(part.controlBounds ?? .null))
        }
    }
}

extension Path {
    fileprivate func runsFar(beyond visible: Extent, transform: CGAffineTransform) -> Bool {
        guard case .elements(let elements) = storage, elements.count > 32 else { return false }
        return !visible.expanded(by: 8).contains(Extent(controlBounds ?? .null).applying(transform))
    }

    /// A shorter path that fills the same part of the page, if this one is long and runs far beyond it.
    func cut(to visible: Extent, transform: CGAffineTransform) -> Path? {
        guard runsFar(beyond: visible, transform: transform) else { return nil }
        let part: Path = clippedForFill(to: visible.expanded(by: 2).applying(transform.inverted()).rect)
        return part.controlBounds == nil ? nil : part
    }
}
