import CanvasGeometry

extension UIColor {
    public static let black: UIColor = UIColor(white: 0, alpha: 1)
    public static let darkGray: UIColor = UIColor(white: 1.0 / 3, alpha: 1)
    public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
    public static let lightGray: UIColor = UIColor(white: 2.0 / 3, alpha: 1)
    public static let white: UIColor = UIColor(white: 1, alpha: 1)
    public static let clear: UIColor = UIColor(white: 0, alpha: 0)
    public static let darkText: UIColor = black
    public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)
    public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
    public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
    public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
    public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
    public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
    public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
    public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
    public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
    public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

    public static let systemRed: UIColor = UIColor(Color.red)
    public static let systemOrange: UIColor = UIColor(Color.orange)
    public static let systemYellow: UIColor = UIColor(Color.yellow)
    public static let systemGreen: UIColor = UIColor(Color.green)
    public static let systemMint: UIColor = UIColor(Color.mint)
    public static let systemTeal: UIColor = UIColor(Color.teal)
    public static let systemCyan: UIColor = UIColor(Color.cyan)
    public static let systemBlue: UIColor = UIColor(Color.blue)
    public static let systemIndigo: UIColor = UIColor(Color.indigo)
    public static let systemPurple: UIColor = UIColor(Color.purple)
    public static let systemPink: UIColor = UIColor(Color.pink)
    public static let systemBrown: UIColor = UIColor(Color.brown)
    public static let systemGray: UIColor = UIColor(Color.gray)
    public static let tintColor: UIColor = UIColor(Color.accentColor)

    public static let systemGray2: UIColor = pair(0xAEAEB2, 0x636366)
    public static let systemGray3: UIColor = pair(0xC7C7CC, 0x48484A)
    public static let systemGray4: UIColor = pair(0xD1D1D6, 0x3A3A3C)
    public static let systemGray5: UIColor = pair(0xE5E5EA, 0x2C2C2E)
    public static let systemGray6: UIColor = pair(0xF2F2F7, 0x1C1C1E)
    public static let label: UIColor = UIColor(Color.primary)
    public static let secondaryLabel: UIColor = UIColor(Color.secondary)
    public static let tertiaryLabel: UIColor = UIColor(Color.label(light: 0.3, dark: 0.3))
    public static let quaternaryLabel: UIColor = UIColor(Color.label(light: 0.18, dark: 0.16))
    public static let placeholderText: UIColor = tertiaryLabel
    public static let link: UIColor = pair(0x007AFF, 0x0984FF)
    public static let separator: UIColor = pair(0x3C3C43, 0x545458, alphas: (0.29, 0.6))
    public static let opaqueSeparator: UIColor = pair(0xC6C6C8, 0x38383A)
    public static let systemFill: UIColor = pair(0x787880, 0x787880, alphas: (0.2, 0.36))
    public static let secondarySystemFill: UIColor = pair(0x787880, 0x787880, alphas: (0.16, 0.32))
    public static let tertiarySystemFill: UIColor = pair(0x767680, 0x767680, alphas: (0.12, 0.24))
    public static let quaternarySystemFill: UIColor = pair(0x747480, 0x767680, alphas: (0.08, 0.18))
    public static let systemBackground: UIColor = pair(0xFFFFFF, 0x000000)
    public static let secondarySystemBackground: UIColor = pair(0xF2F2F7, 0x1C1C1E)
    public static let tertiarySystemBackground: UIColor = pair(0xFFFFFF, 0x2C2C2E)
    public static let systemGroupedBackground: UIColor = pair(0xF2F2F7, 0x000000)
    public static let secondarySystemGroupedBackground: UIColor = pair(0xFFFFFF, 0x1C1C1E)
    public static let tertiarySystemGroupedBackground: UIColor = pair(0xF2F2F7, 0x2C2C2E)

    /// The colours that an Xcode colour set can refer to.
    static let byAssetName: [String: UIColor] = [
        "systemRedColor": systemRed, "systemOrangeColor": systemOrange, "systemYellowColor": systemYellow,
        "systemGreenColor": systemGreen, "systemMintColor": systemMint, "systemTealColor": systemTeal,
        "systemCyanColor": systemCyan, "systemBlueColor": systemBlue, "systemIndigoColor": systemIndigo,
        "systemPurpleColor": systemPurple, "systemPinkColor": systemPink, "systemBrownColor": systemBrown,
        "systemGrayColor": systemGray, "systemGray2Color": systemGray2, "systemGray3Color": systemGray3,
        "systemGray4Color": systemGray4, "systemGray5Color": systemGray5, "systemGray6Color": systemGray6,
        "labelColor": label, "secondaryLabelColor": secondaryLabel, "tertiaryLabelColor": tertiaryLabel,
        "quaternaryLabelColor": quaternaryLabel, "placeholderTextColor": placeholderText, "linkColor": link,
        "separatorColor": separator, "opaqueSeparatorColor": opaqueSeparator, "systemFillColor": systemFill,
        "secondarySystemFillColor": secondarySystemFill, "tertiarySystemFillColor": tertiarySystemFill,
        "quaternarySystemFillColor": quaternarySystemFill, "systemBackgroundColor": systemBackground,
        "secondarySystemBackgroundColor": secondarySystemBackground,
        "tertiarySystemBackgroundColor": tertiarySystemBackground,
        "systemGroupedBackgroundColor": systemGroupedBackground,
        "secondarySystemGroupedBackgroundColor": secondarySystemGroupedBackground,
        "tertiarySystemGroupedBackgroundColor": tertiarySystemGroupedBackground, "darkTextColor": darkText,
        "lightTextColor": lightText,
    ]

    private static func pair(_ light: UInt32, _ dark: UInt32, alphas: (light: Float, dark: Float) = (1, 1)) -> UIColor {
        UIColor(
            Color(
                light: Color.Resolved(rgb: light, opacity: alphas.light),
                dark: Color.Resolved(rgb: dark, opacity: alphas.dark)))
    }
}
