import CanvasGraphics

extension ParticleSystem.Emitter {
    /// How a particle ended, `age` seconds before the end of the step.
    struct Death {
        let motion: Motion
        let id: Int
        let age: Double
    }

    /// What one emitter's particles share during a step, and what becomes of them.
    struct Step {
        let sizes: LifeCurve
        let notesDeaths: Bool
        var deaths: [Death] = []
        var hasLostParticles: Bool = false

        /// Ages and moves a particle, and returns whether it is still alive.
        ///
        /// - Parameter collided: Where collisions have already taken it.
        @inline(__always)
        mutating func advance(
            _ particle: inout ParticleSystem.Particle, through flight: Flight, collided: Motion? = nil,
            world: inout World
        ) -> Bool {
            guard particle.age + flight.duration + ParticleSystem.Emitter.slack < particle.lifetime else {
                if notesDeaths { noteDeath(of: particle, within: flight, world: &world) }
                return false
            }
            if let collided { particle.motion = collided }
            guard collided?.pace.isFinite ?? world.move(&particle, through: flight, sizes: sizes) else {
                hasLostParticles = true
                return false
            }
            particle.age += flight.duration
            return true
        }

        private mutating func noteDeath(of particle: ParticleSystem.Particle, within flight: Flight, world: inout World)
        {
            let left: Double = particle.lifetime > particle.age ? particle.lifetime - particle.age : 0
            var last: ParticleSystem.Particle = particle
            guard world.move(&last, through: flight.lasting(left), sizes: sizes) else {
                hasLostParticles = true
                return
            }
            deaths.append(Death(motion: last.motion, id: last.id, age: max(flight.duration - left, 0)))
        }
    }

    /// Trails are sampled at the ends of steps, and a death matters even if the birth was in the same step.
    var needsShortSteps: Bool { trailDuration != nil || !onDeath.isEmpty }

    /// Steps one of a system's own emitters.
    mutating func step(in world: inout World) {
        if !births.hasStarted {
            births.runs = [Run(start: time, streamSeed: world.seeds.next(), burstSeed: world.seeds.next())]
        }
        advance(in: &world)
    }

    /// Gives each particle the step's forces, and lists it for collisions if its numbers allow.
    mutating func gatherDiscs(_ discs: inout [Disc], motions: inout [Motion], in world: inout World) {
        let (sizes, seconds): (LifeCurve, Double) = (LifeCurve(sizeOverLife), world.flight.duration)
        for index in particles.indices {
            world.identify(&particles[index])
            let particle: ParticleSystem.Particle = particles[index]
            let pull: Vector = world.gravity + world.forces.acceleration(of: particle, lead: 0)
            let free: Motion = particle.motion.after(world.flight, pull: pull)
            let radius: Double = max(sizes.radius(of: particle, later: seconds), 0.01)
            if free.place.isFinite, free.place.length + free.pace.length + radius < 1e100 {
                var disc: Disc = Disc(
                    place: particle.motion.place, pace: free.pace, radius: radius,
                    restingSpeed: Obstacles.restingSpeed(under: pull, step: seconds), id: particle.id,
                    number: motions.count)
                // Looking further ahead than this would make a dense, fast stream cost more than in proportion.
                disc.reach = radius + disc.margin + min(free.pace.length * seconds, 4 * radius)
                discs.append(disc)
            }
            motions.append(free)
        }
        for index in onDeath.indices { onDeath[index].gatherDiscs(&discs, motions: &motions, in: &world) }
    }

    private var trailDuration: Double? {
        if case .trail(let seconds) = tail, seconds > 0 { seconds } else { nil }
    }

    private mutating func advance(in world: inout World) {
        var step: Step = Step(sizes: LifeCurve(sizeOverLife), notesDeaths: !onDeath.isEmpty)
        let (flight, isColliding): (Flight, Bool) = (world.flight, world.collided != nil)
        // A frame in flight may share them. A copy that kept no room for births would be copied again.
        particles.reserveCapacity(particles.capacity)
        let survivors: Int = particles.withUnsafeMutableBufferPointer { buffer in
            var kept: Int = 0
            for index in buffer.indices {
                // Moving it up after changing it in place would make the processor wait for those stores.
                var particle: ParticleSystem.Particle = buffer[index]
                world.identify(&particle)
                let collided: Motion? = isColliding ? world.collided?.popFirst() : nil
                guard step.advance(&particle, through: flight, collided: collided, world: &world) else { continue }
                buffer[kept] = particle
                kept += 1
            }
            return kept
        }
        particles.removeLast(particles.count - survivors)

        let earlier: Double = time
        time += flight.duration
        for index in births.runs.indices {
            var run: Run = births.runs[index]
            play(&run, since: earlier, in: &step, world: &world)
            births.runs[index] = run
        }
        births.hasStarted = true
        if step.hasLostParticles { births.hasLostParticles = true }
        trails.record(&particles, at: time, keeping: trailDuration)
        for index in onDeath.indices { onDeath[index].follow(step.deaths, number: index, in: &world) }
    }

    /// Steps an emitter of `onDeath`, with a new run for each death.
    private mutating func follow(_ deaths: [Death], number: Int, in world: inout World) {
        if deaths.count > Self.capacity - births.runs.count { births.hasOverflowed = true }
        for death in deaths.prefix(Self.capacity - births.runs.count) {
            var seeds: SeededGenerator = SeededGenerator(seed: UInt64(truncatingIfNeeded: death.id &+ number))
            births.runs.append(
                Run(
                    start: time + world.flight.duration - death.age,
                    origin: Motion(place: death.motion.place, pace: death.motion.pace * inheritedVelocity),
                    streamSeed: seeds.next(), burstSeed: seeds.next()))
        }
        advance(in: &world)
        births.runs = births.runs.filter(isLive)
    }
}
