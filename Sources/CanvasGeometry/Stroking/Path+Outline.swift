import Foundation

extension Path {
    /// The outline of the stroke, with its caps, joins and dashes, to be filled by the non-zero rule.
    ///
    /// An open subpath gives one contour and a closed one gives two. A width of zero or less gives an empty path.
    /// - Complexity: O(*n*) in the number of segments and dashes.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        guard style.lineWidth.native > 0, style.lineWidth.isFinite else { return Path() }
        let centerLine: Path =
            style.dash.isEmpty ? splitAtNonFinitePoints() : dashed(style, tolerance: style.lineWidth.native * 1e-4)
        var outliner: Outliner = Outliner(style: style)
        centerLine.forEachSubpath { outliner.add($0) }
        return outliner.outline
    }
}
