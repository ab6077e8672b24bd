import CairoCharts

/// The charts that are timed. `matplotlib_charts.py` draws the same ones from the same numbers.
enum Scene: String {
    case bars, lines, points, million

    static let size: CGSize = CGSize(width: 800, height: 500)
    static let spike: Int = 612_345

    var title: String {
        switch self {
        case .bars: "12 bars"
        case .lines: "Three 365-point lines"
        case .points: "100,000-point PointPlot"
        case .million: "Million-point LinePlot"
        }
    }

    func samples(seed: Int) -> [Sample] {
        switch self {
        case .bars:
            let months: [Substring] = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
            return (0..<12).map { Sample(x: 0, y: 20 + 80 * noise($0 + 12 * seed), name: String(months[$0])) }
        case .lines:
            return (0..<3 * 365).map { (index: Int) -> Sample in
                let (line, day): (Int, Int) = index.quotientAndRemainder(dividingBy: 365)
                let wave: Double = 20 * sin(Double(day) / 40 + Double(line))
                let y: Double = 40 + 30 * Double(line) + wave + 8 * noise(index + 3 * 365 * seed)
                return Sample(x: 1_735_689_600 + Double(day) * 86_400, y: y, name: ["North", "South", "West"][line])
            }
        case .points:
            return stride(from: 0, to: 400_000, by: 4).map { (index: Int) -> Sample in
                Sample(x: 50 * (noise(index) + noise(index + 1)), y: 50 * (noise(index + 2) + noise(index + 3)))
            }
        case .million:
            return (0..<1_000_000).map { (index: Int) -> Sample in
                let y: Double = 40 + 20 * sin(Double(index) / 60_000) + 10 * noise(index)
                return Sample(x: Double(index), y: index == Self.spike ? 100 : y)
            }
        }
    }
}

/// The same numbers in 0..<1 as the peer's.
func noise(_ index: Int) -> Double {
    abs(sin(Double(index) * 12.9898) * 43758.5453).truncatingRemainder(dividingBy: 1)
}

struct Sample: Sendable {
    let x: Double
    let y: Double
    var name: String = ""
}

struct SceneView: View {
    let scene: Scene
    let seed: Int
    let samples: [Sample]

    var body: some View {
        VStack(alignment: .leading) {
            Text("Store \(seed)").font(.headline)
            chart
        }
        .padding()
    }

    @ViewBuilder private var chart: some View {
        switch scene {
        case .bars:
            Chart(samples, id: \.name) { BarMark(x: .value("Month", $0.name), y: .value("Sales", $0.y)) }
        case .lines:
            Chart(samples, id: \.y) {
                LineMark(x: .value("Day", Date(timeIntervalSince1970: $0.x), unit: .day), y: .value("Sales", $0.y))
                    .foregroundStyle(by: .value("Region", $0.name))
            }
        case .points:
            Chart { PointPlot(samples, x: .value("x", \.x), y: .value("y", \.y)).symbolSize(4 * .pi).opacity(0.3) }
        case .million:
            Chart { LinePlot(samples, x: .value("x", \.x), y: .value("y", \.y)) }
        }
    }
}
