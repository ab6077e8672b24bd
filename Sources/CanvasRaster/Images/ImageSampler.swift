/// Lays an image over pixels under any affine map, with antialiased edges.
package struct ImageSampler {
    package enum Filter {
        case nearest, bilinear, cubic
    }

    private let source: PixelBuffer
    /// The target's point (x, y) shows the source at `x · right + y · down + origin`.
    private let right: SIMD2<Double>
    private let down: SIMD2<Double>
    private let origin: SIMD2<Double>
    package var filter: Filter = .bilinear
    package var isAntialiased: Bool = true
    /// A premultiplied colour to paint through the image's alpha, in place of its own colours.
    package var tint: UInt32?
    /// In `0...255`.
    package var opacity: UInt32 = 255

    /// The source, like the target, must come from a `PixelStorage`.
    package init(_ source: PixelBuffer, right: SIMD2<Double>, down: SIMD2<Double>, origin: SIMD2<Double>) {
        self.source = source
        self.right = right
        self.down = down
        self.origin = origin
    }

    /// Paints the part that lies in `area`, which is inside the clip of a canvas with no mask or blend mode.
    package func paint(on canvas: PixelCanvas, area: PixelRect) {
        guard !area.isEmpty else { return }
        canvas.preload(area)
        let target: PixelBuffer = canvas.pixels
        let shift: SIMD2<Double> = origin.rounded(.toNearestOrEven)
        let (drift, sag): (SIMD2<Double>, SIMD2<Double>) = (right - SIMD2(1, 0), down - SIMD2(0, 1))
        let error: SIMD2<Double> = (drift * drift + sag * sag) * 1e9 + (origin - shift) * (origin - shift)
        if error.sum() < 1e-5, tint == nil, abs(shift.x) + abs(shift.y) < 1e6 {
            paintAligned(on: canvas, area: area, x: -Int(shift.x), y: -Int(shift.y))
        } else if filter == .bilinear, right.y == 0, down.x == 0 {
            paintUpright(on: target, area: area)
        } else if filter == .bilinear {
            paintMapped(on: target, area: area) { source.bilinear($0, $1) }
        } else if filter == .nearest {
            paintMapped(on: target, area: area) { source.nearest($0, $1) }
        } else {
            paintMapped(on: target, area: area) { source.cubic($0, $1) }
        }
    }

    /// An image whose pixels coincide with the target's, with its top left at (x, y).
    private func paintAligned(on canvas: PixelCanvas, area: PixelRect, x: Int, y: Int) {
        var canvas: PixelCanvas = canvas
        canvas.clip = area.intersection(source.bounds.offset(x: x, y: y))
        canvas.ink = .image(PixelCanvas.Overlay(source, x: x, y: y))
        canvas.opacity = opacity
        canvas.fillClip()
    }

    /// An image that is not turned. Each of its rows is stretched once, and serves all the target's rows beside it.
    private func paintUpright(on target: PixelBuffer, area: PixelRect) {
        let edges: ImageEdges = ImageEdges(right: right, down: down, width: source.width, height: source.height)
        let corner: SIMD2<Double> = origin + right * (Double(area.minX) + 0.5) + down * (Double(area.minY) + 0.5)
        let depths: Lanes = Lanes(edges.depths(at: corner))
        let groups: Int = (area.width + 3) / 4
        let columns: UnsafeMutablePointer<ColumnGroup> = .allocate(capacity: groups)
        let colors: UnsafeMutablePointer<Channels> = .allocate(capacity: 2 * groups)
        defer {
            columns.deallocate()
            colors.deallocate()
        }
        for group in 0..<groups {
            let steps: Lanes = .indices + Float(group &* 4)
            columns[group] = ColumnGroup(
                PixelBuffer.fixed(Float(corner.x) + Float(right.x) * steps, length: source.width),
                coverage: ImageEdges.coverage(
                    between: depths.x + edges.rates.x * steps, depths.y + edges.rates.y * steps, isAntialiased))
        }

        // Neighbouring rows of the source are kept in the two halves, by whether they are odd or even.
        var kept: SIMD2<Int> = SIMD2(-1, -1)
        @inline(__always)
        func stretched(_ row: Int) -> UnsafeMutablePointer<Channels> {
            let result: UnsafeMutablePointer<Channels> = colors + (row & 1) &* groups
            guard kept[row & 1] != row else { return result }
            kept[row & 1] = row
            let line: UnsafeMutablePointer<UInt32> = source.row(row)
            for group in 0..<groups { result[group] = columns[group].sample(line) }
            return result
        }
        let rate: Float = down.y > 0 ? 1 : -1
        for first in stride(from: 0, to: area.height, by: 4) {
            let steps: Lanes = .indices + Float(first)
            let along: Quad = PixelBuffer.fixed(Float(corner.y) + Float(down.y) * steps, length: source.height)
            let coverage: Lanes = ImageEdges.coverage(
                between: depths.z + rate * steps, depths.w - rate * steps, isAntialiased)
            let strengths: Quad = (coverage * Float(opacity)).nearest
            for lane in 0..<min(4, area.height &- first) {
                let (row, share): (UInt32, UInt32) = along[lane].quotientAndRemainder(dividingBy: PixelBuffer.one)
                let upper: UnsafeMutablePointer<Channels> = stretched(Int(row))
                let lower: UnsafeMutablePointer<Channels> = share == 0 ? upper : stretched(Int(row) &+ 1)
                let shares: Channels = Channels(uniform: Quad(repeating: share))
                let line: UnsafeMutablePointer<UInt32> = target.row(area.minY &+ first &+ lane) + area.minX
                blend(into: line, count: area.width, opacity: strengths[lane]) {
                    upper[$0].mixed(with: lower[$0], by: shares)
                }
            }
        }
    }

    /// Each row takes several short passes, which a processor overlaps far better than one long one.
    @inline(__always)
    private func paintMapped(on target: PixelBuffer, area: PixelRect, sample: (Quad, Quad) -> Channels) {
        let edges: ImageEdges = ImageEdges(right: right, down: down, width: source.width, height: source.height)
        let step: SIMD2<Float> = SIMD2<Float>(right)
        let colors: UnsafeMutablePointer<Channels> = .allocate(capacity: area.width / 4 + 1)
        let places: UnsafeMutablePointer<(across: Quad, along: Quad)> = .allocate(capacity: area.width / 4 + 1)
        defer {
            colors.deallocate()
            places.deallocate()
        }
        for y in area.minY..<area.maxY {
            let corner: SIMD2<Double> = origin + down * (Double(y) + 0.5) + right * (Double(area.minX) + 0.5)
            guard let (touched, covered) = edges.columns(from: corner, count: area.width) else { continue }
            let start: SIMD2<Double> = corner + right * Double(touched.lowerBound)
            let groups: Int = (touched.count &+ 3) &>> 2
            let (left, top): (Float, Float) = (Float(start.x), Float(start.y))
            var steps: Lanes = .indices
            for group in 0..<groups {
                places[group] = (
                    PixelBuffer.fixed(left + step.x * steps, length: source.width),
                    PixelBuffer.fixed(top + step.y * steps, length: source.height)
                )
                steps += 4
            }
            for group in 0..<groups { colors[group] = sample(places[group].across, places[group].along) }

            let depths: Lanes = Lanes(edges.depths(at: start))
            var group: Int = 0
            while group < groups {
                let x: Int = touched.lowerBound &+ group &* 4
                if x >= covered.first, x &+ 4 <= covered.end {
                    group &+= (covered.end &- x) &>> 2
                    continue
                }
                let steps: Lanes = .indices + Float(group &* 4)
                let coverage: Lanes =
                    ImageEdges.coverage(
                        between: depths.x + edges.rates.x * steps, depths.y + edges.rates.y * steps, isAntialiased)
                    * ImageEdges.coverage(
                        between: depths.z + edges.rates.z * steps, depths.w + edges.rates.w * steps, isAntialiased)
                colors[group] = (colors[group] * Channels(uniform: coverage.bytes)).normalized
                group &+= 1
            }
            let line: UnsafeMutablePointer<UInt32> = target.row(y) + area.minX + touched.lowerBound
            blend(into: line, count: touched.count, opacity: opacity) { colors[$0] }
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

    @inline(__always)
    init(_ across: Quad, coverage: Lanes) {
        share = Channels(uniform: across & (PixelBuffer.one - 1))
        self.coverage = coverage.bytes
        offsets = across &>> PixelBuffer.fractionBits
        isRun = offsets == offsets.x &+ Quad(0, 1, 2, 3)
        isCovered = self.coverage == Quad(repeating: 255)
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
