import CanvasGeometry

extension EnvironmentValues {
    private enum ForegroundKey: EnvironmentKey { static var defaultValue: [AnyShapeStyle] { [] } }
    private enum TintKey: EnvironmentKey { static var defaultValue: AnyShapeStyle? { nil } }
    private enum BackgroundKey: EnvironmentKey { static var defaultValue: AnyShapeStyle? { nil } }
    private enum AccentKey: EnvironmentKey { static var defaultValue: Color? { nil } }

    /// The styles of the primary level and any further ones. Empty means the system's.
    package var foregroundStyles: [AnyShapeStyle] {
        get { self[ForegroundKey.self] }
        set { self[ForegroundKey.self] = newValue }
    }

    /// The primary style. One that is assigned may refer to the one it replaces, as `.secondary` does.
    package var foregroundStyle: AnyShapeStyle? {
        get { foregroundStyles.first }
        set { setForegroundStyles(newValue.map { [$0] } ?? []) }
    }

    package mutating func setForegroundStyles(_ styles: [AnyShapeStyle]) {
        let outer: [AnyShapeStyle] = foregroundStyles
        foregroundStyles = styles.map { $0.base is Color ? $0 : AnyShapeStyle(NestedStyle(style: $0, outer: outer)) }
    }

    package var tint: AnyShapeStyle? {
        get { self[TintKey.self] }
        set { self[TintKey.self] = newValue }
    }

    package var accentColor: Color? {
        get { self[AccentKey.self] }
        set { self[AccentKey.self] = newValue }
    }

    public var backgroundStyle: AnyShapeStyle? {
        get { self[BackgroundKey.self] }
        set { self[BackgroundKey.self] = newValue }
    }

    /// The style stored at `key`, which sees the default there so that it cannot refer to itself.
    fileprivate func shading(at key: WritableKeyPath<Self, AnyShapeStyle?>, covering bounds: CGRect)
        -> GraphicsContext.Shading?
    {
        guard let style: AnyShapeStyle = self[keyPath: key] else { return nil }
        var inner: EnvironmentValues = self
        inner[keyPath: key] = nil
        return style.shading(covering: bounds, in: inner)
    }
}

/// A foreground style, with the foreground that was in force where it was set.
private struct NestedStyle: ShapeStyle {
    let style: AnyShapeStyle
    let outer: [AnyShapeStyle]

    func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        var surroundings: EnvironmentValues = environment
        surroundings.foregroundStyles = outer
        return style.shading(covering: bounds, in: surroundings)
    }
}

/// A level of emphasis in the current foreground style.
public struct HierarchicalShapeStyle: ShapeStyle, Hashable {
    private let level: Int

    public static let primary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 0)
    public static let secondary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 1)
    public static let tertiary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 2)
    public static let quaternary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 3)
    public static let quinary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 4)

    var opacityOfCustomStyle: Double { level < 3 ? 1 / Double(1 << level) : 0.18 }

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        let styles: [AnyShapeStyle] = environment.foregroundStyles
        if !styles.isEmpty {
            let shading: GraphicsContext.Shading =
                styles[min(level, styles.count - 1)].shading(covering: bounds, in: environment)
            return styles.count == 1 && level > 0 ? shading.faded(by: opacityOfCustomStyle) : shading
        }
        switch level {
        case 0: return .color(.primary)
        case 1: return .color(.secondary)
        case 2: return .color(UIColor.tertiaryLabel.color)
        default: return .color(UIColor.quaternaryLabel.color)
        }
    }
}

public struct ForegroundStyle: ShapeStyle, Hashable {
    public init() {}

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        HierarchicalShapeStyle.primary.shading(covering: bounds, in: environment)
    }
}

public struct BackgroundStyle: ShapeStyle, Hashable {
    public init() {}

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        environment.shading(at: \.backgroundStyle, covering: bounds) ?? .color(UIColor.systemBackground.color)
    }
}

public struct TintShapeStyle: ShapeStyle, Hashable {
    public init() {}

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        environment.shading(at: \.tint, covering: bounds) ?? .color(.accentColor)
    }
}

public struct SeparatorShapeStyle: ShapeStyle, Hashable {
    public init() {}

    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        .color(UIColor.separator.color)
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle.primary }
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle.secondary }
    public static var tertiary: HierarchicalShapeStyle { HierarchicalShapeStyle.tertiary }
    public static var quaternary: HierarchicalShapeStyle { HierarchicalShapeStyle.quaternary }
    public static var quinary: HierarchicalShapeStyle { HierarchicalShapeStyle.quinary }
}

extension ShapeStyle where Self == ForegroundStyle {
    public static var foreground: ForegroundStyle { ForegroundStyle() }
}

extension ShapeStyle where Self == BackgroundStyle {
    public static var background: BackgroundStyle { BackgroundStyle() }
}

extension ShapeStyle where Self == TintShapeStyle {
    public static var tint: TintShapeStyle { TintShapeStyle() }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
    public static var separator: SeparatorShapeStyle { SeparatorShapeStyle() }
}
