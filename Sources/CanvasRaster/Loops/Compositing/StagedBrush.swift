/// A brush that works a run at a time, and so takes its coverage from memory.
protocol StagedBrush: Brush {
    /// Room for a run's coverage. A method that took its own from the stack would not be inlined.
    var shares: Groups { get }

    /// Paints fully covered pixels, or returns false if it has no quicker way for them.
    func cover(_ run: Run) -> Bool

    /// Paints `target`, which is the run or a copy of it. `shares` holds the bits of `Lanes`, and is used up.
    func paint(_ run: Run, on target: Groups)
}

extension StagedBrush {
    static var worksInRuns: Bool { true }

    @inline(__always)
    func paintColumn(x: Int, y: Int, rows: Int, coverage: (Int) -> Lanes) {
        forEachStep(to: rows, by: Run.capacity) { first in
            let run: Run = Run(x: x, y: y &+ first, count: min(Run.capacity, rows &- first), isColumn: true)
            forEachStep(to: run.count) { shares.base[words: 8 &* $0] = coverage(first &+ $0).bits }
            if x &+ 8 <= clip.maxX { paint(run, on: Groups(run, in: pixels)) } else { paintAtEdge(run) }
        }
    }

    @inline(never)
    func paintGroups(x: Int, y: Int, count: Int, rows: Int, coverage: Float) {
        Run.forEach(x: x, y: y, count: count, rows: rows) { run in
            if coverage == 1, cover(run) { return }
            forEachStep(to: run.count) { shares.base[words: 8 &* $0] = Lanes(coverage).bits }
            paint(run, on: Groups(run, in: pixels))
        }
    }

    @inline(never)
    private func paintAtEdge(_ run: Run) {
        let (target, inside): (Groups, LaneMask) = (Groups(run, in: pixels), .first(clip.maxX &- run.x))
        Groups.withRoom { copy in
            forEachStep(to: run.count) { copy[$0] = (target.base + $0 &* target.step)[only: inside] }
            paint(run, on: copy)
            forEachStep(to: run.count) { (target.base + $0 &* target.step)[only: inside] = copy[$0] }
        }
    }
}
