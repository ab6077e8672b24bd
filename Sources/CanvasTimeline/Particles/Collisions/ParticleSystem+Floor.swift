import CanvasGeometry

extension ParticleSystem {
    /// A horizontal surface. Particles whose centres are already below it pass freely.
    public struct Floor: Hashable, Sendable {
        /// The surface's level, which the edges of the particles' discs touch.
        public var y: Double

        /// The fraction of its vertical speed that a particle keeps in a bounce.
        public var restitution: Double

        /// The fraction of its horizontal speed that a particle loses in a bounce.
        public var friction: Double

        /// Makes a floor at the level `y`.
        public init(y: Double, restitution: Double = 0.5, friction: Double = 0) {
            self.y = y
            self.restitution = restitution
            self.friction = friction
        }
    }
}

extension ParticleSystem.Floor {
    /// A rebound slower than this, in points a second, ends the bouncing.
    private static let restingSpeed: Double = 1

    /// Follows a particle that is near the floor, with each bounce at its exact moment.
    func move(_ particle: ParticleSystem.Particle, sizes: LifeCurve, through flight: Flight, pull: Vector) -> Motion {
        var (motion, elapsed): (Motion, Double) = (particle.motion, 0)
        /// Where the centre is when the disc touches.
        @inline(__always) func level(at time: Double) -> Double { y - sizes.radius(of: particle, later: time) }
        @inline(__always) func flown(to time: Double) -> Motion {
            motion.after(flight.lasting(time - elapsed), pull: pull)
        }
        @inline(__always) func sinking(_ motion: Motion, at time: Double) -> Double {
            motion.pace.y + sizes.growth(of: particle, later: time)
        }

        let lastLevel: Double = level(at: flight.duration)
        var presentLevel: Double = level(at: 0)
        motion.place.y = min(motion.place.y, presentLevel)
        for _ in 0..<1000 {
            let end: Motion = flown(to: flight.duration)
            if end.place.y <= lastLevel { return end }
            if motion.place.y > presentLevel - 1e-9, abs(sinking(motion, at: elapsed)) < Self.restingSpeed {
                break
            }
            // Newton's method, from the end of the step so that it finds the landing and not the last take-off.
            var contact: Double = flight.duration
            for _ in 0..<50 {
                let trial: Motion = flown(to: contact)
                let depth: Double = trial.place.y - level(at: contact)
                if abs(depth) < 1e-10 { break }
                contact = min(max(elapsed, contact - depth / sinking(trial, at: contact)), flight.duration)
            }
            (motion, elapsed) = (flown(to: contact), contact)
            presentLevel = level(at: contact)
            motion.place.y = presentLevel
            motion.pace.x *= 1 - friction
            motion.pace.y -= (1 + restitution) * sinking(motion, at: contact)
        }
        // Ever smaller bounces take all of the horizontal speed, unless the floor is smooth.
        if friction > 0 { motion.pace.x = 0 } else { motion = flown(to: flight.duration) }
        motion.place.y = lastLevel
        motion.pace.y = -sizes.growth(of: particle, later: flight.duration)
        return motion
    }
}
