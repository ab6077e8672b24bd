internal import CISAL
import CanvasRaster

/// Makes the filtered rows that a PNG file compresses.
struct Scanlines: ~Copyable {
    /// How each row's filter is picked.
    enum Filtering: Sendable {
        /// No filter, which suits scattered shapes on a plain ground.
        case none
        /// The row above, which suits gradients, lines and charts.
        case up
        /// Whichever of the five leaves the least, as in libpng. Slow.
        case adaptive
    }

    /// Room before each packed row for the zeros that filters see left of the picture, and after it for overrun.
    private static var margin: Int { StraightRow.overrun }

    private let pixels: PixelBuffer
    private let step: Int
    private let storage: UnsafeMutablePointer<UInt8>

    /// The bytes in a row, with the one that names its filter.
    let rowLength: Int
    /// Of all that has been written.
    private(set) var checksum: RowChecksum = RowChecksum()

    init(_ pixels: PixelBuffer, hasAlpha: Bool) {
        self.pixels = pixels
        step = hasAlpha ? 4 : 3
        rowLength = 1 + pixels.width * step
        let capacity: Int = 2 * (rowLength + 2 * Self.margin)
        storage = .allocate(capacity: capacity)
        storage.initialize(repeating: 0, count: capacity)
    }

    deinit { storage.deallocate() }

    /// Writes `rows`, and up to `StraightRow.overrun` bytes more. Returns false if they need alpha and have none.
    mutating func write(_ rows: Range<Int>, filtering: Filtering, into output: UnsafeMutablePointer<UInt8>) -> Bool {
        let count: Int = rowLength - 1
        // Such rows are packed, filtered and summed in one pass.
        let isDirect: Bool = step == 3 && filtering != .adaptive && pixels.width <= RowSums.widestRow
        var above: UnsafeMutablePointer<UInt8> = storage + Self.margin
        var row: UnsafeMutablePointer<UInt8> = above + rowLength + 2 * Self.margin
        if rows.lowerBound == 0 {
            above.update(repeating: 0, count: count)
        } else if filtering != .none, !isDirect, !pack(rows.lowerBound - 1, into: above) {
            return false
        }
        var filter: RowFilter = filtering == .none ? .none : .up
        for y in rows {
            let line: UnsafeMutablePointer<UInt8> = output + (y - rows.lowerBound) * rowLength
            let width: Int = filtering == .up ? chooseUpOrPaeth(&filter, forRow: y) : pixels.width
            if isDirect {
                let start: PixelBuffer = pixels.cropped(to: PixelRect(minX: 0, minY: 0, maxX: width, maxY: y + 1))
                let sums: RowSums = StraightRow.packRGB(start, row: y, lessAbove: filtering == .up, into: line + 1)
                guard sums.isOpaque else { return false }
                checksum.add(filter, sums, length: 3 * width, zeros: count - 3 * width)
            } else if filtering == .none {
                guard pack(y, into: line + 1) else { return false }
            } else if width > 0 {
                guard pack(y, into: row) else { return false }
                if filtering == .adaptive { filter = cheapestFilter(row, above: above, scratch: line + 1) }
                filter.apply(to: row, above: above, count: width * step, step: step, into: line + 1)
                swap(&row, &above)
            }
            line[0] = filter.rawValue
            (line + 1 + width * step).update(repeating: 0, count: count - width * step)
        }
        if !isDirect { checksum.value = isal_adler32(checksum.value, output, UInt64(rows.count * rowLength)) }
        return true
    }

    /// Returns how many pixels need filtering. The rest are known to leave zeros.
    private func chooseUpOrPaeth(_ filter: inout RowFilter, forRow y: Int) -> Int {
        // Both do for a repeated row, and keeping the last one compresses best.
        if y > 0, memcmp(pixels.row(y), pixels.row(y - 1), pixels.width * 4) == 0 { return 0 }
        // In a vertical gradient, Paeth leaves only each row's first pixel, and leaves of that what Up would.
        filter = isOneColor(y) && (y == 0 || isOneColor(y - 1)) ? .paeth : .up
        return filter == .paeth ? 1 : pixels.width
    }

    private func pack(_ y: Int, into bytes: UnsafeMutablePointer<UInt8>) -> Bool {
        if step == 3 { return StraightRow.packRGB(pixels, row: y, into: bytes).isOpaque }
        StraightRow.packRGBA(pixels.row(y), count: pixels.width, into: bytes)
        return true
    }

    private func isOneColor(_ y: Int) -> Bool {
        memcmp(pixels.row(y), pixels.row(y) + 1, (pixels.width - 1) * 4) == 0
    }

    private func cheapestFilter(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, scratch: UnsafeMutablePointer<UInt8>
    ) -> RowFilter {
        var best: (filter: RowFilter, cost: UInt32) = (.none, .max)
        for filter in RowFilter.allCases where best.cost > 0 {
            filter.apply(to: row, above: above, count: rowLength - 1, step: step, into: scratch)
            let cost: UInt32 = RowFilter.cost(of: scratch, count: rowLength - 1)
            if cost < best.cost { best = (filter, cost) }
        }
        return best.filter
    }
}
