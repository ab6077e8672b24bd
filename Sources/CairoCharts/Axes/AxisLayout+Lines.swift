import Foundation

extension AxisLayout {
    /// `labelled` holds the codes of the ticks whose labels were kept.
    mutating func placeLines(of row: Row, labelled: [Double], _ place: Place) {
        var lines: [(tick: AxisDomain.Tick, part: AxisPart, label: Int?)] = row.lines
        if domain.kind == .category && bandLength(place) < 8 {
            // Lines a few points apart would only grey the plot, so they point out the bands that have labels.
            let codes: Set<Double> = Set(labelled)
            lines = lines.filter { codes.contains($0.tick.code) }
            for index: Int in lines.indices { lines[index].part.isCentered = true }
        } else if domain.kind == .category {
            let closing: AxisDomain.Tick = AxisDomain.Tick(
                code: domain.domain.upperBound, next: nil, datum: .number(0), text: "")
            lines += row.lines.filter { $0.tick.next == closing.code && $0.part.isCentered != true }.map {
                (closing, $0.part, $0.label)
            }
        }
        let standard: StrokeStyle = StrokeStyle(
            lineWidth: ChartLook.gridWidth, dash: axis == .horizontal ? [2, 2] : [])
        let across: ClosedRange<Double> = place.container[axis.crossing]
        let depth: CGFloat = thickness(of: row)
        for (tick, part, label) in lines {
            var isCentered: Bool = part.isCentered == true && (axis == .horizontal || domain.kind != .number)
            if case .tick = part.kind, domain.kind == .category, label.map({ row.labels[$0].label.isLevel }) == false {
                // Ticks between the bands would cross turned labels, so they point at them.
                guard tick.next != nil else { continue }
                isCentered = true
            }
            guard let position: Double = position(of: tick, isCentered: isCentered, place) else { continue }
            switch part.kind {
            case .gridLine(let stroke):
                gridLines.append(
                    AxisLine(
                        axis: axis, value: tick.datum, position: position, extent: place.plot[axis.crossing],
                        stroke: stroke ?? standard,
                        part: part))
            case .tick(let rule, let stroke):
                let length: Double = Double(
                    tickLength(rule, label: label.map { row.labels[$0] }, part: part, row: row, depth: depth))
                guard length > 0, length.isFinite else { continue }
                let isAtEnd: Bool = row.edge == .bottom || row.edge == .trailing
                let edge: Double = isAtEnd ? across.upperBound : across.lowerBound
                let extent: ClosedRange<Double> = ClosedRange(
                    between: edge, and: isAtEnd != row.isInside ? edge + length : edge - length)
                ticks.append(
                    AxisLine(
                        axis: axis, value: tick.datum, position: position, extent: extent, stroke: stroke ?? standard,
                        part: part))
            case .label:
                continue
            }
        }
    }

    private func tickLength(_ rule: AxisTick.Length.Rule, label: TickLabel?, part: AxisPart, row: Row, depth: CGFloat)
        -> CGFloat
    {
        switch rule {
        case .fixed(let length):
            return length
        case .toLabel(let extra, let isLongest):
            let own: CGFloat? = label.map {
                $0.label.size[axis.crossing] + distance(of: $0)
            }
            return (isLongest ? depth : own ?? 0) + extra
        case .automatic, .standard:
            if row.isInside { return 0 }
            // A long tick runs between labels. One that points at a label stops short of it.
            if case .standard = rule, axis == .vertical { return 0 }
            return points(part, at: label, in: row) || depth == 0 ? ChartLook.shortTickLength : ChartLook.tickLength
        }
    }
}
