public struct DefaultButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemButton(configuration, look: .borderless) }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    public static var automatic: Self { Self() }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemButton(configuration, look: .borderless) }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    public static var borderless: Self { Self() }
}

public struct PlainButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemButton(configuration, look: .plain) }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: Self { Self() }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemButton(configuration, look: .bordered) }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: Self { Self() }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View { SystemButton(configuration, look: .prominent) }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: Self { Self() }
}

struct SystemButton: View {
    enum Look {
        case plain, borderless, bordered, prominent
    }

    @Environment(\.self) private var environment: EnvironmentValues
    private let button: PrimitiveButtonStyleConfiguration
    private let look: Look

    init(_ button: PrimitiveButtonStyleConfiguration, look: Look) {
        self.button = button
        self.look = look
    }

    var body: some View {
        let isSmall: Bool = environment.controlSize == .mini || environment.controlSize == .small
        HStack { button.label }
            .foregroundStyle(ink)
            .font(environment.font ?? (isSmall ? .subheadline : nil))
            .padding(.horizontal, isBordered ? metrics.padding.width : 0)
            .padding(.vertical, isBordered ? metrics.padding.height : 0)
            .background(
                fill, in: RoundedRectangle(cornerRadius: environment.controls.borderShape.radius ?? metrics.radius)
            )
            .contentShape(Rectangle())
            .onTapGesture(perform: button.action)
    }

    private var isBordered: Bool { look == .bordered || look == .prominent }
    private var accent: AnyShapeStyle { button.role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(.tint) }

    private var metrics: (padding: CGSize, radius: CGFloat) {
        switch environment.controlSize {
        case .mini, .small: (CGSize(width: 10, height: 5), 14)
        case .regular: (CGSize(width: 12, height: 7), 7)
        case .large, .extraLarge: (CGSize(width: 20, height: 15), 12)
        }
    }

    private var ink: AnyShapeStyle {
        guard environment.isEnabled else { return AnyShapeStyle(Color(.tertiaryLabel)) }
        if let chosen: AnyShapeStyle = environment.foregroundStyle { return chosen }
        return look == .plain ? AnyShapeStyle(Color.primary) : look == .prominent ? AnyShapeStyle(Color.white) : accent
    }

    private var fill: AnyShapeStyle {
        guard isBordered else { return AnyShapeStyle(Color.clear) }
        guard environment.isEnabled else { return AnyShapeStyle(Color(.tertiarySystemFill)) }
        if look == .prominent { return accent }
        return environment.tint == nil
            ? AnyShapeStyle(Color(.secondarySystemFill)) : AnyShapeStyle(accent.opacity(0.18))
    }
}
