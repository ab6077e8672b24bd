import CanvasGeometry

extension Color.Resolved {
    /// The colour's coordinates in a space, premultiplied by the alpha in the last lane, ready to interpolate.
    package func coordinates(in space: Gradient.ColorSpace) -> SIMD4<Float> {
        let alpha: Float = min(max(opacity, 0), 1)
        switch space.model {
        case .encoded: return SIMD4<Float>(SIMD3<Float>(red, green, blue) * alpha, alpha)
        case .linear: return SIMD4<Float>(linear * alpha, alpha)
        case .oklab:
            // Oklab is a linear map of these cube roots, so interpolating them interpolates it.
            let cones: SIMD3<Float> = Self.conesFromLinear.applied(to: linear)
            return SIMD4<Float>(SIMD3<Float>(cbrt(cones.x), cbrt(cones.y), cbrt(cones.z)) * alpha, alpha)
        }
    }

    package init(coordinates: SIMD4<Float>, in space: Gradient.ColorSpace) {
        let straight: SIMD3<Float> =
            coordinates.w <= 0 ? .zero : SIMD3<Float>(coordinates.x, coordinates.y, coordinates.z) / coordinates.w
        self.init(red: straight.x, green: straight.y, blue: straight.z, opacity: coordinates.w)
        switch space.model {
        case .encoded: break
        case .linear: linear = straight
        case .oklab: linear = Self.linearFromCones.applied(to: straight * straight * straight)
        }
    }

    package func mixed(with other: Self, by share: Float, in space: Gradient.ColorSpace = .perceptual) -> Self {
        if share == 0 || share == 1 { return share == 0 ? self : other }
        let start: SIMD4<Float> = coordinates(in: space)
        return Self(coordinates: start + (other.coordinates(in: space) - start) * share, in: space)
    }

    /// The top of `Color.gradient`: the same hue and saturation at a higher HSL lightness.
    var lightened: Self {
        let lightness: Float = (max(red, green, blue) + min(red, green, blue)) / 2
        let raised: Float = min(1, lightness + 0.15 + 0.05 * max(0, 1 - 4 * lightness))
        let room: Float = 1 - abs(2 * lightness - 1)
        let gain: Float = room > 0 ? (1 - abs(2 * raised - 1)) / room : 0
        let color: SIMD4<Float> = (components - lightness) * gain + raised
        return Self(red: color.x, green: color.y, blue: color.z, opacity: opacity)
    }

    private struct Matrix {
        let first: SIMD3<Float>
        let second: SIMD3<Float>
        let third: SIMD3<Float>

        func applied(to color: SIMD3<Float>) -> SIMD3<Float> {
            SIMD3<Float>((first * color).sum(), (second * color).sum(), (third * color).sum())
        }
    }

    // The matrices of Björn Ottosson's Oklab.
    private static let conesFromLinear: Matrix = Matrix(
        first: [0.41222147, 0.53633254, 0.05144599], second: [0.21190350, 0.68069955, 0.10739696],
        third: [0.08830246, 0.28171884, 0.62997870])
    private static let linearFromCones: Matrix = Matrix(
        first: [4.07674166, -3.30771159, 0.23096993], second: [-1.26843800, 2.60975740, -0.34131940],
        third: [-0.00419609, -0.70341861, 1.70761470])
}
