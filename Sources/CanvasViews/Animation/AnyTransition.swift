/// A transition of any type, and the standard ones.
public struct AnyTransition {
    let apply: (AnyView, TransitionPhase) -> AnyView
    /// Whether it runs even when the change that inserts or removes the view is not animated.
    private(set) var hasOwnAnimation: Bool = false

    public init<T: Transition>(_ transition: T) {
        self.init { transition.apply(content: $0, phase: $1) }
    }

    private init(hasOwnAnimation: Bool = false, body: @escaping (AnyView, TransitionPhase) -> some View) {
        self.hasOwnAnimation = hasOwnAnimation
        apply = { AnyView(body($0, $1)) }
    }

    public static var identity: AnyTransition { AnyTransition { content, _ in content } }
    public static var opacity: AnyTransition { AnyTransition { $0.opacity($1.isIdentity ? 1 : 0) } }
    public static var scale: AnyTransition { scale(scale: 0) }

    /// In from the leading edge, and out to the trailing one.
    public static var slide: AnyTransition {
        asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing))
    }

    public static var blurReplace: AnyTransition {
        AnyTransition { $0.blur(radius: $1.isIdentity ? 0 : 7) }.combined(with: scale(0.9)).combined(with: opacity)
    }

    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        AnyTransition { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
    }

    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> AnyTransition {
        self.scale(scale: CGFloat(scale), anchor: anchor)
    }

    public static func offset(_ offset: CGSize) -> AnyTransition {
        AnyTransition { $0.offset($1.isIdentity ? .zero : offset) }
    }

    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

    /// In from and out to an edge, by the view's own length.
    public static func move(edge: Edge) -> AnyTransition {
        AnyTransition { $0.modifier(MoveEffect(edge: edge, amount: $1.isIdentity ? 0 : 1)) }
    }

    /// In from an edge and out to the opposite one, fading.
    public static func push(from edge: Edge) -> AnyTransition {
        AnyTransition { $0.modifier(MoveEffect(edge: edge, amount: -$1.value)) }.combined(with: opacity)
    }

    public static func modifier<E: ViewModifier>(active: E, identity: E) -> AnyTransition {
        AnyTransition { $0.modifier($1.isIdentity ? identity : active) }
    }

    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        AnyTransition(hasOwnAnimation: insertion.hasOwnAnimation || removal.hasOwnAnimation) { content, phase in
            EitherTransition(content: content, phase: phase, insertion: insertion, removal: removal)
        }
    }

    public func combined(with other: AnyTransition) -> AnyTransition {
        AnyTransition(hasOwnAnimation: hasOwnAnimation || other.hasOwnAnimation) { other.apply(apply($0, $1), $1) }
    }

    public func animation(_ animation: Animation?) -> AnyTransition {
        AnyTransition(hasOwnAnimation: animation != nil) { apply($0, $1).animation(animation, value: $1) }
    }
}

private struct EitherTransition: View {
    let content: AnyView
    let phase: TransitionPhase
    let insertion: AnyTransition
    let removal: AnyTransition
    /// An insertion starts before the identity phase, and a removal starts at it.
    @State private var firstPhase: TransitionPhase

    init(content: AnyView, phase: TransitionPhase, insertion: AnyTransition, removal: AnyTransition) {
        (self.content, self.phase, self.insertion, self.removal) = (content, phase, insertion, removal)
        _firstPhase = State(initialValue: phase)
    }

    var body: some View { (firstPhase == .willAppear ? insertion : removal).apply(content, phase) }
}

private struct MoveEffect: GeometryEffect {
    let edge: Edge
    var amount: Double

    var animatableData: Double {
        get { amount }
        set { amount = newValue }
    }

    func effectValue(size: CGSize) -> ProjectionTransform {
        let axis: Axis = edge == .leading || edge == .trailing ? .horizontal : .vertical
        let distance: CGFloat = size[axis] * CGFloat(edge == .leading || edge == .top ? -amount : amount)
        let offset: CGPoint = CGPoint(distance, along: axis, across: 0)
        return ProjectionTransform(CGAffineTransform(translationX: offset.x, y: offset.y))
    }
}
