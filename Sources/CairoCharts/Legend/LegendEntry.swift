import Foundation

/// What one line of a legend shows.
struct LegendEntry {
    let title: String
    var foreground: AnyShapeStyle
    var symbol: AnyChartSymbolShape = .disc
    var size: CGSize = ChartLook.symbolSize
    /// A piece of line takes the symbol's place.
    var lineStyle: StrokeStyle?

    var swatchSize: CGSize { lineStyle == nil ? size : CGSize(width: 22, height: size.height) }

    /// An entry for each distinct value. One that is plotted to several properties shows them all.
    static func entries(of model: ChartModel, scales: StyleScales, locale: Locale) -> [LegendEntry] {
        let marks: MarkCollector = model.marks
        var keys: KeyChannel = KeyChannel()
        var entries: [LegendEntry] = []
        let plain: AnyShapeStyle =
            scales.foregrounds.isEmpty ? scales.standardForeground : AnyShapeStyle(ChartLook.fallbackColor)
        func merge(_ data: [Datum], change: (inout LegendEntry, Int) -> Void) {
            for (index, (datum, title)) in zip(data, titles(of: data, calendar: marks.calendar, locale: locale))
                .enumerated()
            {
                let place: Int = keys.encode(datum)
                if place == entries.count { entries.append(LegendEntry(title: title, foreground: plain)) }
                change(&entries[place], index)
            }
        }
        merge(marks.foreground.categories.map(Datum.category)) { $0.foreground = scales.foregrounds[$1] }
        merge(marks.symbols.keys) { $0.symbol = scales.symbols[$1] }
        merge(marks.lineStyles.keys) { $0.lineStyle = scales.lineStyles[$1] }
        merge(marks.size.categories.map(Datum.category)) { $0.size = scales.symbolSize(at: Double($1)) }
        if let shares: ShareScale = scales.sizeShares, marks.sizeExtent.range != nil {
            let codes: [Double] = samples(
                of: shares, kind: marks.size.kind, type: model.settings.sizeScale.type, count: 5
            )
            .filter { scales.symbolSize(at: $0).width > 0 }
            merge(codes.compactMap(marks.size.datum(at:))) { $0.size = scales.symbolSize(at: codes[$1]) }
        }
        return entries
    }

    /// Round values on a continuous scale.
    static func samples(of shares: ShareScale, kind: Channel.Kind?, type: ScaleType, count: Int) -> [Double] {
        let range: ClosedRange<Double> = shares.domain
        guard range.length > 0 else { return [range.lowerBound] }
        guard kind == .number else { return [range.lowerBound, range.upperBound] }
        let wishes: NumberTicks.Wishes = NumberTicks.Wishes(
            count: count, roundsLowerBound: false, roundsUpperBound: false)
        return (type == .log ? NumberTicks.logarithmic(over: range, wishes) : .linear(over: range, wishes)).values
    }

    static func titles(of data: [Datum], calendar: CalendarIntervals, locale: Locale) -> [String] {
        let codes: [Double] = data.compactMap(\.magnitude)
        guard codes.count == data.count, let range: ClosedRange<Double> = DataExtent(codes).range else {
            return data.map(\.name)
        }
        guard case .date = data[0] else {
            let spansMagnitudes: Bool = range.lowerBound > 0 && range.upperBound >= 100 * range.lowerBound
            return TickLabels.numbers(codes, sharesDecimals: !spansMagnitudes, locale: locale)
        }
        let ticks: DateTicks = DateTicks(
            domain: range, values: codes, unit: TickLabels.unit(of: codes, in: calendar), count: 1)
        return TickLabels.dates(ticks, in: calendar, locale: locale)
    }

    func drawSwatch(in frame: CGRect, in context: GraphicsContext) {
        guard let lineStyle else {
            symbol.figure(in: frame)?.draw(with: .style(foreground), in: context)
            return
        }
        var holes: Path?
        if !symbol.isCircle || symbol.border != nil {
            let middle: CGRect = frame.aligning(size, to: .center)
            symbol.figure(in: middle)?.draw(with: .style(foreground), in: context)
            holes = symbol.outline(seemingToFill: middle)
        }
        var path: Path = Path()
        path.addLines([CGPoint(x: frame.minX + 1, y: frame.midY), CGPoint(x: frame.maxX - 1, y: frame.midY)])
        Figure(path: path, stroke: lineStyle, holes: holes).draw(with: .style(foreground), in: context)
    }
}
