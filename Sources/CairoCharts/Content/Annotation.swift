import Foundation

/// A view beside or over a mark.
struct Annotation {
    let position: AnnotationPosition
    let alignment: Alignment
    let spacing: CGFloat?
    let overflow: AnnotationOverflowResolution
    let usesContext: Bool
    let content: (AnnotationContext) -> any View
}

/// A side or corner of a mark, or of a chart's plot.
public struct AnnotationPosition: Hashable, Sendable {
    /// Each is -1 before the mark, 0 along it and 1 after it.
    let column: Int
    let row: Int
    private var isAutomatic: Bool = false

    public static let automatic: AnnotationPosition = AnnotationPosition(column: 0, row: -1, isAutomatic: true)
    public static let overlay: AnnotationPosition = AnnotationPosition(column: 0, row: 0)
    public static let top: AnnotationPosition = AnnotationPosition(column: 0, row: -1)
    public static let bottom: AnnotationPosition = AnnotationPosition(column: 0, row: 1)
    public static let leading: AnnotationPosition = AnnotationPosition(column: -1, row: 0)
    public static let trailing: AnnotationPosition = AnnotationPosition(column: 1, row: 0)
    public static let topLeading: AnnotationPosition = AnnotationPosition(column: -1, row: -1)
    public static let topTrailing: AnnotationPosition = AnnotationPosition(column: 1, row: -1)
    public static let bottomLeading: AnnotationPosition = AnnotationPosition(column: -1, row: 1)
    public static let bottomTrailing: AnnotationPosition = AnnotationPosition(column: 1, row: 1)

    /// The side of the plot that a legend or axis title in this position takes, or nil to lie over it.
    var edge: Edge? { row < 0 ? .top : row > 0 ? .bottom : column < 0 ? .leading : column > 0 ? .trailing : nil }
}

public struct AnnotationContext {
    /// The size of the annotated mark.
    public let targetSize: CGSize
}

/// What to do, along each axis, with an annotation that would leave the plot.
public struct AnnotationOverflowResolution: Sendable {
    public struct Boundary: Hashable, Sendable {
        private let isPlot: Bool

        public static let automatic: Boundary = .chart
        public static let chart: Boundary = Boundary(isPlot: false)
        public static let plot: Boundary = Boundary(isPlot: true)
    }

    public struct Strategy: Hashable, Sendable {
        let padsScale: Bool
        /// Nil lets the annotation go as far as the picture's edge.
        let boundary: Boundary?

        public static let automatic: Strategy = .padScale
        /// Widens an automatic number domain until the annotation fits.
        public static let padScale: Strategy = Strategy(padsScale: true, boundary: nil)
        public static let disabled: Strategy = Strategy(padsScale: false, boundary: nil)
        public static let fit: Strategy = .fit(to: .automatic)

        /// Moves the annotation back inside the boundary.
        public static func fit(to boundary: Boundary) -> Strategy { Strategy(padsScale: false, boundary: boundary) }
    }

    let x: Strategy
    let y: Strategy

    public init(x: Strategy = .automatic, y: Strategy = .automatic) {
        self.x = x
        self.y = y
    }

    public static let automatic: AnnotationOverflowResolution = AnnotationOverflowResolution()
}

extension ChartContent {
    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
    ) -> some ChartContent {
        let view: any View = content()
        return annotated(
            Annotation(
                position: position, alignment: alignment, spacing: spacing, overflow: overflowResolution,
                usesContext: false, content: { _ in view }))
    }

    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic,
        @ViewBuilder content: @escaping (AnnotationContext) -> some View
    ) -> some ChartContent {
        annotated(
            Annotation(
                position: position, alignment: alignment, spacing: spacing, overflow: overflowResolution,
                usesContext: true, content: content))
    }

    private func annotated(_ annotation: Annotation) -> StyledContent<Self> {
        styled { $0.annotations.insert(annotation, at: 0) }
    }
}
