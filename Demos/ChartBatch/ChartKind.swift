import CairoCharts

/// The pages of the sampler. A raw value names the page's picture in the manual.
enum ChartKind: String, CaseIterable, Sendable, View {
    case groupedBars = "grouped-bars"
    case stackedBars = "stacked-bars"
    case lines = "lines-over-dates"
    case rangeBand = "range-band"
    case stackedAreas = "stacked-areas"
    case scatter
    case heatMap = "heat-map"
    case donut
    case gantt
    case candlesticks
    case logAxis = "log-axis"
    case dashboard

    var body: some View {
        if self == .dashboard {
            chart
        } else {
            VStack(alignment: .leading, spacing: 12) {
                Text(rawValue.prefix(1).uppercased() + rawValue.dropFirst().replacing("-", with: " ")).font(.headline)
                chart
            }
            .padding()
        }
    }

    @ViewBuilder private var chart: some View {
        let store: Store = Store(number: 1)
        switch self {
        case .groupedBars: GroupedBars(store: store)
        case .stackedBars: StackedBars(store: store)
        case .lines: LinesOverDates()
        case .rangeBand: RangeBand()
        case .stackedAreas: StackedAreas(store: store)
        case .scatter: Scatter()
        case .heatMap: HeatMap()
        case .donut: Donut(store: store)
        case .gantt: Gantt()
        case .candlesticks: Candlesticks()
        case .logAxis: LogAxis()
        case .dashboard: StoreReport(store: store)
        }
    }
}
