import CanvasGeometry
import CanvasRaster
import Synchronization

/// Pixels to draw picture after picture on. It belongs to one thread at a time.
///
/// It redraws only what has changed, and shares a large picture among the setup's threads. Neither changes a pixel.
package final class BitmapSurface {
    /// A smaller picture is drawn in less time than it takes to compare.
    private static let fewestComparedPixels: Double = 256 * 256
    /// A closure that makes more commands is drawn as it runs, so that they take no memory.
    private static let mostKeptCommands: Int = 50_000

    /// Benchmarks that draw one picture again and again set this, so that they time more than the comparison.
    package static let takesAllAsChanged: Atomic<Bool> = Atomic(false)

    package let setup: PageSetup
    package private(set) var versions: RowVersions
    private let storage: PixelStorage
    private var workspaces: [Workspace]
    /// What the pixels show, if that is known.
    private var shown: ChangeMap?
    /// How many pictures to draw before comparing again. A surface that is used once never does.
    private var rest: Int = 1

    package init(_ setup: PageSetup) throws {
        let (width, height): (Int, Int) = try setup.pixelSize()
        (self.setup, versions, workspaces) = (setup, RowVersions(height: height), [Workspace(setup)])
        storage = PixelStorage(width: width, height: height, isReused: true)
    }

    /// The last picture rendered, to be read only. The next render starts from it.
    package var pixels: PixelBuffer { storage.pixels }

    package func bitmap() -> Bitmap { Bitmap(copying: pixels) }

    /// Draws what `body` does on the background.
    @discardableResult
    package func render(digest: CommandDigest? = nil, _ body: (inout GraphicsContext) throws -> Void) throws
        -> [RenderWarning]
    {
        let (log, compares): (RenderLog, Bool) = (RenderLog(), startPicture())
        let destination: Destination = Destination(log: log, digest: digest)
        let keeps: Bool = compares || (canDrawInParts && setup.usableThreads > 1)
        destination.drawAtOnce(after: keeps ? Self.mostKeptCommands : 0) { [self] in
            shown = nil
            versions.change(rows: 0..<pixels.height)
            workspaces[0].log = log
            return makeRenderer(for: pixels.bounds, workspace: workspaces[0])
        }
        try setup.draw(to: destination, body)
        digest?.endPage(setup, annotations: destination.page.annotations)
        if let renderer: BitmapRenderer = destination.renderer {
            renderer.settleBackground()
            if compares { rest(after: Self.mostKeptCommands) }
        } else {
            draw(destination.commands, compares: compares, log: log)
        }
        return try log.finish()
    }

    @discardableResult
    package func render(_ drawing: Drawing) throws -> [RenderWarning] {
        let log: RenderLog = RenderLog(warnings: drawing.recording.warnings)
        draw(drawing.recording.commands, compares: startPicture(), log: log)
        return try log.finish()
    }

    private var base: CGAffineTransform { CGAffineTransform(scale: setup.scale.native) }

    /// Cairo's pixels depend on its clip.
    private var canDrawInParts: Bool { setup.backend == .fast }

    /// Returns whether to compare the picture with the last.
    private func startPicture() -> Bool {
        defer { rest = max(rest - 1, 0) }
        return rest == 0 && canDrawInParts && pixels.bounds.area >= Self.fewestComparedPixels
    }

    /// Comparing costs in proportion to the commands, so the more there were, the longer it pauses after a waste.
    private func rest(after commandCount: Int) { rest = min(commandCount / 200, 64) }

    private func draw(_ commands: [Command], compares: Bool, log: RenderLog) {
        let map: ChangeMap? = compares ? ChangeMap(commands, bounds: pixels.bounds, base: base) : nil
        var areas: [PixelRect]?
        if let map, let shown, !Self.takesAllAsChanged.load(ordering: .relaxed) {
            areas = disjoint(map.changes(since: shown), holdingMaterialsOf: commands)
            if areas?.reduce(0, { $0 + $1.area }) ?? 0 > pixels.bounds.area / 2 { areas = nil }
        }
        if compares, areas == nil, shown != nil || map == nil { rest(after: commands.count) }
        shown = map
        draw(commands, in: areas ?? bands(for: commands), log: log)
    }

    private func bands(for commands: [Command]) -> [PixelRect] {
        guard setup.usableThreads > 1, canDrawInParts else { return [pixels.bounds] }
        let traits: Command.Traits = commands.indices.reduce([]) { $0.union(commands[$1].traits) }
        guard !traits.contains(.hasRawCairo) else { return [pixels.bounds] }
        // Two for each thread even out a busy part of the picture.
        let (count, height): (Int, Int) = (2 * setup.usableThreads, pixels.height)
        let bands: [PixelRect] = (0..<count).map {
            PixelRect(minX: 0, minY: height * $0 / count, maxX: pixels.width, maxY: height * ($0 + 1) / count)
        }
        return disjoint(
            bands.filter { !$0.isEmpty }, holdingMaterialsOf: traits.contains(.readsBackdrop) ? commands : [])
    }

    /// Merges areas that overlap. One that touches what a material reads grows to hold all of that.
    private func disjoint(_ areas: [PixelRect], holdingMaterialsOf commands: [Command]) -> [PixelRect] {
        var pending: [PixelRect] = MaterialResolver(workspace: workspaces[0], base: base).areas(readBy: commands)
        var result: [PixelRect] = []
        for var area in areas {
            var isGrowing: Bool = true
            while isGrowing {
                let touching: [PixelRect] = (pending + result).filter { !$0.intersection(area).isEmpty }
                pending.removeAll { !$0.intersection(area).isEmpty }
                result.removeAll { !$0.intersection(area).isEmpty }
                (area, isGrowing) = (touching.reduce(area) { $0.union($1) }, !touching.isEmpty)
            }
            result.append(area.intersection(pixels.bounds))
        }
        return result
    }

    private func draw(_ commands: [Command], in areas: [PixelRect], log: RenderLog) {
        while workspaces.count < min(setup.usableThreads, areas.count) { workspaces.append(Workspace(setup)) }
        for workspace in workspaces { workspace.log = workspace === workspaces[0] ? log : RenderLog() }
        for area in areas { versions.change(rows: area.minY..<area.maxY) }
        shareWork(count: areas.count, among: workspaces) { index, workspace in
            let renderer: BitmapRenderer = makeRenderer(for: areas[index], workspace: workspace)
            renderer.run(commands)
            renderer.settleBackground()
        }
        for workspace in workspaces.dropFirst() { log.add(workspace.log) }
    }

    private func makeRenderer(for area: PixelRect, workspace: Workspace) -> BitmapRenderer {
        BitmapRenderer(
            storage, pixels: pixels.cropped(to: area), region: area, frame: pixels.bounds, base: base,
            background: setup.background.pixel(), workspace: workspace)
    }
}
