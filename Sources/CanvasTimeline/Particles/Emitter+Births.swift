import CanvasGraphics

extension ParticleSystem.Emitter {
    /// What an emitter remembers between steps.
    struct BirthRecord: Sendable {
        /// Each particle's random numbers come from a seed and its serial number, never from the order of the steps.
        let streamSeed: UInt64
        let burstSeed: UInt64

        /// The integral of the rate so far. A particle is born each time it passes a whole number.
        var streamed: Double = 0

        /// Bursts up to this time have happened.
        var burstHorizon: Double = -.infinity
        var hasOverflowed: Bool = false
    }

    /// Sums of steps miss round times by this much, which must not put a birth or a death in the wrong frame.
    private static let slack: Double = 1e-9

    func isPending(_ burst: ParticleSystem.Burst) -> Bool {
        burst.time > births?.burstHorizon ?? -.infinity
    }

    mutating func step(by seconds: Double, under physics: ParticleSystem.Physics, seeds: inout SeededGenerator) {
        var record: BirthRecord = births ?? BirthRecord(streamSeed: seeds.next(), burstSeed: seeds.next())
        advanceParticles(by: seconds, under: physics)
        let start: Double = time
        time += seconds
        emitStream(since: start, under: physics, record: &record)
        emitBursts(under: physics, record: &record)
        births = record
    }

    private mutating func advanceParticles(by seconds: Double, under physics: ParticleSystem.Physics) {
        let flight: ParticleSystem.Physics.Flight = physics.flight(lasting: seconds)
        let survivors: Int = particles.withUnsafeMutableBufferPointer { buffer in
            var kept: Int = 0
            for var particle: ParticleSystem.Particle in buffer {
                particle.age += seconds
                guard particle.age + Self.slack < particle.lifetime else { continue }
                physics.move(&particle, through: flight)
                buffer[kept] = particle
                kept += 1
            }
            return kept
        }
        particles.removeLast(particles.count - survivors)
    }

    private mutating func emitStream(
        since start: Double, under physics: ParticleSystem.Physics, record: inout BirthRecord
    ) {
        let opening: Double = max(start, activeTime.lowerBound)
        let due: Double = rate * (min(time, activeTime.upperBound) - opening)
        guard rate > 0, due > 0 else { return }
        let before: Double = record.streamed
        guard before + due < 0x1p52 else {
            record.hasOverflowed = true
            return
        }
        record.streamed += due
        // In a long step, most of those born have died again.
        let expired: Double = max(0, rate * (time - lifetime.upperBound - opening))
        let last: Int = Int(record.streamed + 1e-6)
        let first: Int = Int(before + min(expired, due) + 1e-6) + 1
        for serial: Int in first..<(first + admit(last - first + 1, record: &record)) {
            let age: Double = time - opening - (Double(serial) - before) / rate
            emit(seed: record.streamSeed &+ UInt64(serial), age: age, under: physics)
        }
    }

    private mutating func emitBursts(under physics: ParticleSystem.Physics, record: inout BirthRecord) {
        record.burstHorizon = time + Self.slack
        for (index, burst) in bursts.enumerated() where isPending(burst) && burst.time <= record.burstHorizon {
            // Its time and its place in the list set each burst apart from the others.
            var mixer: SeededGenerator = SeededGenerator(
                seed: (record.burstSeed &+ UInt64(index)) ^ burst.time.bitPattern)
            for _ in 0..<admit(burst.count, record: &record) {
                emit(seed: mixer.next(), age: time - burst.time, under: physics)
            }
        }
    }

    /// Returns how many of `count` births there is room for.
    private func admit(_ count: Int, record: inout BirthRecord) -> Int {
        let room: Int = Self.capacity - particles.count
        if count > room { record.hasOverflowed = true }
        return max(0, min(count, room))
    }

    private mutating func emit(seed: UInt64, age: Double, under physics: ParticleSystem.Physics) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let life: Double = random.next(from: lifetime.lowerBound, to: lifetime.upperBound)
        guard age + Self.slack < life else { return }
        let heading: Double = random.next(from: angle.lowerBound.radians, to: angle.upperBound.radians)
        let pace: Double = random.next(from: speed.lowerBound, to: speed.upperBound)
        var particle: ParticleSystem.Particle = ParticleSystem.Particle(
            position: source.point(using: &random),
            velocity: CGVector(dx: pace * cos(heading), dy: pace * sin(heading)),
            size: random.next(from: size.lowerBound, to: size.upperBound), lifetime: life, variation: random.next(to: 1)
        )
        particle.age = max(age, 0)
        physics.move(&particle, through: physics.flight(lasting: particle.age))
        particles.append(particle)
    }
}

extension ParticleSystem.Source {
    fileprivate func point(using random: inout SeededGenerator) -> CGPoint {
        switch self {
        case .point(let point):
            return point
        case .line(let start, let end):
            let amount: CGFloat = CGFloat(random.next(to: 1))
            return CGPoint(inlineX: start.x + (end.x - start.x) * amount, y: start.y + (end.y - start.y) * amount)
        case .disc(let center, let radius):
            let distance: Double = radius * random.next(to: 1).squareRoot()
            let bearing: Double = random.next(to: 2 * .pi)
            return CGPoint(
                inlineX: center.x + CGFloat(distance * cos(bearing)), y: center.y + CGFloat(distance * sin(bearing)))
        }
    }
}
