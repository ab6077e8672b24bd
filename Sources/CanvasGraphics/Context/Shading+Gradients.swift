import CanvasGeometry

extension GraphicsContext.Shading {
    public static func linearGradient(
        _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GraphicsContext.GradientOptions = []
    ) -> Self {
        linearGradient(AnyGradient(gradient), startPoint: startPoint, endPoint: endPoint, options: options)
    }

    @_disfavoredOverload
    public static func linearGradient(
        _ gradient: AnyGradient, startPoint: CGPoint, endPoint: CGPoint, options: GraphicsContext.GradientOptions = []
    ) -> Self {
        .gradient(gradient, .linear(start: startPoint, end: endPoint), options)
    }

    public static func radialGradient(
        _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
        options: GraphicsContext.GradientOptions = []
    ) -> Self {
        radialGradient(
            AnyGradient(gradient), center: center, startRadius: startRadius, endRadius: endRadius, options: options)
    }

    @_disfavoredOverload
    public static func radialGradient(
        _ gradient: AnyGradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
        options: GraphicsContext.GradientOptions = []
    ) -> Self {
        .gradient(gradient, .radial(center: center, start: startRadius, end: endRadius, stretch: 1), options)
    }

    public static func conicGradient(
        _ gradient: Gradient, center: CGPoint, angle: Angle = .zero, options: GraphicsContext.GradientOptions = []
    ) -> Self {
        conicGradient(AnyGradient(gradient), center: center, angle: angle, options: options)
    }

    @_disfavoredOverload
    public static func conicGradient(
        _ gradient: AnyGradient, center: CGPoint, angle: Angle = .zero, options: GraphicsContext.GradientOptions = []
    ) -> Self {
        .gradient(gradient, .angular(center: center, start: angle, end: angle + .degrees(360)), options)
    }
}
