/// What lies behind a list's rows: their backgrounds, cut to a plate for each section, and the separators.
struct ListPlates: View {
    let cells: [ListCell]
    let isPlain: Bool

    var body: some View {
        let rows: [Int] = cells.indices.filter { cells[$0].item.isRow }
        ZStack {
            // One path, so that no seam shows between rows.
            Path { $0.addRects(rows.filter { cells[$0].settings.background == nil }.map { cells[$0].frame }) }
                .fill(isPlain ? Color.clear : Color(.secondarySystemGroupedBackground))
            ForEach(rows, id: \.self) { (row: Int) in
                let frame: CGRect = cells[row].frame
                if let background: AnyView = cells[row].settings.background {
                    ZStack { background }.frame(width: frame.width, height: frame.height)
                        .position(x: frame.midX, y: frame.midY)
                }
                separator(above: row)
            }
        }
        .clipShape(plates(of: rows))
    }

    private func startsPlate(_ row: Int) -> Bool { row == 0 || cells[row - 1].item != cells[row].item }

    private func plates(of rows: [Int]) -> Path {
        var plates: [CGRect] = []
        for row: Int in rows {
            plates.append(startsPlate(row) ? cells[row].frame : plates.removeLast().union(cells[row].frame))
        }
        return Path { (path: inout Path) in
            for plate: CGRect in plates { path.addPath(Path(roundedRect: plate, cornerRadius: isPlain ? 0 : 10)) }
        }
    }

    private func separator(above row: Int) -> _ShapeView<Path>? {
        guard !startsPlate(row) else { return nil }
        let (upper, lower): (ListCell, ListCell) = (cells[row - 1], cells[row])
        guard !upper.settings.bottom.isHidden, !lower.settings.top.isHidden else { return nil }
        let start: CGFloat = upper.content.minX
        return Path(CGRect(x: start, y: lower.frame.minY, width: lower.frame.maxX - start, height: 0.5))
            .fill(upper.settings.bottom.tint ?? lower.settings.top.tint ?? Color(.separator))
    }
}
