import Foundation

/// All that is known about a chart before it has a size: its marks, stacked, and what its channels hold.
struct ChartModel {
    private(set) var settings: ChartSettings
    private(set) var marks: MarkCollector
    /// The sum of the sectors' values.
    private(set) var sectorTotal: Double = 0
    private(set) var warnings: [String] = []

    init(_ content: any ChartContent, settings: ChartSettings, calendar: Calendar) throws {
        let intervals: CalendarIntervals = .shared(for: calendar)
        func collect(_ settings: ChartSettings, functionDomain: ClosedRange<Double>?) -> MarkCollector {
            var collector: MarkCollector = MarkCollector(
                settings: settings, calendar: intervals, functionDomain: functionDomain)
            content._collect(into: &collector)
            collector.list.stack(extents: &collector.extents)
            for index: Int in collector.masks.indices { collector.masks[index].stack(extents: &collector.extents) }
            return collector
        }
        self.settings = settings
        marks = collect(settings, functionDomain: settings.axes.x.domain.range)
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
        if marks.styles.contains(where: { $0.zIndex != 0 }) {
            let list: MarkList = marks.list
            let styles: [MarkStyle] = marks.styles
            marks.list.items.sort {
                styles[list.firstMark(of: $0).style].zIndex < styles[list.firstMark(of: $1).style].zIndex
            }
        }
    }

    private func checkKinds() throws {
        let channels: [(String, Channel)] = [
            ("x axis", marks.channels.x), ("y axis", marks.channels.y), ("angle", marks.angle),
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
            ("foreground style", settings.foregroundScale.type), ("symbol size", settings.sizeScale.type),
        ]
        for (name, type) in types where !type.isValid {
            throw ChartError(description: "the scale of the chart's \(name) needs a positive exponent or slope")
        }
    }

    private mutating func warnOfSkippedValues(sectors: Int) {
        let extents: [(name: String, extent: DataExtent, type: ScaleType)] = [
            ("x", marks.extents.x, settings.axes.x.type), ("y", marks.extents.y, settings.axes.y.type),
            ("foreground style", marks.foregroundExtent, settings.foregroundScale.type),
            ("symbol size", marks.sizeExtent, settings.sizeScale.type),
        ]
        for (name, extent, type) in extents {
            warn(extent.nonFiniteCount, "\(name) value", "NaN or infinite")
            if type == .log { warn(extent.nonPositiveCount, "\(name) value", "zero or negative on a log scale") }
        }
        warn(sectors, "sector", "negative, NaN or infinite")
        for axis: Axis in Axis.allCases {
            guard let domain: [Datum] = settings.axes[axis].domain.values else { continue }
            let unlisted: ArraySlice<String> = marks.channels[axis].categories.dropFirst(Set(domain).count)
            guard !unlisted.isEmpty else { continue }
            warnings.append("the chart left out \(quoted(unlisted)), which its \(axis.name) domain does not list")
        }
    }

    private mutating func warn(_ count: Int, _ thing: @autoclosure () -> String, _ reason: String) {
        guard count > 0 else { return }
        warnings.append("the chart left out \(count) \(thing())\(count == 1 ? " that is" : "s that are") \(reason)")
    }
}

/// The first few of some names, for a message.
func quoted(_ names: some Collection<String>) -> String {
    let shown: String = names.prefix(3).map { String($0.prefix(40)).debugDescription }.joined(separator: ", ")
    return names.count > 3 ? "\(shown) and \(names.count - 3) more" : shown
}
