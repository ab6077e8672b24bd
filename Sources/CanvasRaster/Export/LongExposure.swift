import Glibc

/// Averages pictures of one size in linear light, as a camera's open shutter does.
///
/// Only differences from the first picture are summed, so what stands still is cheap and stays exact.
package final class LongExposure {
    /// Enough steps that neighbouring entries differ by well under one level, even near black.
    private static let encodingSteps: Int = 16_384

    private static let linearLevels: [Float] = (0...255).map { (level: Int) -> Float in
        let value: Float = Float(level) / 255
        return value <= 0.04045 ? value / 12.92 : powf((value + 0.055) / 1.055, 2.4)
    }

    private static let encodedLevels: [Float] = (0...encodingSteps).map { (step: Int) -> Float in
        let value: Float = Float(step) / Float(encodingSteps)
        return value <= 0.0031308 ? value * 12.92 : 1.055 * powf(value, 1 / 2.4) - 0.055
    }

    /// The first picture, and in the end the average.
    private let result: PixelBuffer
    private let differences: UnsafeMutablePointer<SIMD4<Float>>
    private let hasMoved: UnsafeMutablePointer<Bool>
    private var pictureCount: Int = 0

    package init(width: Int, height: Int) {
        result = PixelBuffer(base: .allocate(capacity: width * height), width: width, height: height, stride: width)
        differences = .allocate(capacity: width * height)
        hasMoved = .allocate(capacity: width * height)
    }

    deinit {
        result.base.deallocate()
        differences.deallocate()
        hasMoved.deallocate()
    }

    /// Forgets the pictures added so far.
    package func reset() {
        pictureCount = 0
        hasMoved.initialize(repeating: false, count: result.width * result.height)
    }

    package func add(_ picture: PixelBuffer) {
        precondition(picture.width == result.width && picture.height == result.height, "the size has changed")
        pictureCount += 1
        let levels: [Float] = Self.linearLevels
        for y in 0..<result.height {
            let first: UnsafeMutablePointer<UInt32> = result.row(y)
            let row: UnsafeMutablePointer<UInt32> = picture.row(y)
            if pictureCount == 1 { first.update(from: row, count: result.width) }
            if memcmp(first, row, result.width * 4) == 0 { continue }
            let sums: UnsafeMutablePointer<SIMD4<Float>> = differences + y * result.width
            let moved: UnsafeMutablePointer<Bool> = hasMoved + y * result.width
            for x in 0..<result.width where row[x] != first[x] {
                let change: SIMD4<Float> = Self.light(row[x], levels) - Self.light(first[x], levels)
                sums[x] = moved[x] ? sums[x] + change : change
                moved[x] = true
            }
        }
    }

    /// Returns the average, which lasts until the next picture is added. Call it once after each `reset`.
    package func develop() -> PixelBuffer {
        let linear: [Float] = Self.linearLevels
        let encoded: [Float] = Self.encodedLevels
        let share: Float = 1 / Float(pictureCount)
        for index in 0..<result.width * result.height where hasMoved[index] {
            let mean: SIMD4<Float> = Self.light(result.base[index], linear) + differences[index] * share
            let alpha: Float = min(max(mean.w, 1e-6), 1)
            var pixel: UInt32 = UInt32(alpha * 255 + 0.5)
            let level: Float = Float(pixel)
            let scale: Float = Float(Self.encodingSteps) / alpha
            for channel in 0..<3 {
                let step: Int = min(max(Int(mean[channel] * scale + 0.5), 0), Self.encodingSteps)
                pixel = pixel << 8 | UInt32(encoded[step] * level + 0.5)
            }
            result.base[index] = pixel
        }
        return result
    }

    /// Red, green and blue in linear light, each weighted by alpha, and then alpha.
    @inline(__always)
    private static func light(_ pixel: UInt32, _ levels: [Float]) -> SIMD4<Float> {
        let alpha: UInt32 = pixel >> 24
        guard alpha > 0 else { return .zero }
        func channel(_ shift: UInt32) -> Float {
            let stored: UInt32 = (pixel &>> shift) & 0xFF
            return levels[Int(alpha == 255 ? stored : min((stored * 255 + alpha / 2) / alpha, 255))]
        }
        return SIMD4(channel(16), channel(8), channel(0), 1) * (Float(alpha) / 255)
    }
}
