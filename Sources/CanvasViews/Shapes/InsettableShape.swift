/// A shape that can shrink evenly from its edges, which is how a border is kept inside it.
public protocol InsettableShape: Shape {
    associatedtype InsetShape: InsettableShape

    func inset(by amount: CGFloat) -> InsetShape
}

/// A built-in shape, whose corners tighten as it is inset.
protocol ConcentricShape: Shape {
    /// The outline in a rectangle that has already been inset by `amount`.
    func path(in rect: CGRect, insetBy amount: CGFloat) -> Path
}

extension ConcentricShape {
    func path(in rect: CGRect, insetBy amount: CGFloat) -> Path { path(in: rect) }
}

/// A built-in shape after one or more insets.
struct ConcentricInset<Base: ConcentricShape>: InsettableShape {
    var base: Base
    var amount: CGFloat

    var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path {
        let inner: CGRect = rect.insetBy(dx: amount, dy: amount)
        return inner.isNull ? Path() : base.path(in: inner, insetBy: amount)
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

    func inset(by more: CGFloat) -> Self { Self(base: base, amount: amount + more) }
}
