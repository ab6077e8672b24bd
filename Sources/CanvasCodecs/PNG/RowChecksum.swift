import CanvasRaster

/// The Adler-32 sum of filtered rows, from the sums that were taken while they were read.
struct RowChecksum {
    var value: UInt32 = 1

    /// Adds a filter's byte, `length` bytes with these sums, and then `zeros` bytes of zero.
    mutating func add(_ filter: RowFilter, _ row: RowSums, length: Int, zeros: Int = 0) {
        let before: Int = Int(value & 0xFFFF) + Int(filter.rawValue)
        let after: Int = before + row.sum
        let sumOfSums: Int = Int(value >> 16) + (1 + length) * before + row.sumOfSums + zeros * after
        value = UInt32((sumOfSums % 65521) << 16 | after % 65521)
    }
}
