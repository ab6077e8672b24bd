extension Path {
    /// A glyph's outline with each outer corner replaced by an arc that starts up to `radius` away from it.
    ///
    /// A corner takes at most half of a side, so the end of a stem becomes a semicircle.
    package func roundingCorners(radius: Double) -> Path {
        var contours: [[Segment]] = []
        forEachSubpath { subpath in
            var sides: [Segment] = []
            subpath.forEachSegment(alwaysClosing: true) { if $0.length > 1e-6 { sides.append($0) } }
            if !sides.isEmpty { contours.append(sides) }
        }
        // Outer corners turn the way that the outer contours do, whichever that is in this font.
        let area: Double = contours.joined().reduce(0) {
            $0 + $1.start.cross($1.point(at: 0.5)) + $1.point(at: 0.5).cross($1.end)
        }
        var rounded: Path = Path()
        for sides in contours { rounded.addContour(sides, roundedBy: radius, whereItTurns: area) }
        return rounded
    }

    /// Only the sign of `turn` counts.
    private mutating func addContour(_ sides: [Segment], roundedBy radius: Double, whereItTurns turn: Double) {
        // How much is cut from both sides of the corner at each side's end.
        let cuts: [Double] = zip(sides, sides.dropFirst() + sides).map { before, after in
            guard let entry: Vector = before.endDirection, let exit: Vector = after.startDirection,
                entry.cross(exit) * turn > 0, entry.dot(exit) < 0.9
            else { return 0 }
            return min(radius, before.length / 2, after.length / 2)
        }
        let spans: [(from: Double, to: Double)] = sides.indices.map {
            (cuts[($0 + cuts.count - 1) % cuts.count] / sides[$0].length, 1 - cuts[$0] / sides[$0].length)
        }
        move(to: sides[0].point(at: spans[0].from).point)
        for (index, side) in sides.enumerated() {
            let piece: Segment = side.part(from: spans[index].from, to: spans[index].to)
            append(piece.element)
            guard cuts[index] > 0 else { continue }
            let (next, handle): (Int, Double) = ((index + 1) % sides.count, cuts[index] * 0.55)
            let end: Vector = sides[next].point(at: spans[next].from)
            let first: Vector = piece.end + (side.direction(at: spans[index].to) ?? .zero) * handle
            let second: Vector = end - (sides[next].direction(at: spans[next].from) ?? .zero) * handle
            append(Segment.cubic(piece.end, first, second, end).element)
        }
        closeSubpath()
    }
}
