/// Everything about a font that chooses and shapes glyphs. Size is not part of it: all sizes share one shaping.
struct FaceRequest: Hashable, Sendable {
    var name: String?
    var design: Font.Design
    /// From 100 to 900, or nil for the named face's own.
    var weight: Int?
    /// Whether `weight` only asks for bold, which a named face that is heavier already satisfies.
    var keepsHeavierFace: Bool
    var isItalic: Bool
    var hasMonospacedDigits: Bool
    var allowsLigatures: Bool

    init(_ font: Font, allowsLigatures: Bool = true) {
        name = font.design == .monospaced ? nil : font.name
        design = name == nil ? font.design : .default
        weight = font.numericWeight
        keepsHeavierFace = font.isBold && font.chosenWeight == nil
        isItalic = font.isItalic
        hasMonospacedDigits = font.hasMonospacedDigits
        self.allowsLigatures = allowsLigatures
    }

    static let systemFamily: String = "Inter"

    /// The families of a system font, best first.
    var systemFamilies: String {
        switch design {
        case .default, .rounded: "\(Self.systemFamily),sans-serif"
        case .serif: "Noto Serif,DejaVu Serif,serif"
        case .monospaced: "DejaVu Sans Mono,Noto Sans Mono,monospace"
        }
    }

    /// OpenType features in the syntax of CSS.
    var features: [String] {
        (hasMonospacedDigits ? ["tnum 1"] : []) + (allowsLigatures ? [] : ["liga 0", "clig 0"])
    }
}
