/// The change that an `ArrangedView` is arranged under, for one that animates what it draws.
package struct ArrangedChange {
    let pass: UpdatePass
    let graph: ViewGraph

    package var animation: Animation? { pass.change.animation }

    /// The virtual clock, which runs on after the change.
    package var now: Double { graph.now }

    /// Notes that something has begun to move, so that completion handlers wait for it.
    package func recordStart() { pass.change.recordStart(at: graph.now) }
}

/// A style that an `ArrangedView` draws with, and that changes as a shape's fill does.
package struct ArrangedPaint {
    private var paint: AnimatedPaint = AnimatedPaint()

    package init() {}

    package mutating func set(_ style: AnyShapeStyle, under change: ArrangedChange) {
        paint.set(style, change.pass, change.graph)
    }

    /// Calls `body` with the shading at `time`, or twice to fade between two styles that do not mix.
    package mutating func draw(
        in context: GraphicsContext, bounds: CGRect, at time: Double,
        _ body: (GraphicsContext, GraphicsContext.Shading) -> Void
    ) {
        paint.draw(in: context, bounds: bounds, at: time, body)
    }
}
