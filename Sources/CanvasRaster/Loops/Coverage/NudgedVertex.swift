/// A vertex that counts as moved right and down by a vanishing amount, which is larger the lower its number.
///
/// No three are then in line, so touching and repeated sides need no rules of their own
/// (Edelsbrunner and Mücke, "Simulation of Simplicity"). The arithmetic is exact for points of an `EdgeList`.
struct NudgedVertex {
    let point: SIMD2<Double>
    let number: Int
}

struct NudgedEdge {
    let start: NudgedVertex
    let end: NudgedVertex

    @inline(__always)
    func sharesVertex(with other: NudgedEdge) -> Bool {
        start.number == other.start.number || start.number == other.end.number || end.number == other.start.number
            || end.number == other.end.number
    }

    /// What passing `other` adds to the winding number, or 0 if the two do not cross. They must share no vertex.
    @inline(__always)
    func windingChange(across other: NudgedEdge) -> Int32 {
        let startsOnRight: Bool = other.hasOnRight(start)
        guard startsOnRight != other.hasOnRight(end), hasOnRight(other.start) != hasOnRight(other.end) else { return 0 }
        return startsOnRight ? -1 : 1
    }

    /// How far a vertex lies to the right, for one who walks along the edge on screen, times the edge's length.
    @inline(__always)
    func offset(of vertex: NudgedVertex) -> Double {
        let (along, away): (SIMD2<Double>, SIMD2<Double>) = (end.point - start.point, vertex.point - start.point)
        return along.x * away.y - along.y * away.x
    }

    @inline(__always)
    func hasOnRight(_ vertex: NudgedVertex) -> Bool {
        let offset: Double = offset(of: vertex)
        return _fastPath(offset != 0) ? offset > 0 : breaksTieToRight(vertex)
    }

    /// The offset's derivatives by each nudge decide, from the largest nudge down.
    @inline(never)
    private func breaksTieToRight(_ vertex: NudgedVertex) -> Bool {
        var (first, second, third): (NudgedVertex, NudgedVertex, NudgedVertex) = (start, end, vertex)
        var isFlipped: Bool = false
        if first.number > second.number { (first, second, isFlipped) = (second, first, !isFlipped) }
        if second.number > third.number { (second, third, isFlipped) = (third, second, !isFlipped) }
        if first.number > second.number { (first, second, isFlipped) = (second, first, !isFlipped) }
        let (one, two, three): (SIMD2<Double>, SIMD2<Double>, SIMD2<Double>) = (first.point, second.point, third.point)
        let isRight: Bool = three.x != two.x ? three.x > two.x : two.y != three.y ? two.y > three.y : one.x >= three.x
        return isRight != isFlipped
    }

    /// Where it meets an edge that it crosses.
    @inline(__always)
    func meetingPoint(with other: NudgedEdge) -> SIMD2<Double> {
        let (before, after): (Double, Double) = (other.offset(of: start), other.offset(of: end))
        if _fastPath(before != after) { return start.point + (end.point - start.point) * (before / (before - after)) }
        // The two are in line. The one that is nudged most swings about its other end.
        let swung: NudgedEdge = min(start.number, end.number) < min(other.start.number, other.end.number) ? self : other
        if start.point == end.point { return start.point }
        if other.start.point == other.end.point { return other.start.point }
        return swung.start.number < swung.end.number ? swung.end.point : swung.start.point
    }
}
