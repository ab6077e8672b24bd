import CairoCharts

struct Scatter: View {
    private struct Basket {
        let kind: String
        let minutes: Double
        let spent: Double
    }

    private var baskets: [Basket] {
        var generator: SeededGenerator = SeededGenerator(seed: 1)
        func scatter() -> Double { .random(in: -1...1, using: &generator) + .random(in: -1...1, using: &generator) }
        let kinds: [(String, Double, Double)] = [("Lunch", 9, 1.6), ("Top-up", 22, 2.1), ("Weekly shop", 42, 2.6)]
        return kinds.flatMap { kind, typical, rate in
            (0..<50).map { _ in
                let minutes: Double = typical * (1 + scatter() / 4)
                return Basket(kind: kind, minutes: minutes, spent: minutes * rate * (1 + scatter() / 5))
            }
        }
    }

    var body: some View {
        Chart {
            PointPlot(baskets, x: .value("Minutes", \.minutes), y: .value("Spent", \.spent))
                .foregroundStyle(by: .value("Kind", \.kind))
                .symbol(by: .value("Kind", \.kind))
                .symbolSize(30)
        }
        .chartXAxisLabel("Minutes in the store")
        .chartYAxisLabel("Dollars spent")
    }
}

struct HeatMap: View {
    private let days: [String] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

    private func queue(day: Int, hour: Int) -> Double {
        func rush(at peak: Double, width: Double) -> Double { exp(-pow((Double(hour) - peak) / width, 2)) }
        guard day < 5 else { return 1 + (day == 5 ? 11 : 7) * rush(at: 13, width: 3.5) }
        return 1 + 5 * rush(at: 12.5, width: 1.2) + (6 + Double(day)) * rush(at: 17.5, width: 1.6)
    }

    var body: some View {
        Chart(0..<7, id: \.self) { day in
            ForEach(8..<21) { hour in
                RectangleMark(
                    x: .value("Hour", "\(hour)"), y: .value("Day", days[day]), width: .inset(1), height: .inset(1)
                )
                .foregroundStyle(by: .value("Queue", queue(day: day, hour: hour)))
            }
        }
        .chartXAxis { AxisMarks { AxisValueLabel() } }
        .chartYAxis { AxisMarks(preset: .extended) { AxisValueLabel() } }
    }
}

struct Donut: View {
    let store: Store

    var body: some View {
        Chart(Store.departments, id: \.self) { department in
            SectorMark(
                angle: .value("Sales", store.total(of: department)), innerRadius: .ratio(0.62), angularInset: 1.5
            )
            .cornerRadius(4)
            .foregroundStyle(by: .value("Department", department))
        }
        .chartLegend(alignment: .center)
        .chartBackground { proxy in
            GeometryReader { geometry in
                let plot: CGRect = geometry[proxy.plotAreaFrame]
                VStack {
                    Text("Grocery").font(.callout).foregroundStyle(.secondary)
                    Text(store.total(of: "Grocery") / store.total, format: .percent.precision(.fractionLength(0)))
                        .font(.title2.bold())
                }
                .position(x: plot.midX, y: plot.midY)
            }
        }
    }
}
