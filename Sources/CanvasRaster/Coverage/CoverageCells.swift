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

    /// The pixels of the line that a span touches.
    @inline(__always)
    func pixels(from left: Float, through right: Float) -> Range<Int> {
        Range(uncheckedBounds: (Int(clamped(left)), min(Int(clamped(right)) &+ 1, length)))
    }

    /// Adds to the coverage from a pixel on. The pixel must be marked too.
    @inline(__always)
    func addStep(at pixel: Int, _ change: Float) { line.cells[pixel &* spacing] += change }

    /// Adds a boundary that runs between two positions while it crosses `height` of the line.
    @inline(__always)
    mutating func addSlanted(_ start: Float, _ end: Float, height: Float) {
        let left: Float = clamped(min(start, end))
        let right: Float = clamped(max(start, end))
        let (firstCell, firstBorder): (Int, Float) = Self.cell(at: left)
        let (lastCell, lastBorder): (Int, Float) = Self.cell(at: right)
        let border: Float = firstBorder + 1
        if lastCell &- firstCell <= 1 {
            // Whether a steep edge stays in one pixel is unpredictable, so one formula serves for one or two.
            let spill: Float = max(right, border) - border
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
        let head: Float = border - left
        let tail: Float = right - lastBorder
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

    /// How many lines `paintLine(times:)` takes at once. Few enough rows stay in the cache between their runs.
    var mostRepeats: Int { ink == nil || scansColumns ? 1 : 32 }

    /// Paints the line so far on its own row and those below it, and leaves it empty.
    @inline(never)
    mutating func paintLine(times: Int) {
        guard line.last >= 0, let ink else { return }
        let (row, stride): (Line, Int) = (line, canvas.pixels.stride)
        let pixels: UnsafeMutablePointer<UInt32> = canvas.pixels.row(area.minY &+ row.index) + area.minX
        sweep(row) { x, count, coverage in
            for y in 0..<times { ink.paintSpan(pixels + (y &* stride &+ x), count: count, coverage: coverage) }
        } varying: { x, count, total in
            for first in Swift.stride(from: x, to: x &+ count, by: 4) {
                let coverage: Lanes = Self.takeCoverage(row.cells + first, total: &total)
                ink.paintColumn(
                    pixels + first, count: x &+ count &- first, rows: times, stride: stride, coverage: coverage)
            }
        }
        (line.first, line.last) = (.max, -1)
    }

    @inline(__always)
    private func clamped(_ x: Float) -> Float { min(max(x, 0), limit) }

    /// The cell that holds `x`, or either one if it is on a border, and where that cell starts.
    @inline(__always)
    private static func cell(at x: Float) -> (Int, Float) {
        // Adding 1.5 × 2²³ leaves the nearest whole number in the low bits, with none of a conversion's checks.
        let biased: Float = (x - 0.5) + 0x1.8p23
        return (Int(biased.bitPattern & 0x3F_FFFF), biased - 0x1.8p23)
    }

    @inline(__always)
    mutating func mark(_ start: Int, through end: Int) {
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
    @inline(never)
    private mutating func paintRow(_ row: Line) {
        guard row.last >= 0 else { return }
        guard let ink else { return paintRowThroughCanvas(row) }
        let pixels: UnsafeMutablePointer<UInt32> = canvas.pixels.row(area.minY &+ row.index) + area.minX
        sweep(row) { x, count, coverage in
            ink.paintSpan(pixels + x, count: count, coverage: coverage)
        } varying: { x, count, total in
            ink.paint(pixels + x, count: count) { Self.takeCoverage(row.cells + (x &+ $0), total: &total) }
        }
    }

    /// Kept apart because calling the canvas copies it.
    @inline(never)
    private mutating func paintRowThroughCanvas(_ row: Line) {
        let (left, y): (Int, Int) = (area.minX, area.minY &+ row.index)
        let canvas: PixelCanvas = canvas
        let ink: FlatInk? = canvas.flatInk(forRow: y)
        sweep(row) { x, count, coverage in
            canvas.paintSpan(x: left &+ x, y: y, count: count, flatInk: ink, coverage: coverage)
        } varying: { x, count, total in
            canvas.paintRow(x: left &+ x, y: y, count: count, flatInk: ink) {
                Self.takeCoverage(row.cells + (x &+ $0), total: &total)
            }
        }
    }

    /// Visits a row's runs of one coverage, and those whose cells must be summed, from left to right.
    @inline(__always)
    private mutating func sweep(
        _ row: Line, even: (_ x: Int, _ count: Int, _ coverage: Float) -> Void,
        varying: (_ x: Int, _ count: Int, _ total: inout Lanes) -> Void
    ) {
        var total: Lanes = .zero
        let end: Int = min(row.last &+ 1, length)
        if marksBlocks, end &- row.first > 24 {
            var painted: Int = row.first
            var word: Int = row.first &>> (Self.blockShift + 6)
            repeat {
                var bits: UInt64 = row.marks[word]
                row.marks[word] = 0
                while bits != 0 {
                    // Adding the lowest bit carries through its run of ones.
                    let beyond: UInt64 = bits &+ (bits & (0 &- bits))
                    let first: Int = (word &* 64 &+ bits.trailingZeroBitCount) &<< Self.blockShift
                    // Groups stay aligned, so that the last of one run takes no cell from the next.
                    let start: Int = min(max(first, row.first & ~3), end)
                    bits &= beyond
                    if total.x > 0.001, start > painted { even(painted, start &- painted, min(total.x, 1)) }
                    painted = (word &* 64 &+ beyond.trailingZeroBitCount) &<< Self.blockShift
                    varying(start, min(painted, end) &- start, &total)
                }
                word &+= 1
            } while word <= row.last &>> (Self.blockShift + 6)
        } else {
            varying(row.first, end &- row.first, &total)
            row.marks[row.first &>> (Self.blockShift + 6)] = 0
            row.marks[row.last &>> (Self.blockShift + 6)] = 0
        }
        row.cells[length] = 0
        row.cells[length &+ 1] = 0
    }

    /// Adds four cells to a running total, and clears them.
    @inline(__always)
    private static func takeCoverage(_ cells: UnsafeMutablePointer<Float>, total: inout Lanes) -> Lanes {
        // The sum takes two steps: within each pair, then from the first pair to the second.
        let words: UnsafeMutablePointer<UInt32> = UnsafeMutableRawPointer(cells).assumingMemoryBound(to: UInt32.self)
        let changes: Quad = words[quad: 0]
        words[quad: 0] = .zero
        let shifted: SIMD2<UInt64> = unsafeBitCast(changes, to: SIMD2<UInt64>.self) &<< 32
        let pairs: Lanes = unsafeBitCast(changes, to: Lanes.self) + unsafeBitCast(shifted, to: Lanes.self)
        let carried: Quad = unsafeBitCast(Lanes(repeating: pairs.y), to: Quad.self) & Quad(0, 0, .max, .max)
        let sums: Lanes = pairs + unsafeBitCast(carried, to: Lanes.self) + total
        total = Lanes(repeating: sums.w)
        return sums.clampedToUnit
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
