/// The layout of the lazy grids and stacks: tracks of given lengths, which the views fill line by line.
struct FlowingGridLayout: BuiltInLayout, Equatable {
    let items: [GridItem]
    /// Aligns the tracks within the grid. They lie side by side on its axis.
    let guide: AlignmentKey
    let spacing: CGFloat?

    private struct Arrangement {
        let tracks: GridTracks
        let alignments: [Alignment]
        let lines: GridTracks
    }

    private var axis: Axis { guide.axis }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let grid: Arrangement = arrange(subviews, in: proposal[axis])
        return CGSize(proposal[axis] ?? grid.tracks.total, along: axis, across: grid.lines.total)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let grid: Arrangement = arrange(subviews, in: proposal[axis])
        let used: ViewDimensions = ViewDimensions(size: CGSize(grid.tracks.total, along: axis, across: 0))
        let margin: CGFloat = ViewDimensions(size: bounds.size)[guide] - used[guide]
        let (trackStarts, lineStarts): ([CGFloat], [CGFloat]) = (grid.tracks.starts, grid.lines.starts)
        for (index, subview) in subviews.enumerated() {
            let (line, track): (Int, Int) = index.quotientAndRemainder(dividingBy: grid.tracks.count)
            let area: CGSize = CGSize(
                grid.tracks.length(track..<track + 1), along: axis, across: grid.lines.length(line..<line + 1))
            let offer: ProposedViewSize = ProposedViewSize(area)
            let corner: CGPoint = CGPoint(margin + trackStarts[track], along: axis, across: lineStarts[line])
            let offset: CGPoint = subview.dimensions(in: offer).origin(
                in: ViewDimensions(size: area), grid.alignments[track])
            subview.place(origin: bounds.origin.moved(by: corner).moved(by: offset), offer)
        }
    }

    private func arrange(_ subviews: Subviews, in available: CGFloat?) -> Arrangement {
        let tracks: [(length: CGFloat, item: GridItem)] = tracks(in: available, subviews)
        let lengths: [CGFloat] = stride(from: 0, to: subviews.count, by: tracks.count).map { (first: Int) in
            zip(first..<subviews.count, tracks).reduce(0) { (longest: CGFloat, cell) in
                var offer: ProposedViewSize = .unspecified
                offer[axis] = cell.1.length
                return max(longest, subviews[cell.0].sizeThatFits(offer)[axis.other])
            }
        }
        return Arrangement(
            tracks: GridTracks(lengths: tracks.map(\.length), gaps: tracks.map(\.item.gap)),
            alignments: tracks.map { $0.item.alignment ?? .center },
            lines: GridTracks(lengths: lengths, gaps: lengths.map { _ in ViewSpacing.trackGap(spacing) }))
    }

    /// With no length to share out, each flexible track gets the longest ideal length of any view.
    private func tracks(in available: CGFloat?, _ subviews: Subviews) -> [(length: CGFloat, item: GridItem)] {
        let items: [GridItem] = items.isEmpty ? [GridItem()] : items
        let taken: CGFloat = items.dropLast().map(\.gap).reduce(0, +) + items.compactMap(\.fixedLength).reduce(0, +)
        var remaining: CGFloat? = available.flatMap { $0.isFinite ? $0 - taken : nil }
        var waiting: Int = items.count { $0.fixedLength == nil }
        let ideal: CGFloat? = remaining == nil ? subviews.map { $0.sizeThatFits(.unspecified)[axis] }.max() : nil
        return items.flatMap { (item: GridItem) in
            let lengths: [CGFloat] = item.lengths(in: remaining.map { $0 / CGFloat(max(waiting, 1)) } ?? ideal)
            if item.fixedLength == nil {
                remaining? -= lengths.reduce(0, +) + item.gap * CGFloat(lengths.count - 1)
                waiting -= 1
            }
            return lengths.map { (length: $0, item: item) }
        }
    }
}
