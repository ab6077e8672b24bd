/// What a pass over a row's red, green and blue bytes learns on its way.
package struct RowSums {
    /// Past this many pixels, the sums could overflow.
    @inlinable package static var widestRow: Int { 16384 }

    package var isOpaque: Bool = true
    /// The sum of the bytes, and the sum of their running sums. Adler-32 is made of these.
    package var sum: Int = 0
    package var sumOfSums: Int = 0

    @inlinable package init() {}
}
