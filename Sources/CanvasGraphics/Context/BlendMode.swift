import CanvasRaster

/// The blend modes of views.
public enum BlendMode: Hashable, Sendable, CaseIterable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}

extension GraphicsContext {
    /// How a drawing combines with what is already there. Raw values are those of Core Graphics.
    ///
    /// A mode changes only what a path covers, or the bounds of a layer, text or image.
    public enum BlendMode: Int32, Hashable, Sendable, CaseIterable {
        case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
        case difference, exclusion, hue, saturation, color, luminosity
        case clear, copy, sourceIn, sourceOut, sourceAtop
        case destinationOver, destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
    }
}

extension GraphicsContext.BlendMode {
    package init(_ mode: CanvasGraphics.BlendMode) {
        self = Self.viewModes[CanvasGraphics.BlendMode.allCases.firstIndex(of: mode) ?? 0]
    }

    /// In the order of the views' modes.
    private static let viewModes: [Self] =
        allCases.prefix(16) + [.sourceAtop, .destinationOver, .destinationOut, .plusDarker, .plusLighter]

    var compositing: Compositing {
        switch self {
        case .normal: .over
        case .multiply: .multiply
        case .screen: .screen
        case .overlay: .overlay
        case .darken: .darken
        case .lighten: .lighten
        case .colorDodge: .mix(.colorDodge)
        case .colorBurn: .mix(.colorBurn)
        case .softLight: .mix(.softLight)
        case .hardLight: .hardLight
        case .difference: .difference
        case .exclusion: .exclusion
        case .hue: .mix(.hue)
        case .saturation: .mix(.saturation)
        case .color: .mix(.color)
        case .luminosity: .mix(.luminosity)
        case .clear: .porterDuff(source: .none, backdrop: .none)
        case .copy: .porterDuff(source: .all, backdrop: .none)
        case .sourceIn: .porterDuff(source: .inside, backdrop: .none)
        case .sourceOut: .porterDuff(source: .outside, backdrop: .none)
        case .sourceAtop: .porterDuff(source: .inside, backdrop: .outside)
        case .destinationOver: .porterDuff(source: .outside, backdrop: .all)
        case .destinationIn: .porterDuff(source: .none, backdrop: .inside)
        case .destinationOut: .erase
        case .destinationAtop: .porterDuff(source: .outside, backdrop: .inside)
        case .xor: .porterDuff(source: .outside, backdrop: .outside)
        case .plusDarker: .plusDarker
        case .plusLighter: .add
        }
    }
}
