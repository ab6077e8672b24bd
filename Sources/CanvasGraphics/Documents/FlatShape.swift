import CanvasGeometry

/// A fill or stroke in one colour, as a document holds it.
struct FlatShape {
    let path: Path
    let transform: CGAffineTransform
    /// Straight red, green, blue and alpha.
    let color: SIMD4<UInt8>
    /// Nil for a fill.
    let pen: PagePen?
    let isEvenOdd: Bool

    /// About how many segments a command has to print, or nil if it is not such a shape.
    static func length(of command: borrowing Command) -> Int? {
        switch command.content {
        case .fill(let path, .solid, _): length(of: path)
        case .stroke(let path, .solid, _): command.transform.keepsCircles ? length(of: path) : nil
        default: nil
        }
    }

    private static func length(of path: Path) -> Int {
        if case .elements(let elements) = path.storage { elements.count + 2 } else { 6 }
    }

    /// The command must have a length.
    init(_ command: borrowing Command) {
        transform = command.transform
        let solid: Color.Resolved
        switch command.content {
        case .fill(let filled, .solid(let paint), let style):
            (path, solid, pen, isEvenOdd) = (filled, paint, nil, style.isEOFilled)
        case .stroke(let stroked, .solid(let paint), let style):
            (path, solid, pen, isEvenOdd) = (stroked, paint, PagePen(style, scale: transform.largestScale), false)
        default: preconditionFailure("only a path in one colour is flat")
        }
        color = solid.levels(opacity: command.opacity)
    }
}
