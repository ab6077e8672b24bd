import CanvasGeometry

/// A path element as Cairo, PDF and SVG all have it.
enum CubicSegment {
    case move(SIMD2<Double>)
    case line(SIMD2<Double>)
    /// Two controls and the end.
    case curve(SIMD2<Double>, SIMD2<Double>, SIMD2<Double>)
    case close
}

extension Path {
    @inline(__always)
    func forEachSegment(under transform: CGAffineTransform, _ body: (CubicSegment) -> Void) {
        var (start, current): (SIMD2<Double>, SIMD2<Double>) = (.zero, .zero)
        for element in elements {
            let previous: SIMD2<Double> = current
            current = element.endPoint.map(transform.map) ?? start
            switch element {
            case .move:
                start = current
                body(.move(current))
            case .line: body(.line(current))
            case .quadCurve(_, let control):
                let pull: SIMD2<Double> = 2 * transform.map(control)
                body(.curve((previous + pull) / 3, (current + pull) / 3, current))
            case .curve(_, let first, let second): body(.curve(transform.map(first), transform.map(second), current))
            case .closeSubpath: body(.close)
            }
        }
    }
}
