import CairoCharts

struct LinesOverDates: View {
    var body: some View {
        Chart([3, 5, 8].map(Store.init(number:)), id: \.name) { store in
            ForEach(store.days) { day in
                LineMark(x: .value("Day", day.date, unit: .day), y: .value("Visitors", day.visitors))
            }
            .foregroundStyle(by: .value("Store", store.name))
            .lineStyle(StrokeStyle(lineWidth: 1.25, lineJoin: .round))
        }
        .chartYAxisLabel("Visitors a day")
    }
}

struct RangeBand: View {
    private let means: [Double] = [4, 5, 8, 11, 15, 18, 21, 20, 17, 12, 8, 5]

    var body: some View {
        Chart(0..<12, id: \.self) { month in
            let date: PlottableValue<Date> = .value("Month", .day(month * 30 + 15), unit: .month)
            let spread: Double = 2.5 + means[month] / 6
            AreaMark(x: date, yStart: .value("Low", means[month] - spread), yEnd: .value("High", means[month] + spread))
                .foregroundStyle(.orange.opacity(0.25))
                .interpolationMethod(.catmullRom)
            LineMark(x: date, y: .value("Mean", means[month]))
                .foregroundStyle(.orange)
                .interpolationMethod(.catmullRom)
                .symbol(.circle.strokeBorder(lineWidth: 2))
        }
        .chartXAxis {
            AxisMarks(values: .stride(by: .month)) {
                AxisGridLine()
                AxisValueLabel(format: .dateTime.month(.narrow), centered: true)
            }
        }
        .chartYAxisLabel("°C")
    }
}

struct StackedAreas: View {
    let store: Store

    var body: some View {
        Chart(store.sales) { sale in
            AreaMark(x: .value("Month", sale.month), y: .value("Sales", sale.amount))
                .foregroundStyle(by: .value("Department", sale.department))
                .interpolationMethod(.monotone)
        }
        .chartYAxis { AxisMarks(format: FloatingPointFormatStyle<Double>().notation(.compactName)) }
    }
}

struct LogAxis: View {
    private let sorts: [(name: String, steps: (Double) -> Double)] = [
        ("Insertion sort", { $0 * $0 / 4 }), ("Merge sort", { $0 * log2($0) }), ("Radix sort", { 4 * $0 }),
    ]

    var body: some View {
        Chart(sorts, id: \.name) { sort in
            ForEach([10.0, 30, 100, 300, 1_000, 3_000], id: \.self) { count in
                LineMark(x: .value("Items", count), y: .value("Steps", sort.steps(count)))
            }
            .foregroundStyle(by: .value("Sort", sort.name))
            .symbol(by: .value("Sort", sort.name))
        }
        .chartXScale(domain: 8...4_000, type: .log)
        .chartYScale(type: .log)
        .chartXAxisLabel("Items")
        .chartYAxisLabel("Steps")
    }
}
