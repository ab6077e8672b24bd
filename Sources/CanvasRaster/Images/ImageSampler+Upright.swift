extension ImageSampler {
    /// An image that is not turned. Each of its rows is stretched once, and serves all the target's rows beside it.
    func paintUpright(on target: PixelBuffer, area: PixelRect) {
        let axes: (columns: ImageAxis, rows: ImageAxis) = axes
        let corner: SIMD2<Double> = position(x: area.minX, y: area.minY)
        let groups: Int = (area.width + 3) / 4
        let columns: UnsafeMutablePointer<ColumnGroup> = .allocate(capacity: groups)
        let colors: UnsafeMutablePointer<Channels> = .allocate(capacity: 2 * groups)
        defer {
            columns.deallocate()
            colors.deallocate()
        }
        for group in 0..<groups {
            let x: Lanes = Float(corner.x) + Float(right.x) * (.indices + Float(group &* 4))
            columns[group] = ColumnGroup(x, on: axes.columns)
        }

        var upper: (row: Int, colors: UnsafeMutablePointer<Channels>) = (-1, colors)
        var lower: (row: Int, colors: UnsafeMutablePointer<Channels>) = (-1, colors + groups)
        @inline(__always)
        func stretch(_ row: Int, into kept: inout (row: Int, colors: UnsafeMutablePointer<Channels>)) {
            guard kept.row != row else { return }
            kept.row = row
            let line: UnsafeMutablePointer<UInt32> = source.row(row)
            for group in 0..<groups { kept.colors[group] = columns[group].sample(line) }
        }
        for first in stride(from: 0, to: area.height, by: 4) {
            let y: Lanes = Float(corner.y) + Float(down.y) * (.indices + Float(first))
            let along: Quad = axes.rows.fixed(y)
            let strengths: Quad = (axes.rows.coverage(at: y) * Float(opacity)).nearest
            for lane in 0..<min(4, area.height &- first) {
                let (row, share): (Int, UInt32) = (Int(along[lane] / PixelBuffer.one), along[lane] % PixelBuffer.one)
                if lower.row == row || upper.row == row &+ 1 { (upper, lower) = (lower, upper) }
                stretch(row, into: &upper)
                if share > 0 { stretch(row &+ 1, into: &lower) }
                let (above, below): (UnsafeMutablePointer<Channels>, UnsafeMutablePointer<Channels>) = (
                    upper.colors, share > 0 ? lower.colors : upper.colors
                )
                let shares: Channels = Channels(uniform: Quad(repeating: share))
                let line: UnsafeMutablePointer<UInt32> = target.row(area.minY &+ first &+ lane) + area.minX
                blend(into: line, count: area.width, opacity: strengths[lane]) {
                    above[$0].mixed(with: below[$0], by: shares)
                }
            }
        }
    }

    /// Lays a row of samples over the target, tinted and faded. `sample` gives each group of four.
    @inline(__always)
    private func blend(into row: UnsafeMutablePointer<UInt32>, count: Int, opacity: UInt32, sample: (Int) -> Channels) {
        guard tint != nil || opacity < 255 else { return Self.lay(over: row, count: count, colors: sample) }
        let fade: Channels = Channels(uniform: Quad(repeating: opacity))
        let ink: Channels = tint.map { (Channels(Quad(repeating: $0)) * fade).normalized } ?? fade
        Self.lay(over: row, count: count) { group in
            let colors: Channels = sample(group)
            return (ink * (tint == nil ? colors : colors.alpha)).normalized
        }
    }

    @inline(__always)
    private static func lay(over row: UnsafeMutablePointer<UInt32>, count: Int, colors: (Int) -> Channels) {
        let last: Int = (count &- 1) &>> 2
        for group in 0..<last {
            row[quad: group &* 4] = colors(group).over(Channels(row[quad: group &* 4])).pixels
        }
        let rest: Channels = Channels(colors(last).pixels & .firstLanes(count &- last &* 4))
        row[quad: last &* 4] = rest.over(Channels(row[quad: last &* 4])).pixels
    }
}

/// Where four neighbouring columns of the target lie in any row of an upright image.
private struct ColumnGroup {
    private let share: Channels
    private let coverage: Quad
    private let offsets: Quad
    /// Whether they show four neighbouring pixels, which one load then fetches.
    private let isRun: Bool
    private let isCovered: Bool

    @inline(never)
    init(_ positions: Lanes, on axis: ImageAxis) {
        let across: Quad = axis.fixed(positions)
        share = Channels(uniform: across & (PixelBuffer.one - 1))
        coverage = axis.coverage(at: positions).bytes
        offsets = across &>> PixelBuffer.fractionBits
        isRun = offsets == offsets.x &+ Quad(0, 1, 2, 3)
        isCovered = coverage == Quad(repeating: 255)
    }

    @inline(__always)
    func sample(_ line: UnsafeMutablePointer<UInt32>) -> Channels {
        let first: Int = Int(offsets.x)
        let (left, right): (Quad, Quad) =
            isRun
            ? (line[quad: first], line[quad: first &+ 1]) : (line[gathering: offsets], (line + 1)[gathering: offsets])
        let colors: Channels = Channels(left).mixed(with: Channels(right), by: share)
        return isCovered ? colors : (colors * Channels(uniform: coverage)).normalized
    }
}
