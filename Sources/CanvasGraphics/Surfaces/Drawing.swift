import CanvasGeometry

/// The commands of one picture, kept for a document or for another thread to draw.
package struct Drawing: Sendable {
    package let setup: PageSetup
    let commands: [Command]
    let links: [PageLink]
    let hasRawCairo: Bool
    let warnings: [RenderWarning]

    package init(_ setup: PageSetup, _ body: (inout GraphicsContext) throws -> Void) throws {
        _ = try setup.pixelSize()
        let destination: Destination = Destination(log: RenderLog())
        try setup.draw(to: destination, body)
        try self.init(setup, keptBy: destination)
    }

    init(_ setup: PageSetup, keptBy destination: Destination) throws {
        self.setup = setup
        commands = destination.commands
        links = destination.log.links
        hasRawCairo = destination.log.hasRawCairo
        warnings = try destination.log.finish()
    }

    /// Runs `body` for its side effects and drops what it draws.
    package static func discard(_ setup: PageSetup, _ body: (inout GraphicsContext) throws -> Void) throws {
        try setup.draw(to: Destination(log: RenderLog(), isDiscarding: true), body)
    }
}
