import Foundation

/// The views that belong to marks, which are annotations and symbols, placed in the chart's coordinates.
struct AnnotationLayout {
    private(set) var symbols: [(label: ChartLabel, opacity: Double)] = []
    private(set) var annotations: [ChartLabel] = []
    /// Values that each domain would have to reach for the annotations to stay inside the plot.
    private(set) var room: AxisPair<[Double]> = AxisPair(x: [], y: [])

    private(set) var secondaryRoom: [Double] = []
    private(set) var warnings: [String] = []

    /// The annotations that lie over sectors, which are placed once all are known.
    private var onSectors: [(label: ChartLabel, sector: Sector)] = []
    /// Each annotation as it was first measured, at its mark's place in the list. Laying out again spares that work.
    private var measured: [Int: [ChartLabel]]

    private let geometry: MarkGeometry
    private let plot: CGRect
    private let chart: CGRect
    private let picture: CGRect

    init(
        _ list: MarkList, geometry: MarkGeometry, plot: CGRect, margins: ChartMargins, earlier: AnnotationLayout?,
        children: ChildViews
    ) {
        self.geometry = geometry
        self.plot = plot
        chart = margins.bounds
        picture = margins.picture
        measured = earlier?.measured ?? [:]
        let hasViews: [Bool] = geometry.styles.map {
            if case .view = $0.symbol { true } else { !$0.annotations.isEmpty }
        }
        guard hasViews.contains(true) else { return }
        for (place, mark) in (list.marks + list.series.flatMap(\.decorated)).enumerated() where hasViews[mark.style] {
            let style: MarkStyle = geometry.styles[mark.style]
            guard var target: CGRect = geometry.frame(of: mark)?.offsetBy(dx: plot.minX, dy: plot.minY),
                target.insetBy(dx: -1, dy: -1).intersects(chart)
            else { continue }
            if case .view(let view) = style.symbol, [.point, .line, .area].contains(mark.form.kind) {
                var label: ChartLabel = ChartLabel(
                    view, as: .symbol(mark.id), children: children,
                    foreground: geometry.styleScales.foreground(mark.keys, style))
                target = target.aligning(label.size, to: .center)
                label.place(at: target.origin)
                symbols.append((label, style.opacity))
            }
            let context: AnnotationContext = AnnotationContext(targetSize: target.size)
            let labels: [ChartLabel] = style.annotations.enumerated().map { index, annotation in
                (annotation.usesContext ? nil : measured[place]?[index])
                    ?? ChartLabel(
                        annotation.content(context), as: .annotation(mark.id, index: index), children: children)
            }
            measured[place] = labels
            for (annotation, label) in zip(style.annotations, labels) {
                add(label, as: annotation, to: mark, at: target)
            }
        }
        resolveOverlaps()
        warnings += annotations.truncationWarnings(about: "annotations")
    }

    /// Moves each label of a sector along its radius until it is clear of those of larger sectors. Others stay where
    /// they were asked to be.
    private mutating func resolveOverlaps() {
        var taken: TakenSpace = TakenSpace()
        var covered: [String] = []
        for label: ChartLabel in annotations {
            guard let text: String = label.string, !text.isEmpty else { continue }
            if taken.overlaps(label.frame) { covered.append(text) } else { taken.add(label.frame) }
        }
        if !covered.isEmpty { warnings.append("the chart's annotations \(quoted(covered)) overlap others") }

        var leftOut: [String] = []
        for (label, sector) in onSectors.sorted(by: {
            $0.sector.end - $0.sector.start > $1.sector.end - $1.sector.start
        }) {
            let frames: [CGRect] = ([sector.middle] + sector.labelPlaces).map {
                let shift: PlotPoint = $0 - sector.middle
                return label.frame.offsetBy(dx: shift.x, dy: shift.y).moved(inside: picture)
            }
            guard let frame: CGRect = frames.first(where: { !taken.overlaps($0) }) else {
                leftOut.append(label.string ?? "a view")
                continue
            }
            var moved: ChartLabel = label
            moved.place(at: frame.origin)
            taken.add(frame)
            annotations.append(moved)
        }
        if !leftOut.isEmpty { warnings.append("the chart has no room for the annotations \(quoted(leftOut))") }
    }

    private mutating func add(_ label: ChartLabel, as annotation: Annotation, to mark: Mark, at target: CGRect) {
        let position: AnnotationPosition =
            annotation.position == .automatic ? automaticPosition(for: mark) : annotation.position
        var label: ChartLabel = label
        if position == .overlay && label.string == nil && (mark.form.kind == .bar || mark.form.kind == .rectangle) {
            label.propose(width: target.width, height: target.height)
        }
        label.limit(width: chart.width, height: chart.height)

        let spacing: CGFloat = annotation.spacing?.asLength ?? ChartLook.labelGap
        var frame: CGRect = target.aligning(label.size, to: annotation.alignment)
        if position.column != 0 {
            frame.origin.x = position.column < 0 ? target.minX - spacing - frame.width : target.maxX + spacing
        }
        if position.row != 0 {
            frame.origin.y = position.row < 0 ? target.minY - spacing - frame.height : target.maxY + spacing
        }
        guard (frame.origin.x + frame.origin.y + frame.width + frame.height).isFinite else { return }
        for (axis, side, strategy) in [
            (Axis.horizontal, position.column, annotation.overflow.x), (.vertical, position.row, annotation.overflow.y),
        ] {
            if strategy.padsScale && side != 0 && mark[axis].form != .screen && mark.form.kind != .sector {
                askForRoom(frame[axis], beside: target[axis], of: mark, along: axis, isAfter: side > 0)
            }
            frame = frame.moved(inside: strategy.boundary.map { $0 == .plot ? plot : chart } ?? picture, along: axis)
        }
        label.place(at: frame.origin)
        if mark.form.kind == .sector, let sector: Sector = geometry.sector(of: mark) {
            onSectors.append((label, sector))
        } else {
            annotations.append(label)
        }
    }

    private func automaticPosition(for mark: Mark) -> AnnotationPosition {
        guard mark.form.kind == .bar else { return mark.form.kind == .sector ? .overlay : .top }
        switch geometry.farEdge(of: mark) {
        case .top: return .top
        case .bottom: return .bottom
        case .leading: return .leading
        case .trailing: return .trailing
        }
    }

    /// Finds the value at the plot's edge that would draw the mark far enough in for its annotation.
    private mutating func askForRoom(
        _ annotation: ClosedRange<Double>, beside target: ClosedRange<Double>, of mark: Mark, along axis: Axis,
        isAfter: Bool
    ) {
        let span: ClosedRange<Double> = plot[axis]
        let needed: Double =
            isAfter ? annotation.upperBound - target.upperBound : target.lowerBound - annotation.lowerBound
        let reach: Double = isAfter ? target.upperBound - span.lowerBound : span.upperBound - target.lowerBound
        guard reach + needed > span.length, needed < span.length / 2 else { return }
        let stretched: Double = reach * span.length / (span.length - needed)
        let value: Double = geometry.scale(of: mark, along: axis).scale.value(
            at: isAfter ? stretched : span.length - stretched)
        if mark.isSecondary && axis == .vertical { secondaryRoom.append(value) } else { room[axis].append(value) }
    }
}

/// The labels placed so far, filed by the squares that they touch, so that thousands can be checked in linear time.
private struct TakenSpace {
    private static let side: CGFloat = 48
    private var squares: [SIMD2<Int>: [CGRect]] = [:]

    func overlaps(_ frame: CGRect) -> Bool {
        let ink: CGRect = Self.ink(of: frame)
        return Self.squares(under: ink).contains { squares[$0]?.contains(where: ink.intersects) == true }
    }

    mutating func add(_ frame: CGRect) {
        let ink: CGRect = Self.ink(of: frame)
        for square: SIMD2<Int> in Self.squares(under: ink) { squares[square, default: []].append(ink) }
    }

    /// A line of text has some space above and below its letters.
    private static func ink(of frame: CGRect) -> CGRect { frame.insetBy(dx: 0, dy: min(2, frame.height / 8)) }

    private static func squares(under frame: CGRect) -> [SIMD2<Int>] {
        guard !frame.isEmpty else { return [] }
        let spans: AxisPair<ClosedRange<Int>> = AxisPair {
            let first: Int = Int(frame[$0].lowerBound.asLength / side)
            return first...min(first + 100, Int(frame[$0].upperBound.asLength / side))
        }
        return spans.y.flatMap { y in spans.x.map { SIMD2($0, y) } }
    }
}
