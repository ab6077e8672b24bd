import CanvasGeometry

/// The outlines of a symbol, on a grid where 16 units are an em and (8, 8) is level with the middle of the capitals.
struct SymbolShape: Sendable {
    /// The symbol in one colour, with parts cut out of each other.
    let whole: Path
    /// For a symbol of two parts: the glyph or badge, and what lies behind it.
    private(set) var layers: (primary: Path, secondary: Path)?
    /// Whether the primary layer lies on the secondary, and not beside it.
    private(set) var isCutOut: Bool = false

    init(_ whole: Path) { self.whole = whole }

    init(primary: Path, beside secondary: Path) {
        whole = secondary.union(primary)
        layers = (primary, secondary)
    }

    init(primary: Path, on secondary: Path) {
        whole = secondary.subtracting(primary)
        layers = (primary, secondary)
        isCutOut = true
    }
}
