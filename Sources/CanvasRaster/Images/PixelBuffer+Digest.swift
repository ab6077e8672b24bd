extension PixelBuffer {
    /// A 128-bit digest that tells pictures apart within a document. It is the same in every process.
    package var digest: SIMD2<UInt64> {
        var state: (UInt64, UInt64) = (UInt64(width), UInt64(height))
        func mixed(_ value: UInt64, _ factor: UInt64) -> UInt64 {
            let product: (high: UInt64, low: UInt64) = value.multipliedFullWidth(by: factor)
            return product.high ^ product.low
        }
        for y in 0..<height {
            for x in 0..<width {
                let pixel: UInt64 = UInt64(row(y)[x]) &+ 1
                state = (mixed(state.0 &+ pixel, 0x9E37_79B9_7F4A_7C15), mixed(state.1 ^ pixel, 0xD6E8_FEB8_6659_FD93))
            }
        }
        return SIMD2(state.0, state.1)
    }
}
