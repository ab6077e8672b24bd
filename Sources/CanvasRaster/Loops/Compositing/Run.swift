/// Groups of pixels side by side, or one below another.
struct Run {
    /// Working rows hold this many groups, which fit on the stack.
    static var capacity: Int { 32 }

    let x: Int
    let y: Int
    let count: Int
    let isColumn: Bool

    /// Cuts a block of whole groups into runs, which go down a narrow one and across a wide one.
    @inline(__always)
    static func forEach(x: Int, y: Int, count: Int, rows: Int, _ body: (Run) -> Void) {
        let isColumn: Bool = count < min(rows, 8)
        forEachStep(to: rows, by: isColumn ? capacity : 1) { row in
            forEachStep(to: count, by: isColumn ? 1 : capacity) { group in
                let length: Int = min(capacity, isColumn ? rows &- row : count &- group)
                body(Run(x: x &+ 8 &* group, y: y &+ row, count: length, isColumn: isColumn))
            }
        }
    }

    /// Visits the number of each group, and the place of its first pixel.
    @inline(__always)
    func forEachGroup(_ body: (_ index: Int, _ x: Int, _ y: Int) -> Void) {
        if isColumn {
            forEachStep(to: count) { body($0, x, y &+ $0) }
        } else {
            forEachStep(to: count) { body($0, x &+ 8 &* $0, y) }
        }
    }
}

/// Where the groups of a run lie in memory.
struct Groups {
    let base: UnsafeMutablePointer<UInt32>
    var step: Int = 8

    subscript(index: Int) -> Words {
        @inline(__always) get { base[words: index &* step] }
        @inline(__always) nonmutating set { base[words: index &* step] = newValue }
    }

    /// Lends room for a run.
    @inline(__always)
    static func withRoom(_ body: (Groups) -> Void) {
        withUnsafeTemporaryAllocation(byteCount: 32 * Run.capacity, alignment: 16) { room in
            body(Groups(base: room.baseAddress.unsafelyUnwrapped.assumingMemoryBound(to: UInt32.self)))
        }
    }
}

extension Groups {
    /// Where a run lies in a buffer whose top left is at a given place.
    @inline(__always)
    init(_ run: Run, in pixels: PixelBuffer, x: Int = 0, y: Int = 0) {
        self.init(base: pixels.row(run.y &- y) + (run.x &- x), step: run.isColumn ? pixels.stride : 8)
    }
}
