import Testing

@testable import CairoCharts

/// A chart rendered to pixels, with the layout that drew it.
struct Rendered {
    let bitmap: Bitmap
    let layout: ChartLayout
    let warnings: [String]

    /// `modify` applies view modifiers to the chart.
    init(
        width: CGFloat = 300, height: CGFloat = 200, dark: Bool = false,
        @ChartContentBuilder _ content: () -> some ChartContent, modify: (AnyView) -> any View = { $0 }
    ) throws {
        var seen: ChartLayout?
        let chart: AnyView = AnyView(Spy(chart: ChartView(content: content())) { seen = $0 })
        let renderer: ImageRenderer<AnyView> = ImageRenderer(
            content: AnyView(modify(chart)), size: CGSize(width: width, height: height))
        renderer.isOpaque = true
        renderer.colorScheme = dark ? .dark : .light
        bitmap = try renderer.bitmap()
        warnings = renderer.warnings.map(\.message)
        layout = try #require(seen)
    }

    var plot: CGRect { layout.plot.frame }

    func domain(_ axis: Axis) -> ClosedRange<Double>? { layout.plot.axes[axis]?.domain.domain }
    func ticks(_ axis: Axis) -> [AxisDomain.Tick] { layout.plot.axes[axis]?.domain.ticks.first ?? [] }
    func labels(_ axis: Axis) -> [ChartLabel] { layout.plot.axes[axis]?.labels ?? [] }

    /// The labels that were drawn, from left to right or top to bottom.
    func texts(_ axis: Axis) -> [String] {
        labels(axis).compactMap(\.string).map { $0.replacing("\u{202F}", with: " ") }
    }

    var legendTexts: [String] { layout.legend?.labels.compactMap(\.string) ?? [] }

    /// The colour at shares of the plot's width and of its height, measured from the bottom left.
    func color(_ x: Double, _ y: Double) -> UInt32 {
        color(at: CGPoint(x: plot.minX + plot.width * x, y: plot.maxY - plot.height * y))
    }

    func color(at point: CGPoint) -> UInt32 { bitmap.color(x: Int(point.x), y: Int(point.y)) }
    func runs(of wanted: UInt32, y: CGFloat) -> [Range<Int>] { bitmap.runs(of: wanted, y: Int(y)) }
    func runs(of wanted: UInt32, x: CGFloat) -> [Range<Int>] { bitmap.runs(of: wanted, x: Int(x)) }

    /// Whether any pixel is clearly blue, as marks are and grey axes are not.
    func hasBlue(in area: CGRect? = nil) -> Bool {
        let box: CGRect = (area ?? .infinite).intersection(
            CGRect(x: 0, y: 0, width: bitmap.width, height: bitmap.height))
        return (Int(box.minY)..<Int(box.maxY)).contains { y in
            (Int(box.minX)..<Int(box.maxX)).contains { Int(bitmap[$0, y].blue) - Int(bitmap[$0, y].red) > 60 }
        }
    }

    private struct Spy: ArrangedView {
        let chart: ChartView
        let report: (ChartLayout) -> Void

        func arrange(in size: CGSize, children: ChildViews) throws -> ChartLayout {
            let layout: ChartLayout = try chart.arrange(in: size, children: children)
            report(layout)
            return layout
        }

        func draw(_ layout: ChartLayout, in context: inout GraphicsContext, size: CGSize) {
            chart.draw(layout, in: &context, size: size)
        }
    }
}

extension Bitmap {
    func color(x: Int, y: Int) -> UInt32 {
        let pixel: Pixel = self[x, y]
        return UInt32(pixel.red) << 16 | UInt32(pixel.green) << 8 | UInt32(pixel.blue)
    }

    /// The runs of a colour along one row.
    func runs(of wanted: UInt32, y: Int) -> [Range<Int>] { (0..<width).split { color(x: $0, y: y) != wanted } }

    /// The runs of a colour down one column.
    func runs(of wanted: UInt32, x: Int) -> [Range<Int>] { (0..<height).split { color(x: x, y: $0) != wanted } }
}

extension UInt32 {
    static let white: UInt32 = 0xFFFFFF
    static let blue: UInt32 = 0x007AFF
    static let green: UInt32 = 0x34C759
    static let orange: UInt32 = 0xFF9500
    static let red: UInt32 = 0xFF3B30
}

func model(@ChartContentBuilder _ content: () -> some ChartContent) throws -> ChartModel {
    try ChartModel(content(), settings: ChartSettings(), calendar: calendar("UTC"))
}

/// A line through the values, at x = 0, 1, 2 and so on.
func line(_ values: [Double]) -> some ChartContent {
    ForEach(values.indices, id: \.self) { LineMark(x: .value("x", $0), y: .value("y", values[$0])) }
}

/// A bar for each value, in the categories "0", "1", "2" and so on.
func bars(_ values: [Double]) -> some ChartContent {
    ForEach(values.indices, id: \.self) { BarMark(x: .value("x", "\($0)"), y: .value("y", values[$0])) }
}

/// One stack of bars, each in its own colour.
func stack(_ values: [Double], _ method: MarkStackingMethod = .standard) -> some ChartContent {
    ForEach(values.indices, id: \.self) {
        BarMark(x: .value("x", "all"), y: .value("y", values[$0]), stacking: method).foregroundStyle(
            by: .value("part", "\($0)"))
    }
}

func pie(_ values: [Double]) -> some ChartContent {
    ForEach(values.indices, id: \.self) {
        SectorMark(angle: .value("size", values[$0])).foregroundStyle(by: .value("part", "\($0)"))
    }
}

func calendar(_ zone: String) -> Calendar {
    var calendar: Calendar = Calendar(identifier: .gregorian)
    calendar.locale = Locale(identifier: "en_US")
    calendar.timeZone = TimeZone(identifier: zone)!
    return calendar
}

/// A day in UTC, or a time with its offset.
func date(_ text: String) -> Date {
    try! Date(text.contains("T") ? text : text + "T00:00:00Z", strategy: .iso8601)
}

func time(_ text: String) -> Double { date(text).timeIntervalSinceReferenceDate }
