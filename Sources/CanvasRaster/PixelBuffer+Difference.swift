extension PixelBuffer {
    /// How far these pixels are from others of the same size: the worst channel's mean, and the worst single value.
    package func difference(from other: PixelBuffer) -> (mean: Double, largest: Int) {
        var sums: SIMD4<Int> = .zero
        var largest: Int = 0
        for y in 0..<height {
            for x in 0..<width where row(y)[x] != other.row(y)[x] {
                for channel in 0..<4 {
                    let gap: Int = abs(
                        Int(row(y)[x] >> (8 * channel) & 255) - Int(other.row(y)[x] >> (8 * channel) & 255))
                    sums[channel] += gap
                    largest = max(largest, gap)
                }
            }
        }
        return (Double(sums.max()) / Double(width * height), largest)
    }
}
