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

    init(_ model: ChartModel, legend: LegendContent, bounds: CGRect, children: ChildViews) {
        self.bounds = bounds
        picture = children.pictureBounds.union(bounds).mirrored(in: bounds, children.environment)
        remainder = bounds
        labelLimits = picture
        if model.settings.sharing == nil { addLegend(legend, children: children) }
        for (axis, model) in model.axes {
            for title: Accessory in model.settings.axes[axis].titles {
                addTitle(title, of: axis, in: model, children: children)
            }
        }
        labelLimits = CGRect(x: remainder[.horizontal], y: labelLimits[.vertical])
    }

    /// The room that labels have on either side of a plot.
    func spare(beside plot: CGRect) -> AxisLayout.Reach {
        (labelLimits.inset(of: plot, at: .leading), labelLimits.inset(of: plot, at: .trailing))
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
            let origin: CGPoint = frame.moved(inside: bounds).origin
            if var label: ChartLabel = strip.label {
                label.place(at: origin)
                labels.append(label)
            } else {
                legend?.origin = origin
            }
        }
        return (legend, labels)
    }

    private mutating func addLegend(_ key: LegendContent, children: ChildViews) {
        let (settings, position, isColumn): (Accessory, AnnotationPosition, Bool) = (
            key.settings, key.position, key.isColumn
        )
        let room: CGSize = CGSize(
            width: bounds.width * (isColumn ? 0.4 : 1), height: bounds.height * (isColumn ? 1 : 0.3))
        var label: ChartLabel?
        if let content: any View = settings.content {
            label = ChartLabel(caption: content, as: .legend([]), children: children)
            label?.propose(width: isColumn ? nil : room.width, height: nil)
            label?.limit(width: room.width, height: bounds.height * (isColumn ? 1 : 0.6))
        } else {
            legend = LegendLayout(
                key, room: room, greatestHeight: isColumn ? room.height : bounds.height / 2, children: children)
        }
        guard let size: CGSize = label?.size ?? legend?.size, label.map({ !$0.isEmpty }) ?? (size.width > 0) else {
            return
        }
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
        if isAtSide && axis == .vertical { label.turn = .degrees(position.edge == .leading ? -90 : 90) }
        let room: CGSize = CGSize(
            width: remainder.width * (isAtSide ? 0.3 : 1), height: remainder.height * (isAtSide ? 1 : 0.3))
        label.limit(width: label.isLevel ? room.width : room.height, height: label.isLevel ? room.height : room.width)
        // A y title stands over its axis.
        let axisIsLeading: Bool = model.edge(of: .vertical, at: model.settings.axes.y.marks.first?.position) == .leading
        let isTrailing: Bool = position.column > 0 || (position.column == 0 && axis == .vertical && !axisIsLeading)
        let alignment: Alignment = title.alignment ?? (isAtSide ? .center : isTrailing ? .trailing : .leading)
        // The titles of two y axes share a line.
        if model.marks.isOnSecondaryAxis, !isAtSide, let last: Strip = strips.last, let other: ChartLabel = last.label,
            other.part == .title(.vertical), last.edge == position.edge, [.leading, .trailing].contains(alignment),
            last.alignment == (alignment == .leading ? .trailing : .leading), label.size.height <= last.frame.height,
            label.size.width + other.size.width + 8 <= last.frame.width
        {
            return strips.append(
                Strip(edge: last.edge, frame: last.frame, alignment: alignment, label: label, followsPlot: false))
        }
        add(
            label, size: label.size, at: position.edge, alignment: alignment,
            spacing: title.spacing ?? ChartLook.labelGap, followsPlot: axis == .horizontal || isAtSide)
    }

    private mutating func add(
        _ label: ChartLabel?, size: CGSize, at edge: Edge?, alignment: Alignment, spacing: CGFloat, followsPlot: Bool
    ) {
        var frame: CGRect = remainder
        if let edge {
            frame = remainder.take(size[edge.thicknessAxis], from: edge)
            if edge == .top { labelLimits.take(frame.maxY - labelLimits.minY, from: .top) }
            if edge == .bottom { labelLimits.take(labelLimits.maxY - frame.minY, from: .bottom) }
            remainder.take(spacing.asLength, from: edge)
        }
        strips.append(Strip(edge: edge, frame: frame, alignment: alignment, label: label, followsPlot: followsPlot))
    }
}
