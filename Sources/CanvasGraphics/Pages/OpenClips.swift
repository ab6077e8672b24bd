/// The clips in force while a document is printed. Neighbouring commands share those that they have in common.
struct OpenClips {
    /// Outermost first.
    private var open: [Clip] = []

    /// A mask is not shared, since commands show through one another where each is masked alone.
    @inline(__always)
    mutating func change(to clip: Clip?, end: () -> Void, begin: (Clip) -> Void) {
        guard clip !== open.last || clip?.depth ?? 0 > 0 else { return }
        var wanted: [Clip] = []
        var link: Clip? = clip
        while let next: Clip = link, next.depth > 0 || next.length > open.count || open[next.length - 1] !== next {
            wanted.append(next)
            link = next.outer
        }
        while open.count > link?.length ?? 0 {
            end()
            open.removeLast()
        }
        for next in wanted.reversed() {
            begin(next)
            open.append(next)
        }
    }
}
