import CairoCharts

/// Kinds of chart that are timed at any number of rows. `matplotlib_charts.py` draws them from the same numbers.
enum Kind: String, CaseIterable {
    case heat, areas, series, dates, symbols, sectors, categories, annotations

    var title: String {
        switch self {
        case .heat: "Heat map"
        case .areas: "Five stacked areas"
        case .series: "Lines of 50 points"
        case .dates: "Hourly bars"
        case .symbols: "Line with symbols"
        case .sectors: "Sectors"
        case .categories: "Named bars"
        case .annotations: "Annotated points"
        }
    }

    /// As many rows as anyone would put in such a chart.
    var manyRows: Int { [.heat, .areas, .series].contains(self) ? 10_000 : 1_000 }

    /// Each seed has its own names, so that no label is left in a cache from the run before.
    func samples(count: Int, seed: Int) -> [Sample] {
        let run: Int =
            switch self {
            case .heat: Int(Double(count).squareRoot())
            case .areas: count / 5
            case .series: 50
            case .sectors, .categories, .annotations: 1
            case .dates, .symbols: count
            }
        let letter: Character = Array("abcdef")[seed]
        return (0..<count).map { Sample(x: Double($0 % run), y: 1 + 99 * noise($0), name: "Item \($0 / run)\(letter)") }
    }

    @ViewBuilder func chart(of samples: [Sample]) -> some View {
        switch self {
        case .heat:
            Chart(samples, id: \.y) {
                RectangleMark(
                    x: .value("x", $0.x..<$0.x + 1), y: .value("y", $0.name), width: .ratio(1), height: .ratio(1)
                )
                .foregroundStyle(by: .value("Heat", $0.y))
            }
        case .areas:
            Chart(samples, id: \.y) {
                AreaMark(x: .value("x", $0.x), y: .value("y", $0.y)).foregroundStyle(by: .value("Item", $0.name))
            }
        case .series:
            Chart(samples, id: \.y) {
                LineMark(x: .value("x", $0.x), y: .value("y", $0.y)).foregroundStyle(by: .value("Item", $0.name))
            }
        case .dates:
            Chart(samples, id: \.y) {
                BarMark(x: .value("x", Date(timeIntervalSince1970: $0.x * 3_600), unit: .hour), y: .value("y", $0.y))
            }
        case .symbols:
            Chart(samples, id: \.y) {
                LineMark(x: .value("x", $0.x), y: .value("y", $0.y)).symbol(by: .value("Item", $0.name))
            }
        case .sectors:
            Chart(samples, id: \.y) {
                SectorMark(angle: .value("y", $0.y), innerRadius: .ratio(0.6))
                    .foregroundStyle(by: .value("Item", $0.name))
            }
        case .categories:
            Chart(samples, id: \.y) { BarMark(x: .value("x", $0.name), y: .value("y", $0.y)) }
        case .annotations:
            Chart(samples.indices, id: \.self) { (index: Int) in
                PointMark(x: .value("x", index), y: .value("y", samples[index].y))
                    .annotation { Text(samples[index].name).font(.caption2) }
            }
        }
    }
}
