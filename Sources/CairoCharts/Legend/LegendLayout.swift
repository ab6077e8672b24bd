import Foundation

/// A legend's colour strip and entries, arranged from its top left corner.
struct LegendLayout {
    private static let stripSize: CGSize = CGSize(width: 120, height: 12)
    private static let columnGap: CGFloat = 8
    private static let rowGap: CGFloat = 2

    private(set) var size: CGSize = .zero
    private(set) var labels: [ChartLabel] = []
    private(set) var warning: String?
    private var swatches: [(entry: LegendEntry, frame: CGRect)] = []
    private var strip: [AnyShapeStyle] = []
    /// Where the chart's margins put the corner.
    var origin: CGPoint = .zero

    /// Fits the legend into `room`, in one column if `isColumn`. Entries that do not fit are counted in a last one.
    init(_ model: ChartModel, scales: StyleScales, room: CGSize, isColumn: Bool, children: ChildViews) {
        let locale: Locale = children.environment.locale
        if let shares: ShareScale = scales.foregroundShares, model.marks.foregroundExtent.range != nil {
            addStrip(shares, of: model, scales: scales, children: children)
        }
        let entries: [LegendEntry] = LegendEntry.entries(of: model, scales: scales, locale: locale)
        guard !entries.isEmpty else { return }
        let top: CGFloat = size.height > 0 ? size.height + Self.rowGap : 0
        addEntries(
            entries, top: top, room: CGSize(width: room.width, height: room.height - top), isColumn: isColumn,
            children: children)
    }

    func draw(in context: GraphicsContext) {
        var context: GraphicsContext = context
        context.translateBy(x: origin.x.rounded(), y: origin.y.rounded())
        let step: CGFloat = Self.stripSize.width / CGFloat(max(1, strip.count))
        for (index, style) in strip.enumerated() {
            // Each step reaches under the next, so that no seam shows between them.
            let width: CGFloat = index == strip.count - 1 ? step : step * 1.5
            context.fill(
                Path(CGRect(x: CGFloat(index) * step, y: 0, width: width, height: Self.stripSize.height)),
                with: .style(style))
        }
        for (entry, frame) in swatches { entry.drawSwatch(in: frame, in: context) }
        for label: ChartLabel in labels { label.draw(in: context) }
    }

    private mutating func addStrip(
        _ shares: ShareScale, of model: ChartModel, scales: StyleScales, children: ChildViews
    ) {
        let type: ScaleType = model.settings.foregroundScale.type
        let channel: Channel = model.marks.foreground
        let ruler: ContinuousScale = ContinuousScale(
            domain: shares.domain, from: 0, to: Self.stripSize.width, type: type)
        strip = stride(from: 1.0, to: Double(Self.stripSize.width), by: 2).map {
            scales.foreground(at: ruler.value(at: $0)) ?? AnyShapeStyle(Color.clear)
        }
        size = Self.stripSize
        let codes: [Double] = LegendEntry.samples(of: shares, kind: channel.kind, type: type, count: 3)
        let titles: [String] = LegendEntry.titles(
            of: codes.compactMap(channel.datum(at:)), calendar: model.marks.calendar,
            locale: children.environment.locale)
        for (code, title) in zip(codes, titles) {
            var label: ChartLabel = ChartLabel(caption: Text(verbatim: title), children: children)
            let centered: CGFloat = CGFloat(ruler.position(of: code)) - label.size.width / 2
            let x: CGFloat = max(0, min(centered, Self.stripSize.width - label.size.width))
            guard x >= (labels.last?.frame.maxX ?? -4) + 4 else { continue }
            label.place(at: CGPoint(x: x, y: Self.stripSize.height + Self.rowGap))
            add(label)
        }
    }

    private mutating func addEntries(
        _ entries: [LegendEntry], top: CGFloat, room: CGSize, isColumn: Bool, children: ChildViews
    ) {
        typealias Cell = (entry: LegendEntry?, label: ChartLabel)
        func indent(_ entry: LegendEntry?) -> CGFloat { entry.map { $0.swatchSize.width + ChartLook.labelGap } ?? 0 }
        func cell(_ entry: LegendEntry?, _ title: String) -> Cell {
            var label: ChartLabel = ChartLabel(caption: Text(verbatim: title), children: children)
            label.limit(
                width: (isColumn || entries.count == 1 ? room.width : (room.width - Self.columnGap) / 2)
                    - indent(entry), height: 0)
            return (entry, label)
        }
        func widths(of cells: [Cell], columns: Int) -> [CGFloat] {
            var widths: [CGFloat] = Array(repeating: 0, count: columns)
            for (index, cell) in cells.enumerated() {
                widths[index % columns] = max(
                    widths[index % columns], indent(cell.entry) + cell.label.size.width + Self.columnGap)
            }
            return widths
        }
        // There are no more columns than entries fit in the first row, so the rest need not be measured.
        var (columns, used): (Int, CGFloat) = (0, -Self.columnGap)
        for entry: LegendEntry in entries.prefix(isColumn ? 1 : 1_000) where used <= room.width {
            used += indent(entry) + cell(entry, entry.title).label.size.width + Self.columnGap
            columns += 1
        }
        let most: Int = columns * Int((room.height / 10 + 1).limited(to: 1...1_000))
        var cells: [Cell] = entries.prefix(most).map { cell($0, $0.title) }
        let rowHeight: CGFloat = cells.map { max($0.label.size.height, $0.entry?.size.height ?? 0) }.max() ?? 0
        let rows: Int = Int(((room.height + Self.rowGap) / (rowHeight + Self.rowGap)).limited(to: 1...1_000))
        var shown: [Cell] = cells
        while true {
            shown = Array(cells.prefix(rows * columns))
            if shown.count < entries.count {
                shown[shown.count - 1] = cell(nil, "+\(entries.count - shown.count + 1) more")
            }
            if columns == 1 || widths(of: shown, columns: columns).reduce(0, +) - Self.columnGap <= room.width { break }
            columns -= 1
        }
        if shown.count < entries.count {
            warning = "the chart's legend has room for \(shown.count - 1) of its \(entries.count) entries"
        }
        cells = shown

        let columnWidths: [CGFloat] = widths(of: cells, columns: columns)
        for (index, (entry, label)) in cells.enumerated() {
            let x: CGFloat = columnWidths.prefix(index % columns).reduce(0, +)
            let row: CGRect = CGRect(
                x: x, y: top + CGFloat(index / columns) * (rowHeight + Self.rowGap), width: 0, height: rowHeight)
            if let entry { swatches.append((entry, row.aligning(entry.swatchSize, to: .leading))) }
            var placed: ChartLabel = label
            placed.place(at: row.offsetBy(dx: indent(entry), dy: 0).aligning(label.size, to: .leading).origin)
            add(placed)
            size.height = max(size.height, row.maxY)
        }
    }

    private mutating func add(_ label: ChartLabel) {
        labels.append(label)
        size = CGSize(width: max(size.width, label.frame.maxX), height: max(size.height, label.frame.maxY))
    }
}
