import CanvasGeometry

/// Solves steps of collisions between discs.
///
/// Impacts are taken a pair at a time, at their exact moments, which keeps momentum and, if they are elastic, energy.
/// Resting contacts are solved together by Catto's sequential impulses. Overlaps are then shifted apart without
/// adding any speed.
struct DiscSolver {
    private struct Contact {
        let pair: DiscGrid.Pair
        /// The direction from the other to the one.
        let normal: Vector
        let gap: Double
        /// The overlap that is let be, so that a pile's contacts are not made and broken over and over.
        let slack: Double
        let mass: Double
        let friction: Double
        let key: Int
        var impulse: ContactForces.Force

        var one: Int { Int(pair.one) }
        var other: Int { Int(pair.other) }
    }

    /// What the rounds of solving change. Kept apart from the discs, far more of them fit in the cache.
    private struct Body {
        var pace: Vector
        /// A movement besides, which changes no velocity.
        var shift: Vector = .zero
        /// One over its mass, which is as its area.
        let lightness: Double
    }

    /// A contact with its normal pointing up, and the height of the upper disc.
    private typealias Rest = (upper: Int, lower: Int, normal: Vector, gap: Double, height: Double)

    /// Keeps a solver between the steps of a system and its copies. Fresh memory would cost half as much again.
    final class Spare: Sendable {
        private let solver: Guarded<DiscSolver?> = Guarded(nil)

        func lend(_ body: (inout DiscSolver) -> Void) {
            var lent: DiscSolver = solver.withLock { $0.take() } ?? DiscSolver()
            body(&lent)
            solver.withLock { $0 = lent }
        }
    }

    /// The caller lists them. While they are solved, an immovable one at the end stands for the walls.
    var discs: [Disc] = []
    private var bodies: [Body] = []
    private var seconds: Double = 0
    private var restitution: Double = 0
    private var grid: DiscGrid = DiscGrid()
    private var pairs: [DiscGrid.Pair] = []
    /// The last round of impacts that each disc took part in.
    private var lastStruck: [Int8] = []
    private var contacts: [Contact] = []
    private var rests: [Rest] = []
    private var layers: Buckets<Rest> = Buckets()

    /// Moves the discs through a step, into their places in `motions`, and brings `forces` up to date.
    mutating func solve(
        restitution: Double, friction: Double, among obstacles: Obstacles, gravity: Vector, seconds: Double,
        forces: inout ContactForces, into motions: inout [Motion]
    ) {
        (self.seconds, self.restitution) = (seconds, restitution)
        grid.sort(&discs)
        grid.findPairs(&pairs, among: discs, within: seconds)
        bodies.removeAll(keepingCapacity: true)
        for disc in discs { bodies.append(Body(pace: disc.pace, lightness: 1 / (disc.radius * disc.radius))) }
        discs.append(Disc())
        bodies.append(Body(pace: .zero, lightness: 0))
        lastStruck = Array(repeating: -1, count: discs.count)
        for round: Int8 in 0..<4 { guard bounce(round: round, forces: forces) else { break } }
        findContacts(friction: friction, obstacles: obstacles, forces: forces)
        // Perfectly elastic discs never rest, and resting contact would take their energy.
        if restitution < 1 {
            support(startingFrom: forces)
            if let down: Vector = gravity.direction { prop(against: down) }
        }
        for _ in 0..<4 { separate() }

        forces = ContactForces(capacity: contacts.count { $0.impulse.normal > 0 })
        for contact in contacts where contact.impulse.normal > 0 {
            forces[contact.key] = (contact.impulse.normal / seconds, contact.impulse.tangent / seconds)
        }
        let coast: Flight = Flight(lasting: seconds, drag: 0)
        for (disc, body) in zip(discs.dropLast(), bodies) {
            let start: Motion = Motion(
                place: obstacles.slide(disc.place, by: body.shift, radius: disc.radius), pace: body.pace)
            motions[disc.number] = obstacles.move(
                start, radius: disc.radius, through: coast, pull: .zero, restingSpeed: disc.restingSpeed)
        }
        discs.removeAll(keepingCapacity: true)
    }

    /// Returns whether there was any impact.
    private mutating func bounce(round: Int8, forces: ContactForces) -> Bool {
        var hasBounced: Bool = false
        for pair in pairs {
            let (one, other): (Int, Int) = (Int(pair.one), Int(pair.other))
            // Two that missed each other in the last round, and have not been struck since, still miss.
            guard max(lastStruck[one], lastStruck[other]) >= round - 1 else { continue }
            let (first, second): (Disc, Disc) = (discs[one], discs[other])
            let offset: Vector = first.place + bodies[one].shift - second.place - bodies[other].shift
            let relative: Vector = bodies[one].pace - bodies[other].pace
            guard let share: Double = offset.share(of: relative * seconds, toReach: first.radius + second.radius),
                let normal: Vector = (offset + relative * (seconds * share)).direction
            else { continue }
            let approach: Double = -relative.dot(normal)
            guard restitution >= 1 || approach > max(first.restingSpeed, second.restingSpeed) else { continue }
            // Two that were resting on each other are pressed, not struck.
            guard restitution >= 1 || forces[first.id &+ second.id].normal == 0 else { continue }
            let impulse: Vector =
                normal * ((1 + restitution) * approach / (bodies[one].lightness + bodies[other].lightness))
            kick(one, other, by: impulse)
            // The new velocities will act for the whole step, so take back the part before the impact.
            shift(one, other, by: impulse * (-seconds * share))
            (lastStruck[one], lastStruck[other], hasBounced) = (round, round, true)
        }
        return hasBounced
    }

    private mutating func findContacts(friction: Double, obstacles: Obstacles, forces: ContactForces) {
        contacts.removeAll(keepingCapacity: true)
        func add(_ one: Int, _ other: Int, offset: Vector, smaller: Double, friction: Double, key: Int) {
            // Discs in the very same place part in a direction of their own.
            let normal: Vector = offset.direction ?? Vector(angle: Double(key >> 40))
            contacts.append(
                Contact(
                    pair: (Int32(one), Int32(other)), normal: normal,
                    gap: offset.length - discs[one].radius - discs[other].radius,
                    slack: smaller / 200, mass: 1 / (bodies[one].lightness + bodies[other].lightness),
                    friction: friction,
                    key: key, impulse: (0, 0)))
        }
        for pair in pairs {
            let (one, other): (Int, Int) = (Int(pair.one), Int(pair.other))
            let (first, second): (Disc, Disc) = (discs[one], discs[other])
            let offset: Vector = first.place - second.place
            guard offset.length < first.radius + second.radius + min(first.margin, second.margin) else { continue }
            add(
                one, other, offset: offset, smaller: min(first.radius, second.radius), friction: friction,
                key: first.id &+ second.id)
        }
        let ground: Int = discs.count - 1
        for index in 0..<ground {
            let disc: Disc = discs[index]
            obstacles.forEachWall(from: disc.place, to: disc.place, radius: disc.radius + disc.margin) { wall in
                let offset: Vector = wall.offset(of: disc.place)
                let key: Int = disc.id &+ (wall.number &+ 2) &* 0x2545_F491_4F6C_DD1D
                guard offset.length < disc.radius + disc.margin, let normal: Vector = offset.direction else { return }
                // An impact is left for the sweep, which bounces it.
                guard -bodies[index].pace.dot(normal) <= disc.restingSpeed || forces[key].normal > 0 else { return }
                add(index, ground, offset: offset, smaller: disc.radius, friction: wall.friction, key: key)
            }
        }
    }

    /// Finds the impulses that keep touching discs from closing further.
    private mutating func support(startingFrom forces: ContactForces) {
        // In a loop of their own, the look-ups wait for memory together.
        for index in contacts.indices {
            let force: ContactForces.Force = forces[contacts[index].key]
            contacts[index].impulse = (force.normal * seconds, force.tangent * seconds)
        }
        for contact in contacts {
            let impulse: Vector =
                contact.normal * contact.impulse.normal + contact.normal.perpendicular * contact.impulse.tangent
            kick(contact.one, contact.other, by: impulse)
        }
        let rate: Double = 1 / seconds
        for _ in 0..<8 {
            for index in contacts.indices {
                let contact: Contact = contacts[index]
                let relative: Vector = bodies[contact.one].pace - bodies[contact.other].pace
                let spare: Double = relative.dot(contact.normal) + max(contact.gap, 0) * rate
                let normal: Double = max(contact.impulse.normal - spare * contact.mass, 0)
                let grip: Double = contact.friction * normal
                let tangent: Double = min(
                    max(contact.impulse.tangent - contact.normal.cross(relative) * contact.mass, -grip), grip)
                let change: Vector =
                    contact.normal * (normal - contact.impulse.normal) + contact.normal.perpendicular
                    * (tangent - contact.impulse.tangent)
                kick(contact.one, contact.other, by: change)
                contacts[index].impulse = (normal, tangent)
            }
        }
    }

    /// Stops each disc from sinking into those that hold it up, from the ground upwards.
    ///
    /// Impulses climb only a few layers in a step, so without this a deep pile would sag and spring like jelly. It is
    /// Guendelman's shock propagation, but it only ever slows a disc, so it cannot throw one out.
    private mutating func prop(against down: Vector) {
        let ground: Int = discs.count - 1
        rests.removeAll(keepingCapacity: true)
        var heights: (low: Double, high: Double) = (.infinity, -.infinity)
        for contact in contacts {
            let isOnTop: Bool = contact.normal.dot(down) < 0
            guard isOnTop || contact.other != ground else { continue }
            let (upper, lower): (Int, Int) = isOnTop ? (contact.one, contact.other) : (contact.other, contact.one)
            let height: Double = -discs[upper].place.dot(down)
            heights = (min(heights.low, height), max(heights.high, height))
            rests.append((upper, lower, isOnTop ? contact.normal : -contact.normal, contact.gap, height))
        }
        let scale: Double = Double(rests.count) / (heights.high - heights.low + 1)
        layers.refill(with: rests, count: rests.count + 1) { Int(($0.height - heights.low) * scale) }
        var isHeld: [Bool] = Array(repeating: false, count: ground) + [true]
        for layer in 0...rests.count {
            for _ in 0..<3 {
                for index in layers.range(of: layer) where isHeld[layers.elements[index].lower] {
                    isHeld[layers.elements[index].upper] = true
                    hold(layers.elements[index], against: down)
                }
            }
        }
    }

    private mutating func hold(_ rest: Rest, against down: Vector) {
        var upper: Body = bodies[rest.upper]
        let lower: Body = bodies[rest.lower]
        let least: Double = min(lower.pace.dot(rest.normal), 0) - max(rest.gap, 0) / seconds
        upper.pace = upper.pace + rest.normal * max(least - upper.pace.dot(rest.normal), 0)
        // Lifting a little at a time takes out what the weight above has squeezed in.
        let slack: Double = discs[rest.upper].radius / 100
        let lift: Double = -(rest.gap + slack) / 4 - (upper.shift - lower.shift).dot(rest.normal)
        if lift > 0 { upper.shift = upper.shift - down * min(lift * -rest.normal.dot(down), slack) }
        bodies[rest.upper] = upper
    }

    private mutating func separate() {
        for index in contacts.indices {
            let contact: Contact = contacts[index]
            let travel: Vector =
                bodies[contact.one].shift - bodies[contact.other].shift
                + (bodies[contact.one].pace - bodies[contact.other].pace) * seconds
            let overlap: Double = -contact.gap - travel.dot(contact.normal) - contact.slack
            guard overlap > 0 else { continue }
            // No further than they overlap now, so that two that only glance past each other are left alone.
            let push: Double = min(overlap, max(-contact.gap, 0)) / 2
            shift(contact.one, contact.other, by: contact.normal * (push * contact.mass))
        }
    }

    @inline(__always)
    private mutating func kick(_ one: Int, _ other: Int, by impulse: Vector) {
        bodies[one].pace = bodies[one].pace + impulse * bodies[one].lightness
        bodies[other].pace = bodies[other].pace - impulse * bodies[other].lightness
    }

    @inline(__always)
    private mutating func shift(_ one: Int, _ other: Int, by moment: Vector) {
        bodies[one].shift = bodies[one].shift + moment * bodies[one].lightness
        bodies[other].shift = bodies[other].shift - moment * bodies[other].lightness
    }
}
