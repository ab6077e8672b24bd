import Foundation

/// Gives the legend and axis titles a strip each around the chart's edge, and leaves the rest to the plot and axes.
struct ChartMargins {
    private struct Strip {
        /// Nil for what lies over the plot.
        let edge: Edge?
        let frame: CGRect
        let alignment: Alignment
        /// Nil for the built-in legend.
        var label: ChartLabel?
        /// Whether it lines up with the plot, in place of the whole chart.
        let followsPlot: Bool
    }

    let bounds: CGRect
    /// The whole picture, and the chart if that is partly outside it.
    let picture: CGRect
    private(set) var remainder: CGRect
    /// How far up and down an axis's labels may reach.
    private(set) var labelLimits: CGRect
    private var strips: [Strip] = []
    private var legend: LegendLayout?

    init(_ model: ChartModel, styles: StyleScales, bounds: CGRect, children: ChildViews) {
        self.bounds = bounds
        picture = children.pictureBounds.union(bounds)
        remainder = bounds
        labelLimits = picture
        if model.settings.legendVisibility != .hidden { addLegend(model, styles: styles, children: children) }
        for axis: Axis in Axis.allCases {
            for title: Accessory in model.settings.axes[axis].titles {
                addTitle(title, of: axis, in: model, children: children)
            }
        }
        labelLimits = CGRect(x: remainder[.horizontal], y: labelLimits[.vertical])
    }

    mutating func place(around plot: CGRect) -> (legend: LegendLayout?, labels: [ChartLabel]) {
        var labels: [ChartLabel] = []
        for strip: Strip in strips {
            var area: CGRect = strip.edge == nil ? plot : strip.frame
            if strip.followsPlot, let edge: Edge = strip.edge {
                area =
                    edge.thicknessAxis == .vertical
                    ? CGRect(x: plot[.horizontal], y: area[.vertical])
                    : CGRect(x: area[.horizontal], y: plot[.vertical])
            }
            let frame: CGRect = area.aligning(strip.label?.size ?? legend?.size ?? .zero, to: strip.alignment)
            let origin: CGPoint = frame.moved(inside: bounds, along: .horizontal).moved(
                inside: bounds, along: .vertical
            ).origin
            if var label: ChartLabel = strip.label {
                label.place(at: origin)
                labels.append(label)
            } else {
                legend?.origin = origin
            }
        }
        return (legend, labels)
    }

    private mutating func addLegend(_ model: ChartModel, styles: StyleScales, children: ChildViews) {
        let settings: Accessory = model.settings.legend
        let position: AnnotationPosition = settings.position == .automatic ? .bottom : settings.position
        let isColumn: Bool = position.edge?.thicknessAxis == .horizontal
        let room: CGSize = CGSize(
            width: bounds.width * (isColumn ? 0.4 : 1), height: bounds.height * (isColumn ? 1 : 0.3))
        var label: ChartLabel?
        if let content: any View = settings.content {
            label = ChartLabel(caption: content, as: .legend([]), children: children)
            label?.propose(width: isColumn ? nil : room.width, height: nil)
            label?.limit(width: room.width, height: bounds.height * (isColumn ? 1 : 0.6))
        } else {
            legend = LegendLayout(model, scales: styles, room: room, isColumn: isColumn, children: children)
        }
        guard let size: CGSize = label?.size ?? legend?.size, size.width > 0 else { return }
        let standard: Alignment = position.column > 0 && position.row != 0 ? .topTrailing : .topLeading
        let spacing: CGFloat = settings.spacing ?? (isColumn ? 2 : 1) * ChartLook.legendGap
        add(
            label, size: size, at: position.edge, alignment: settings.alignment ?? standard, spacing: spacing,
            followsPlot: false)
    }

    private mutating func addTitle(_ title: Accessory, of axis: Axis, in model: ChartModel, children: ChildViews) {
        guard let content: any View = title.content else { return }
        let position: AnnotationPosition =
            title.position == .automatic ? (axis == .horizontal ? .bottom : .top) : title.position
        var label: ChartLabel = ChartLabel(caption: content, as: .title(axis), children: children)
        let isAtSide: Bool = position.edge?.thicknessAxis == .horizontal
        if isAtSide && axis == .vertical { label.turn = position.edge == .leading ? -1 : 1 }
        label.limit(width: remainder.width * (isAtSide ? 0.3 : 1), height: remainder.height * (isAtSide ? 1 : 0.3))
        // A y title stands over its axis.
        let axisPosition: AxisMarkPosition? = model.settings.axes.y.marks.first?.position
        let axisIsLeading: Bool =
            axisPosition == .leading || (model.marks.channels.y.kind == .category && axisPosition != .trailing)
        let isTrailing: Bool = position.column > 0 || (position.column == 0 && axis == .vertical && !axisIsLeading)
        add(
            label, size: label.size, at: position.edge,
            alignment: title.alignment ?? (isAtSide ? .center : isTrailing ? .trailing : .leading),
            spacing: title.spacing ?? ChartLook.labelGap, followsPlot: axis == .horizontal || isAtSide)
    }

    private mutating func add(
        _ label: ChartLabel?, size: CGSize, at edge: Edge?, alignment: Alignment, spacing: CGFloat, followsPlot: Bool
    ) {
        var frame: CGRect = remainder
        if let edge {
            frame = remainder.take(size.length(along: edge.thicknessAxis), from: edge)
            if edge == .top { labelLimits.take(frame.maxY - labelLimits.minY, from: .top) }
            if edge == .bottom { labelLimits.take(labelLimits.maxY - frame.minY, from: .bottom) }
            remainder.take(spacing.asLength, from: edge)
        }
        strips.append(Strip(edge: edge, frame: frame, alignment: alignment, label: label, followsPlot: followsPlot))
    }
}
