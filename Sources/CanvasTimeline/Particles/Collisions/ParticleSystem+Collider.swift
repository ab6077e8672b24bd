import CanvasGeometry

extension ParticleSystem {
    /// A line that particles bounce on from either side, however fast they are.
    public struct Collider: Sendable {
        /// The fraction of its speed towards the line that a particle keeps in a bounce.
        public var restitution: Double

        /// The fraction of its speed along the line that a particle loses in a bounce. For a particle that slides, it
        /// is the coefficient of friction.
        public var friction: Double

        let lines: [(start: Vector, end: Vector)]
        let tree: BoxTree

        /// The line of a path, open or closed. It is prepared here, so keep the collider while the path stays the same.
        public static func path(_ path: Path, restitution: Double = 0.5, friction: Double = 0) -> Collider {
            var lines: [(start: Vector, end: Vector)] = []
            var (first, current): (Vector, Vector) = (.zero, .zero)
            for element in path.splitAtNonFinitePoints().flattened(tolerance: 0.05).elements {
                let next: Vector = element.endPoint.map { Vector($0) } ?? first
                if case .move = element { first = next } else { lines.append((current, next)) }
                current = next
            }
            let tree: BoxTree = BoxTree(lines.map { Extent(holding: $0.start, $0.end) })
            return Collider(restitution: restitution, friction: friction, lines: lines, tree: tree)
        }
    }
}
