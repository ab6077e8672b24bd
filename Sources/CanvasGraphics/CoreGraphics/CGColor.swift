import CanvasGeometry

/// A fixed sRGB colour.
public struct CGColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    let red: CGFloat
    let green: CGFloat
    let blue: CGFloat
    public let alpha: CGFloat

    public static let white: CGColor = CGColor(gray: 1, alpha: 1)
    public static let black: CGColor = CGColor(gray: 0, alpha: 1)
    public static let clear: CGColor = CGColor(gray: 0, alpha: 0)

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    init(_ color: Color.Resolved) {
        self.init(_colorLiteralRed: color.red, green: color.green, blue: color.blue, alpha: color.opacity)
    }

    /// Red, green, blue and alpha, for greys too.
    public var components: [CGFloat]? { [red, green, blue, alpha] }
    public var numberOfComponents: Int { 4 }

    public func copy(alpha: CGFloat) -> CGColor? { CGColor(red: red, green: green, blue: blue, alpha: alpha) }
}

extension Color {
    public init(cgColor color: CGColor) {
        self.init(red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }

    @_disfavoredOverload
    public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

    /// Nil for a colour that differs between light and dark mode.
    public var cgColor: CGColor? {
        let fixed: CGColor = UIColor(self).cgColor
        return fixed == UIColor(self).resolvedColor(with: .init(userInterfaceStyle: .dark)).cgColor ? fixed : nil
    }
}

extension Color.Resolved {
    public var cgColor: CGColor { CGColor(self) }
}
