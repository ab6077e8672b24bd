import Foundation

/// All that is known about a chart before it has a size: its marks, stacked, and what its channels hold.
struct ChartModel {
    private(set) var settings: ChartSettings
    private(set) var marks: MarkCollector
    /// The sum of the sectors' values.
    private(set) var sectorTotal: Double = 0
    private(set) var warnings: [String] = []
    /// What this chart alone plots, if it shares its scales.
    private(set) var ownValues: SharedValues = SharedValues()
    /// Whether the first y axis was asked to stand where the second would.
    private let isFirstAxisTrailing: Bool

    /// The model with the second y axis in place of the first, or nil if it has none.
    var alongSecondaryAxis: ChartModel? {
        guard marks.secondaryChannel.kind != nil else { return nil }
        var model: ChartModel = self
        model.marks.exchangeYAxes()
        model.settings.axes.y = settings.secondaryAxis
        return model
    }

    /// Each of the two or three axes, with the model in which it is x or y.
    var axes: [(axis: Axis, model: ChartModel)] {
        [(.horizontal, self), (.vertical, self)] + (alongSecondaryAxis.map { [(.vertical, $0)] } ?? [])
    }

    /// The axis as messages name it.
    func name(of axis: Axis) -> String { axis == .vertical && marks.isOnSecondaryAxis ? "second y" : axis.name }

    /// The side of the plot on which one of an axis's sets of marks stands.
    func edge(of axis: Axis, at position: AxisMarkPosition?) -> Edge {
        if axis == .horizontal { return position == .top ? .top : .bottom }
        if position == .leading || position == .trailing { return position == .leading ? .leading : .trailing }
        if marks.isOnSecondaryAxis { return isFirstAxisTrailing ? .leading : .trailing }
        return marks.channels.y.kind == .category || marks.secondaryChannel.kind != nil ? .leading : .trailing
    }

    init(_ content: any ChartContent, settings: ChartSettings, calendar: Calendar) throws {
        let intervals: CalendarIntervals = .shared(for: calendar)
        var common: SharedValues = SharedValues()
        func collect(_ settings: ChartSettings, functionDomain: ClosedRange<Double>?) -> MarkCollector {
            var collector: MarkCollector = MarkCollector(
                settings: settings, calendar: intervals, functionDomain: functionDomain)
            common.seed(&collector)
            content._collect(into: &collector)
            collector.stack()
            return collector
        }
        self.settings = settings
        isFirstAxisTrailing = settings.axes.y.marks.first?.position == .trailing
        marks = collect(settings, functionDomain: settings.axes.x.domain.range)
        if let sharing: ChartSharing = settings.sharing {
            ownValues = SharedValues(of: marks, axes: sharing.axes)
            common = sharing.values.suiting(marks, settings: settings)
            if common != SharedValues() { marks = collect(settings, functionDomain: settings.axes.x.domain.range) }
        }
        // Functions and edited domains depend on the rest of the data, so they take a second pass.
        if self.settings.editInferredDomains(of: marks) || marks.needsFunctionDomain {
            var extent: DataExtent = marks.extents.x
            if settings.axes.x.domain.includesZero ?? true, extent.range != nil { extent.includeBaseline(0) }
            let known: ClosedRange<Double>? = self.settings.axes.x.domain.range ?? extent.range
            marks = collect(self.settings, functionDomain: known ?? -10...10)
        }
        try checkKinds()
        let sectors: (total: Double, skipped: Int) = marks.list.stackSectors()
        sectorTotal = sectors.total
        for index: Int in marks.masks.indices { _ = marks.masks[index].stackSectors() }
        warnOfSkippedValues(sectors: sectors.skipped)
        if warnings.isEmpty && isBlank { warnings.append("the chart has no data to draw") }
        let hasTwoAxes: Bool = marks.secondaryChannel.kind != nil
        if hasTwoAxes || marks.styles.contains(where: { $0.zIndex != 0 }) {
            let list: MarkList = marks.list
            let styles: [MarkStyle] = marks.styles
            // The bars and areas of one axis would hide the lines and points of the other.
            func height(_ item: MarkList.Item) -> (Double, Int) {
                let mark: Mark = list.firstMark(of: item)
                return (
                    styles[mark.style].zIndex, hasTwoAxes && [.line, .point, .rule].contains(mark.form.kind) ? 1 : 0
                )
            }
            marks.list.items.sort { height($0) < height($1) }
        }
    }

    /// Whether nothing shows but, at most, the rules that were to stand beside the data.
    private var isBlank: Bool {
        guard marks.list.series.isEmpty && marks.list.clouds.isEmpty else { return false }
        return marks.list.marks.allSatisfy {
            $0.form.kind == .rule
                ? marks.hasEmptyData && ($0.x.form == .screen || $0.y.form == .screen)
                : $0.form.kind == .sector && sectorTotal == 0
        }
    }

    private func checkKinds() throws {
        let channels: [(String, Channel)] = [
            ("x axis", marks.channels.x), ("y axis", marks.channels.y), ("second y axis", marks.secondaryChannel),
            ("angle", marks.angle),
            ("foreground style", marks.foreground), ("symbol size", marks.size),
        ]
        for (name, channel) in channels {
            guard let kind: Channel.Kind = channel.kind, let other: Channel.Kind = channel.conflictingKind else {
                continue
            }
            throw ChartError(
                description: "the chart's \(name) has both \(kind.rawValue) and \(other.rawValue); "
                    + "its marks and its domain must use one kind of value")
        }
        let types: [(String, ScaleType)] = [
            ("x axis", settings.axes.x.type), ("y axis", settings.axes.y.type),
            ("second y axis", settings.secondaryAxis.type),
            ("foreground style", settings.foregroundScale.type), ("symbol size", settings.sizeScale.type),
        ]
        for (name, type) in types where !type.isValid {
            throw ChartError(description: "the scale of the chart's \(name) needs a positive exponent or slope")
        }
    }

    private mutating func warnOfSkippedValues(sectors: Int) {
        let extents: [(name: String, extent: DataExtent, type: ScaleType)] = [
            ("x", marks.extents.x, settings.axes.x.type), ("y", marks.extents.y, settings.axes.y.type),
            ("second y", marks.secondaryExtent, settings.secondaryAxis.type),
            ("foreground style", marks.foregroundExtent, settings.foregroundScale.type),
            ("symbol size", marks.sizeExtent, settings.sizeScale.type),
        ]
        for (name, extent, type) in extents {
            warn(extent.nonFiniteCount, "\(name) value", "NaN or infinite")
            if type == .log { warn(extent.nonPositiveCount, "\(name) value", "zero or negative on a log scale") }
        }
        warn(sectors, "sector", "negative, NaN or infinite")
        for (axis, model) in axes {
            guard let domain: [Datum] = model.settings.axes[axis].domain.values else { continue }
            let unlisted: ArraySlice<String> = model.marks.channels[axis].categories.dropFirst(Set(domain).count)
            guard !unlisted.isEmpty else { continue }
            let name: String = model.name(of: axis)
            warnings.append("the chart left out \(quoted(unlisted)), which its \(name) domain does not list")
        }
    }

    private mutating func warn(_ count: Int, _ thing: @autoclosure () -> String, _ reason: String) {
        guard count > 0 else { return }
        warnings.append("the chart left out \(count) \(thing())\(count == 1 ? " that is" : "s that are") \(reason)")
    }
}
