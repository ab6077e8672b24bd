/// The layout of a `Grid`.
public struct GridLayout: BuiltInLayout, Equatable, Sendable {
    public var alignment: Alignment
    public var horizontalSpacing: CGFloat?
    public var verticalSpacing: CGFloat?

    public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let (columns, rows): (GridTracks, GridTracks) = tracks(for: GridCell.cells(of: subviews), proposal)
        return CGSize(width: columns.total, height: rows.total)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let cells: [GridCell] = GridCell.cells(of: subviews)
        let (columns, rows): (GridTracks, GridTracks) = tracks(for: cells, proposal)
        let (lefts, tops): ([CGFloat], [CGFloat]) = (columns.starts, rows.starts)
        var columnGuides: [Int: HorizontalAlignment] = [:]
        var baselines: [Int: CGFloat] = [:]
        let areas: [CGSize] = cells.map { CGSize(width: columns.length($0.columns), height: rows.length($0.rows)) }
        for (cell, area) in zip(cells, areas) {
            let (column, row): (Int, Int) = (cell.columns.lowerBound, cell.rows.lowerBound)
            columnGuides[column] = columnGuides[column] ?? cell.subview[GridKeys.ColumnAlignment.self]
            let guide: VerticalAlignment = cell.rowAlignment ?? alignment.vertical
            guard guide.key.isBaseline else { continue }
            baselines[row] = max(baselines[row] ?? 0, cell.subview.dimensions(in: ProposedViewSize(area))[guide])
        }
        for (cell, area) in zip(cells, areas) {
            let (column, row): (Int, Int) = (cell.columns.lowerBound, cell.rows.lowerBound)
            let frame: CGRect = CGRect(at: bounds.origin.moved(by: CGPoint(x: lefts[column], y: tops[row])), area)
            if let anchor: UnitPoint = cell.subview[GridKeys.CellAnchor.self] {
                cell.subview.place(at: anchor.point(in: frame), anchor: anchor, proposal: ProposedViewSize(area))
                continue
            }
            let guides: Alignment = Alignment(
                horizontal: (cell.columns.count == 1 ? columnGuides[column] : nil) ?? alignment.horizontal,
                vertical: cell.rowAlignment ?? alignment.vertical)
            let dimensions: ViewDimensions = cell.subview.dimensions(in: ProposedViewSize(area))
            var offset: CGPoint = dimensions.origin(in: ViewDimensions(size: area), guides)
            if let baseline: CGFloat = baselines[row] { offset.y = baseline - dimensions[guides.vertical] }
            cell.subview.place(origin: frame.origin.moved(by: offset), ProposedViewSize(area))
        }
    }

    private func tracks(for cells: [GridCell], _ proposal: ProposedViewSize) -> (GridTracks, GridTracks) {
        let columns: GridTracks = GridTracks(cells, along: .horizontal, spacing: horizontalSpacing, in: proposal.width)
        {
            $0.subview.sizeThatFits(ProposedViewSize(width: $1, height: nil)).width
        }
        let rows: GridTracks = GridTracks(cells, along: .vertical, spacing: verticalSpacing, in: proposal.height) {
            $0.subview.sizeThatFits(ProposedViewSize(width: columns.length($0.columns), height: $1)).height
        }
        return (columns, rows)
    }
}

/// A view of a grid, and the columns and row that it covers.
struct GridCell {
    /// More than any real grid has, so that a wild span cannot exhaust memory.
    private static let widestSpan: Int = 10_000

    let subview: LayoutSubview
    var columns: Range<Int>
    let rows: Range<Int>
    let rowAlignment: VerticalAlignment?

    static func cells(of subviews: LayoutSubviews) -> [GridCell] {
        var cells: [GridCell] = []
        var lastRow: Namespace.ID?
        var fullWidth: [Int] = []
        for subview: LayoutSubview in subviews {
            let row: (id: Namespace.ID, alignment: VerticalAlignment?)? = subview[GridKeys.Row.self]
            let neighbour: GridCell? = row != nil && row?.id == lastRow ? cells.last : nil
            let column: Int = neighbour?.columns.upperBound ?? 0
            let index: Int = neighbour?.rows.lowerBound ?? cells.last?.rows.upperBound ?? 0
            let span: Int = min(max(subview[GridKeys.Span.self], 1), widestSpan)
            if row == nil { fullWidth.append(cells.count) }
            cells.append(
                GridCell(
                    subview: subview, columns: column..<column + span, rows: index..<index + 1,
                    rowAlignment: row?.alignment))
            lastRow = row?.id
        }
        let columnCount: Int = cells.map(\.columns.upperBound).max() ?? 0
        for index: Int in fullWidth { cells[index].columns = 0..<columnCount }
        return cells
    }
}
