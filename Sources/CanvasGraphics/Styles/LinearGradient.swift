import CanvasGeometry

/// A gradient along the line between two unit points.
public struct LinearGradient: ShapeStyle, Hashable {
    package var gradient: AnyGradient
    package var startPoint: UnitPoint
    package var endPoint: UnitPoint

    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self = .linearGradient(gradient, startPoint: startPoint, endPoint: endPoint)
    }

    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self = .linearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }

    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self = .linearGradient(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }

    fileprivate init(_ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self.gradient = gradient
        self.startPoint = startPoint
        self.endPoint = endPoint
    }

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        .gradient(gradient, .linear(start: startPoint.point(in: bounds), end: endPoint.point(in: bounds)))
    }
}

extension ShapeStyle where Self == LinearGradient {
    public static func linearGradient(_ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    {
        LinearGradient(gradient, startPoint: startPoint, endPoint: endPoint)
    }

    public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    {
        linearGradient(AnyGradient(gradient), startPoint: startPoint, endPoint: endPoint)
    }

    public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient {
        linearGradient(AnyGradient(Gradient(colors: colors)), startPoint: startPoint, endPoint: endPoint)
    }

    public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    {
        linearGradient(AnyGradient(Gradient(stops: stops)), startPoint: startPoint, endPoint: endPoint)
    }
}

extension AnyGradient: ShapeStyle {
    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        LinearGradient(self, startPoint: .top, endPoint: .bottom).shading(covering: bounds, in: environment)
    }
}

extension Gradient: ShapeStyle {
    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        AnyGradient(self).shading(covering: bounds, in: environment)
    }
}
