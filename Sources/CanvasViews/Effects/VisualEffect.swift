/// A chain of effects that change a view's picture and not its layout.
public protocol VisualEffect {
    /// The chain as a function of the view. Only the library implements this.
    var _chain: EmptyVisualEffect { get }
}

/// The start of a chain of visual effects.
public struct EmptyVisualEffect: VisualEffect {
    fileprivate var apply: (AnyView) -> AnyView = { $0 }

    public init() {}

    public var _chain: EmptyVisualEffect { self }
}

extension View {
    /// Applies effects that depend on the view's size or position.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
        layer(.replacement, .center) { (base: LayerBase) in
            let standIn: StandIn = StandIn(for: base.element) { [unowned element = base.element] in
                element.render(in: $0)
            }
            return effect(EmptyVisualEffect(), base.proxy)._chain.apply(AnyView(standIn))
        }
    }
}

extension VisualEffect {
    public func offset(_ offset: CGSize) -> some VisualEffect { then { $0.offset(offset) } }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect { then { $0.offset(x: x, y: y) } }
    public func opacity(_ opacity: Double) -> some VisualEffect { then { $0.opacity(opacity) } }
    public func brightness(_ amount: Double) -> some VisualEffect { then { $0.brightness(amount) } }
    public func contrast(_ amount: Double) -> some VisualEffect { then { $0.contrast(amount) } }
    public func saturation(_ amount: Double) -> some VisualEffect { then { $0.saturation(amount) } }
    public func grayscale(_ amount: Double) -> some VisualEffect { then { $0.grayscale(amount) } }
    public func hueRotation(_ angle: Angle) -> some VisualEffect { then { $0.hueRotation(angle) } }
    public func blendMode(_ blendMode: BlendMode) -> some VisualEffect { then { $0.blendMode(blendMode) } }

    public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
        then { $0.blur(radius: radius, opaque: opaque) }
    }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
        then { $0.scaleEffect(scale, anchor: anchor) }
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
        then { $0.scaleEffect(scale, anchor: anchor) }
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
        then { $0.scaleEffect(x: x, y: y, anchor: anchor) }
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
        then { $0.rotationEffect(angle, anchor: anchor) }
    }

    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some VisualEffect {
        then { $0.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective) }
    }

    public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
        then { $0.transformEffect(transform) }
    }

    public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
        then { $0.projectionEffect(transform) }
    }

    private func then(_ step: @escaping (AnyView) -> some View) -> EmptyVisualEffect {
        var longer: EmptyVisualEffect = _chain
        longer.apply = { [earlier = longer.apply] in AnyView(step(earlier($0))) }
        return longer
    }
}
