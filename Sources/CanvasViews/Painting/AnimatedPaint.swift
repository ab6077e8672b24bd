/// The style of a leaf as it changes. Plain colours, by far the most common, take a short cut.
struct AnimatedPaint {
    private typealias Shading = GraphicsContext.Shading

    /// A style that is more than a colour, or a change to or from one.
    private final class Pattern {
        let target: (CGRect) -> Shading
        let scope: EnvironmentScope
        var start: ((CGRect) -> Shading)?
        /// How many interrupted changes `start` is a mixture of.
        var mixtureDepth: Int = 0
        var progress: Animated<Double> = Animated(0)

        init(scope: EnvironmentScope, target: @escaping (CGRect) -> Shading) {
            self.scope = scope
            self.target = target
        }
    }

    /// Any rectangle shows whether two styles differ.
    private static var probe: CGRect { CGRect(inlineX: 0, y: 0, width: 100, height: 100) }

    private var color: AnimatedColor?
    private var pattern: Pattern?

    var isClear: Bool { pattern == nil && color?.target.opacity == 0 }

    mutating func set(_ style: some ShapeStyle, _ pass: UpdatePass, _ graph: ViewGraph) {
        let scope: EnvironmentScope = pass.scope
        if case .color(let plain) = style.shading(covering: Self.probe, in: scope.values).storage, pattern == nil {
            let resolved: Color.Resolved = graph.resolve(plain, in: scope)
            if color == nil {
                color = AnimatedColor(resolved)
            } else {
                color?.set(resolved, under: pass.change, at: graph.now)
            }
            return
        }
        let next: Pattern = Pattern(scope: scope) { Shading.style(style).resolved(covering: $0, in: scope.values) }
        if let pattern, pattern.target(Self.probe).looksLike(next.target(Self.probe)) {
            (next.start, next.mixtureDepth, next.progress) = (pattern.start, pattern.mixtureDepth, pattern.progress)
        } else if pass.change.animation != nil {
            (next.start, next.mixtureDepth) = present(at: graph.now)
            if next.start != nil { next.progress.set(1, under: pass.change, at: graph.now) }
        }
        (color, pattern) = (nil, next)
    }

    @inline(__always)
    mutating func draw(
        in context: GraphicsContext, bounds: CGRect, at time: Double,
        _ paint: (GraphicsContext, GraphicsContext.Shading) -> Void
    ) {
        if let shown: Color = color?.value(at: time) { return paint(context, .color(shown)) }
        guard let pattern else { return }
        var inner: GraphicsContext = context
        inner.environment = pattern.scope.values
        let (target, fraction): (Shading, Double) = (pattern.target(bounds), pattern.progress.value(at: time))
        if !pattern.progress.isAnimating { pattern.start = nil }
        guard let start: Shading = pattern.start?(bounds) else { return paint(inner, target) }
        if let mixed: Shading = start.mixed(with: target, by: fraction) { return paint(inner, mixed) }
        inner.crossfade(by: fraction, from: { paint($0, start) }, to: { paint($0, target) })
    }

    /// What shows at `time`. Changes that keep interrupting each other forget the oldest, so the cost stays flat.
    private mutating func present(at time: Double) -> (shading: ((CGRect) -> Shading)?, depth: Int) {
        if let shown: Color = color?.value(at: time) { return ({ _ in .color(shown) }, 0) }
        guard let pattern else { return (nil, 0) }
        let (target, fraction): ((CGRect) -> Shading, Double) = (pattern.target, pattern.progress.value(at: time))
        guard let start: (CGRect) -> Shading = pattern.start, pattern.progress.isAnimating, pattern.mixtureDepth < 8
        else {
            return (target, 0)
        }
        return ({ start($0).mixed(with: target($0), by: fraction) ?? target($0) }, pattern.mixtureDepth + 1)
    }
}

extension GraphicsContext {
    /// Adding the two, in place of laying one over the other, keeps what they share at full strength.
    func crossfade(by fraction: Double, from old: (GraphicsContext) -> Void, to new: (GraphicsContext) -> Void) {
        drawLayer { (layer: inout GraphicsContext) in
            layer.opacity = 1 - fraction
            old(layer)
            (layer.opacity, layer.blendMode) = (fraction, .plusLighter)
            new(layer)
        }
    }
}
