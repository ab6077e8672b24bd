import Foundation

/// What the `chart…` modifiers around a chart ask of it. They hand it down through the environment.
struct ChartSettings {
    var axes: AxisPair<AxisSettings> = AxisPair { _ in AxisSettings() }
    var secondaryAxis: AxisSettings = AxisSettings(marks: [AxisMarks { AxisValueLabel() }])
    var sharing: ChartSharing?
    var foregroundScale: StyleScale<AnyShapeStyle> = StyleScale()
    /// The foreground scale's range, if it is made of colours, which can be blended.
    var foregroundColors: [Color]?
    var foregroundGradient: Gradient?
    /// The value that takes the middle of the gradient.
    var foregroundCenter: Double?
    var symbolScale: StyleScale<AnyChartSymbolShape> = StyleScale()
    var sizeScale: StyleScale<CGFloat> = StyleScale()
    var lineStyleScale: StyleScale<StrokeStyle> = StyleScale()
    var legendVisibility: Visibility = .automatic
    var legend: Accessory = Accessory()
    var plotStyle: ((ChartPlotContent) -> any View)?
    /// Innermost first.
    var overlays: [ProxyView] = []
    var backgrounds: [ProxyView] = []

    /// Replaces each domain that has a `modifyInferredDomain` closure with its result, and says if there was one.
    mutating func editInferredDomains(of marks: MarkCollector) -> Bool {
        var isEdited: Bool = false
        func edit(_ domain: inout DomainSettings, _ inferred: (DomainSettings) -> [Datum]) {
            guard let change: ([Datum]) -> [Datum] = domain.edit else { return }
            domain.values = change(inferred(domain))
            isEdited = true
        }
        func values(_ channel: Channel, _ extent: DataExtent, includesZero: Bool?) -> [Datum] {
            guard channel.kind != .category else { return channel.categories.map(Datum.category) }
            var extent: DataExtent = extent
            if channel.kind == .number && includesZero ?? true { extent.includeBaseline(0) }
            return [extent.range?.lowerBound, extent.range?.upperBound].compactMap { $0.flatMap(channel.datum(at:)) }
        }
        for axis: Axis in Axis.allCases {
            edit(&axes[axis].domain) {
                values(marks.channels[axis], marks.extents[axis], includesZero: $0.includesZero)
            }
        }
        edit(&secondaryAxis.domain) {
            values(marks.secondaryChannel, marks.secondaryExtent, includesZero: $0.includesZero)
        }
        edit(&foregroundScale.domain) {
            values(marks.foreground, marks.foregroundExtent, includesZero: $0.includesZero ?? false)
        }
        edit(&sizeScale.domain) { values(marks.size, marks.sizeExtent, includesZero: $0.includesZero) }
        edit(&symbolScale.domain) { _ in marks.symbols.keys }
        edit(&lineStyleScale.domain) { _ in marks.lineStyles.keys }
        return isEdited
    }
}

struct AxisSettings {
    var domain: DomainSettings = DomainSettings()
    var range: PlotDimensionScaleRange = PlotDimensionScaleRange()
    var type: ScaleType = .linear
    var visibility: Visibility = .automatic
    var marks: [AxisMarks] = [AxisMarks()]
    var titles: [Accessory] = []
    var style: ((ChartAxisContent) -> any View)?
    /// The window onto a scrolling chart.
    var visibleLength: Double?
    var scrollPosition: Datum?
}

/// A scale from values to a style: the range's styles in order, or a function's.
struct StyleScale<Style> {
    var domain: DomainSettings = DomainSettings()
    var range: [Style]?
    var mapping: ((Datum) -> Style?)?
    var type: ScaleType = .linear

    /// The range, unless it is empty.
    var listedStyles: [Style]? { range?.isEmpty == false ? range : nil }
    var hasOwnStyles: Bool { listedStyles != nil || mapping != nil }

    /// Sorts a domain of numbers or dates that pairs off with the range, keeping the pairs. Returns the new order.
    @discardableResult
    mutating func sortPairs() -> [Int]? {
        guard let values: [Datum] = domain.values, let styles: [Style] = range, values.count == styles.count else {
            return nil
        }
        let order: [Int] = values.indices.sorted { values[$0].magnitude ?? 0 < values[$1].magnitude ?? 0 }
        (domain.values, range) = (order.map { values[$0] }, order.map { styles[$0] })
        return order
    }
}

/// A legend or axis title.
struct Accessory {
    var position: AnnotationPosition = .automatic
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: (any View)?
}

/// An overlay or background.
struct ProxyView {
    let alignment: Alignment
    let content: (ChartProxy) -> any View
}

extension EnvironmentValues {
    private struct SettingsKey: EnvironmentKey {
        static var defaultValue: ChartSettings { ChartSettings() }
    }

    var chartSettings: ChartSettings {
        get { self[SettingsKey.self] }
        set { self[SettingsKey.self] = newValue }
    }

    /// The calendar in the environment's time zone.
    var chartCalendar: Calendar {
        var zoned: Calendar = calendar
        if zoned.timeZone != timeZone { zoned.timeZone = timeZone }
        return zoned
    }
}

extension View {
    func chartSettings(_ change: @escaping (inout ChartSettings) -> Void) -> some View {
        transformEnvironment(\.chartSettings, transform: change)
    }
}
