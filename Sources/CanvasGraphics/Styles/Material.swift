import CanvasGeometry

/// A tinted blur of what lies behind.
public struct Material: ShapeStyle, Hashable {
    private let tintOpacity: Double

    public static let ultraThin: Material = Material(tintOpacity: 0.45)
    public static let thin: Material = Material(tintOpacity: 0.62)
    public static let regular: Material = Material(tintOpacity: 0.78)
    public static let thick: Material = Material(tintOpacity: 0.88)
    public static let ultraThick: Material = Material(tintOpacity: 0.95)
    public static let bar: Material = Material(tintOpacity: 0.8)

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        let tint: Color = Color(light: 0xF2F2F2, dark: 0x252525).opacity(tintOpacity)
        return GraphicsContext.Shading(.backdrop(blurRadius: 24, tint: tint))
    }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}
