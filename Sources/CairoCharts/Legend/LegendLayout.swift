import Foundation

/// A legend's colour bar and entries, arranged from its top left corner.
struct LegendLayout {
    private struct Cell {
        /// Nil for the count of entries that found no room.
        let entry: LegendEntry?
        var label: ChartLabel

        var indent: CGFloat { entry.map { $0.swatchSize.width + ChartLook.labelGap } ?? 0 }
        var size: CGSize {
            CGSize(width: indent + label.size.width, height: max(label.size.height, entry?.size.height ?? 0))
        }
    }

    private static let columnGap: CGFloat = 8
    private static let rowGap: CGFloat = 2

    private(set) var size: CGSize = .zero
    private(set) var labels: [ChartLabel] = []
    private(set) var warnings: [String] = []
    private(set) var colorBar: ColorBar?
    private var swatches: [(entry: LegendEntry, frame: CGRect)] = []
    /// Where the chart's margins put the corner.
    var origin: CGPoint = .zero

    /// Fits the legend into `room`. Entries that do not fit are counted in a last one.
    ///
    /// - Parameter greatestHeight: What it may take if that shows every entry.
    init(_ content: LegendContent, room: CGSize, greatestHeight: CGFloat, children: ChildViews) {
        if var bar: ColorBar = content.colorBar {
            let barLabels: [ChartLabel] = bar.arrange(in: room, children: children)
            (colorBar, size) = (bar, CGSize(width: bar.frame.maxX, height: bar.frame.maxY))
            for label: ChartLabel in barLabels { add(label) }
            warnings = barLabels.truncationWarnings(about: "colour bar's title")
        }
        guard !content.entries.isEmpty else { return }
        let top: CGFloat = size.height > 0 ? size.height + Self.rowGap : 0
        var cells: [Cell] = cells(for: content.entries, room: room, greatestHeight: greatestHeight, children: children)
        var frames: [CGRect] =
            content.isColumn ? Self.frames(of: cells, columns: 1) : Self.aligned(cells, width: room.width)
        func fits(in height: CGFloat) -> Bool { frames.allSatisfy { $0.minY == 0 || $0.maxY <= height - top } }
        if !content.isColumn && !fits(in: room.height) { frames = Self.flowing(cells, width: room.width) }
        if cells.count < content.entries.count || !fits(in: greatestHeight) {
            cells = Array(cells.prefix(max(1, frames.count { $0.maxY <= room.height - top })))
            repeat {
                cells.removeLast(cells.last?.entry == nil ? 2 : 1)
                let more: Text = Text(verbatim: "+\(content.entries.count - cells.count) more")
                cells.append(Cell(entry: nil, label: ChartLabel(caption: more, children: children)))
                frames = Self.flowing(cells, width: content.isColumn ? 0 : room.width)
            } while !fits(in: room.height)
            let missing: [String] = content.entries.dropFirst(cells.count - 1).map(\.title)
            warnings.append("the chart's legend has no room for \(quoted(missing))")
        }
        for (cell, frame) in zip(cells, frames) {
            let place: CGRect = frame.offsetBy(dx: 0, dy: top)
            if let entry: LegendEntry = cell.entry {
                swatches.append((entry, place.aligning(entry.swatchSize, to: .leading)))
            }
            var label: ChartLabel = cell.label
            label.place(at: place.offsetBy(dx: cell.indent, dy: 0).aligning(label.size, to: .leading).origin)
            add(label)
            size.height = max(size.height, place.maxY)
        }
    }

    func draw(in context: GraphicsContext) {
        var context: GraphicsContext = context
        context.translateBy(x: origin.x.rounded(), y: origin.y.rounded())
        colorBar?.draw(in: context)
        for (entry, frame) in swatches { entry.drawSwatch(in: frame, in: context) }
        for label: ChartLabel in labels { label.draw(in: context) }
    }

    /// A long name wraps. One that is still too long keeps the parts in which it differs from the others.
    private mutating func cells(
        for entries: [LegendEntry], room: CGSize, greatestHeight: CGFloat, children: ChildViews
    ) -> [Cell] {
        func cell(_ entry: LegendEntry, _ title: String) -> Cell {
            var cell: Cell = Cell(entry: entry, label: ChartLabel(caption: Text(verbatim: title), children: children))
            cell.label.limit(width: room.width - cell.indent, height: min(room.height / 2, 4 * cell.label.size.height))
            return cell
        }
        // Once these have more area than the legend, the rest need not be measured. A cut name may yet be abridged.
        var (cells, area): ([Cell], CGFloat) = ([], (room.width + Self.columnGap) * greatestHeight)
        for entry: LegendEntry in entries.prefix(5_000) where cells.isEmpty || area >= 0 {
            let next: Cell = cell(entry, entry.title)
            let size: CGSize = next.label.isTruncated ? CGSize(width: 12, height: 10) : next.size
            area -= (min(size.width, room.width) + Self.columnGap) * min(size.height, greatestHeight)
            cells.append(next)
        }
        let cut: [String] = cells.filter(\.label.isTruncated).compactMap(\.entry?.title)
        warnings += cells.map(\.label).truncationWarnings(about: "legend's names")
        return zip(entries, cells).map {
            $1.label.isTruncated ? cell($0, Self.abridged($0.title, among: cut.prefix(100))) : $1
        }
    }

    /// The first letters of a name, and a few from each place where it parts from one of the others.
    private static func abridged(_ name: String, among others: ArraySlice<String>) -> String {
        let letters: [Character] = Array(name)
        let partings: Set<Int> = Set(others.filter { $0 != name }.map { name.commonPrefix(with: $0).count })
        var (text, end): (String, Int) = (String(letters.prefix(6)), min(6, letters.count))
        for parting: Int in partings.sorted() where parting >= end {
            let start: Int = max(end, parting - 2)
            let stop: Int = min(letters.count, parting + 4)
            (text, end) = (text + (start > end ? "…" : "") + String(letters[start..<stop]), stop)
        }
        return text + String(letters[end...])
    }

    /// In as many aligned columns as fit.
    private static func aligned(_ cells: [Cell], width: CGFloat) -> [CGRect] {
        let inFirstRow: Int = flowing(cells, width: width).count { $0.minY == 0 }
        let choices = (1...inFirstRow).reversed().lazy.map { frames(of: cells, columns: $0) }
        return choices.first { $0.allSatisfy { $0.maxX <= width } } ?? frames(of: cells, columns: 1)
    }

    private static func frames(of cells: [Cell], columns: Int) -> [CGRect] {
        let widths: [CGFloat] = (0..<columns).map {
            stride(from: $0, to: cells.count, by: columns).map { cells[$0].size.width }.max() ?? 0
        }
        return frames(
            ofRows: stride(from: 0, to: cells.count, by: columns).map { (first: Int) -> [CGSize] in
                zip(cells[first...], widths).map { CGSize(width: $1, height: $0.size.height) }
            })
    }

    /// Each row as full as it can be.
    private static func flowing(_ cells: [Cell], width: CGFloat) -> [CGRect] {
        var rows: [[CGSize]] = []
        var used: CGFloat = .infinity
        for size: CGSize in cells.map(\.size) {
            if used + size.width > width {
                rows.append([])
                used = 0
            }
            rows[rows.count - 1].append(size)
            used += size.width + columnGap
        }
        return frames(ofRows: rows)
    }

    private static func frames(ofRows rows: [[CGSize]]) -> [CGRect] {
        var frames: [CGRect] = []
        for row: [CGSize] in rows {
            var corner: CGPoint = CGPoint(x: 0, y: frames.last.map { $0.maxY + rowGap } ?? 0)
            let height: CGFloat = row.map(\.height).max() ?? 0
            for size: CGSize in row {
                frames.append(CGRect(origin: corner, size: CGSize(width: size.width, height: height)))
                corner.x += size.width + columnGap
            }
        }
        return frames
    }

    private mutating func add(_ label: ChartLabel) {
        labels.append(label)
        size = CGSize(width: max(size.width, label.frame.maxX), height: max(size.height, label.frame.maxY))
    }
}
