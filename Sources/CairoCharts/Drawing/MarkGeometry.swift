import Foundation

/// Works out where marks lie, in points from the plot's top left.
struct MarkGeometry {
    let scales: AxisPair<PlotScale>
    let styles: [MarkStyle]
    let styleScales: StyleScales
    let slotCount: Int
    /// Pixels to a point.
    let displayScale: Double

    var plot: CGRect { CGRect(inlineX: 0, y: 0, width: scales.x.length, height: scales.y.length) }

    /// The mark's bounds, or nil if it cannot be drawn.
    func frame(of mark: Mark) -> CGRect? {
        switch mark.form.kind {
        case .bar, .rectangle, .rule:
            guard let x: ClosedRange<Double> = extent(of: mark, along: .horizontal),
                let y: ClosedRange<Double> = extent(of: mark, along: .vertical)
            else { return nil }
            return CGRect(x: x, y: y)
        case .point, .line, .area:
            let style: MarkStyle = styles[mark.style]
            let center: PlotPoint =
                PlotPoint(center(of: mark, along: .horizontal), center(of: mark, along: .vertical)) + style.offset
            let hasSymbol: Bool = mark.form.kind == .point || style.symbol != nil || mark.keys.symbol != nil
            let size: CGSize = hasSymbol ? styleScales.symbolSize(mark.keys, style) : .zero
            return (center.sum() + Double(size.width + size.height)).isFinite ? CGRect(center: center, size: size) : nil
        case .sector:
            return sector(of: mark).map { CGRect(center: $0.middle, size: .zero) }
        }
    }

    func sector(of mark: Mark) -> Sector? {
        guard mark.x.end > mark.x.start else { return nil }
        let style: MarkStyle = styles[mark.style]
        let outer: Double = mark.form.height.length(
            in: min(scales.x.length, scales.y.length) / 2, automaticRatio: 1, edges: 1)
        let sector: Sector = Sector(
            center: PlotPoint(scales.x.length, scales.y.length) / 2 + style.offset,
            innerRadius: mark.form.width.length(in: outer, automaticRatio: 0, edges: 1), outerRadius: outer,
            start: mark.x.start * 2 * .pi, end: mark.x.end * 2 * .pi, inset: max(0, mark.form.angularInset),
            cornerRadius: Double(style.corners?.radius ?? 0))
        return sector.middle.sum().isFinite ? sector : nil
    }

    /// The outline of a bar or rectangle in `frame`.
    func outline(of mark: Mark, in frame: CGRect) -> Path {
        if let corners: (radius: CGFloat, style: RoundedCornerStyle) = styles[mark.style].corners {
            return Path(roundedRect: frame, cornerRadius: corners.radius, style: corners.style)
        }
        let isStacked: Bool = mark[mark.direction].form == .stacked
        // Rounding would not show on a bar this thin.
        guard mark.form.kind == .bar, mark.endsStack || !isStacked, min(frame.width, frame.height) >= 2 else {
            return Path(frame)
        }
        let radius: CGFloat = min(ChartLook.barCornerRadius, frame.width / 2, frame.height / 2)
        guard isStacked else { return Path(roundedRect: frame, cornerRadius: radius, style: .circular) }
        let far: Edge = farEdge(of: mark)
        let radii: RectangleCornerRadii = RectangleCornerRadii(
            topLeading: far == .top || far == .leading ? radius : 0,
            bottomLeading: far == .bottom || far == .leading ? radius : 0,
            bottomTrailing: far == .bottom || far == .trailing ? radius : 0,
            topTrailing: far == .top || far == .trailing ? radius : 0)
        return Path(roundedRect: frame, cornerRadii: radii, style: .circular)
    }

    /// The end of a bar that is away from its baseline.
    func farEdge(of mark: Mark) -> Edge {
        let span: Span = mark[mark.direction]
        let scale: ContinuousScale = scales[mark.direction].scale
        let growsForward: Bool = (span.end >= span.start || span.form != .stacked) == (scale.end > scale.start)
        if mark.direction == .horizontal { return growsForward ? .trailing : .leading }
        return growsForward && span.form == .stacked ? .bottom : .top
    }

    /// Lines and areas are traced as if they ran along x, so that curves, steps and thinning follow their own axis.
    private func placement(of series: Series) -> (PlotPoint) -> CGPoint {
        let offset: PlotPoint = offset(of: series.first)
        let isUpright: Bool = series.first.direction == .vertical
        return { CGPoint((isUpright ? $0 : PlotPoint($0.y, $0.x)) + offset) }
    }

    func path(ofLine series: Series) -> Path {
        let (positions, values): ([Double], [Double]) = (series.edges.positions, series.edges.ends)
        let along: PlotScale = scales[series.first.direction.crossing]
        let across: PlotScale = scales[series.first.direction]
        let placed: (PlotPoint) -> CGPoint = placement(of: series)
        let pieces: [Polyline] = Polyline.pieces(
            of: positions.indices, columnWidth: columnWidth, plotWidth: along.length
        ) {
            PlotPoint(along.center(of: positions[$0]), across.center(of: values[$0]))
        }
        var path: Path = Path()
        for piece: Polyline in pieces {
            path.move(to: placed(piece.points[0]))
            // A round cap then shows a point that has no neighbour.
            if piece.points.count == 1 { path.addLine(to: placed(piece.points[0])) }
            trace(piece, method: styles[series.first.style].interpolation, into: &path, point: placed)
        }
        return path
    }

    func outline(ofArea series: Series) -> Path {
        let edges: AreaEdges = series.edges
        let along: PlotScale = scales[series.first.direction.crossing]
        let across: PlotScale = scales[series.first.direction]
        let isStacked: Bool = series.first.form.stacking != nil
        let method: InterpolationMethod = styles[series.first.style].interpolation
        let placed: (PlotPoint) -> CGPoint = placement(of: series)
        let positions: [Double] = edges.positions.map(along.center(of:))
        let ends: [Double] = edges.ends.map(across.center(of:))
        let starts: [Double] = edges.starts.map {
            isStacked && $0 == 0 ? across.baseline(at: 0) : across.center(of: $0)
        }
        var path: Path = Path()
        for run: Range<Int>.SubSequence in positions.indices.split(whereSeparator: {
            (positions[$0] + starts[$0] + ends[$0]).isNaN
        }) {
            func edge(_ values: [Double]) -> Polyline {
                Polyline.pieces(of: run, columnWidth: columnWidth, plotWidth: along.length) {
                    PlotPoint(positions[$0], values[$0])
                }[0]
            }
            let outer: Polyline = edge(ends)
            var inner: Polyline = edge(starts)
            inner.points.reverse()
            path.move(to: placed(outer.points[0]))
            trace(outer, method: method, into: &path, point: placed)
            path.addLine(to: placed(inner.points[0]))
            trace(inner, method: method.reversed, into: &path, point: placed)
            path.closeSubpath()
        }
        return path
    }

    /// Half a pixel, so that thinning a line changes only its antialiasing.
    private var columnWidth: Double { 0.5 / displayScale }

    private func trace(
        _ piece: Polyline, method: InterpolationMethod, into path: inout Path, point: (PlotPoint) -> CGPoint
    ) {
        let keepsMethod: Bool = if case .step = method.kind { true } else { !piece.isReduced }
        (keepsMethod ? method : .linear).trace(piece.points) { (controls: (PlotPoint, PlotPoint)?, end: PlotPoint) in
            guard let controls else { return path.addLine(to: point(end)) }
            path.addCurve(to: point(end), control1: point(controls.0), control2: point(controls.1))
        }
    }

    /// How far a series is moved by its offset and its slot.
    private func offset(of first: Mark) -> PlotPoint {
        func shift(_ axis: Axis) -> Double {
            guard first.keys.position != nil else { return 0 }
            let shift: Double = center(of: first, along: axis) - scales[axis].center(of: first[axis], slot: nil)
            return shift.isNaN ? 0 : shift
        }
        return styles[first.style].offset + PlotPoint(shift(.horizontal), shift(.vertical))
    }

    private func center(of mark: Mark, along axis: Axis) -> Double {
        scales[axis].center(of: mark[axis], slot: slot(of: mark, along: axis))
    }

    private func slot(of mark: Mark, along axis: Axis) -> PlotScale.Slot? {
        guard let index: Int = mark.keys.position else { return nil }
        let grouping: (axis: Axis?, span: MarkDimension) = styles[mark.style].grouping
        let banded: Axis =
            mark.x.form == .band ? .horizontal : mark.y.form == .band ? .vertical : mark.direction.crossing
        return (grouping.axis ?? banded) == axis
            ? PlotScale.Slot(index: index, count: slotCount, span: grouping.span) : nil
    }

    private func extent(of mark: Mark, along axis: Axis) -> ClosedRange<Double>? {
        let isRule: Bool = mark.form.kind == .rule
        let dimension: MarkDimension = isRule ? 0 : axis == .horizontal ? mark.form.width : mark.form.height
        let scale: PlotScale = scales[axis]
        guard
            let extent: ClosedRange<Double> = scale.extent(
                of: mark[axis], dimension: dimension, slot: slot(of: mark, along: axis))
        else { return nil }
        let lane: Int = axis == .horizontal ? 0 : 1
        var offsets: (Double, Double) = (styles[mark.style].startOffset[lane], styles[mark.style].endOffset[lane])
        if offsets.0 != offsets.1 && mark[axis].form != .screen
            && (scale.scale.end < scale.scale.start) == (mark[axis].end >= mark[axis].start)
        {
            offsets = (offsets.1, offsets.0)
        }
        var (start, end): (Double, Double) = (extent.lowerBound + offsets.0, extent.upperBound + offsets.1)
        guard start.isFinite && end.isFinite else { return nil }
        // Edges on whole pixels are sharp, and leave no seam between marks that touch. Thin bars with gaps between
        // them would come out uneven.
        let mayTouch: Bool = mark[axis].form == .stacked || dimension == .ratio(1) || mark.form.kind == .rectangle
        let isLayer: Bool = mark[axis].form == .stacked && !(mark.endsStack && mark[axis].start == 0)
        if (end - start) * displayScale >= (isLayer ? 0 : mayTouch ? 1 : 12) && !isRule {
            start = (start * displayScale).rounded() / displayScale
            end = (end * displayScale).rounded() / displayScale
        }
        return ClosedRange(between: start, and: end)
    }
}
