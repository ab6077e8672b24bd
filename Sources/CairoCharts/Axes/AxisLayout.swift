import Foundation

/// The labels, ticks and grid lines of one axis. It measures them first, and places them once the plot is known.
struct AxisLayout {
    /// What the marks of one `AxisMarks` have in common.
    struct Row {
        let edge: Edge
        let preset: AxisMarkPreset
        let isInside: Bool
        var labels: [TickLabel] = []
        var lines: [(tick: AxisDomain.Tick, part: AxisPart, label: Int?)] = []
    }

    struct TickLabel {
        let tick: AxisDomain.Tick
        let part: AxisPart
        let options: AxisValueLabel
        var label: ChartLabel
    }

    let axis: Axis
    let domain: AxisDomain
    private(set) var rows: [Row] = []
    /// The labels that found room.
    var labels: [ChartLabel] = []
    var gridLines: [AxisLine] = []
    var ticks: [AxisLine] = []

    /// `room` is what the plot and both axes share.
    init(_ axis: Axis, domain: AxisDomain, settings: AxisSettings, room: CGSize, children: ChildViews) {
        self.axis = axis
        self.domain = domain
        guard settings.visibility != .hidden else { return }
        let hasBandLabels: Bool = axis == .vertical && domain.kind == .category
        // Labels go above horizontal bars only where that leaves room for the bars.
        let bandsAreTall: Bool = (Double(room.height) - 18) / domain.domain.length >= ChartLook.bandLabelRoom + 7
        for (marks, ticks) in zip(settings.marks, domain.ticks) {
            let isLeading: Bool = marks.position == .leading || (hasBandLabels && marks.position != .trailing)
            var row: Row = Row(
                edge: axis == .horizontal
                    ? (marks.position == .top ? .top : .bottom) : (isLeading ? .leading : .trailing),
                preset: marks.preset,
                isInside: marks.preset == .inset || (marks.preset == .automatic && hasBandLabels && bandsAreTall))
            let allParts: [[AxisPart]] = ticks.enumerated().map {
                marks.parts(AxisValue(datum: $1.datum, index: $0, count: ticks.count))
            }
            let skipped: Set<Int> = Self.crowdedOut(of: allParts, length: room.length(along: axis))
            for (index, (tick, parts)) in zip(ticks, allParts).enumerated() {
                let firstLabel: Int = row.labels.count
                row.labels += (skipped.contains(index) ? [] : parts).compactMap {
                    label(for: tick, $0, isInside: row.isInside, room: room, children: children)
                }
                for part: AxisPart in parts {
                    if case .label = part.kind { continue }
                    row.lines.append((tick, part, firstLabel < row.labels.count ? firstLabel : nil))
                }
            }
            rows.append(row)
        }
    }

    /// How much room the axis needs beside the plot.
    func thickness(at edge: Edge) -> CGFloat {
        rows.filter { $0.edge == edge && !$0.isInside }.map(thickness(of:)).max() ?? 0
    }

    /// How far a label at either end of a y axis reaches past the plot.
    var overhang: CGFloat {
        guard axis == .vertical, domain.kind != .category else { return 0 }
        return rows.flatMap { row in row.labels.map { $0.label.size.height / (row.isInside ? 1 : 2) } }.max() ?? 0
    }

    /// The part of each band that its label takes from the marks.
    var bandLabelRoom: Double {
        guard axis == .vertical, domain.kind == .category else { return 0 }
        let inside: [TickLabel] = rows.filter(\.isInside).flatMap(\.labels).filter { $0.options.offsetsMarks ?? true }
        return inside.map { Double($0.label.size.height) + 3 }.max() ?? 0
    }

    func thickness(of row: Row) -> CGFloat {
        let labels: CGFloat =
            row.labels.map { $0.label.size.length(along: axis.crossing) + $0.options.spacing[axis.crossing] }.max() ?? 0
        let ticks: [CGFloat] = row.lines.map {
            if case .tick(.fixed(let length), _) = $0.part.kind { length } else { 0 }
        }
        return max(labels, ticks.max() ?? 0)
    }

    /// The ticks whose labels would be thinned out however short they were, and so need not be measured.
    private static func crowdedOut(of ticks: [[AxisPart]], length: Double) -> Set<Int> {
        let labelled: [Int] = ticks.indices.filter { index in
            ticks[index].contains { if case .label(let options) = $0.kind { options.collisions.thins } else { false } }
        }
        let every: Int = labelled.count / Int((length / 4).limited(to: 1...1e6))
        return every > 1 ? Set(labelled.indices.filter { !$0.isMultiple(of: every) }.map { labelled[$0] }) : []
    }

    private func label(for tick: AxisDomain.Tick, _ part: AxisPart, isInside: Bool, room: CGSize, children: ChildViews)
        -> TickLabel?
    {
        guard case .label(let options) = part.kind else { return nil }
        let view: any View
        switch options.content {
        case .automatic: view = Text(verbatim: tick.text)
        case .view(let own): view = own
        case .formatted(let format):
            guard let text: String = format(tick.datum, children.environment) else { return nil }
            view = Text(verbatim: text)
        }
        var label: ChartLabel = ChartLabel(
            caption: view, as: .tickLabel(axis, tick.datum), children: children, font: part.font,
            foreground: part.foreground)
        label.turn = options.orientation == .vertical ? 1 : options.orientation == .verticalReversed ? -1 : 0
        // However long its labels are, an axis leaves most of the room to the plot.
        if axis == .horizontal {
            label.limit(height: room.height * 0.4)
        } else {
            label.limit(width: isInside ? room.width - 8 : room.width * 0.4, height: room.height * 0.4)
        }
        return label.size.width > 0 ? TickLabel(tick: tick, part: part, options: options, label: label) : nil
    }
}
