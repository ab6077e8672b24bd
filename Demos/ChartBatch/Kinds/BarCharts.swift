import CairoCharts

struct GroupedBars: View {
    let store: Store

    var body: some View {
        Chart(store.sales.suffix(16)) { sale in
            BarMark(x: .value("Month", sale.month, unit: .month), y: .value("Sales", sale.amount))
                .foregroundStyle(by: .value("Department", sale.department))
                .position(by: .value("Department", sale.department))
        }
        .chartXAxis {
            AxisMarks(values: .stride(by: .month)) {
                AxisGridLine()
                AxisTick()
                AxisValueLabel(format: .dateTime.month(.wide), centered: true)
            }
        }
    }
}

struct StackedBars: View {
    let store: Store

    var body: some View {
        Chart(store.sales) { sale in
            BarMark(x: .value("Month", sale.month, unit: .month), y: .value("Sales", sale.amount))
                .foregroundStyle(by: .value("Department", sale.department))
        }
    }
}

struct Gantt: View {
    private let tasks: [(name: String, team: String, days: Range<Int>)] = [
        ("Find a site", "Property", 0..<35), ("Sign the lease", "Property", 30..<50), ("Fit out", "Building", 50..<120),
        ("Hire", "People", 80..<125), ("Train", "People", 120..<145), ("Stock the shelves", "Building", 130..<150),
    ]

    var body: some View {
        Chart {
            ForEach(tasks, id: \.name) { task in
                BarMark(
                    xStart: .value("Start", Date.day(task.days.lowerBound)),
                    xEnd: .value("End", Date.day(task.days.upperBound)), y: .value("Task", task.name)
                )
                .foregroundStyle(by: .value("Team", task.team))
            }
            RuleMark(x: .value("Today", Date.day(98)))
                .foregroundStyle(.red)
                .lineStyle(StrokeStyle(lineWidth: 1, dash: [4, 3]))
                .annotation(position: .trailing, alignment: .top) { Text("Today").font(.caption).foregroundStyle(.red) }
        }
    }
}

struct Candlesticks: View {
    private struct Price {
        let day: Int
        let open: Double
        let close: Double
        let reach: Double
    }

    private var prices: [Price] {
        var generator: SeededGenerator = SeededGenerator(seed: 4)
        var close: Double = 142
        return (0..<30).map { day in
            let open: Double = close
            close += .random(in: -5...5.6, using: &generator)
            return Price(day: day, open: open, close: close, reach: .random(in: 0.5...3, using: &generator))
        }
    }

    var body: some View {
        Chart(prices, id: \.day) { price in
            let day: PlottableValue<Date> = .value("Day", .day(price.day), unit: .day)
            let low: Double = min(price.open, price.close) - price.reach
            let high: Double = max(price.open, price.close) + price.reach
            Plot {
                RuleMark(x: day, yStart: .value("Low", low), yEnd: .value("High", high))
                    .lineStyle(StrokeStyle(lineWidth: 1))
                RectangleMark(x: day, yStart: .value("Open", price.open), yEnd: .value("Close", price.close))
            }
            .foregroundStyle(price.close >= price.open ? Color.green : Color.red)
        }
        .chartYScale(domain: .automatic(includesZero: false))
        .chartYAxis { AxisMarks(format: .currency(code: "USD").precision(.fractionLength(0))) }
    }
}
