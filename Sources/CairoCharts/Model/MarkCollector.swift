import Foundation

typealias MarkCollector = _MarkCollector

/// Gathers a chart's marks and encodes their values. It is public only because a protocol names it.
public struct _MarkCollector {
    var channels: AxisPair<Channel>
    var extents: AxisPair<DataExtent> = AxisPair { _ in DataExtent() }
    /// The second y axis. It changes places with the first while its marks are collected.
    var secondaryChannel: Channel
    var secondaryExtent: DataExtent = DataExtent()
    private(set) var isOnSecondaryAxis: Bool = false
    var angle: Channel = Channel()
    var foreground: Channel
    var foregroundExtent: DataExtent = DataExtent()
    var foregroundLabel: ValueLabel?
    var size: Channel
    var sizeExtent: DataExtent = DataExtent()
    var symbols: KeyChannel
    var lineStyles: KeyChannel
    var positions: KeyChannel = KeyChannel()
    var seriesNames: KeyChannel = KeyChannel()

    var list: MarkList = MarkList()
    var masks: [MarkList] = []
    private(set) var styles: [MarkStyle] = []
    /// Where to sample functions that have no domain of their own.
    let functionDomain: ClosedRange<Double>?
    /// Whether such a function had to be left out for want of one.
    var needsFunctionDomain: Bool = false
    /// Whether some collection had no rows.
    var hasEmptyData: Bool = false
    var plotCount: Int = 0
    /// The plot whose marks are being added, or zero.
    var currentPlot: Int = 0

    let calendar: CalendarIntervals
    private var otherCalendar: CalendarIntervals?
    var keys: MarkKeys = MarkKeys()
    /// The id of the content being collected.
    var id: MarkID = MarkID()
    private(set) var style: MarkStyle = MarkStyle()
    private var styleIndex: Int?

    init(settings: ChartSettings, calendar: CalendarIntervals, functionDomain: ClosedRange<Double>?) {
        channels = AxisPair { Channel(domain: settings.axes[$0].domain.values ?? []) }
        secondaryChannel = Channel(domain: settings.secondaryAxis.domain.values ?? [])
        foreground = Channel(domain: settings.foregroundScale.domain.values ?? [])
        size = Channel(domain: settings.sizeScale.domain.values ?? [])
        symbols = KeyChannel(domain: settings.symbolScale.domain.values ?? [])
        lineStyles = KeyChannel(domain: settings.lineStyleScale.domain.values ?? [])
        self.calendar = calendar
        self.functionDomain = functionDomain
    }

    // MARK: Modifiers

    mutating func withStyle(_ change: (inout MarkStyle) -> Void, collect: (inout MarkCollector) -> Void) {
        let outer: (MarkStyle, Int?) = (style, styleIndex)
        change(&style)
        styleIndex = nil
        collect(&self)
        (style, styleIndex) = outer
    }

    mutating func withKey(_ role: KeyRole, _ value: PlotValue, collect: (inout MarkCollector) -> Void) {
        let outer: MarkKeys = keys
        let code: Double = encode(value, as: role)
        keys.set(role, to: code)
        withoutConstant(for: role, collect: collect)
        keys = outer
    }

    /// The modifier nearest to a mark wins, so a plotted value removes a constant that was set further out.
    mutating func withoutConstant(for role: KeyRole, collect: (inout MarkCollector) -> Void) {
        switch role {
        case .foreground where style.foreground != nil: withStyle({ $0.foreground = nil }, collect: collect)
        case .size where style.symbolSize != nil: withStyle({ $0.symbolSize = nil }, collect: collect)
        case .symbol where style.symbol != nil: withStyle({ $0.symbol = nil }, collect: collect)
        case .lineStyle where style.lineStyle != nil: withStyle({ $0.lineStyle = nil }, collect: collect)
        default: collect(&self)
        }
    }

    mutating func onSecondaryAxis(collect: (inout MarkCollector) -> Void) {
        guard !isOnSecondaryAxis else { return collect(&self) }
        exchangeYAxes()
        collect(&self)
        exchangeYAxes()
    }

    mutating func exchangeYAxes() {
        swap(&channels.y, &secondaryChannel)
        swap(&extents.y, &secondaryExtent)
        isOnSecondaryAxis.toggle()
    }

    /// Gives stacked bars and areas their final spans, and widens the extents to hold them.
    mutating func stack() {
        for _ in 0..<2 {
            if !isOnSecondaryAxis || channels.y.kind != nil {
                list.stack(secondary: isOnSecondaryAxis, styles: styles, extents: &extents)
                for index: Int in masks.indices {
                    masks[index].stack(secondary: isOnSecondaryAxis, styles: styles, extents: &extents)
                }
            }
            exchangeYAxes()
        }
        list.numberLayers()
    }

    mutating func addMask(_ content: some ChartContent) -> Int {
        var outer: (list: MarkList, keys: MarkKeys) = (MarkList(), keys)
        swap(&list, &outer.list)
        keys = MarkKeys()
        withStyle({ $0 = MarkStyle() }, collect: { content._collect(into: &$0) })
        masks.append(list)
        (list, keys) = outer
        return masks.count - 1
    }

    // MARK: Marks

    mutating func add(_ description: MarkDescription) {
        var mark: Mark = Mark(form: description.form, x: .whole, y: .whole, keys: keys, style: 0, id: id)
        mark.isSecondary = isOnSecondaryAxis && !description.y.isOnScreen
        if mark.form.kind == .sector {
            if case .at(let value) = description.x { mark.x = sectorSpan(of: value) }
        } else {
            mark.x = span(of: description.x, along: .horizontal)
            mark.y = span(of: description.y, along: .vertical)
            orient(&mark)
            include(mark.x, along: .horizontal)
            include(mark.y, along: .vertical)
        }
        if mark.form.kind == .line || mark.form.kind == .area {
            extendSeries(with: mark, name: description.series.map { seriesNames.encode(datum(of: $0)) })
        } else {
            mark.style = currentStyleIndex()
            list.items.append(.mark(list.marks.count))
            list.marks.append(mark)
        }
    }

    mutating func currentStyleIndex() -> Int {
        if let styleIndex { return styleIndex }
        styles.append(style)
        styleIndex = styles.count - 1
        return styles.count - 1
    }

    var hasSymbolsOnLines: Bool { list.series.contains { $0.first.form.kind == .line && $0.first.keys.symbol != nil } }

    /// Whether the marks of a line or area need to be kept one by one.
    var decoratesMarks: Bool { style.symbol != nil || keys.symbol != nil || !style.annotations.isEmpty }

    /// Finds or starts the series that a mark belongs to.
    mutating func seriesPlace(for mark: Mark, name: Int?) -> Int {
        var splitting: MarkKeys = name == nil ? mark.keys : MarkKeys()
        splitting.size = nil
        if splitting.foreground?.isNaN == true { splitting.foreground = .infinity }
        let key: MarkList.SeriesKey = MarkList.SeriesKey(
            kind: mark.form.kind, stacking: mark.form.stacking, direction: mark.direction, plot: currentPlot,
            isSecondary: mark.isSecondary, name: name, keys: splitting)
        if let place: Int = list.place(ofSeries: key) { return place }
        var first: Mark = mark
        first.style = currentStyleIndex()
        return list.startSeries(key, with: first, id: id(ofSeries: key))
    }

    /// Codes follow the order of the data, so the id is made from the values that they stand for.
    private func id(ofSeries key: MarkList.SeriesKey) -> MarkID {
        let values: [Datum?] = [
            key.name.map { seriesNames.keys[$0] }, key.keys.foreground.flatMap(foreground.datum(at:)),
            key.keys.symbol.map { symbols.keys[$0] }, key.keys.lineStyle.map { lineStyles.keys[$0] },
            key.keys.position.map { positions.keys[$0] },
        ]
        return [Int(key.kind.rawValue), key.direction.lane, key.plot, values.hashValue].reduce(MarkID()) {
            $0.appending($1)
        }
    }

    private mutating func extendSeries(with mark: Mark, name: Int?) {
        let place: Int = seriesPlace(for: mark, name: name)
        let length: Span = mark[mark.direction]
        let isArea: Bool = mark.form.kind == .area
        list.series[place].edges.positions.append(mark[mark.direction.crossing].middle)
        list.series[place].edges.ends.append(isArea ? length.end : length.middle)
        if isArea { list.series[place].edges.starts.append(length.start) }
        if mark.form.stacking == nil { list.series[place].pointIDs.append(mark.id) }
        guard decoratesMarks else { return }
        var decorated: Mark = mark
        decorated.style = currentStyleIndex()
        list.series[place].decorated.append(decorated)
    }

    /// A line's values lie along y, unless x has numbers and y has dates or categories.
    var lineDirection: Axis { channels.x.kind == .number && channels.y.kind != .number ? .horizontal : .vertical }

    /// Decides which way a bar or area points. One that stacks grows along its number axis, y if both are.
    private func orient(_ mark: inout Mark) {
        if mark.form.kind == .line { mark.direction = lineDirection }
        guard mark.form.kind == .bar || mark.form.kind == .area else { return }
        if mark.form.stacking != nil {
            let growsUp: Bool = mark.y.form == .value && channels.y.kind == .number
            if growsUp || (mark.x.form == .value && channels.x.kind == .number) {
                mark.direction = growsUp ? .vertical : .horizontal
                mark[mark.direction] = Span(form: .stacked, start: 0, end: mark[mark.direction].end)
                return
            }
            mark.form.stacking = nil
            if mark.y.form == .band && channels.y.kind == .number {
                mark.y.form = .range
            } else if mark.x.form == .band && channels.x.kind == .number && mark.y.form != .screen {
                mark.x.form = .range
            }
        }
        if mark.x.form == .range { mark.direction = .horizontal }
    }

    private mutating func include(_ span: Span, along axis: Axis) {
        // Stacked values count once their totals are known.
        guard span.form != .screen && span.form != .stacked else { return }
        extents[axis].include(span.start)
        if span.form != .value { extents[axis].include(span.end) }
    }

    // MARK: Values

    mutating func encode(_ value: PlotValue, as role: KeyRole) -> Double {
        let datum: Datum = datum(of: value)
        switch role {
        case .foreground:
            let code: Double = foreground.encode(datum)
            foregroundExtent.include(code)
            return code
        case .size:
            let code: Double = size.encode(datum)
            sizeExtent.include(code)
            return code
        case .symbol: return Double(symbols.encode(datum))
        case .lineStyle: return Double(lineStyles.encode(datum))
        case .position: return Double(positions.encode(datum))
        }
    }

    /// The one value that stands for a unit or range.
    mutating func datum(of value: PlotValue) -> Datum {
        switch value {
        case .single(let datum), .range(let datum, _): datum
        case .unit(let time, let unit, let calendar):
            .date(interval(of: unit, at: time, in: calendar)?.lowerBound ?? time)
        }
    }

    mutating func span(of value: PlotValue, along axis: Axis) -> Span {
        switch value {
        case .single(let datum):
            let code: Double = channels[axis].encode(datum)
            guard case .category = datum else { return Span(form: .value, start: code, end: code) }
            return Span(form: .band, start: code, end: code + 1)
        case .range(let start, let end):
            return Span(form: .band, start: channels[axis].encode(start), end: channels[axis].encode(end))
        case .unit(let time, let unit, let calendar):
            _ = channels[axis].encode(.date(time))
            channels[axis].unit = min(unit, channels[axis].unit ?? unit)
            guard let interval: Range<Double> = interval(of: unit, at: time, in: calendar) else {
                return Span(form: .value, start: time, end: time)
            }
            return Span(form: .band, start: interval.lowerBound, end: interval.upperBound)
        }
    }

    private mutating func span(of coordinate: Coordinate<PlotValue>, along axis: Axis) -> Span {
        switch coordinate {
        case .at(let value):
            return span(of: value, along: axis)
        case .between(let start, let end):
            let ends: (Span, Span) = (span(of: start, along: axis), span(of: end, along: axis))
            if ends.0.form == .band { include(ends.0, along: axis) }
            if ends.1.form == .band { include(ends.1, along: axis) }
            return Span(form: .range, start: ends.0.middle, end: ends.1.middle)
        case .screen(let start, let end):
            return Span(form: .screen, start: Double(start ?? .nan), end: Double(end ?? .nan))
        }
    }

    private mutating func sectorSpan(of value: PlotValue) -> Span {
        if case .range(let start, let end) = value {
            return Span(form: .range, start: angle.encode(start), end: angle.encode(end))
        }
        let datum: Datum = datum(of: value)
        let code: Double = angle.encode(datum)
        // Categories and dates have no size, so each gets an equal slice.
        return Span(form: .stacked, start: 0, end: datum.number == nil ? 1 : code)
    }

    private mutating func interval(of unit: CalendarUnit, at time: Double, in given: OwnCalendar?) -> Range<Double>? {
        guard let own: Calendar = given?.calendar else { return calendar.interval(of: unit, containing: time) }
        if otherCalendar?.calendar != own { otherCalendar = .shared(for: own) }
        return otherCalendar?.interval(of: unit, containing: time)
    }
}
