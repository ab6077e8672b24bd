import CanvasGeometry

/// Where a context and its copies send their commands.
final class Destination {
    /// What the destinations of a page and of its layers share.
    final class Page {
        var annotations: PageAnnotations = PageAnnotations()
    }

    let log: RenderLog
    let page: Page
    /// Runs each command at once. Without one, commands are kept.
    @exclusivity(unchecked) private(set) var renderer: BitmapRenderer?
    /// The same while it is open and draws by itself. Counting a reference to it would wait for the last shape's pixels.
    @exclusivity(unchecked) private(set) var quickRenderer: Unmanaged<BitmapRenderer>?
    let isDiscarding: Bool
    /// Told of every command.
    let digest: CommandDigest?
    @exclusivity(unchecked) private(set) var commands: [Command] = []
    @exclusivity(unchecked) private(set) var isOpen: Bool = true
    @exclusivity(unchecked) private var mostKept: Int = .max
    private var makeRenderer: (() -> BitmapRenderer)?

    init(
        log: RenderLog = RenderLog(), page: Page = Page(), isDiscarding: Bool = false,
        digest: CommandDigest? = nil
    ) {
        (self.log, self.page, self.isDiscarding, self.digest) = (log, page, isDiscarding, digest)
    }

    /// The destination of a layer.
    convenience init(inside outer: Destination) {
        self.init(log: outer.log, page: outer.page, isDiscarding: outer.isDiscarding)
    }

    /// Runs `body` on a fresh context, and then closes.
    func receive(environment: EnvironmentValues, visible: Extent, _ body: (inout GraphicsContext) throws -> Void)
        rethrows
    {
        var context: GraphicsContext = GraphicsContext(to: self, .init(environment: environment, visible: visible))
        defer { close() }
        try body(&context)
    }

    @inline(__always)
    func accept(_ command: consuming Command) {
        if !isOpen { log.warn("a context was used after its frame or layer had ended, and that drawing was skipped") }
        guard isOpen, !isDiscarding else { return }
        guard command.depth <= Command.deepest else {
            return log.fail(RenderError("layers, masks and filters are nested more than \(Command.deepest) deep"))
        }
        if case .shadow(let shadow) = command.effects?.filters.first, shadow.blendMode != .normal {
            return acceptInParts(command)
        }
        digest?.add(command)
        if let renderer { return renderer.run(command) }
        commands.append(command)
        if commands.count > mostKept { startDrawing() }
    }

    /// Once more than `count` commands have been kept, they and all later ones go to a renderer.
    func drawAtOnce(after count: Int, on makeRenderer: @escaping () -> BitmapRenderer) {
        (mostKept, self.makeRenderer) = (count, makeRenderer)
        if count == 0 { startDrawing() }
    }

    @inline(never)
    private func startDrawing() {
        renderer = makeRenderer.take()?()
        if let renderer, !renderer.usesCairo { quickRenderer = .passUnretained(renderer) }
        renderer?.run(commands)
        commands = []
    }

    /// A shadow with a blend mode of its own meets the backdrop apart from its content.
    @inline(never)
    private func acceptInParts(_ command: Command) {
        for part in command.splitAtShadow ?? [] { accept(part) }
    }

    func reserve(_ count: Int) { commands.reserveCapacity(count) }

    func close() { (isOpen, quickRenderer) = (false, nil) }
}
