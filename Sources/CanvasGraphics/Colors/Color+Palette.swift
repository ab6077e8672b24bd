/// The palette of iOS 18.
extension Color {
    public static var red: Color { Color(light: 0xFF3B30, dark: 0xFF453A) }
    public static var orange: Color { Color(light: 0xFF9500, dark: 0xFF9F0A) }
    public static var yellow: Color { Color(light: 0xFFCC00, dark: 0xFFD60A) }
    public static var green: Color { Color(light: 0x34C759, dark: 0x30D158) }
    public static var mint: Color { Color(light: 0x00C7BE, dark: 0x63E6E2) }
    public static var teal: Color { Color(light: 0x30B0C7, dark: 0x40C8E0) }
    public static var cyan: Color { Color(light: 0x32ADE6, dark: 0x64D2FF) }
    public static var blue: Color { Color(light: 0x007AFF, dark: 0x0A84FF) }
    public static var indigo: Color { Color(light: 0x5856D6, dark: 0x5E5CE6) }
    public static var purple: Color { Color(light: 0xAF52DE, dark: 0xBF5AF2) }
    public static var pink: Color { Color(light: 0xFF2D55, dark: 0xFF375F) }
    public static var brown: Color { Color(light: 0xA2845E, dark: 0xAC8E68) }
    public static var gray: Color { Color(light: 0x8E8E93, dark: 0x8E8E93) }
    public static var black: Color { Color(light: 0x000000, dark: 0x000000) }
    public static var white: Color { Color(light: 0xFFFFFF, dark: 0xFFFFFF) }
    public static var clear: Color { black.opacity(0) }
    public static var primary: Color { Color(light: 0x000000, dark: 0xFFFFFF) }
    public static var secondary: Color { label(light: 0.6, dark: 0.6) }
    public static var accentColor: Color { Color(provider: Accent()) }

    /// The grey of lesser labels, at an opacity for each scheme.
    package static func label(light: Float, dark: Float) -> Color {
        Color(light: Resolved(rgb: 0x3C3C43, opacity: light), dark: Resolved(rgb: 0xEBEBF5, opacity: dark))
    }

    package init(light: UInt32, dark: UInt32) {
        self.init(light: Resolved(rgb: light), dark: Resolved(rgb: dark))
    }
}

extension Color.Resolved {
    package init(rgb: UInt32, opacity: Float = 1) {
        self.init(
            red: Float(rgb >> 16 & 255) / 255, green: Float(rgb >> 8 & 255) / 255, blue: Float(rgb & 255) / 255,
            opacity: opacity)
    }
}

extension ShapeStyle where Self == Color {
    public static var red: Color { Color.red }
    public static var orange: Color { Color.orange }
    public static var yellow: Color { Color.yellow }
    public static var green: Color { Color.green }
    public static var mint: Color { Color.mint }
    public static var teal: Color { Color.teal }
    public static var cyan: Color { Color.cyan }
    public static var blue: Color { Color.blue }
    public static var indigo: Color { Color.indigo }
    public static var purple: Color { Color.purple }
    public static var pink: Color { Color.pink }
    public static var brown: Color { Color.brown }
    public static var gray: Color { Color.gray }
    public static var black: Color { Color.black }
    public static var white: Color { Color.white }
    public static var clear: Color { Color.clear }
}

private struct Accent: ColorProvider {
    func resolve(in environment: EnvironmentValues) throws -> Color.Resolved {
        // An accent may be defined in terms of the default one.
        var plain: EnvironmentValues = environment
        if environment.accentColor != nil { plain.accentColor = nil }
        return try (environment.accentColor ?? .blue).checkedResolve(in: plain)
    }
}
