extension PixelBuffer {
    /// Fills these pixels from `source` seen in perspective, with bilinear samples.
    ///
    /// The point (x, y) here shows the source at the homogeneous point `x · right + y · down + origin`.
    package func project(_ source: PixelBuffer, origin: SIMD3<Double>, right: SIMD3<Double>, down: SIMD3<Double>) {
        func texel(_ x: Int, _ y: Int) -> Lanes {
            guard x >= 0, y >= 0, x < source.width, y < source.height else { return .zero }
            return Lanes(small: Quad(truncatingIfNeeded: unsafeBitCast(source.row(y)[x], to: SIMD4<UInt8>.self)))
        }

        func sample(_ point: SIMD3<Double>) -> Lanes {
            // One pixel is added so that truncating rounds down.
            let x: Float = Float(point.x / point.z) + 0.5
            let y: Float = Float(point.y / point.z) + 0.5
            guard point.z > 0, x > 0, y > 0, x < Float(source.width + 1), y < Float(source.height + 1) else {
                return .zero
            }
            let column: Int = Int(x)
            let row: Int = Int(y)
            let across: Float = x - Float(column)
            let along: Float = y - Float(row)
            let upper: Lanes = texel(column - 1, row - 1) * (1 - across) + texel(column, row - 1) * across
            let lower: Lanes = texel(column - 1, row) * (1 - across) + texel(column, row) * across
            return upper + (lower - upper) * along
        }

        // Four samples on a turned grid keep foreshortened edges smooth.
        let first: SIMD3<Double> = right * 0.125 + down * 0.375
        let second: SIMD3<Double> = right * 0.375 - down * 0.125
        for y in 0..<height {
            let start: SIMD3<Double> = origin + down * (Double(y) + 0.5)
            for x in 0..<width {
                let center: SIMD3<Double> = start + right * (Double(x) + 0.5)
                let pair: Lanes = sample(center + first) + sample(center - first)
                let sum: Lanes = pair + sample(center + second) + sample(center - second)
                row(y)[x] = unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: (sum * 0.25).nearest), to: UInt32.self)
            }
        }
    }
}
