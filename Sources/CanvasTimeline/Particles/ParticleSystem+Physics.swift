import CanvasGraphics

extension ParticleSystem {
    /// The closed-form motion of a particle under gravity and linear drag, with bounces at their exact moments.
    struct Physics {
        /// The coefficients of a stretch of free flight, which all particles share.
        struct Flight {
            let duration: Double

            /// The fraction of the velocity that is left at the end.
            let damping: Double

            /// The distance covered for each unit of starting velocity, and for each unit of acceleration.
            let coast: Double
            let fall: Double
        }

        let gravity: CGVector
        let drag: Double
        let floor: Floor?

        /// A rebound slower than this, in points a second, ends the bouncing.
        private static let restingSpeed: Double = 1

        func flight(lasting time: Double) -> Flight {
            let decay: Double = drag * time
            // The exact forms are 0/0 without drag, so small values take the series.
            let fall: Double =
                abs(decay) < 1e-4 ? time * time * (0.5 - decay / 6) : (decay + expm1(-decay)) / (drag * drag)
            let coast: Double = time - drag * fall
            return Flight(duration: time, damping: 1 - drag * coast, coast: coast, fall: fall)
        }

        @inline(__always)
        func move(_ particle: inout Particle, through flight: Flight) {
            let start: Particle = particle
            fly(&particle, through: flight)
            if let floor, particle.position.y.native > floor.y, start.position.y.native <= floor.y {
                particle = bounced(start, on: floor, within: flight.duration)
            }
        }

        @inline(__always)
        private func fly(_ particle: inout Particle, through flight: Flight) {
            let (dx, dy): (Double, Double) = (particle.velocity.dx.native, particle.velocity.dy.native)
            particle.position.x.native += dx * flight.coast + gravity.dx.native * flight.fall
            particle.position.y.native += dy * flight.coast + gravity.dy.native * flight.fall
            particle.velocity.dx.native = dx * flight.damping + gravity.dx.native * flight.coast
            particle.velocity.dy.native = dy * flight.damping + gravity.dy.native * flight.coast
        }

        private func flown(_ particle: Particle, for time: Double) -> Particle {
            var result: Particle = particle
            fly(&result, through: flight(lasting: time))
            return result
        }

        /// Follows a particle that would otherwise end up below the floor.
        private func bounced(_ start: Particle, on floor: Floor, within duration: Double) -> Particle {
            var (particle, remaining): (Particle, Double) = (start, duration)
            for _ in 0..<1000 {
                if particle.position.y.native == floor.y, abs(particle.velocity.dy.native) < Self.restingSpeed { break }
                let contact: Double = timeOfContact(particle, with: floor, within: remaining)
                particle = flown(particle, for: contact)
                particle.position.y.native = floor.y
                particle.velocity.dx.native *= 1 - floor.friction
                particle.velocity.dy.native *= -floor.restitution
                remaining -= contact
                let end: Particle = flown(particle, for: remaining)
                if end.position.y.native <= floor.y { return end }
            }
            // Ever smaller bounces take all of the horizontal speed, unless the floor is smooth.
            if floor.friction > 0 { particle.velocity.dx = 0 } else { particle = flown(particle, for: remaining) }
            particle.position.y.native = floor.y
            particle.velocity.dy = 0
            return particle
        }

        /// Newton's method, from the end of the step so that it finds the landing and not the last take-off.
        private func timeOfContact(_ particle: Particle, with floor: Floor, within duration: Double) -> Double {
            var time: Double = duration
            for _ in 0..<50 {
                let trial: Particle = flown(particle, for: time)
                let depth: Double = trial.position.y.native - floor.y
                if abs(depth) < 1e-10 { break }
                time = min(max(0, time - depth / trial.velocity.dy.native), duration)
            }
            return time
        }
    }
}
