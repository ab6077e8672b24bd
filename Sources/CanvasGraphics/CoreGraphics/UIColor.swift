import CanvasGeometry

/// UIKit's colour, as a source for `Color`. Components are read back in sRGB, as they are in light mode.
public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    let color: Color

    public init(_ color: Color) { self.color = color }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
    }

    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
    }

    public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }

    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
    }

    public convenience init(cgColor: CGColor) { self.init(Color(cgColor: cgColor)) }

    /// A colour from `AssetCatalog`, or nil if there is none of that name.
    public convenience init?(named name: String) {
        guard (try? AssetCatalog.color(named: name, bundle: nil)) != nil else { return nil }
        self.init(Color(name))
    }

    /// The provider is called at once, for light mode and for dark.
    public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        let light: UIColor = dynamicProvider(UITraitCollection(userInterfaceStyle: .light))
        let dark: UIColor = dynamicProvider(UITraitCollection(userInterfaceStyle: .dark))
        self.init(Color(provider: SchemeColor(light: light.color, dark: dark.color)))
    }

    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    public var cgColor: CGColor { CGColor(color.resolve(in: EnvironmentValues())) }

    public func resolvedColor(with traits: UITraitCollection) -> UIColor {
        var environment: EnvironmentValues = EnvironmentValues()
        environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
        return UIColor(Color(color.resolve(in: environment)))
    }

    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(Color(provider: ColorWithAlpha(color: color, alpha: Float(alpha))))
    }

    /// Where to put a component that is read back, or nil to skip it.
    public typealias Component = UnsafeMutablePointer<CGFloat>?

    @discardableResult
    public func getRed(_ red: Component, green: Component, blue: Component, alpha: Component) -> Bool {
        let value: CGColor = cgColor
        red?.pointee = value.red
        green?.pointee = value.green
        blue?.pointee = value.blue
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    public func getWhite(_ white: Component, alpha: Component) -> Bool {
        let value: CGColor = cgColor
        let (red, green, blue): (Double, Double, Double) = (value.red, value.green, value.blue)
        white?.pointee = 0.2126 * red + 0.7152 * green + 0.0722 * blue
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    public func getHue(_ hue: Component, saturation: Component, brightness: Component, alpha: Component) -> Bool {
        let value: CGColor = cgColor
        let (red, green, blue): (Double, Double, Double) = (value.red, value.green, value.blue)
        let highest: Double = max(red, green, blue)
        let range: Double = highest - min(red, green, blue)
        var sector: Double = 0
        if range > 0, highest == red {
            sector = (green - blue) / range
        } else if range > 0 {
            sector = highest == green ? 2 + (blue - red) / range : 4 + (red - green) / range
        }
        hue?.pointee = (sector < 0 ? sector + 6 : sector) / 6
        saturation?.pointee = highest > 0 ? range / highest : 0
        brightness?.pointee = highest
        alpha?.pointee = value.alpha
        return true
    }

    public static func == (left: UIColor, right: UIColor) -> Bool { left.color == right.color }
    public func hash(into hasher: inout Hasher) { hasher.combine(color) }
}

/// The type of a `#colorLiteral` that nothing else constrains.
public typealias _ColorLiteralType = UIColor

public enum UIUserInterfaceStyle: Sendable {
    case unspecified, light, dark
}

/// The one trait that a colour can depend on here.
public struct UITraitCollection: Hashable, Sendable {
    public let userInterfaceStyle: UIUserInterfaceStyle

    public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
}

extension Color {
    public init(uiColor: UIColor) { self = uiColor.color }
    public init(_ color: UIColor) { self = color.color }
}

private struct ColorWithAlpha: ColorProvider {
    let color: Color
    let alpha: Float

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        var resolved: Color.Resolved = try color.checkedResolve(in: environment)
        resolved.opacity = alpha
        return resolved
    }
}
