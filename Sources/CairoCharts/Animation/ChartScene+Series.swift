import Foundation

extension ChartScene {
    /// A series and its symbols.
    ///
    /// - Parameters:
    ///   - series: The line or area.
    ///   - counterpart: The same series in the other layout.
    ///   - support: What a stacked area lies on in the other layout, where it has no thickness if it is absent.
    mutating func sprites(of series: Series, counterpart: Series?, support: Series?) -> [Sprite?] {
        let geometry: MarkGeometry = plot.geometry
        let own: PlacedPoints = PlacedPoints(series, in: geometry)
        guard !own.ids.isEmpty else { return [] }
        let below: PlacedPoints? = support.map { PlacedPoints($0, in: other.geometry) }
        let floor: [Double] = below.map { PointOrder(own.ids).spread($0.numbers, of: $0.ids) } ?? []
        let absent: [Double] = stride(from: 0, to: own.numbers.count, by: PointOrder.numbersInPoint).flatMap {
            (first: Int) -> [Double] in
            floor.isEmpty
                ? [own.numbers[first], own.numbers[first + 1], own.numbers[first + 1]]
                : [floor[first], floor[first + 2], floor[first + 2]]
        }
        let tracer: SeriesTracer = geometry.tracer(for: series)
        var body: Sprite? = sprite(.series(series.id), styledAs: series.first, pose: own.numbers, absentPose: absent) {
            track, motion in
            let shown: AreaEdges = track.edges(at: motion.now, breakingBefore: own.afterGaps)
            guard var stroke: StrokeStyle = geometry.stroke(of: series.first) else {
                return Figure(path: tracer.area(shown))
            }
            stroke.lineWidth = track.thickness(at: motion.now)
            let path: Path = tracer.line(count: shown.ends.count) { PlotPoint(shown.positions[$0], shown.ends[$0]) }
            return Figure(path: path, stroke: stroke, holes: motion.holes(in: series.id))
        }
        body?.points = own.ids
        body?.fades = floor.isEmpty
        return [body] + symbols(of: series, at: own, counterpart: counterpart)
    }

    /// A symbol that comes or goes stays on its line.
    private mutating func symbols(of series: Series, at own: PlacedPoints, counterpart: Series?) -> [Sprite?] {
        guard !series.decorated.isEmpty else { return [] }
        let elsewhere: PlacedPoints = counterpart.map { PlacedPoints($0, in: other.geometry) } ?? own
        let known: PointOrder = PointOrder(elsewhere.ids).renamed(ifUnrelatedTo: own.ids)
        let numbers: [Double] = PointOrder(own.ids).spread(elsewhere.numbers, of: known.ids)
        var travels: [MarkID: PlotPoint] = [:]
        for (id, first) in zip(own.ids, stride(from: 0, to: numbers.count, by: PointOrder.numbersInPoint)) {
            let (along, across): (Double, Double) = (
                numbers[first] - own.numbers[first], numbers[first + 2] - own.numbers[first + 2]
            )
            travels[id.id] = series.first.direction == .vertical ? PlotPoint(along, across) : PlotPoint(across, along)
        }
        return series.decorated.map { (mark: Mark) -> Sprite? in
            var symbol: Sprite? = sprite(of: mark, travel: travels[mark.id])
            if let shape: AnyChartSymbolShape = plot.geometry.shape(of: mark), shape.border != nil {
                symbol?.hole = (series.id, shape)
            }
            return symbol
        }
    }
}

/// The points of a series that can be drawn, as a sprite's pose.
private struct PlacedPoints {
    private(set) var ids: [PointID] = []
    private(set) var numbers: [Double] = []
    private(set) var afterGaps: Set<PointID> = []

    init(_ series: Series, in geometry: MarkGeometry) {
        let edges: AreaEdges = geometry.edges(of: series)
        var numbering: Numbering<MarkID> = Numbering()
        for index: Int in edges.positions.indices where !edges.isGap(at: index) {
            let id: PointID = numbering.next(series.id(ofPointAt: index))
            if index > 0, edges.isGap(at: index - 1) { afterGaps.insert(id) }
            ids.append(id)
            numbers += [edges.positions[index], edges.starts[index], edges.ends[index]]
        }
    }
}

extension Track {
    fileprivate func edges(at time: Double, breakingBefore afterGaps: Set<PointID>) -> AreaEdges {
        let numbers: [Double] = pose(at: time)
        var edges: AreaEdges = AreaEdges()
        for (id, first) in zip(points.ids, stride(from: 0, to: numbers.count, by: PointOrder.numbersInPoint)) {
            if afterGaps.contains(id) { edges.append(position: .nan, start: .nan, end: .nan) }
            edges.append(position: numbers[first], start: numbers[first + 1], end: numbers[first + 2])
        }
        return edges
    }
}
