import CanvasGeometry

/// What a closure drew, which can be drawn again under any transform.
///
/// Several threads may draw one at once, unless it has raw Cairo drawing.
package struct RecordedDrawing: Sendable {
    let commands: [Command]
    let annotations: PageAnnotations
    let warnings: [RenderWarning]

    /// Records what `body` draws in a rectangle of this size at the origin. It throws the first failure.
    package init(size: CGSize, environment: EnvironmentValues, _ body: (inout GraphicsContext) throws -> Void) throws {
        let destination: Destination = Destination()
        try destination.receive(environment: environment, visible: Extent(CGRect(origin: .zero, size: size)), body)
        try self.init(keptBy: destination)
    }

    init(keptBy destination: Destination) throws {
        commands = destination.commands
        annotations = destination.page.annotations
        warnings = try destination.log.finish()
    }

    package var hasRawCairo: Bool { commands.contains { $0.traits.contains(.hasRawCairo) } }
}

extension GraphicsContext {
    /// Draws a recording in the current space, as one layer.
    package func draw(_ drawing: RecordedDrawing) {
        let transform: CGAffineTransform = pageTransform
        guard transform.isFinite else { return warn(RenderLog.badNumber("the transform")) }
        guard transform.isInvertible, !isDiscarding else { return }
        destination.log.add(drawing.warnings)
        destination.page.annotations.add(drawing.annotations, transform: transform, visible: state.visible)
        var placement: Placement = Placement(transform)
        submit(placement.layer(of: drawing.commands))
    }
}
