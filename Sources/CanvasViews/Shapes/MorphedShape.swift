/// A shape part of the way between two others, both laid out in its rectangle.
struct MorphedShape<Source: Shape, Target: Shape>: Shape {
    var source: Source
    var target: Target
    var fraction: CGFloat

    static var role: ShapeRole { Source.role }
    var layoutDirectionBehavior: LayoutDirectionBehavior { source.layoutDirectionBehavior }

    var animatableData: AnimatablePair<CGFloat, AnimatablePair<Source.AnimatableData, Target.AnimatableData>> {
        get { AnimatablePair(fraction, AnimatablePair(source.animatableData, target.animatableData)) }
        set {
            fraction = newValue.first
            (source.animatableData, target.animatableData) = (newValue.second.first, newValue.second.second)
        }
    }

    func path(in rect: CGRect) -> Path {
        PathPair(source: source.path(in: rect), target: target.path(in: rect)).morph.path(atFraction: fraction)
    }
}

extension Shape {
    /// The shape a fraction of the way from this one to another, as ``PathMorph`` makes it. The fraction animates.
    ///
    /// It takes all the space that it is offered.
    public func interpolated<Other: Shape>(to other: Other, fraction: CGFloat) -> some Shape {
        MorphedShape(source: self, target: other, fraction: fraction)
    }
}

/// A shape is made anew for each frame, so the matching of its two paths is remembered here.
private struct PathPair: Hashable {
    private static let morphs: Guarded<BoundedCache<PathPair, PathMorph>> = Guarded(BoundedCache(capacity: 100_000))

    let source: Path
    let target: Path

    var morph: PathMorph {
        if let known: PathMorph = Self.morphs.withLock({ $0.value(for: self) }) { return known }
        let morph: PathMorph = PathMorph(from: source, to: target)
        Self.morphs.withLock { $0.insert(morph, for: self, cost: source.elements.count + target.elements.count + 8) }
        return morph
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(source.controlBounds)
        hasher.combine(target.controlBounds)
    }
}
