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

    /// Nil for any other command, and for one that reaches outside `area`.
    init?(_ command: Command, within area: Extent) {
        guard command.blendMode == .normal, command.effects?.filters.isEmpty ?? true else { return nil }
        guard case .solid(let solid) = command.paint, area.contains(command.inkExtent) else { return nil }
        (transform, clip) = (command.transform, command.effects?.clip)
        var link: Clip? = clip
        while let current: Clip = link {
            guard case .path = current.shape, !current.isInverse else { return nil }
            guard !current.shapeExtent.isEmpty, area.contains(current.shapeExtent) else { return nil }
            link = current.outer
        }
        switch command.content {
        case .fill(let filled, _, let style): (path, pen, isEvenOdd) = (filled, nil, style.isEOFilled)
        case .stroke(let stroked, _, let style) where transform.keepsCircles:
            (path, pen, isEvenOdd) = (stroked, PagePen(style, scale: transform.largestScale), false)
        default: return nil
        }

        func level(_ value: Float) -> UInt8 { UInt8(min(max(value, 0), 1) * 255 + 0.5) }

        let alpha: Float = min(solid.opacity, 1) * Float(command.opacity)
        color = SIMD4<UInt8>(level(solid.red), level(solid.green), level(solid.blue), level(alpha))
    }

    /// About how many segments there are to print.
    var length: Int {
        if case .elements = path.storage { path.elements.count + 2 } else { 6 }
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
    func print(_ shapes: [FlatShape]) {
        var open: [Clip] = []
        for shape in shapes {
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
