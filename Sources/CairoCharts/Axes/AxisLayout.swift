import Foundation

/// The labels, ticks and grid lines of one axis. It measures them first, and places them once the plot is known.
struct AxisLayout {
    /// What the marks of one `AxisMarks` have in common.
    struct Row {
        let edge: Edge
        let preset: AxisMarkPreset
        let isInside: Bool
        /// Whether a label that is left out takes with it something that the others do not tell.
        let needsEveryLabel: Bool
        /// The ticks whose labels were too many even to be measured.
        var skipped: [AxisDomain.Tick] = []
        var labels: [TickLabel] = []
        var lines: [(tick: AxisDomain.Tick, part: AxisPart, label: Int?)] = []
    }

    struct TickLabel {
        /// Shared, because each trial arrangement copies every label.
        final class Origin {
            let tick: AxisDomain.Tick
            let part: AxisPart
            let options: AxisValueLabel

            init(tick: AxisDomain.Tick, part: AxisPart, options: AxisValueLabel) {
                (self.tick, self.part, self.options) = (tick, part, options)
            }
        }

        let origin: Origin
        var label: ChartLabel
        /// The length of a tick that points at it.
        var clearance: CGFloat = 0

        var tick: AxisDomain.Tick { origin.tick }
        var part: AxisPart { origin.part }
        var options: AxisValueLabel { origin.options }
        var name: String { label.string ?? tick.text }
    }

    let axis: Axis
    let domain: AxisDomain
    let isSecondary: Bool
    /// The length that the labels were fitted to.
    let expectedLength: Double
    let runsBackwards: Bool
    /// Whether each date owns a day, month or other unit, which the label at its start names.
    let hasBands: Bool
    var rows: [Row] = []
    /// Nil until the axis is placed.
    var scale: PlotScale?
    /// What was left out or cut short.
    var warnings: [String] = []
    /// The labels that found room.
    var labels: [ChartLabel] = []
    var gridLines: [AxisLine] = []
    var ticks: [AxisLine] = []

    /// - Parameters:
    ///   - room: What the plot and both axes share.
    ///   - length: How long the plot is likely to be along this axis.
    ///   - spare: The room for slanted labels to reach into, before and after the plot.
    init(
        _ axis: Axis, domain: AxisDomain, of model: ChartModel, room: CGSize, length: Double, spare: Reach = (0, 0),
        children: ChildViews
    ) {
        let settings: AxisSettings = model.settings.axes[axis]
        self.axis = axis
        self.domain = domain
        isSecondary = model.marks.isOnSecondaryAxis
        expectedLength = length
        hasBands = model.marks.channels[axis].unit != nil
        runsBackwards = settings.domain.runsBackwards
        guard settings.visibility != .hidden else { return }
        let hasBandLabels: Bool = axis == .vertical && domain.kind == .category
        // Labels go above horizontal bars only where that leaves room for the bars.
        let bandsAreTall: Bool = length / domain.domain.length >= ChartLook.bandLabelRoom + 7
        for (marks, ticks) in zip(settings.marks, domain.ticks) {
            var row: Row = Row(
                edge: model.edge(of: axis, at: marks.position), preset: marks.preset,
                isInside: marks.preset == .inset || (marks.preset == .automatic && hasBandLabels && bandsAreTall),
                needsEveryLabel: domain.kind == .category || !marks.values.isAutomatic)
            let allParts: [[AxisPart]] = ticks.enumerated().map {
                marks.parts(AxisValue(datum: $1.datum, index: $0, count: ticks.count))
            }
            let skipped: Set<Int> = Self.crowdedOut(of: allParts, length: room[axis])
            for (index, (tick, parts)) in zip(ticks, allParts).enumerated() {
                let firstLabel: Int = row.labels.count
                row.labels += (skipped.contains(index) ? [] : parts).compactMap {
                    label(for: tick, $0, in: row, children: children)
                }
                if skipped.contains(index) { row.skipped.append(tick) }
                for part: AxisPart in parts {
                    if case .label = part.kind { continue }
                    row.lines.append((tick, part, firstLabel < row.labels.count ? firstLabel : nil))
                }
            }
            fitLabels(of: &row, room: room, spare: spare)
            clearTicks(of: &row)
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
            row.labels.map { $0.label.size[axis.crossing] + distance(of: $0) }.max() ?? 0
        let ticks: [CGFloat] = row.lines.map {
            if case .tick(.fixed(let length), _) = $0.part.kind { length } else { 0 }
        }
        return max(labels, ticks.max() ?? 0)
    }

    /// How far a label stands from the plot's edge.
    func distance(of label: TickLabel) -> CGFloat { label.clearance + label.options.spacing[axis.crossing] }

    /// Whether a tick runs straight at its label, and not beside it.
    func points(_ tick: AxisPart, at label: TickLabel?, in row: Row) -> Bool {
        axis == .vertical || tick.isCentered == true || label?.options.anchor != nil || label?.label.isLevel == false
            || (row.preset == .aligned && domain.kind != .category && label?.part.isCentered != true)
    }

    /// Moves labels out past ticks that would strike through them.
    private func clearTicks(of row: inout Row) {
        for case (_, let part, let index?) in row.lines {
            guard case .tick(.fixed(let length), _) = part.kind, points(part, at: row.labels[index], in: row),
                length > row.labels[index].options.spacing[axis.crossing] - 1
            else { continue }
            row.labels[index].clearance = max(row.labels[index].clearance, length)
        }
    }

    /// The ticks whose labels would be thinned out however short they were, and so need not be measured.
    private static func crowdedOut(of ticks: [[AxisPart]], length: Double) -> Set<Int> {
        let labelled: [Int] = ticks.indices.filter { index in
            ticks[index].contains { if case .label(let options) = $0.kind { options.collisions.thins } else { false } }
        }
        let every: Int = labelled.count / Int((length / 4).limited(to: 1...1e6))
        return every > 1 ? Set(labelled.indices.filter { !$0.isMultiple(of: every) }.map { labelled[$0] }) : []
    }

    private func label(for tick: AxisDomain.Tick, _ part: AxisPart, in row: Row, children: ChildViews) -> TickLabel? {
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
            foreground: part.foreground,
            alignment: domain.kind != .category || row.isInside
                ? nil : axis == .horizontal ? .center : row.edge == .leading ? .trailing : nil)
        label.followOwnTurn()
        if label.isLevel && options.orientation == .vertical { label.turn = .degrees(90) }
        if label.isLevel && options.orientation == .verticalReversed { label.turn = .degrees(-90) }
        return label.isEmpty ? nil : TickLabel(origin: .init(tick: tick, part: part, options: options), label: label)
    }
}
