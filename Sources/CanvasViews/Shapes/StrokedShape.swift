/// A shape that is the outline of a stroke. Stroking its centre line paints the same area with less work.
protocol StrokeOutline {
    var style: StrokeStyle { get }

    func centerLine(in rect: CGRect) -> Path
}

/// The outline of another shape's stroke.
struct StrokedShape<Content: Shape>: Shape, StrokeOutline {
    var shape: Content
    var style: StrokeStyle

    static var role: ShapeRole { .stroke }

    var animatableData: AnimatablePair<Content.AnimatableData, StrokeStyle.AnimatableData> {
        get { AnimatablePair(shape.animatableData, style.animatableData) }
        set { (shape.animatableData, style.animatableData) = (newValue.first, newValue.second) }
    }

    func centerLine(in rect: CGRect) -> Path { shape.path(in: rect) }

    func path(in rect: CGRect) -> Path { centerLine(in: rect).strokedPath(style) }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

extension Shape {
    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(shape: self, style: style) }

    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }
}
