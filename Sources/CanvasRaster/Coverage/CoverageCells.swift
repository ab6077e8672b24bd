/// Collects, for lines of pixels, how much coverage changes from each pixel to the next, and paints the sums.
///
/// Lines are rows, painted one at a time, or columns, painted in strips. Cells are zero again once painted.
struct CoverageCells {
    /// The columns in a strip: a cache line of pixels.
    static var stripWidth: Int { 16 }
    /// A row is marked in blocks of eight cells, so that long runs of one coverage are not summed.
    private static var blockShift: Int { 3 }

    private let cells: UnsafeMutablePointer<Float>
    private let marks: UnsafeMutablePointer<UInt64>
    /// The pixels along a line.
    private let length: Int
    private let scansColumns: Bool
    private let marksBlocks: Bool
    private var line: UnsafeMutablePointer<Float>
    private let spacing: Int
    private var first: Int = .max
    private var last: Int = -1

    init(length: Int, scansColumns: Bool, cells: inout ScratchArray<Float>, marks: inout ScratchArray<UInt64>) {
        spacing = scansColumns ? Self.stripWidth : 1
        cells.extend(to: (length + 16) * spacing, with: 0)
        marks.extend(to: length >> (Self.blockShift + 6) + 2, with: 0)
        self.cells = cells.base
        self.marks = marks.base
        self.length = length
        self.scansColumns = scansColumns
        self.marksBlocks = !scansColumns && length > 64
        self.line = cells.base
    }

    /// Adds a boundary that crosses `height` of the line at `x`. The height is negative where the shape ends.
    @inline(__always)
    mutating func addUpright(x: Float, height: Float) {
        let position: Float = clamped(x)
        let cell: Int = truncated(position)
        let later: Float = (position - Float(cell)) * height
        line[cell &* spacing] += height - later
        line[(cell &+ 1) &* spacing] += later
        mark(cell, through: cell &+ 1)
    }

    /// Adds a boundary that runs between two positions while it crosses `height` of the line.
    @inline(__always)
    mutating func addSlanted(_ start: Float, _ end: Float, height: Float) {
        let left: Float = clamped(min(start, end))
        let right: Float = clamped(max(start, end))
        let firstCell: Int = truncated(left)
        let lastCell: Int = truncated(right)
        if firstCell == lastCell { return addUpright(x: (left + right) * 0.5, height: height) }
        let density: Float = height / (right - left)
        let head: Float = Float(firstCell &+ 1) - left
        let tail: Float = right - Float(lastCell)
        let headArea: Float = 0.5 * head * head * density
        let tailArea: Float = 0.5 * tail * tail * density
        line[firstCell &* spacing] += headArea
        var carried: Float = head * density - headArea
        var cell: Int = firstCell &+ 1
        while cell < lastCell {
            line[cell &* spacing] += carried + 0.5 * density
            carried = 0.5 * density
            cell &+= 1
        }
        line[lastCell &* spacing] += carried + tail * density - tailArea
        line[(lastCell &+ 1) &* spacing] += tailArea
        mark(firstCell, through: lastCell &+ 1)
    }

    /// Starts line `index`, counted from the area's corner.
    @inline(__always)
    mutating func begin(line index: Int) {
        if scansColumns { line = cells + index % Self.stripWidth }
    }

    /// Paints what is complete after line `index`, given that the next line with any coverage is `next`.
    @inline(__always)
    mutating func end(line index: Int, next: Int, on canvas: borrowing PixelCanvas, area: PixelRect) {
        guard last >= 0 else { return }
        if !scansColumns {
            paintRow(y: area.minY &+ index, on: canvas, left: area.minX)
        } else if index / Self.stripWidth != next / Self.stripWidth {
            paintStrip(x: area.minX + index - index % Self.stripWidth, on: canvas, area: area)
        } else {
            return
        }
        first = .max
        last = -1
    }

    @inline(__always)
    private func clamped(_ x: Float) -> Float {
        let positive: Float = x > 0 ? x : 0
        return positive < Float(length) ? positive : Float(length)
    }

    @inline(__always)
    private mutating func mark(_ start: Int, through end: Int) {
        first = min(first, start)
        last = max(last, end)
        guard marksBlocks else { return }
        var block: Int = start &>> Self.blockShift
        repeat {
            marks[block &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: block)
            block &+= 1
        } while block <= end &>> Self.blockShift
    }

    private func paintRow(y: Int, on canvas: borrowing PixelCanvas, left: Int) {
        let color: UInt32? = canvas.plainColor
        let words: UnsafeMutablePointer<UInt32> = UnsafeMutableRawPointer(cells).assumingMemoryBound(to: UInt32.self)
        var total: Lanes = .zero

        @inline(__always)
        func paintCells(from start: Int, to end: Int) {
            let count: Int = min(end, length) &- start
            canvas.paintRow(x: left &+ start, y: y, count: count, plainColor: color) { index in
                var sums: Lanes = unsafeBitCast(words[quad: start &+ index], to: Lanes.self)
                words[quad: start &+ index] = .zero
                sums += Lanes(0, sums.x, sums.y, sums.z)
                sums += Lanes(0, 0, sums.x, sums.y)
                sums += total
                total = Lanes(repeating: sums.w)
                return sums.clampedToUnit.bytes
            }
        }

        if marksBlocks {
            var painted: Int = first
            for word in (first >> (Self.blockShift + 6))...(last >> (Self.blockShift + 6)) {
                var bits: UInt64 = marks[word]
                marks[word] = 0
                while bits != 0 {
                    let lowest: UInt64 = bits & (0 &- bits)
                    let beyond: UInt64 = bits &+ lowest
                    let start: Int = (word &* 64 &+ bits.trailingZeroBitCount) &<< Self.blockShift
                    let end: Int = (word &* 64 &+ beyond.trailingZeroBitCount) &<< Self.blockShift
                    bits &= beyond
                    if total.x > 0.001 {
                        let count: Int = min(start, length) &- painted
                        canvas.paintSpan(x: left &+ painted, y: y, count: count, coverage: total.clampedToUnit.bytes.x)
                    }
                    paintCells(from: max(start, first & ~3), to: min(end, last &+ 1))
                    painted = end
                }
            }
        } else {
            paintCells(from: first, to: last &+ 1)
        }
        cells[length] = 0
        cells[length &+ 1] = 0
    }

    private func paintStrip(x: Int, on canvas: borrowing PixelCanvas, area: PixelRect) {
        let color: UInt32? = canvas.plainColor
        let groups: Int = Self.stripWidth / 4
        let count: Int = min(Self.stripWidth, area.maxX - x)
        let rows: UnsafeMutablePointer<Lanes> = UnsafeMutableRawPointer(cells).assumingMemoryBound(to: Lanes.self)
        for index in first..<min(last + 1, length) {
            let row: UnsafeMutablePointer<Lanes> = rows + index &* groups
            var sum: Lanes = .zero
            for group in 0..<groups {
                row[groups &+ group] += row[group]
                sum += row[group]
            }
            guard (sum.x + sum.y) + (sum.z + sum.w) > 0.001 else { continue }
            canvas.paintRow(x: x, y: area.minY &+ index, count: count, plainColor: color) {
                row[$0 &>> 2].clampedToUnit.bytes
            }
        }
        (rows + first * groups).update(repeating: .zero, count: (last + 2 - first) * groups)
    }
}
