import Foundation

/// Places spans along one axis, in points from the plot's left or top.
struct PlotScale {
    /// One of the slots into which `position(by:)` divides a band.
    struct Slot {
        let index: Int
        let count: Int
        let span: MarkDimension
    }

    let scale: ContinuousScale
    let length: Double
    /// The part of each band that its label takes.
    var labelRoom: Double = 0
    /// Categories from this code on are not in the domain.
    var categoryLimit: Double = .infinity
    /// What a bar has in place of a band on an axis that has none.
    var barRoom: Double = ChartLook.barWidth / ChartLook.bandRatio

    /// The position of a value, or of the middle of a band. NaN if it has none.
    func center(of code: Double) -> Double {
        code < categoryLimit ? scale.position(of: code) + labelRoom / 2 : .nan
    }

    func center(of span: Span, slot: Slot?) -> Double {
        guard slot != nil || span.form == .screen else { return center(of: span.middle) }
        return extent(of: span, dimension: .automatic, slot: slot)?.middle ?? .nan
    }

    /// Where a bar or area that grows from `code` starts: there, or at the plot's edge if that is out of sight.
    func baseline(at code: Double) -> Double {
        scale.position(of: code.limited(to: scale.domain))
    }

    func extent(of span: Span, dimension: MarkDimension, slot: Slot?) -> ClosedRange<Double>? {
        var start: Double
        var end: Double
        switch span.form {
        case .screen:
            (start, end) = (span.start.isNaN ? 0 : span.start, span.end.isNaN ? length : span.end)
        case .range:
            (start, end) = (center(of: span.start), center(of: span.end))
        case .stacked:
            // What lies between the baseline and the domain is cut off.
            let rises: Bool = span.end > span.start
            let first: Double =
                rises ? max(span.start, scale.domain.lowerBound) : min(span.start, scale.domain.upperBound)
            guard rises ? span.end >= first : span.end <= first else { return nil }
            (start, end) = (scale.position(of: first), scale.position(of: span.end))
        case .value, .band:
            var room: Double = slot.map { barRoom * Double($0.count) / ChartLook.bandRatio } ?? barRoom
            var middle: Double = center(of: span.middle)
            if span.form == .band && !middle.isNaN {
                let edges: (Double, Double) = (scale.position(of: span.start), scale.position(of: span.end))
                room = abs(edges.1 - edges.0) - labelRoom
                middle = (edges.0 + edges.1 + labelRoom) / 2
            }
            if let slot {
                room = slot.span.length(in: room, automaticRatio: ChartLook.bandRatio) / Double(slot.count)
                middle += room * (Double(slot.index) - Double(slot.count - 1) / 2)
            }
            let half: Double = dimension.length(in: room, automaticRatio: ChartLook.bandRatio) / 2
            (start, end) = (middle - half, middle + half)
        }
        return start.isFinite && end.isFinite ? ClosedRange(between: start, and: end) : nil
    }
}

extension PlotScale {
    init(_ axis: Axis, domain: AxisDomain?, of model: ChartModel, length: Double, labelRoom: Double) {
        let settings: AxisSettings = model.settings.axes[axis]
        let used: ClosedRange<Double> = settings.range.fixed ?? 0...max(0, length)
        // Numbers rise from the bottom, while categories and dates read from the top.
        let risesUpward: Bool = axis == .vertical && domain?.kind == .number
        var start: Double =
            risesUpward ? used.upperBound - settings.range.startPadding : used.lowerBound + settings.range.startPadding
        var end: Double =
            risesUpward ? used.lowerBound + settings.range.endPadding : used.upperBound - settings.range.endPadding
        if settings.domain.runsBackwards { swap(&start, &end) }
        self.init(
            scale: ContinuousScale(
                domain: domain?.domain ?? 0...1, from: start, to: end, type: domain?.type ?? .linear),
            length: length, labelRoom: labelRoom)
        if domain?.kind == .category, let listed: [Datum] = settings.domain.values {
            categoryLimit = Double(Set(listed).count)
        }

        // Bars too close for the usual width would hide one another.
        let bars: [Mark] = model.marks.list.marks.filter { $0.form.kind == .bar && $0[axis].form == .value }
        let places: [Double] = Set(bars.map { center(of: $0[axis].start) }.filter(\.isFinite)).sorted()
        let gaps: [Double] = zip(places, places.dropFirst()).map { $1 - $0 }.sorted()
        if !gaps.isEmpty && gaps[gaps.count / 2] < ChartLook.barWidth + 1 { barRoom = gaps[gaps.count / 2] }
    }
}
