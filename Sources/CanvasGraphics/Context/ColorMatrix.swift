import CanvasGeometry

/// A 5×4 matrix on straight, encoded sRGB. Red becomes `r1·R + r2·G + r3·B + r4·A + r5`, and so on.
public struct ColorMatrix: Hashable, Sendable {
    public var r1: Float = 1, r2: Float = 0, r3: Float = 0, r4: Float = 0, r5: Float = 0
    public var g1: Float = 0, g2: Float = 1, g3: Float = 0, g4: Float = 0, g5: Float = 0
    public var b1: Float = 0, b2: Float = 0, b3: Float = 1, b4: Float = 0, b5: Float = 0
    public var a1: Float = 0, a2: Float = 0, a3: Float = 0, a4: Float = 1, a5: Float = 0

    /// The identity.
    public init() {}

    static let luminance: SIMD3<Float> = [0.2126, 0.7152, 0.0722]

    /// Each colour channel is scaled, and then gains its row's share of red, green and blue, and the offset.
    init(scale: Float, rows: [SIMD3<Float>] = [.zero, .zero, .zero], offset: Float = 0) {
        (r1, r2, r3, r5) = (rows[0].x + scale, rows[0].y, rows[0].z, offset)
        (g1, g2, g3, g5) = (rows[1].x, rows[1].y + scale, rows[1].z, offset)
        (b1, b2, b3, b5) = (rows[2].x, rows[2].y, rows[2].z + scale, offset)
    }

    var entries: [Float] { [r1, r2, r3, r4, r5, g1, g2, g3, g4, g5, b1, b2, b3, b4, b5, a1, a2, a3, a4, a5] }

    /// Whether filtering a flat colour and then covering part of a pixel is the same as the other way round.
    var commutesWithCoverage: Bool { r4 == 0 && g4 == 0 && b4 == 0 && a1 == 0 && a2 == 0 && a3 == 0 && a5 == 0 }

    func applied(to color: Color.Resolved) -> Color.Resolved {
        let input: SIMD4<Float> = color.components.clamped(lowerBound: .zero, upperBound: .one)
        return Color.Resolved(
            red: (input * [r1, r2, r3, r4]).sum() + r5, green: (input * [g1, g2, g3, g4]).sum() + g5,
            blue: (input * [b1, b2, b3, b4]).sum() + b5, opacity: (input * [a1, a2, a3, a4]).sum() + a5)
    }
}
