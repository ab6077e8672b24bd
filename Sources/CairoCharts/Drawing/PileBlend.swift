import Foundation

/// How to paint piles of bars so that each colour gets its true share of ink, and no seam shows at any zoom.
///
/// Antialiased one by one, layers that share a pixel would let the background through and favour the last of them.
/// So a layer reaches under the next, and a pixel that holds a whole layer is painted once, in its layers' mean colour.
struct PileBlend {
    struct Layer {
        /// What is left for the bar itself to paint.
        var frame: CGRect?
        var mixedPixels: [(frame: CGRect, color: Color)] = []
    }

    /// A bar in pixels, counted in the direction in which its pile grows.
    private struct Bar {
        let layer: Int
        let start: Double
        let end: Double
        let across: ClosedRange<Double>
        /// Premultiplied.
        let color: SIMD4<Double>
        let style: Int
    }

    /// By `Mark.layer`. A bar that is absent is painted as any other mark.
    private(set) var layers: [Int: Layer] = [:]
    private let geometry: MarkGeometry
    private let isOpaque: Bool

    /// - Parameters:
    ///   - isOpaque: Whether the context lets one mark hide another.
    ///   - color: A mark's premultiplied colour, or nil if it cannot be mixed.
    init(_ list: MarkList, geometry: MarkGeometry, isOpaque: Bool, color: (Mark) -> SIMD4<Double>?) {
        (self.geometry, self.isOpaque) = (geometry, isOpaque)
        for pile: [Int] in list.piles where list.marks[pile[0]].layer != nil {
            let axis: Axis = list.marks[pile[0]].direction
            let scale: Double = geometry.displayScale * (geometry.growsForward(list.marks[pile[0]]) ? 1 : -1)
            var run: [Bar] = []
            for mark: Mark in pile.lazy.map({ list.marks[$0] }) {
                guard let layer: Int = mark.layer, let frame: CGRect = geometry.frame(of: mark), frame[axis].length > 0,
                    let color: SIMD4<Double> = color(mark)
                else { continue }
                let span: ClosedRange<Double> = ClosedRange(
                    between: frame[axis].lowerBound * scale, and: frame[axis].upperBound * scale)
                if let last: Bar = run.last,
                    last.across != frame[axis.crossing] || abs(last.end - span.lowerBound) > 1e-6
                {
                    add(run, along: axis, scale: scale)
                    run = []
                }
                run.append(
                    Bar(
                        layer: layer, start: span.lowerBound, end: span.upperBound, across: frame[axis.crossing],
                        color: color, style: mark.style))
            }
            add(run, along: axis, scale: scale)
        }
    }

    /// Adds bars that are equally wide and each start where the last ends.
    private mutating func add(_ bars: [Bar], along axis: Axis, scale: Double) {
        guard bars.count > 1 else { return }
        func frame(_ start: Double, _ end: Double) -> CGRect {
            let along: ClosedRange<Double> = ClosedRange(between: start / scale, and: end / scale)
            return axis == .horizontal ? CGRect(x: along, y: bars[0].across) : CGRect(x: bars[0].across, y: along)
        }
        func pixel(after position: Double) -> Double { (position + 1e-9).rounded(.down) }
        func pixel(before position: Double) -> Double { (position - 1e-9).rounded(.down) }
        var sums: [Double: SIMD4<Double>] = [:]
        for bar: Bar in bars where pixel(before: bar.start) == pixel(after: bar.end) {
            sums[pixel(after: bar.end)] = .zero
        }
        for (index, bar) in bars.enumerated() {
            let (first, last): (Double, Double) = (pixel(after: bar.start), pixel(before: bar.end))
            let next: Bar? = index + 1 < bars.count ? bars[index + 1] : nil
            var layer: Layer = Layer()
            for shared: Double in first < last ? [first, last] : [first] {
                guard var sum: SIMD4<Double> = sums[shared] else { continue }
                sum += bar.color * (min(bar.end, shared + 1) - max(bar.start, shared))
                sums[shared] = sum
                guard next.map({ pixel(after: $0.start) > shared }) ?? true, sum.w > 0 else { continue }
                let mean: Color = Color(red: sum.x / sum.w, green: sum.y / sum.w, blue: sum.z / sum.w, opacity: sum.w)
                layer.mixedPixels.append((frame(shared, shared + 1), mean))
            }
            let start: Double = sums[first] == nil ? bar.start : first + 1
            var end: Double = sums[last] == nil ? bar.end : last
            if sums[last] == nil, let next, covers(next, bar) {
                // It stops short of the rounded end of the pile.
                end = pixel(after: next.end - (index + 2 == bars.count ? ChartLook.barCornerRadius * abs(scale) : 0))
                    .limited(to: last + 1...last + 2)
            }
            if end > start { layer.frame = frame(start, end) }
            layers[bar.layer] = layer
        }
    }

    /// Whether `upper` would hide whatever `lower` painted under it.
    private func covers(_ upper: Bar, _ lower: Bar) -> Bool {
        // Rounded corners would show it.
        let style: MarkStyle = geometry.styles[upper.style]
        return isOpaque && upper.color.w >= 1 && style.corners == nil && geometry.styles[lower.style].corners == nil
            && style.zIndex >= geometry.styles[lower.style].zIndex
    }
}
