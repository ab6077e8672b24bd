import CanvasGeometry

extension GraphicsContext {
    public struct GradientOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static var `repeat`: GradientOptions { GradientOptions(rawValue: 1) }
        public static var mirror: GradientOptions { GradientOptions(rawValue: 2) }
        public static var linearColor: GradientOptions { GradientOptions(rawValue: 4) }
    }

    /// What a path or text is painted with. Points and radii are in the context's space at the time of drawing.
    public struct Shading: Sendable {
        @usableFromInline package enum GradientGeometry: Hashable, Sendable {
            case linear(start: CGPoint, end: CGPoint)
            /// `stretch` is the vertical radius over the horizontal one.
            case radial(center: CGPoint, start: CGFloat, end: CGFloat, stretch: CGFloat)
            case angular(center: CGPoint, start: Angle, end: Angle)
        }

        @usableFromInline package enum Storage: Sendable {
            case color(Color)
            indirect case gradient(AnyGradient, GradientGeometry, GradientOptions)
            /// Without bounds, the style covers whatever is drawn.
            indirect case style(any ShapeStyle, bounds: CGRect?)
            indirect case backdrop(blurRadius: CGFloat, tint: Color)
            indirect case pattern(ImagePaint, origin: CGPoint, opacity: Double)
            /// The shading within is resolved, and has no effects of its own.
            indirect case effects(StyleEffects, Shading)
        }

        @usableFromInline package let storage: Storage

        @inlinable package init(_ storage: Storage) { self.storage = storage }

        public static var foreground: Shading { style(ForegroundStyle()) }
        /// A copy of what has been drawn so far.
        public static var backdrop: Shading { Shading(.backdrop(blurRadius: 0, tint: .clear)) }

        @inlinable public static func color(_ color: Color) -> Shading { Shading(.color(color)) }

        @inlinable public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        @inlinable public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1
        )
            -> Shading
        {
            color(Color(colorSpace, white: white, opacity: opacity))
        }

        public static func style(_ style: some ShapeStyle) -> Shading { Shading(.style(style, bounds: nil)) }

        package static func style(_ style: some ShapeStyle, in bounds: CGRect) -> Shading {
            Shading(.style(style, bounds: bounds))
        }

        /// Nothing here has more than one level to paint, so the first shading paints all.
        public static func palette(_ levels: [Shading]) -> Shading { levels.first ?? .foreground }

        package static func gradient(
            _ gradient: AnyGradient, _ geometry: GradientGeometry, _ options: GradientOptions = []
        )
            -> Shading
        {
            Shading(.gradient(gradient, geometry, options))
        }

        /// The shading with any style replaced by what it stands for.
        package func resolved(covering bounds: @autoclosure () -> CGRect, in environment: EnvironmentValues) -> Shading
        {
            guard case .style(let style, let fixed) = storage else { return self }
            return style.shading(covering: fixed ?? bounds(), in: environment).resolved(
                covering: bounds(), in: environment)
        }

        /// Whether it is a style or has effects, and so is not yet a paint.
        var isIndirect: Bool {
            switch storage {
            case .style, .effects: true
            case .color, .gradient, .backdrop, .pattern: false
            }
        }

        var hasEffects: Bool { if case .effects = storage { true } else { false } }

        package func faded(by factor: Double) -> Shading {
            switch storage {
            case .color(let color): return .color(color.opacity(factor))
            case .gradient(var faded, let geometry, let options):
                faded.gradient.stops = faded.gradient.stops.map {
                    Gradient.Stop(color: $0.color.opacity(factor), location: $0.location)
                }
                return .gradient(faded, geometry, options)
            case .style(let style, let bounds):
                return Shading(.style(AnyShapeStyle(style).opacity(factor), bounds: bounds))
            case .backdrop(let radius, let tint):
                return Shading(.backdrop(blurRadius: radius * CGFloat(factor), tint: tint.opacity(factor)))
            case .pattern(let paint, let origin, let opacity):
                return Shading(.pattern(paint, origin: origin, opacity: opacity * factor))
            case .effects(let effects, let plain):
                return Shading(.effects(effects.faded(by: factor), plain.faded(by: factor)))
            }
        }
    }
}
