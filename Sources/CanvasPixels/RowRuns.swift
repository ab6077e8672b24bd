/// A row of pixels, less those above it or as they are, cut into runs of one value.
package struct RowRuns {
    /// How many places after the last run may be written.
    @inlinable package static var overrun: Int { 8 }

    /// Where each run starts. One more entry holds the row's width.
    package let starts: UnsafeMutablePointer<UInt32>
    /// Each run's red, green and blue, placed as in a pixel.
    package let values: UnsafeMutablePointer<UInt32>
    package var count: Int = 0
    package var sums: RowSums = RowSums()

    @inlinable
    package init(starts: UnsafeMutablePointer<UInt32>, values: UnsafeMutablePointer<UInt32>) {
        (self.starts, self.values) = (starts, values)
    }
}
