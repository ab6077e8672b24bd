public enum AccessibilityChildBehavior: Hashable, Sendable {
    case ignore, contain, combine
}

public enum AccessibilityActionKind: Hashable, Sendable {
    case `default`, escape, magicTap
}

public struct AccessibilityTraits: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let isButton: Self = Self(rawValue: 1 << 0)
    public static let isHeader: Self = Self(rawValue: 1 << 1)
    public static let isSelected: Self = Self(rawValue: 1 << 2)
    public static let isLink: Self = Self(rawValue: 1 << 3)
    public static let isImage: Self = Self(rawValue: 1 << 4)
    public static let isStaticText: Self = Self(rawValue: 1 << 5)
    public static let isModal: Self = Self(rawValue: 1 << 6)
    public static let isToggle: Self = Self(rawValue: 1 << 7)
    public static let updatesFrequently: Self = Self(rawValue: 1 << 8)
}

// These speak to screen readers, and change nothing in a picture.
extension View {
    public func accessibilityLabel(_ label: Text) -> some View { self }
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some View { self }
    public func accessibility(label: Text) -> some View { self }

    public func accessibilityValue(_ value: Text) -> some View { self }
    public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some View { self }
    public func accessibility(value: Text) -> some View { self }

    public func accessibilityHint(_ hint: Text) -> some View { self }
    public func accessibilityHint(_ hintKey: LocalizedStringKey) -> some View { self }
    @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol) -> some View { self }
    public func accessibility(hint: Text) -> some View { self }

    public func accessibilityHidden(_ hidden: Bool) -> some View { self }
    public func accessibility(hidden: Bool) -> some View { self }
    public func accessibilityIdentifier(_ identifier: String) -> some View { self }
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
    /// In a `Document`, `isHeader` makes a heading.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        pageHint(traits.contains(.isHeader) ? .heading(rank: nil) : nil)
    }
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }
    public func accessibilityAction(_ actionKind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    { self }
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        self
    }
    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View { self }
    public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View { self }
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }
}

extension EnvironmentValues {
    public var accessibilityReduceMotion: Bool { false }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    public var accessibilityReduceTransparency: Bool { false }
}

extension UIColor {
    /// A plain English name for the hue, or for the shade of a grey.
    public var accessibilityName: String {
        var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
        _ = getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        if brightness < 0.1 { return "black" }
        if saturation < 0.1 { return brightness > 0.9 ? "white" : "gray" }
        let ends: KeyValuePairs<CGFloat, String> = [
            15: "red", 45: "orange", 70: "yellow", 165: "green", 195: "cyan", 255: "blue", 290: "purple",
            330: "magenta", 345: "pink",
        ]
        return ends.first { hue * 360 < $0.key }?.value ?? "red"
    }
}
