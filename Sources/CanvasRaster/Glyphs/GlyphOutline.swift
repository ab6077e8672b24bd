/// A glyph's closed contours at size 1, with y growing downwards from the baseline.
package struct GlyphOutline: Sendable {
    package enum Step: Sendable {
        case move(SIMD2<Double>)
        case line(SIMD2<Double>)
        case curve(SIMD2<Double>, control1: SIMD2<Double>, control2: SIMD2<Double>)
    }

    package let steps: [Step]

    package init(steps: [Step]) { self.steps = steps }

    /// Replaces `contours` with the outline, whose point (x, y) goes to `x · right + y · down + origin`.
    func flatten(into contours: inout Contours, right: SIMD2<Double>, down: SIMD2<Double>, origin: SIMD2<Double>) {
        func placed(_ point: SIMD2<Double>) -> SIMD2<Double> { origin + right * point.x + down * point.y }
        contours.removeAll()
        for step in steps {
            switch step {
            case .move(let end): contours.move(to: placed(end))
            case .line(let end): contours.addLine(to: placed(end))
            case .curve(let end, let first, let second):
                contours.addCurve(to: placed(end), control1: placed(first), control2: placed(second))
            }
        }
    }

    /// The corners of a box around every point, control points included, or nil for a blank glyph.
    package func bounds(right: SIMD2<Double>, down: SIMD2<Double>) -> (low: SIMD2<Double>, high: SIMD2<Double>)? {
        guard !steps.isEmpty else { return nil }
        var low: SIMD2<Double> = SIMD2(repeating: .infinity)
        var high: SIMD2<Double> = -low
        func include(_ point: SIMD2<Double>) {
            let placed: SIMD2<Double> = right * point.x + down * point.y
            low.replace(with: placed, where: placed .< low)
            high.replace(with: placed, where: placed .> high)
        }
        for step in steps {
            switch step {
            case .move(let end), .line(let end):
                include(end)
            case .curve(let end, let first, let second):
                include(end)
                include(first)
                include(second)
            }
        }
        return (low, high)
    }
}
