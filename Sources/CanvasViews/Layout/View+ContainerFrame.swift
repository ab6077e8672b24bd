import Observation

// The container is the nearest scroll view, or else the picture.
extension View {
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        modifier(ContainerFrame(axes: axes, alignment: alignment, length: length))
    }

    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }

    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { (length: CGFloat, _) in
            (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
        }
    }
}

private struct ContainerFrame: ViewModifier {
    @Environment(Container.self) private var container: Container?
    let axes: Axis.Set
    let alignment: Alignment
    let length: (CGFloat, Axis) -> CGFloat

    func body(content: Content) -> some View {
        content.frame(
            width: axes.contains(.horizontal) ? container?.offer.width.map { length($0, .horizontal) } : nil,
            height: axes.contains(.vertical) ? container?.offer.height.map { length($0, .vertical) } : nil,
            alignment: alignment)
    }
}

/// The space that a container was offered. It is observable so that a change wakes only the views that use it.
@Observable final class Container {
    var offer: ProposedViewSize = .unspecified
}
