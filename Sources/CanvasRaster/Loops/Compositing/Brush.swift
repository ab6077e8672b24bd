/// Turns coverage into colour on a canvas. A group is eight pixels of a row.
///
/// A pixel's new value depends on its coverage alone, and not on which of these calls paints it.
protocol Brush {
    var pixels: PixelBuffer { get }
    var clip: PixelRect { get }
    /// Whether each call has a cost of its own, so that a few long ones beat many short.
    static var worksInRuns: Bool { get }

    /// Paints a group on each of several rows. It may reach past the clip's right edge, and is then cut.
    ///
    /// `coverage` is called in order with the offset of each row, and gives values in `0...1`.
    func paintColumn(x: Int, y: Int, rows: Int, coverage: (Int) -> Lanes)

    /// Paints whole groups inside the clip with one coverage.
    func paintGroups(x: Int, y: Int, count: Int, rows: Int, coverage: Float)

    /// Paints rows that are covered between their first and last groups, or returns false if it has no quick way.
    func paintShortRows(x: Int, y: Int, rows: Int, groups: Int, left: Lanes, right: Lanes) -> Bool
}

extension Brush {
    @inline(__always)
    func paintShortRows(x: Int, y: Int, rows: Int, groups: Int, left: Lanes, right: Lanes) -> Bool { false }

    /// Replaces a group on each of several rows, as far as the clip's right edge. `change` is also given the row's offset.
    @inline(__always)
    func updateColumn(x: Int, y: Int, rows: Int, _ change: (Words, Int) -> Words) {
        var group: UnsafeMutablePointer<UInt32> = pixels.row(y) + x
        if _fastPath(x &+ 8 <= clip.maxX) {
            forEachStep(to: rows) { row in
                group[words: 0] = change(group[words: 0], row)
                group += pixels.stride
            }
        } else {
            let inside: LaneMask = .first(clip.maxX &- x)
            forEachStep(to: rows) { row in
                group[only: inside] = change(group[only: inside], row)
                group += pixels.stride
            }
        }
    }

    /// Covers a rectangle inside the clip.
    @inline(__always)
    func fill(x: Int, y: Int, width: Int, rows: Int) {
        if width >= 8 { paintGroups(x: x, y: y, count: width &>> 3, rows: rows, coverage: 1) }
        guard width & 7 != 0 else { return }
        let rest: Lanes = LaneMask.first(width & 7).choose(1, or: 0)
        paintColumn(x: x &+ width & ~7, y: y, rows: rows) { _ in rest }
    }
}
