import CanvasGeometry

/// Colours at locations in `0...1`.
public struct Gradient: Hashable, Sendable {
    public struct Stop: Hashable, Sendable {
        public var color: Color
        public var location: CGFloat

        @inlinable public init(color: Color, location: CGFloat) {
            self.color = color
            self.location = location
        }
    }

    /// The space in which colours are interpolated.
    public struct ColorSpace: Hashable, Sendable {
        enum Model: UInt64 { case encoded, linear, oklab }

        let model: Model

        public static var device: ColorSpace { ColorSpace(model: .encoded) }
        public static var perceptual: ColorSpace { ColorSpace(model: .oklab) }
    }

    public var stops: [Stop]

    public init(stops: [Stop]) { self.stops = stops }

    @inlinable public init(colors: [Color]) {
        let last: CGFloat = CGFloat(max(colors.count - 1, 1))
        stops = colors.indices.map { Stop(color: colors[$0], location: CGFloat($0) / last) }
    }

    public func colorSpace(_ space: ColorSpace) -> AnyGradient { AnyGradient(self).colorSpace(space) }
}

/// A gradient together with its colour space.
public struct AnyGradient: Hashable, Sendable {
    package var gradient: Gradient
    package var space: Gradient.ColorSpace = .perceptual

    public init(_ gradient: Gradient) { self.gradient = gradient }

    public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient {
        var changed: AnyGradient = self
        changed.space = space
        return changed
    }
}

extension Color {
    /// A gentle gradient from a lighter shade down to this colour.
    public var gradient: AnyGradient { AnyGradient(Gradient(colors: [Color(provider: Lighter(color: self)), self])) }
}

private struct Lighter: ColorProvider {
    let color: Color

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        try color.checkedResolve(in: environment).lightened
    }
}
