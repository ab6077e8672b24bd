extension Path {
    /// The stretches of this path's line that are in the area of `other` or on its outline.
    ///
    /// They keep their order and direction, and a closed subpath that is kept whole stays closed.
    public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
        splitAtNonFinitePoints().line(inside: true, of: other, eoFill: eoFill)
    }

    /// The stretches of this path's line that ``lineIntersection(_:eoFill:)`` leaves out.
    public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
        splitAtNonFinitePoints().line(inside: false, of: other, eoFill: eoFill)
    }

    private func line(inside: Bool, of area: Path, eoFill: Bool, attempt: Int = 0) -> Path {
        let arrangement: Arrangement = Arrangement(self, area, firstIsLine: true, attempt: attempt)
        var subpaths: [Subpath] = []
        forEachSubpath { subpaths.append($0) }
        let edgeRanges: [Range<Int>] = arrangement.firstPathArcs.map { arcs in
            let edges: [Arrangement.Edge] = arrangement.edges
            let first: Int = edges.indices.partitioningIndex { edges[$0].arc >= arcs.lowerBound }
            return first..<edges.indices.partitioningIndex { edges[$0].arc >= arcs.upperBound }
        }

        // Each edge is tested at a point off the area's outline, if it has one. After the edges come the subpaths'
        // starts, which decide for dots.
        let edgeCount: Int = edgeRanges.last?.upperBound ?? 0
        var probes: [Vector?] = arrangement.edges[..<edgeCount].map { edge in
            for fraction in Arrangement.sampledFractions {
                let point: Vector = arrangement.point(on: edge, at: fraction)
                if !arrangement.isOnSecondPath(point) { return point }
            }
            return nil
        }
        probes += zip(subpaths, edgeRanges).map { $1.isEmpty && !arrangement.isOnSecondPath($0.start) ? $0.start : nil }
        let sweep: Sweep = Sweep(
            arrangement, rule: AreaRule(operation: .second, eoFill: eoFill), probes: probes.compactMap { $0 })
        if sweep.needsAnotherAttempt { return line(inside: inside, of: area, eoFill: eoFill, attempt: attempt + 1) }
        var answers: IndexingIterator<[Bool]> = sweep.isProbeFilled.makeIterator()
        let isKept: [Bool] = probes.map { ($0 == nil || answers.next() == true) == inside }

        var result: Path = Path()
        var chain: EdgeChain = EdgeChain(in: arrangement, joinsLines: false)
        for (index, edges) in edgeRanges.enumerated() {
            guard let gap: Int = edges.last(where: { !isKept[$0] }) else {
                if !edges.isEmpty || isKept[edgeCount + index] { subpaths[index].append(to: &result) }
                continue
            }
            // A loop is walked from its last gap, so that the stretch through its start stays in one piece.
            let shift: Int = subpaths[index].isClosed ? gap + 1 - edges.lowerBound : 0
            for step in 0..<edges.count {
                let edge: Int = edges.lowerBound + (step + shift) % edges.count
                if isKept[edge] { chain.add(edge) } else { chain.finish(into: &result, isClosed: false) }
            }
            chain.finish(into: &result, isClosed: false)
        }
        return result
    }
}
