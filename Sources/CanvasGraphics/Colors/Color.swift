import CanvasGeometry

/// A colour that is looked up when it is drawn.
package protocol ColorProvider: Hashable, Sendable {
    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved
}

/// A colour, which may depend on the environment.
public struct Color: Hashable, Sendable, CustomStringConvertible {
    public enum RGBColorSpace: Hashable, Sendable {
        case sRGB, sRGBLinear, displayP3
    }

    /// A class keeps the common, fixed colour small and free of existentials.
    @usableFromInline final class Lookup: Hashable, Sendable {
        let provider: any ColorProvider

        init(_ provider: any ColorProvider) { self.provider = provider }

        @usableFromInline static func == (left: Lookup, right: Lookup) -> Bool {
            AnyHashable(left.provider) == AnyHashable(right.provider)
        }

        @usableFromInline func hash(into hasher: inout Hasher) { provider.hash(into: &hasher) }
    }

    /// With a lookup, these hold only a factor for its opacity.
    @usableFromInline var light: Resolved
    @usableFromInline var dark: Resolved
    @usableFromInline var lookup: Lookup?

    @inlinable package init(light: Resolved, dark: Resolved) {
        self.light = light
        self.dark = dark
        self.lookup = nil
    }

    @inlinable public init(_ resolved: Resolved) { self.init(light: resolved, dark: resolved) }

    package init(provider: some ColorProvider) {
        self = .black
        lookup = Lookup(provider)
    }

    @inlinable public init(
        _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) {
        self.init(
            Resolved(
                colorSpace: colorSpace, red: Float(red), green: Float(green), blue: Float(blue), opacity: Float(opacity)
            ))
    }

    @inlinable public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    /// The hue is in turns, and wraps around.
    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        let sextant: Double = (hue - hue.rounded(.down)) * 6

        func channel(_ offset: Double) -> Double {
            let place: Double = offset + sextant - (offset + sextant >= 6 ? 6 : 0)
            return hue.isFinite ? brightness * (1 - saturation * max(0, min(place, 4 - place, 1))) : .nan
        }

        self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
    }

    /// The colour with its opacity multiplied.
    @inlinable public func opacity(_ opacity: Double) -> Color {
        var faded: Color = self
        faded.light.opacity *= Float(opacity)
        faded.dark.opacity *= Float(opacity)
        return faded
    }

    public func mix(with other: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual) -> Color {
        let share: Float = Float(fraction < 0 ? 0 : fraction > 1 ? 1 : fraction)
        guard lookup == nil, other.lookup == nil else {
            return Color(provider: Mixture(first: self, second: other, share: share, space: colorSpace))
        }
        let mixed: Resolved = light.mixed(with: other.light, by: share, in: colorSpace)
        let isFixed: Bool = light == dark && other.light == other.dark
        return Color(light: mixed, dark: isFixed ? mixed : dark.mixed(with: other.dark, by: share, in: colorSpace))
    }

    /// The colour in an environment. One that cannot be found is clear here, and makes a render throw.
    public func resolve(in environment: EnvironmentValues) -> Resolved {
        (try? checkedResolve(in: environment)) ?? Color.clear.light
    }

    /// All there is to a colour that needs no lookup.
    @inline(__always)
    func value(for scheme: ColorScheme) -> Resolved { scheme == .dark ? dark : light }

    package func checkedResolve(in environment: EnvironmentValues) throws -> Resolved {
        let own: Resolved = value(for: environment.colorScheme)
        guard let lookup else { return own }
        var found: Resolved = try lookup.provider.resolve(in: environment)
        found.opacity *= own.opacity
        return found
    }

    public var description: String { lookup.map { String(describing: $0.provider) } ?? light.description }
}

private struct Mixture: ColorProvider {
    let first: Color
    let second: Color
    let share: Float
    let space: Gradient.ColorSpace

    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        try first.checkedResolve(in: environment).mixed(
            with: second.checkedResolve(in: environment), by: share, in: space)
    }
}
