import CanvasGeometry

/// A fill or stroke in one colour, under path clips at most, which a document can hold just as it is.
///
/// Cairo takes microseconds to print each number, so long runs of these are printed here and set into its output.
struct FlatShape {
    let path: Path
    let transform: CGAffineTransform
    /// Straight red, green, blue and alpha.
    let color: SIMD4<UInt8>
    /// Nil for a fill.
    let pen: PagePen?
    let isEvenOdd: Bool
    let clip: Clip?
    /// Only a PDF gets any but the normal one.
    let blendMode: GraphicsContext.BlendMode

    /// About how many segments a command has to print. Nil if it is not flat, or reaches outside `area`.
    static func length(of command: borrowing Command, within area: Extent) -> Int? {
        guard area.contains(command.inkExtent) else { return nil }
        if let effects: Effects = command.effects, !isPrintable(effects, within: area) { return nil }
        switch command.content {
        case .fill(let path, .solid, _): return length(of: path)
        case .stroke(let path, .solid, _): return command.transform.keepsCircles ? length(of: path) : nil
        default: return nil
        }
    }

    private static func length(of path: Path) -> Int {
        if case .elements(let elements) = path.storage { elements.count + 2 } else { 6 }
    }

    private static func isPrintable(_ effects: Effects, within area: Extent) -> Bool {
        var link: Clip? = effects.clip
        // Each clip is a level of nesting, which viewers limit.
        for _ in 0...8 {
            guard let clip: Clip = link else { return effects.filters.isEmpty }
            guard case .path = clip.shape, !clip.isInverse, area.contains(clip.shapeExtent) else { return false }
            link = clip.outer
        }
        return false
    }

    /// The command must have a length.
    init(_ command: borrowing Command) {
        (transform, clip, blendMode) = (command.transform, command.effects?.clip, command.blendMode)
        let solid: Color.Resolved
        switch command.content {
        case .fill(let filled, .solid(let paint), let style):
            (path, solid, pen, isEvenOdd) = (filled, paint, nil, style.isEOFilled)
        case .stroke(let stroked, .solid(let paint), let style):
            (path, solid, pen, isEvenOdd) = (stroked, paint, PagePen(style, scale: transform.largestScale), false)
        default: preconditionFailure("only a path in one colour is flat")
        }

        func level(_ value: Float) -> UInt8 { value > 0 ? UInt8(min(value, 1) * 255 + 0.5) : 0 }

        let alpha: Float = min(solid.opacity, 1) * Float(command.opacity)
        color = SIMD4<UInt8>(level(solid.red), level(solid.green), level(solid.blue), level(alpha))
    }
}

/// Prints flat shapes in a document's language.
protocol ShapePrinter: AnyObject {
    func print(_ shape: FlatShape)
    func beginClip(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool)
    func endClip()
}

extension ShapePrinter {
    /// Neighbours share the clips that they have in common.
    func print(_ commands: ArraySlice<Command>) {
        var open: [Clip] = []
        for shape in commands.lazy.map({ FlatShape($0) }) {
            if shape.clip !== open.last {
                let wanted: [Clip] = shape.clip?.chain.reversed() ?? []
                let shared: Int = zip(open, wanted).prefix { $0 === $1 }.count
                for _ in open[shared...] { endClip() }
                for case .path(let path, let transform, let style) in wanted[shared...].map(\.shape) {
                    beginClip(path, transform: transform, isEvenOdd: style.isEOFilled)
                }
                open = wanted
            }
            print(shape)
        }
        for _ in open { endClip() }
    }
}
