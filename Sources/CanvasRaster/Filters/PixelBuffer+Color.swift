/// Filters that change each pixel by itself. The pixels come from a `PixelStorage`.
extension PixelBuffer {
    /// Multiplies straight red, green, blue, alpha and 1 by a matrix of four rows of five, and clamps the result.
    package func applyColorMatrix(_ entries: [Float]) {
        entries.withUnsafeBufferPointer { matrix in
            mapPixels { pixels in
                let color: Planes = Planes(pixels).unpremultiplied

                @inline(__always)
                func channel(_ row: Int) -> Lanes {
                    let redGreen: Lanes = color.red * matrix[row * 5] + color.green * matrix[row * 5 + 1]
                    let blueAlpha: Lanes = color.blue * matrix[row * 5 + 2] + color.alpha * matrix[row * 5 + 3]
                    return (redGreen + blueAlpha + matrix[row * 5 + 4]).clampedToUnit
                }

                let alpha: Lanes = channel(3)
                let result: Planes = Planes(red: channel(0), green: channel(1), blue: channel(2), alpha: alpha)
                // Clear pixels stay clear, or the layer's rectangle would show.
                return result.mapColors { $0 * alpha }.pixels.replacing(with: 0, where: pixels .== Quad.zero)
            }
        }
    }

    /// Replaces each pixel with `color`, scaled by the pixel's alpha or by what that leaves.
    package func tint(_ color: UInt32, invertingAlpha: Bool = false) {
        let ink: Channels = Channels(Quad(repeating: color))
        let flip: Quad = Quad(repeating: invertingAlpha ? 255 : 0)
        mapPixels { (ink * Channels(uniform: ($0 &>> 24) ^ flip)).normalized.pixels }
    }

    /// Makes every pixel that has any colour opaque.
    package func makeOpaque() {
        mapPixels { pixels in
            var color: Planes = Planes(pixels).unpremultiplied
            color.alpha = (color.alpha * 255).atMost(.one)
            return color.pixels
        }
    }

    @inline(__always)
    private func mapPixels(_ transform: (Quad) -> Quad) {
        for y in 0..<height {
            let pixels: UnsafeMutablePointer<UInt32> = row(y)
            for x in Swift.stride(from: 0, to: width, by: 4) {
                let old: Quad = pixels[quad: x]
                pixels[quad: x] = old ^ ((old ^ transform(old)) & .firstLanes(width &- x))
            }
        }
    }
}
