import CanvasGeometry

/// A system's colliders and floor. Every movement is swept against them, so a centre never crosses a line.
struct Obstacles {
    let colliders: [ParticleSystem.Collider]
    let floor: ParticleSystem.Floor?

    /// An approach this slow comes of the last step or two of falling, so it is resting contact and not an impact.
    static func restingSpeed(under pull: Vector, step: Double) -> Double { 2.5 * pull.length * step }

    /// Calls `body` with the walls that a disc might touch on its way between two places.
    func forEachWall(from place: Vector, to end: Vector, radius: Double, _ body: (Wall) -> Void) {
        let area: Extent = Extent(holding: place, end).expanded(by: radius + 1e-6)
        if let floor, place.y <= floor.y, area.maxY >= floor.y {
            // A centre that is exactly on the floor counts as above it.
            let level: Double = floor.y + 1e-9
            body(
                Wall(
                    start: Vector(x: area.minX, y: level), end: Vector(x: area.maxX, y: level),
                    restitution: floor.restitution, friction: floor.friction, number: -1))
        }
        for (index, collider) in colliders.enumerated() {
            collider.tree.forEach(meeting: area) { line in
                body(
                    Wall(
                        start: collider.lines[line].start, end: collider.lines[line].end,
                        restitution: collider.restitution,
                        friction: collider.friction, number: index << 32 + line))
            }
        }
    }

    func move(_ start: Motion, radius: Double, through flight: Flight, pull: Vector, restingSpeed: Double) -> Motion {
        var (motion, flight, pull): (Motion, Flight, Vector) = (start, flight, pull)
        for _ in 0..<16 {
            let end: Motion = motion.after(flight, pull: pull)
            guard let hit: Wall.Hit = firstHit(from: motion.place, to: end.place, radius: radius) else { return end }
            motion.pace = motion.after(flight.lasting(flight.duration * hit.share), pull: pull).pace
            motion.place = motion.place.mixed(with: end.place, by: hit.share)
            if hit.depth > 1e-6 { motion.place = slide(motion.place, by: hit.normal * hit.depth, radius: radius) }
            flight = flight.lasting(flight.duration * (1 - hit.share))

            let isImpact: Bool = -motion.pace.dot(hit.normal) > restingSpeed
            // A disc that rests takes the rest of the step's pull at once, for the wall to cancel.
            if !isImpact { (motion.pace, pull) = (motion.pace + pull * flight.duration, .zero) }
            let approach: Double = max(-motion.pace.dot(hit.normal), 0)
            let sliding: Vector = motion.pace + hit.normal * approach
            if isImpact {
                motion.pace = sliding * (1 - hit.wall.friction) + hit.normal * (approach * hit.wall.restitution)
            } else {
                let kept: Double = 1 - hit.wall.friction * approach / sliding.length
                motion.pace = kept > 0 ? sliding * kept : .zero
            }
        }
        // It is wedged, or rattling too fast to follow for the rest of the step.
        return motion.pace.length > restingSpeed ? motion : Motion(place: motion.place, pace: .zero)
    }

    /// Shifts a disc as far as the walls allow.
    func slide(_ start: Vector, by shift: Vector, radius: Double) -> Vector {
        var (place, rest): (Vector, Vector) = (start, shift)
        for _ in 0..<3 where rest != .zero {
            guard let hit: Wall.Hit = firstHit(from: place, to: place + rest, radius: radius) else {
                return place + rest
            }
            place = place + rest * hit.share
            rest = (rest - hit.normal * rest.dot(hit.normal)) * (1 - hit.share)
        }
        return place
    }

    private func firstHit(from place: Vector, to end: Vector, radius: Double) -> Wall.Hit? {
        // Even a point needs some thickness, or rounding could put it on the far side.
        let radius: Double = max(radius, 0.01)
        var first: Wall.Hit?
        forEachWall(from: place, to: end, radius: radius) { wall in
            guard let hit: Wall.Hit = wall.hit(from: place, moving: end - place, radius: radius) else { return }
            if hit.share < first?.share ?? 2 { first = hit }
        }
        return first
    }
}
