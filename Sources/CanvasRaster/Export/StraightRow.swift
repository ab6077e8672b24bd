/// Turns rows of Cairo's pixels into the bytes that files hold: red first, and not premultiplied.
package enum StraightRow {
    /// How far past a row's end `packRGB` may write.
    package static let overrun: Int = 1

    /// Writes three bytes a pixel, and returns whether they are right: that is, whether every pixel was opaque.
    package static func packRGB(_ pixels: UnsafePointer<UInt32>, count: Int, into bytes: UnsafeMutableRawPointer)
        -> Bool
    {
        var common: SIMD4<UInt32> = SIMD4(repeating: .max)
        var source: UnsafeRawPointer = UnsafeRawPointer(pixels)
        var target: UnsafeMutableRawPointer = bytes
        for _ in 0..<count / 16 {
            for offset in 0..<4 { common &= source.loadUnaligned(fromByteOffset: offset &* 16, as: SIMD4<UInt32>.self) }
            for pair in 0..<8 {
                storeRGB(source.loadUnaligned(fromByteOffset: pair &* 8, as: UInt64.self), at: target + pair &* 6)
            }
            source += 64
            target += 48
        }
        var alpha: UInt32 = common.x & common.y & common.z & common.w
        for index in (count & ~15)..<count {
            alpha &= pixels[index]
            target.storeBytes(of: (pixels[index] << 8).bigEndian, as: UInt32.self)
            target += 3
        }
        return alpha >= 0xFF00_0000
    }

    /// Writes four bytes a pixel, dividing the colour by alpha and rounding as Cairo does.
    package static func packRGBA(_ pixels: UnsafePointer<UInt32>, count: Int, into bytes: UnsafeMutableRawPointer) {
        var index: Int = 0
        while index &+ 4 <= count {
            let four: SIMD4<UInt32> = UnsafeRawPointer(pixels + index).loadUnaligned(as: SIMD4<UInt32>.self)
            bytes.storeBytes(of: straight(four), toByteOffset: index &* 4, as: SIMD4<UInt32>.self)
            index &+= 4
        }
        for last in index..<count {
            bytes.storeBytes(of: straight(SIMD4(repeating: pixels[last])).x, toByteOffset: last &* 4, as: UInt32.self)
        }
    }

    /// Baseline x86 has no byte shuffle. Swapping two pixels as one word, and letting each store overlap the last,
    /// measures faster than vector shifts and masks.
    @inline(__always)
    private static func storeRGB(_ pair: UInt64, at target: UnsafeMutableRawPointer) {
        let swapped: UInt64 = pair.byteSwapped
        target.storeBytes(of: UInt32(truncatingIfNeeded: swapped >> 40), as: UInt32.self)
        target.storeBytes(of: UInt32(truncatingIfNeeded: swapped >> 8), toByteOffset: 3, as: UInt32.self)
    }

    @inline(__always)
    private static func swappingRedAndBlue(_ pixels: SIMD4<UInt32>) -> SIMD4<UInt32> {
        let outer: SIMD4<UInt32> = pixels & 0x00FF_00FF
        return (outer &<< 16) | (outer &>> 16) | (pixels & 0xFF00_FF00)
    }

    @inline(__always)
    private static func straight(_ pixels: SIMD4<UInt32>) -> SIMD4<UInt32> {
        let alpha: SIMD4<UInt32> = pixels &>> 24
        // Alphas of 0 and 255 need no division, and are the only ones that this sum takes below 2.
        let partial: SIMD2<UInt64> = unsafeBitCast((alpha &+ 1) & 0xFE, to: SIMD2<UInt64>.self)
        if partial.x | partial.y == 0 { return swappingRedAndBlue(pixels) }
        let factor: SIMD4<Float> = 255 / (floats(alpha) + 1e-9)
        let red: SIMD4<UInt32> = scaled(pixels &>> 16, by: factor)
        let green: SIMD4<UInt32> = scaled(pixels &>> 8, by: factor)
        return red | (green &<< 8) | (scaled(pixels, by: factor) &<< 16) | (alpha &<< 24)
    }

    /// 2^23, at which a float's low bits are an integer. Swift's own SIMD conversions compile to scalar loops.
    private static var integerBias: Float { 8_388_608 }

    @inline(__always)
    private static func floats(_ bytes: SIMD4<UInt32>) -> SIMD4<Float> {
        unsafeBitCast(bytes | integerBias.bitPattern, to: SIMD4<Float>.self) - integerBias
    }

    @inline(__always)
    private static func scaled(_ channel: SIMD4<UInt32>, by factor: SIMD4<Float>) -> SIMD4<UInt32> {
        // The nudge rounds halves up. Any other quotient is at least 1/510 from a half.
        let value: SIMD4<Float> = floats(channel & 0xFF) * factor + 0.001
        let limited: SIMD4<Float> = value.replacing(with: 255, where: value .> 255)
        return unsafeBitCast(limited + integerBias, to: SIMD4<UInt32>.self) & 0xFF
    }
}
