import CairoCanvas

extension Color {
    init(hex: Int) {
        self.init(red: Double(hex >> 16) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255)
    }

    static let lamplight: Color = Color(hex: 0xFFD596)
    static let shade: Color = Color(hex: 0x070A1A)
}

extension GraphicsContext {
    /// Paints an ellipse that fades smoothly to nothing at its edge. Unlike a blur, it stays vector in a PDF.
    func glow(_ color: Color, at center: CGPoint, radii: CGSize) {
        var context: GraphicsContext = self
        context.translateBy(x: center.x, y: center.y)
        context.scaleBy(x: 1, y: radii.height / radii.width)
        let falloff: [Color] = [1, 0.92, 0.71, 0.44, 0.2, 0.05, 0].map { color.opacity($0) }
        context.fill(
            Path(discAt: .zero, radius: radii.width),
            with: .radialGradient(Gradient(colors: falloff), center: .zero, startRadius: 0, endRadius: radii.width))
    }

    /// Paints a glow that lies flat on the desk.
    func patch(_ color: Color, atX x: Double, radius: Double) {
        glow(color, at: CGPoint(x: x, y: 0), radii: CGSize(width: radius, height: radius * Stage.foreshortening))
    }

    /// A copy that adds light.
    var screened: GraphicsContext {
        var context: GraphicsContext = self
        context.blendMode = .screen
        return context
    }
}

extension GraphicsContext.Shading {
    static func vertical(_ colors: [Color], from top: Double, to bottom: Double) -> Self {
        .linearGradient(Gradient(colors: colors), startPoint: CGPoint(x: 0, y: top), endPoint: CGPoint(x: 0, y: bottom))
    }
}
