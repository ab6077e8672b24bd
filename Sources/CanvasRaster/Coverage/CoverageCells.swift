/// Collects, for lines of pixels, how much coverage changes from each pixel to the next, and paints the sums.
///
/// Lines are rows, painted one at a time, or columns, painted in strips. Cells are zero again once painted.
struct CoverageCells {
    /// The columns in a strip: a cache line of pixels.
    static var stripWidth: Int { 16 }
    /// A row is marked in blocks of eight cells, so that long runs of one coverage are not summed.
    private static var blockShift: Int { 3 }

    /// A row's cells, and which of them have been touched.
    private struct Line {
        var cells: UnsafeMutablePointer<Float>
        let marks: UnsafeMutablePointer<UInt64>
        var index: Int = 0
        var first: Int = .max
        var last: Int = -1
    }

    private let canvas: PixelCanvas
    private let ink: FlatInk?
    private let area: PixelRect
    private let strip: UnsafeMutablePointer<Float>
    /// The pixels along a line.
    private let length: Int
    private let limit: Float
    private let scansColumns: Bool
    private let marksBlocks: Bool
    private let spacing: Int
    private var line: Line
    /// A row waits one turn to be painted. Reading four cells just after writing one would stall the processor.
    private var finished: Line

    init(
        canvas: PixelCanvas, area: PixelRect, scansColumns: Bool, cells: inout ScratchArray<Float>,
        marks: inout ScratchArray<UInt64>
    ) {
        (self.canvas, ink, self.area, self.scansColumns) = (canvas, canvas.flatInk, area, scansColumns)
        length = scansColumns ? area.height : area.width
        limit = Float(length)
        spacing = scansColumns ? Self.stripWidth : 1
        marksBlocks = !scansColumns && length > 80
        let words: Int = length >> (Self.blockShift + 6) + 2
        cells.extend(to: (length + 16) * max(spacing, 2), with: 0)
        marks.extend(to: 2 * words, with: 0)
        strip = cells.base
        line = Line(cells: cells.base, marks: marks.base)
        finished = Line(cells: cells.base + length + 16, marks: marks.base + words)
    }

    /// Adds a boundary that crosses `height` of the line at `x`. The height is negative where the shape ends.
    @inline(__always)
    mutating func addUpright(x: Float, height: Float) {
        let position: Float = clamped(x)
        let cell: Int = Int(position)
        let later: Float = (position - Float(cell)) * height
        line.cells[cell &* spacing] += height - later
        line.cells[(cell &+ 1) &* spacing] += later
        mark(cell, through: cell &+ 1)
    }

    /// Adds a boundary that runs between two positions while it crosses `height` of the line.
    @inline(__always)
    mutating func addSlanted(_ start: Float, _ end: Float, height: Float) {
        let left: Float = clamped(min(start, end))
        let right: Float = clamped(max(start, end))
        let firstCell: Int = Int(left)
        let lastCell: Int = Int(right)
        if lastCell &- firstCell <= 1 {
            // Whether a steep edge stays in one pixel is unpredictable, so one formula serves for one or two.
            let border: Float = Float(firstCell &+ 1)
            let spill: Float = right > border ? right - border : 0
            let spillHeight: Float = height * spill / (right - left + 1e-9)
            let keptHeight: Float = height - spillHeight
            let firstArea: Float = keptHeight * (border - 0.5 * (left + right - spill))
            let lastArea: Float = 0.5 * spill * spillHeight
            let cell: UnsafeMutablePointer<Float> = line.cells + firstCell &* spacing
            cell[0] += firstArea
            cell[spacing] += height - firstArea - lastArea
            cell[2 &* spacing] += lastArea
            return mark(firstCell, through: lastCell &+ 1)
        }
        let density: Float = height / (right - left)
        let head: Float = Float(firstCell &+ 1) - left
        let tail: Float = right - Float(lastCell)
        let headArea: Float = 0.5 * head * head * density
        let tailArea: Float = 0.5 * tail * tail * density
        line.cells[firstCell &* spacing] += headArea
        var carried: Float = head * density - headArea
        var cell: Int = firstCell &+ 1
        while cell < lastCell {
            line.cells[cell &* spacing] += carried + 0.5 * density
            carried = 0.5 * density
            cell &+= 1
        }
        line.cells[lastCell &* spacing] += carried + tail * density - tailArea
        line.cells[(lastCell &+ 1) &* spacing] += tailArea
        mark(firstCell, through: lastCell &+ 1)
    }

    /// Starts line `index`, counted from the area's corner.
    @inline(__always)
    mutating func begin(line index: Int) {
        if scansColumns { line.cells = strip + index % Self.stripWidth }
        line.index = index
    }

    /// Paints what is complete now, given the index of the next line with any coverage, or `Int.max` at the end.
    @inline(__always)
    mutating func endLine(next: Int) {
        if scansColumns {
            guard line.index / Self.stripWidth != next / Self.stripWidth else { return }
            paintStrip()
        } else {
            paintRow(finished)
            if next == .max { paintRow(line) }
            let free: Line = finished
            finished = line
            line = free
        }
        (line.first, line.last) = (.max, -1)
    }

    @inline(__always)
    private func clamped(_ x: Float) -> Float {
        let positive: Float = x > 0 ? x : 0
        return positive < limit ? positive : limit
    }

    @inline(__always)
    private mutating func mark(_ start: Int, through end: Int) {
        line.first = min(line.first, start)
        line.last = max(line.last, end)
        guard marksBlocks else { return }
        var block: Int = start &>> Self.blockShift
        repeat {
            line.marks[block &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: block)
            block &+= 1
        } while block <= end &>> Self.blockShift
    }

    /// It mutates nothing here, but a plain method would be handed a copy of all these fields for each row.
    private mutating func paintRow(_ row: Line) {
        guard row.last >= 0 else { return }
        var total: Lanes = .zero
        if marksBlocks {
            var painted: Int = row.first
            for word in (row.first >> (Self.blockShift + 6))...(row.last >> (Self.blockShift + 6)) {
                var bits: UInt64 = row.marks[word]
                row.marks[word] = 0
                while bits != 0 {
                    // Adding the lowest bit carries through its run of ones.
                    let beyond: UInt64 = bits &+ (bits & (0 &- bits))
                    let start: Int = (word &* 64 &+ bits.trailingZeroBitCount) &<< Self.blockShift
                    let end: Int = (word &* 64 &+ beyond.trailingZeroBitCount) &<< Self.blockShift
                    bits &= beyond
                    if total.x > 0.001 {
                        canvas.paintSpan(
                            x: area.minX &+ painted, y: area.minY &+ row.index, count: min(start, length) &- painted,
                            flatInk: ink, coverage: min(total.x, 1))
                    }
                    // Groups stay aligned, so that the last of one run takes no cell from the next.
                    paint(row, from: max(start, row.first & ~3), to: min(end, row.last &+ 1), total: &total)
                    painted = end
                }
            }
        } else {
            paint(row, from: row.first, to: row.last &+ 1, total: &total)
        }
        row.cells[length] = 0
        row.cells[length &+ 1] = 0
    }

    @inline(__always)
    private func paint(_ row: Line, from start: Int, to end: Int, total: inout Lanes) {
        let words: UnsafeMutablePointer<UInt32> =
            UnsafeMutableRawPointer(row.cells + start).assumingMemoryBound(to: UInt32.self)
        let count: Int = min(end, length) &- start
        canvas.paintRow(x: area.minX &+ start, y: area.minY &+ row.index, count: count, flatInk: ink) { index in
            // A running sum of four lanes in two steps: within each pair, then from the first pair to the second.
            let cells: Quad = words[quad: index]
            words[quad: index] = .zero
            let shifted: SIMD2<UInt64> = unsafeBitCast(cells, to: SIMD2<UInt64>.self) &<< 32
            let pairs: Lanes = unsafeBitCast(cells, to: Lanes.self) + unsafeBitCast(shifted, to: Lanes.self)
            let carried: Quad = unsafeBitCast(Lanes(repeating: pairs.y), to: Quad.self) & Quad(0, 0, .max, .max)
            let sums: Lanes = pairs + unsafeBitCast(carried, to: Lanes.self) + total
            total = Lanes(repeating: sums.w)
            return sums.clampedToUnit
        }
    }

    private func paintStrip() {
        guard line.last >= 0 else { return }
        let x: Int = area.minX + line.index - line.index % Self.stripWidth
        let groups: Int = Self.stripWidth / 4
        let count: Int = min(Self.stripWidth, area.maxX - x)
        let rows: UnsafeMutablePointer<Lanes> = UnsafeMutableRawPointer(strip).assumingMemoryBound(to: Lanes.self)
        for index in stride(from: line.first, to: min(line.last + 1, length), by: 1) {
            let row: UnsafeMutablePointer<Lanes> = rows + index &* groups
            var sum: Lanes = .zero
            for group in 0..<groups {
                row[groups &+ group] += row[group]
                sum += row[group]
            }
            guard (sum.x + sum.y) + (sum.z + sum.w) > 0.001 else { continue }
            canvas.paintRow(x: x, y: area.minY &+ index, count: count, flatInk: ink) { row[$0 &>> 2].clampedToUnit }
        }
        (rows + line.first * groups).update(repeating: .zero, count: (line.last + 2 - line.first) * groups)
    }
}
