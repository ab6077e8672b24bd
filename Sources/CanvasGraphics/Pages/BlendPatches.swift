import CanvasGeometry
import CanvasRaster

/// Pictures of all that a layer holds so far, for the places where it blends in a mode that documents lack.
///
/// An opaque patch hides what is under it, with no seam. Under any other the earlier commands must be cut away.
struct BlendPatches {
    private struct Patch {
        var region: PixelRect
        /// The last command that it shows, whose place it takes.
        var index: Int
    }

    /// Those still to be placed, last first, with the part of the page to cut away under each.
    private var pending: [(index: Int, picture: Command, hole: Extent?)] = []
    /// All the page but those holes, and what it was last put inside.
    private var outside: Path?
    private var holesExtent: Extent = .empty
    private var lastClip: (given: Clip?, cut: Effects)?
    private let page: Extent

    init(_ commands: [Command], visible: Extent, flattener: PageFlattener) {
        page = flattener.area.extent.expanded(by: 4)
        guard commands.contains(where: { !$0.blendMode.isInDocuments }) else { return }
        let patches: [Patch] = Self.plan(commands) { flattener.rasterRegion($0.extent.intersection(visible)) }
        guard let whole: PixelRect = patches.map(\.region).union else { return }
        let base: CGAffineTransform = flattener.rasterBase
        let renderer: BitmapRenderer = flattener.workspace.makeLayer(whole, base: base)
        var drawn: Int = 0
        for patch in patches {
            for command in commands[drawn...patch.index] { renderer.run(command) }
            drawn = patch.index + 1
            let pixels: PixelBuffer = renderer.pixels.cropped(to: patch.region.offset(x: -whole.minX, y: -whole.minY))
            let picture: Command = renderer.snapshot(of: patch.region, base: base)
            pending.append((patch.index, picture, pixels.isOpaque ? nil : picture.extent))
        }
        pending.reverse()
        findHoles()
    }

    /// Swaps a command in such a mode for its patch. Returns false if a later patch shows it.
    mutating func replace(_ command: inout Command, at index: Int) -> Bool {
        guard let patch = pending.last, patch.index == index else { return false }
        command = pending.removeLast().picture
        if patch.hole != nil { findHoles() }
        return true
    }

    /// Whether one later patch covers all of a command. Text is kept even so, to be searched.
    @inline(__always)
    func hide(_ command: Command) -> Bool {
        guard !pending.isEmpty else { return false }
        switch command.content {
        case .text, .layer: return false
        case .fill, .stroke, .image, .raw:
            let extent: Extent = command.extent.intersection(page.expanded(by: -4))
            return pending.contains { $0.picture.extent.contains(extent) }
        }
    }

    /// Clips a flattened command so that it does not show through the patches after it.
    @inline(__always)
    mutating func keepOut(_ command: inout Command) {
        guard let outside, !command.extent.intersection(holesExtent).isEmpty else { return }
        if lastClip == nil || lastClip?.given !== command.clip {
            let clip: Clip = Clip(outside, style: FillStyle(eoFill: true, antialiased: false), inside: command.clip)
            lastClip = (command.clip, Effects(clip: clip, filters: []))
        }
        command.effects = lastClip?.cut
    }

    private mutating func findHoles() {
        var holes: [Extent] = []
        for hole in pending.compactMap(\.hole) { holes = holes.flatMap { $0.subtracting(hole) } + [hole] }
        outside = holes.isEmpty ? nil : Path { $0.addRects(([page] + holes).map(\.rect)) }
        (holesExtent, lastClip) = (holes.reduce(.empty) { $0.union($1) }, nil)
    }

    /// Blends that overlap share a patch. One that something has been drawn on is finished, so that this stays vector,
    /// until patches have taken several times the area that one would.
    private static func plan(_ commands: [Command], region: (Command) -> PixelRect) -> [Patch] {
        var (open, finished): ([Patch], [Patch]) = ([], [])
        var spare: Double = 4 * (commands.filter { !$0.blendMode.isInDocuments }.map(region).union?.area ?? 0)
        for (index, command) in commands.enumerated() {
            var area: PixelRect = region(command)
            guard !area.isEmpty else { continue }
            if !command.blendMode.isInDocuments {
                let isFull: Bool = open.count == 32
                while let other: Int = open.firstIndex(where: { isFull || !$0.region.intersection(area).isEmpty }) {
                    area = area.union(open.remove(at: other).region)
                }
                open.append(Patch(region: area, index: index))
            } else {
                while spare > 0, finished.count < 64,
                    let under: Int = open.firstIndex(where: { !$0.region.intersection(area).isEmpty })
                {
                    spare -= open[under].region.area
                    finished.append(open.remove(at: under))
                }
            }
        }
        return (finished + open).sorted { $0.index < $1.index }
    }
}

extension Extent {
    /// What lies outside another rectangle, as up to four that do not overlap.
    fileprivate func subtracting(_ other: Extent) -> [Extent] {
        let common: Extent = intersection(other)
        guard !common.isEmpty else { return [self] }
        return [
            Extent(minX: minX, minY: minY, maxX: maxX, maxY: common.minY),
            Extent(minX: minX, minY: common.minY, maxX: common.minX, maxY: common.maxY),
            Extent(minX: common.maxX, minY: common.minY, maxX: maxX, maxY: common.maxY),
            Extent(minX: minX, minY: common.maxY, maxX: maxX, maxY: maxY),
        ].filter { $0.maxX > $0.minX && $0.maxY > $0.minY }
    }
}
