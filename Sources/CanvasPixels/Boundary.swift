/// A path's area as straight edges that do not overlap. It can be painted again, moved and a little smaller.
package final class Boundary {
    /// The edges in the rasteriser's own layout, measured from `corner`.
    package let numbers: [Float]
    package let edgeCount: Int
    package let corner: SIMD2<Double>
    /// The corners of its box.
    package let low: SIMD2<Double>
    package let high: SIMD2<Double>

    package init(numbers: [Float], edgeCount: Int, corner: SIMD2<Double>, low: SIMD2<Double>, high: SIMD2<Double>) {
        (self.numbers, self.edgeCount, self.corner, self.low, self.high) = (numbers, edgeCount, corner, low, high)
    }
}
