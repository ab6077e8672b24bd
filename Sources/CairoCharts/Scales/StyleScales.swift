import Foundation

/// Turns the values plotted to colour, symbol, size and line style into those styles.
final class StyleScales {
    /// A style for each category, or the steps of a continuous scale.
    private(set) var foregrounds: [AnyShapeStyle] = []
    private(set) var foregroundShares: ShareScale?
    private(set) var symbols: [AnyChartSymbolShape] = []
    private(set) var lineStyles: [StrokeStyle] = []
    private(set) var sizeShares: ShareScale?
    private(set) var warnings: [String] = []
    /// For marks that have no style of their own.
    let standardForeground: AnyShapeStyle

    /// An area for each category, or the stops of a continuous scale.
    private var areas: [CGFloat] = []
    private var mappedForeground: ((Double) -> AnyShapeStyle?)?
    private var mappedArea: ((Double) -> CGFloat?)?

    init(_ model: ChartModel, environment: EnvironmentValues) {
        standardForeground = environment.foregroundStyle ?? AnyShapeStyle(.tint)
        resolveForegrounds(model, scheme: environment.colorScheme)
        resolveSizes(model)
        let marks: MarkCollector = model.marks
        var standardSymbols: [AnyChartSymbolShape] = []
        if !marks.symbols.keys.isEmpty {
            let isOnLines: Bool = marks.hasSymbolsOnLines || model.settings.sharing?.values.hasSymbolsOnLines == true
            standardSymbols = isOnLines ? ChartLook.lineSymbols : ChartLook.pointSymbols
            symbols = styles(
                for: marks.symbols.keys, model.settings.symbolScale, "symbol", standard: standardSymbols,
                fallback: .disc)
            if isOnLines { symbols = symbols.map(\.onLine) }
        }
        if !marks.lineStyles.keys.isEmpty {
            lineStyles = styles(
                for: marks.lineStyles.keys, model.settings.lineStyleScale, "line style", standard: ChartLook.lineStyles,
                fallback: ChartLook.line)
        }
        warnOfRepeats(model, standardSymbolCount: standardSymbols.count)
    }

    /// Nil for a plotted value that is not on the scale.
    func foreground(_ keys: MarkKeys, _ style: MarkStyle) -> AnyShapeStyle? {
        if let constant: AnyShapeStyle = style.foreground { return constant }
        return keys.foreground.map(foreground(at:)) ?? standardForeground
    }

    func foreground(at code: Double) -> AnyShapeStyle? {
        if let mappedForeground { return mappedForeground(code) }
        return foregroundPlace(at: code).map { foregrounds[$0] }
    }

    /// An index into `foregrounds`. Nil for a value that is not on the scale, or if a function gives the styles.
    func foregroundPlace(at code: Double) -> Int? {
        guard mappedForeground == nil else { return nil }
        guard let share: Double = foregroundShares?.share(of: code) else { return Int(code) }
        return share.isNaN ? nil : Int((share * Double(foregrounds.count - 1)).rounded())
    }

    func symbol(_ keys: MarkKeys, _ style: MarkStyle) -> MarkStyle.Symbol? {
        style.symbol ?? keys.symbol.map { .shape(symbols[$0]) }
    }

    func symbolSize(_ keys: MarkKeys, _ style: MarkStyle) -> CGSize {
        style.symbolSize ?? keys.size.map(symbolSize(at:)) ?? ChartLook.symbolSize
    }

    func symbolSize(at code: Double) -> CGSize {
        if let mappedArea { return CGSize(symbolArea: Double(mappedArea(code) ?? 0)) }
        guard let share: Double = sizeShares?.share(of: code) else {
            return CGSize(symbolArea: Double(areas[Int(code)]))
        }
        guard !share.isNaN else { return .zero }
        let place: Double = share * Double(areas.count - 1)
        let below: Double = Double(areas[Int(place)])
        let above: Double = Double(areas[Int(place.rounded(.up))])
        return CGSize(symbolArea: below + (above - below) * (place - place.rounded(.down)))
    }

    /// The size of the largest symbol that a plotted value can have.
    var largestSymbolSize: CGSize { CGSize(symbolArea: mappedArea == nil ? Double(areas.max() ?? 0) : .infinity) }

    func lineStyle(_ keys: MarkKeys, _ style: MarkStyle) -> StrokeStyle? {
        style.lineStyle ?? keys.lineStyle.map { lineStyles[$0] }
    }

    /// Warns where the standard styles have run out, unless another property still tells the series apart.
    private func warnOfRepeats(_ model: ChartModel, standardSymbolCount: Int) {
        let (marks, settings): (MarkCollector, ChartSettings) = (model.marks, model.settings)
        let hasOwnColors: Bool = settings.foregroundScale.hasOwnStyles || settings.foregroundGradient != nil
        let scales: [(name: String, used: Int, known: Int)] = [
            ("colours", marks.foreground.categories.count, hasOwnColors ? .max : ChartLook.palette.count),
            ("symbols", symbols.count, settings.symbolScale.hasOwnStyles ? .max : standardSymbolCount),
            ("line styles", lineStyles.count, settings.lineStyleScale.hasOwnStyles ? .max : ChartLook.lineStyles.count),
        ]
        for scale in scales
        where scale.used > scale.known
            && !scales.contains(where: {
                $0.name != scale.name && $0.used == scale.used && ($0.used <= $0.known || $0.known > scale.known)
            })
        {
            warnings.append(
                "the chart has \(scale.known) \(scale.name) for its \(scale.used) series, so some look alike")
        }
    }

    private func resolveForegrounds(_ model: ChartModel, scheme: ColorScheme) {
        let channel: Channel = model.marks.foreground
        var scale: StyleScale<AnyShapeStyle> = model.settings.foregroundScale
        guard channel.kind != nil else { return }
        if channel.kind == .category {
            let sampled: [Color] = model.settings.foregroundGradient?.colors(count: channel.categories.count) ?? []
            foregrounds = styles(
                for: channel.categories.map(Datum.category), scale, "foreground style",
                standard: (sampled.isEmpty ? ChartLook.palette : sampled).map(AnyShapeStyle.init),
                fallback: AnyShapeStyle(ChartLook.fallbackColor))
            return
        }
        let order: [Int]? = scale.sortPairs()
        let colors: [Color]? = model.settings.foregroundColors.map { all in order?.map { all[$0] } ?? all }
        var extent: DataExtent = model.marks.foregroundExtent
        if scale.domain.includesZero == true { extent.includeBaseline(0) }
        if let center: Double = model.settings.foregroundCenter, center.isFinite,
            let range: ClosedRange<Double> = extent.range
        {
            let reach: Double =
                range == center...center
                ? max(1, abs(center)) : max(range.upperBound - center, center - range.lowerBound)
            let ends: ClosedRange<Double>? = scale.domain.range
            scale.domain.values = [ends?.lowerBound ?? center - reach, center, ends?.upperBound ?? center + reach].map(
                Datum.number)
        }
        foregroundShares = ShareScale(scale.domain, type: scale.type, extent: extent, isCounted: channel.isCounted)
        if let mapping: (Datum) -> AnyShapeStyle? = scale.mapping {
            mappedForeground = { channel.datum(at: $0).flatMap(mapping) }
            return
        }
        // Styles other than colours cannot be blended, so each takes a step of its own.
        let gradient: Gradient? =
            model.settings.foregroundGradient ?? colors.map(Gradient.init(colors:))
        let steps: Int = max(1, (gradient?.stops.count ?? 2) - 1)
        foregrounds =
            gradient?.colors(count: steps * max(1, 256 / steps) + 1).map(AnyShapeStyle.init) ?? scale.range ?? []
        if foregrounds.isEmpty { foregrounds = ChartLook.ramp(in: scheme).colors(count: 257).map(AnyShapeStyle.init) }
    }

    private func resolveSizes(_ model: ChartModel) {
        let channel: Channel = model.marks.size
        var scale: StyleScale<CGFloat> = model.settings.sizeScale
        guard channel.kind != nil else { return }
        if channel.kind == .category {
            // Two sizes for more categories than that are the ends of a range.
            let count: Int = channel.categories.count
            var ends: [CGFloat] = ChartLook.steppedSymbolAreas
            if let given: [CGFloat] = scale.range, given.count == 2, scale.domain.values?.count != 2 {
                (ends, scale.range) = (given, nil)
            }
            let even: [CGFloat] = (0..<count).map {
                ends[0] + (ends[1] - ends[0]) * CGFloat($0) / CGFloat(max(1, count - 1))
            }
            areas = styles(
                for: channel.categories.map(Datum.category), scale, "symbol size", standard: even, fallback: 50)
            return
        }
        scale.sortPairs()
        var extent: DataExtent = model.marks.sizeExtent
        if channel.kind == .number && scale.domain.includesZero ?? true { extent.includeBaseline(0) }
        sizeShares = ShareScale(scale.domain, type: scale.type, extent: extent, isCounted: channel.isCounted)
        let startsAtZero: Bool = channel.kind == .number && scale.type != .log
        areas = scale.listedStyles ?? (startsAtZero ? ChartLook.symbolAreas : ChartLook.steppedSymbolAreas)
        mappedArea = scale.mapping.map { mapping in { channel.datum(at: $0).flatMap(mapping) } }
    }

    /// A style for each key. The keys of an explicit domain come first, and any others get the fallback.
    private func styles<Style>(
        for keys: [Datum], _ scale: StyleScale<Style>, _ name: String, standard: [Style], fallback: Style
    ) -> [Style] {
        let listed: Int = scale.domain.values.map { Set($0).count } ?? keys.count
        var range: [Style] = scale.listedStyles ?? standard
        if let values: [Datum] = scale.domain.values, values.count == scale.listedStyles?.count {
            // A value that is listed again takes its style with it, or the later pairs would slip.
            var seen: Set<Datum> = []
            range = zip(values, range).filter { seen.insert($0.0).inserted }.map(\.1)
        }
        let found: [Style?] = keys.enumerated().map { (place: Int, key: Datum) -> Style? in
            if let mapping: (Datum) -> Style? = scale.mapping { return mapping(key) }
            guard place < listed else { return nil }
            return range[(scale.domain.isReversed ? listed - 1 - place : place) % range.count]
        }
        let unknown: [String] = zip(keys, found).filter { $1 == nil }.map(\.0.name)
        if !unknown.isEmpty { warnings.append("the chart's \(name) scale does not list \(quoted(unknown))") }
        return found.map { $0 ?? fallback }
    }
}
