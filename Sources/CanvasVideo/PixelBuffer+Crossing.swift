import CanvasRaster

extension PixelBuffer {
    /// Makes this shot give way to another. Each is already moved or faded.
    ///
    /// The outgoing shot fills what the incoming one leaves, where plain compositing would let a share of the
    /// background through both. So fades add up to a dissolve, and edges that meet leave no seam.
    package func cross(to incoming: PixelBuffer) {
        for y in 0..<height {
            let (behind, front) = (row(y), incoming.row(y))
            for x in 0..<width {
                let (room, wanted): (UInt32, UInt32) = (255 &- front[x] >> 24, behind[x] >> 24)
                behind[x] = front[x] &+ (wanted <= room ? behind[x] : Self.scaled(behind[x], by: room, over: wanted))
            }
        }
    }

    /// Makes the picture opaque, on a ground of its own mean colour. One that is wholly clear is left so.
    package func fillGaps() {
        var sums: SIMD4<UInt64> = .zero
        for y in 0..<height {
            var (blue, green, red, alpha): (UInt32, UInt32, UInt32, UInt32) = (0, 0, 0, 0)
            for pixel in UnsafeBufferPointer(start: row(y), count: width) {
                (blue, green) = (blue &+ pixel & 255, green &+ pixel >> 8 & 255)
                (red, alpha) = (red &+ pixel >> 16 & 255, alpha &+ pixel >> 24)
            }
            sums &+= SIMD4(UInt64(blue), UInt64(green), UInt64(red), UInt64(alpha))
        }
        guard sums.w > 0, sums.w < 255 * width * height else { return }
        let ground: UInt32 = unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: sums &* 255 / sums.w), to: UInt32.self)
        let shares: [UInt32] = (0...255).map { Self.scaled(ground, by: 255 - $0, over: 255) }
        for y in 0..<height {
            let pixels: UnsafeMutablePointer<UInt32> = row(y)
            for x in 0..<width { pixels[x] &+= shares[Int(pixels[x] >> 24)] }
        }
    }

    /// `pixel`, whose alpha is `whole`, faded to an alpha of `part`.
    @inline(__always)
    private static func scaled(_ pixel: UInt32, by part: UInt32, over whole: UInt32) -> UInt32 {
        guard part > 0 else { return 0 }
        let factor: UInt32 = (part << 16) / whole
        func channel(_ shift: UInt32) -> UInt32 { (((pixel >> shift & 255) &* factor &+ 0x8000) >> 16) << shift }
        return channel(0) | channel(8) | channel(16) | part << 24
    }
}
