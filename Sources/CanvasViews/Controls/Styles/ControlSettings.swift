/// The size of a bordered button.
public enum ControlSize: CaseIterable, Hashable, Sendable {
    case mini, small, regular, large, extraLarge
}

/// The outline of a bordered button.
public struct ButtonBorderShape: Equatable, Sendable {
    /// Nil leaves the radius to the control's size.
    let radius: CGFloat?

    public static let automatic: ButtonBorderShape = ButtonBorderShape(radius: nil)
    public static let roundedRectangle: ButtonBorderShape = ButtonBorderShape(radius: nil)
    public static let capsule: ButtonBorderShape = ButtonBorderShape(radius: 1e6)

    public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape { ButtonBorderShape(radius: radius) }
}

/// What the views around a control say about it.
struct ControlSettings: EnvironmentKey, Equatable, Sendable {
    static let defaultValue: ControlSettings = ControlSettings()

    var isEnabled: Bool = true
    var hidesLabels: Bool = false
    var isInList: Bool = false
    var isInDocument: Bool = false
    var size: ControlSize = .regular
    var borderShape: ButtonBorderShape = .automatic
    var isSegmented: Bool = false
    var hasPlainLists: Bool = false
    var hidesListBackground: Bool = false
}

extension EnvironmentValues {
    var controls: ControlSettings {
        get { self[ControlSettings.self] }
        set { self[ControlSettings.self] = newValue }
    }

    public var isEnabled: Bool {
        get { controls.isEnabled }
        set { controls.isEnabled = newValue }
    }

    public var controlSize: ControlSize {
        get { controls.size }
        set { controls.size = newValue }
    }
}

extension View {
    /// Dims the controls inside, and keeps taps from reaching anything there.
    public func disabled(_ disabled: Bool) -> some View {
        writingEnvironment(disabled) { $0.isEnabled = $0.isEnabled && !$1 }.allowsHitTesting(!disabled)
    }

    public func labelsHidden() -> some View { environment(\.controls.hidesLabels, true) }
    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        environment(\.controls.borderShape, shape)
    }
}
