import CanvasGraphics

extension ParticleSystem {
    /// How a particle looks at its present age.
    public struct Appearance: Sendable {
        /// The square around the particle's position whose side is its present diameter.
        public let frame: CGRect

        /// The present colour, with the present opacity.
        public let color: Color
    }

    /// Draws each particle as a disc. Positions are in the context's coordinates, so `size` plays no part.
    public func draw(in context: inout GraphicsContext, size: CGSize) {
        draw(in: context)
    }

    /// Draws each particle as a disc.
    public func draw(in context: GraphicsContext) {
        forEachParticle(in: context) { (context: GraphicsContext, _: Particle, appearance: Appearance) in
            context.fill(Path(ellipseIn: appearance.frame), with: .color(appearance.color))
        }
    }

    /// Lets `drawParticle` draw each particle, in a copy of the context that it may change freely.
    public func draw(in context: GraphicsContext, drawParticle: (inout GraphicsContext, Particle, Appearance) -> Void) {
        forEachParticle(in: context) { (context: GraphicsContext, particle: Particle, appearance: Appearance) in
            var copy: GraphicsContext = context
            drawParticle(&copy, particle, appearance)
        }
    }

    @inline(__always)
    private func forEachParticle(in context: GraphicsContext, _ body: (GraphicsContext, Particle, Appearance) -> Void) {
        for (index, emitter) in emitters.enumerated() {
            if let problem: String = emitter.problem { context.warn("particle emitter \(index) \(problem)") }
            var blended: GraphicsContext = context
            blended.blendMode = emitter.blendMode ?? context.blendMode
            var ramp: LifeRamp = LifeRamp(emitter, in: context.environment)
            for particle: Particle in emitter.particles {
                body(blended, particle, ramp.appearance(of: particle))
            }
        }
    }
}

extension ParticleSystem.Emitter {
    /// Why particles that were asked for are missing.
    fileprivate var problem: String? {
        if !(rate >= 0) { return "has a rate of \(rate); it must be 0 or more" }
        if births?.hasOverflowed == true { return "dropped births past its limit of \(Self.capacity) particles" }
        return nil
    }
}
