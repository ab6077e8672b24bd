import CairoCharts

/// One store's page: a headline figure and three charts.
struct StoreReport: View {
    let store: Store

    var body: some View {
        VStack(alignment: .leading, spacing: 20) {
            HStack(alignment: .firstTextBaseline) {
                Text(store.name).font(.title2.bold())
                Spacer()
                Text(store.total, format: .currency(code: "USD").precision(.fractionLength(0)))
                    .font(.title3)
                    .foregroundStyle(.secondary)
            }
            HStack(spacing: 28) {
                StackedBars(store: store)
                Donut(store: store).chartLegend(.hidden).frame(width: 200)
            }
            visitors.frame(height: 140)
        }
        .padding(24)
    }

    private var visitors: some View {
        Chart(store.days) { day in
            AreaMark(x: .value("Day", day.date, unit: .day), y: .value("Visitors", day.visitors))
                .foregroundStyle(
                    .linearGradient(colors: [.blue.opacity(0.3), .clear], startPoint: .top, endPoint: .bottom))
            LineMark(x: .value("Day", day.date, unit: .day), y: .value("Visitors", day.visitors))
                .lineStyle(StrokeStyle(lineWidth: 1.5, lineJoin: .round))
        }
        .chartYAxisLabel("Visitors a day")
    }
}
