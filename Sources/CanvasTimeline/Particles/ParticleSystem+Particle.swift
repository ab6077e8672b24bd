import CanvasGraphics

extension ParticleSystem {
    /// One particle's state.
    public struct Particle: Equatable, Sendable {
        /// The centre, in points.
        public var position: CGPoint

        /// The velocity, in points a second.
        public var velocity: CGVector

        /// The diameter at birth, before the emitter's `sizeOverLife` scales it.
        public var size: Double

        /// The age in seconds at which the particle disappears.
        public var lifetime: Double

        /// The seconds since birth.
        public var age: Double = 0

        /// A random number in `0..<1` that stays with the particle, for your own choice of spin, hue or shape.
        public var variation: Double

        /// Makes a newborn particle, to append to an emitter's `particles`.
        public init(
            position: CGPoint, velocity: CGVector = .zero, size: Double, lifetime: Double, variation: Double = 0
        ) {
            self.position = position
            self.velocity = velocity
            self.size = size
            self.lifetime = lifetime
            self.variation = variation
        }

        /// The fraction of its life that the particle has lived.
        @inlinable public var progress: Double { age / lifetime }
    }
}
