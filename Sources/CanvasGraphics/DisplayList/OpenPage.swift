/// A page whose drawing is not confined to a closure, as between `beginPDFPage` and `endPDFPage`.
package final class OpenPage {
    package var setup: PageSetup
    package let context: GraphicsContext
    private let destination: Destination = Destination()

    package init(_ setup: PageSetup) {
        self.setup = setup
        context = GraphicsContext(to: destination, .init(environment: setup.environment, visible: setup.extent))
    }

    /// Returns what was drawn. Later drawing is skipped, with a warning on standard error.
    package func finish() throws -> Drawing {
        destination.close()
        return try drawingSoFar()
    }

    func drawingSoFar() throws -> Drawing { try Drawing(setup, keptBy: destination) }
}
