/// The lengths of a grid's columns, or of its rows.
struct GridTracks {
    private var lengths: [CGFloat]
    private let gaps: [CGFloat]

    /// Tracks of known lengths, each followed by its gap.
    init(lengths: [CGFloat], gaps: [CGFloat]) {
        self.lengths = lengths
        self.gaps = gaps
    }

    /// Shares out `available` as a stack does, least flexible track first. Cells that span tracks widen them last.
    /// - Parameter answer: The length that a cell takes when it is offered one.
    init(
        _ cells: [GridCell], along axis: Axis, spacing: CGFloat?, in available: CGFloat?,
        answer: (GridCell, CGFloat?) -> CGFloat
    ) {
        func span(_ cell: GridCell) -> Range<Int> { axis == .horizontal ? cell.columns : cell.rows }
        let count: Int = cells.map { span($0).upperBound }.max() ?? 0
        let gap: CGFloat = ViewSpacing.trackGap(spacing)
        self.init(lengths: Array(repeating: 0, count: count), gaps: Array(repeating: gap, count: count))
        let sizing: [GridCell] = cells.filter {
            !$0.subview[GridKeys.UnsizedAxes.self].contains(axis == .horizontal ? .horizontal : .vertical)
        }
        let members: [Int: [GridCell]] = Dictionary(grouping: sizing.filter { span($0).count == 1 }) {
            span($0).lowerBound
        }
        func longest(_ track: Int, _ offer: CGFloat?) -> CGFloat {
            members[track]?.reduce(0) { max($0, answer($1, offer)) } ?? 0
        }
        let flexibilities: [CGFloat] = lengths.indices.map { (longest($0, .infinity) - longest($0, 0)).nonNegative }
        var remaining: CGFloat? = available.map { $0 - total }
        for (served, track) in lengths.indices.sorted(by: { flexibilities[$0] < flexibilities[$1] }).enumerated() {
            lengths[track] = longest(track, remaining.map { $0 / CGFloat(count - served) })
            if remaining?.isFinite == true { remaining? -= lengths[track] }
        }
        for cell: GridCell in sizing where span(cell).count > 1 {
            let present: CGFloat = length(span(cell))
            let offer: CGFloat? = available.map { present + ($0 - total).nonNegative }
            let extra: CGFloat = (answer(cell, offer) - present).nonNegative / CGFloat(span(cell).count)
            for track: Int in span(cell) { lengths[track] += extra }
        }
    }

    var count: Int { lengths.count }
    var total: CGFloat { length(lengths.indices) }

    var starts: [CGFloat] {
        var position: CGFloat = 0
        return zip(lengths, gaps).map { (length: CGFloat, gap: CGFloat) in
            defer { position += length + gap }
            return position
        }
    }

    /// The length of some tracks with the gaps between them.
    func length(_ tracks: Range<Int>) -> CGFloat { lengths[tracks].reduce(0, +) + gaps[tracks].dropLast().reduce(0, +) }
}
