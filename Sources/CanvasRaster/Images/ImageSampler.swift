/// Paints an image under any affine map, with antialiased edges.
///
/// Samples stop at the image's outermost pixels, so an enlarged image keeps opaque edges.
package struct ImageSampler {
    package enum Filter {
        case nearest, bilinear, cubic
    }

    /// One pixel past its end is read and ignored.
    private let source: PixelBuffer
    /// The canvas point (x, y) shows the source at `x · right + y · down + origin`.
    private let right: SIMD2<Double>
    private let down: SIMD2<Double>
    private let origin: SIMD2<Double>
    package var filter: Filter = .bilinear
    package var isAntialiased: Bool = true
    /// A premultiplied colour to paint through the image's alpha, in place of its own colours.
    package var tint: UInt32?

    /// Positions are kept to a 128th of a pixel, which lets 32,767 pixels fit the significand of a `Float`.
    private static var fractionBits: UInt32 { 7 }

    package init(_ source: PixelBuffer, right: SIMD2<Double>, down: SIMD2<Double>, origin: SIMD2<Double>) {
        self.source = source
        self.right = right
        self.down = down
        self.origin = origin
    }

    /// Paints the part that lies in `area`, which must be inside the clip. `opacity` is in `0...255`.
    package func paint(on canvas: PixelCanvas, area: PixelRect, opacity: UInt32) {
        guard !area.isEmpty, !copy(to: canvas, area: area, opacity: opacity) else { return }
        let size: SIMD2<Double> = SIMD2(Double(source.width), Double(source.height))
        // How far the source moves for a step of one pixel across each pair of its edges.
        let pixel: SIMD2<Double> = (right * right + down * down).squareRoot()
        for y in area.minY..<area.maxY {
            let start: SIMD2<Double> = origin + down * (Double(y) + 0.5) + right * 0.5
            var (first, end): (Double, Double) = (Double(area.minX), Double(area.maxX))
            for axis in 0..<2 {
                let (low, high): (Double, Double) = (
                    -pixel[axis] / 2 - start[axis], size[axis] + pixel[axis] / 2 - start[axis]
                )
                if right[axis] != 0 {
                    first = max(first, min(low / right[axis], high / right[axis]))
                    end = min(end, max(low / right[axis], high / right[axis]) + 1)
                } else if low >= 0 || high <= 0 {
                    end = first
                }
            }
            guard first < end else { continue }
            let x: Int = Int(first)
            let row: Row = Row(start: start + right * Double(x), step: right, size: size, pixel: pixel, isAntialiased)
            paint(row, x: x, y: y, count: Int(end) - x, on: canvas, opacity: opacity)
        }
    }

    /// Handles an image whose pixels coincide with the canvas's.
    private func copy(to canvas: PixelCanvas, area: PixelRect, opacity: UInt32) -> Bool {
        let drift: SIMD2<Double> = (right - SIMD2(1, 0)) * 32_768
        let sag: SIMD2<Double> = (down - SIMD2(0, 1)) * 32_768
        let shift: SIMD2<Double> = origin.rounded(.toNearestOrEven)
        let error: SIMD2<Double> = drift * drift + sag * sag + (origin - shift) * (origin - shift)
        guard tint == nil, error.sum() < 1e-6, abs(shift.x) + abs(shift.y) < 1e6 else { return false }
        let (x, y): (Int, Int) = (-Int(shift.x), -Int(shift.y))
        let covered: PixelRect = area.intersection(source.bounds.offset(x: x, y: y))
        var canvas: PixelCanvas = canvas
        canvas.ink = .image(PixelCanvas.Overlay(source, x: x, y: y))
        canvas.opacity = opacity
        for row in stride(from: covered.minY, to: covered.maxY, by: 1) {
            canvas.paintSpan(x: covered.minX, y: row, count: covered.width, flatInk: nil, coverage: 1)
        }
        return true
    }

    @inline(__always)
    private func paint(_ row: Row, x: Int, y: Int, count: Int, on canvas: PixelCanvas, opacity: UInt32) {
        let strength: Float = Float(opacity)
        if tint == nil, canvas.mask == nil, canvas.compositing == .over {
            let target: UnsafeMutablePointer<UInt32> = canvas.pixels.row(y) + x
            for index in stride(from: 0, to: count, by: 4) {
                let coverage: Quad = (row.coverage(at: index) * strength).nearest & .firstLanes(count &- index)
                target[quad: index] = sample(row, at: index).over(target[quad: index], coverage: coverage)
            }
            return
        }
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: count + 4) { buffer in
            let colors: UnsafeMutablePointer<UInt32> = buffer.baseAddress.unsafelyUnwrapped
            for index in stride(from: 0, to: count, by: 4) {
                let sampled: Channels = sample(row, at: index)
                colors[quad: index] =
                    (tint.map { (Channels(Quad(repeating: $0)) * sampled.alpha).normalized } ?? sampled).pixels
            }
            var inked: PixelCanvas = canvas
            inked.ink = .image(.init(PixelBuffer(base: colors, width: count, height: 1, stride: count), x: x, y: y))
            inked.opacity = opacity
            inked.paintRow(x: x, y: y, count: count, flatInk: nil) { row.coverage(at: $0) }
        }
    }

    @inline(__always)
    private func sample(_ row: Row, at index: Int) -> Channels {
        let steps: Lanes = Lanes.indices + Float(index)
        let one: UInt32 = 1 << Self.fractionBits
        func fixed(_ positions: Lanes, length: Int) -> Quad {
            ((positions - 0.5).atLeast(.zero).atMost(Lanes(repeating: Float(length &- 1))) * Float(one)).nearest
        }
        let across: Quad = fixed(row.across.start + row.across.step * steps, length: source.width)
        let along: Quad = fixed(row.along.start + row.along.step * steps, length: source.height)
        let stride: Quad = Quad(repeating: UInt32(truncatingIfNeeded: source.stride))
        let base: UnsafeMutablePointer<UInt32> = source.base
        if filter == .cubic {
            return Channels(
                Quad(
                    cubic(across.x, along.x), cubic(across.y, along.y), cubic(across.z, along.z),
                    cubic(across.w, along.w)))
        } else if filter == .nearest {
            let at: Quad =
                ((along &+ one / 2) &>> Self.fractionBits) &* stride &+ ((across &+ one / 2) &>> Self.fractionBits)
            return Channels(Quad(base[Int(at.x)], base[Int(at.y)], base[Int(at.z)], base[Int(at.w)]))
        }

        func mix(_ from: Channels, _ to: Channels, by share: Channels) -> Channels {
            func mix(_ from: Channels.Words, _ to: Channels.Words) -> Channels.Words {
                from
                    &+ unsafeBitCast(
                        unsafeBitCast((to &- from) &* share.blueRed &+ 64, to: SIMD8<Int16>.self) &>> 7,
                        to: Channels.Words.self)
            }
            return Channels(blueRed: mix(from.blueRed, to.blueRed), greenAlpha: mix(from.greenAlpha, to.greenAlpha))
        }
        let rightShare: Channels = Channels(uniform: across & (one - 1))
        func line(_ at: Quad) -> Channels {
            func pair(_ offset: UInt32) -> UInt64 {
                UnsafeRawPointer(base + Int(offset)).loadUnaligned(as: UInt64.self)
            }
            let front: Quad = unsafeBitCast(SIMD2<UInt64>(pair(at.x), pair(at.y)), to: Quad.self)
            let back: Quad = unsafeBitCast(SIMD2<UInt64>(pair(at.z), pair(at.w)), to: Quad.self)
            let left: Quad = Quad(front.x, front.z, back.x, back.z)
            return mix(Channels(left), Channels(Quad(front.y, front.w, back.y, back.w)), by: rightShare)
        }
        let downShare: Quad = along & (one - 1)
        let upper: Quad = (along &>> Self.fractionBits) &* stride &+ (across &>> Self.fractionBits)
        let lower: Quad = upper &+ stride.replacing(with: Quad.zero, where: downShare .== Quad.zero)
        return mix(line(upper), line(lower), by: Channels(uniform: downShare))
    }

    /// A Catmull-Rom sample at a fixed-point position.
    @inline(never)
    private func cubic(_ across: UInt32, _ along: UInt32) -> UInt32 {
        func taps(_ position: UInt32) -> (first: Int, weights: Lanes) {
            let share: Float = Float(position & (1 << Self.fractionBits - 1)) / Float(1 << Self.fractionBits)
            let curved: Lanes = Lanes(1, -2.5, 2, -0.5) + Lanes(-0.5, 1.5, -1.5, 0.5) * share
            return (
                Int(position >> Self.fractionBits) - 1,
                Lanes(0, 1, 0, 0) + (Lanes(-0.5, 0, 0.5, 0) + curved * share) * share
            )
        }
        let (columns, rows): ((first: Int, weights: Lanes), (first: Int, weights: Lanes)) = (taps(across), taps(along))
        var total: Lanes = .zero
        for y in 0..<4 {
            let line: UnsafeMutablePointer<UInt32> = source.row(min(max(rows.first &+ y, 0), source.height &- 1))
            for x in 0..<4 {
                total +=
                    Lanes(pixel: line[min(max(columns.first &+ x, 0), source.width &- 1)])
                    * (columns.weights[x] * rows.weights[y])
            }
        }
        // The filter overshoots, and no premultiplied channel may pass its alpha.
        return total.atMost(Lanes(repeating: min(total.w, 255))).atLeast(.zero).pixel
    }
}

/// Where a row of the canvas lies in the source.
private struct Row {
    struct Axis {
        let start: Float
        let step: Float
        /// How far inside the near and far edges the row's first pixel is, in pixels, and how fast that changes.
        let nearDepth: Float
        let farDepth: Float
        let rate: Float

        @inline(__always)
        init(start: Double, step: Double, length: Double, sharpness: Double) {
            self.start = Float(start)
            self.step = Float(step)
            nearDepth = Float(start * sharpness + 0.5)
            farDepth = Float((length - start) * sharpness + 0.5)
            rate = Float(step * sharpness)
        }

        @inline(__always)
        func coverage(_ steps: Lanes) -> Lanes {
            (nearDepth + rate * steps).clampedToUnit + (farDepth - rate * steps).clampedToUnit - 1
        }
    }

    let across: Axis
    let along: Axis
    private let isAntialiased: Bool

    @inline(__always)
    init(start: SIMD2<Double>, step: SIMD2<Double>, size: SIMD2<Double>, pixel: SIMD2<Double>, _ isAntialiased: Bool) {
        across = Axis(start: start.x, step: step.x, length: size.x, sharpness: 1 / pixel.x)
        along = Axis(start: start.y, step: step.y, length: size.y, sharpness: 1 / pixel.y)
        self.isAntialiased = isAntialiased
    }

    @inline(__always)
    func coverage(at index: Int) -> Lanes {
        let steps: Lanes = Lanes.indices + Float(index)
        if isAntialiased { return (across.coverage(steps) * along.coverage(steps)).atLeast(.zero) }
        // A centre that lies on an edge belongs to one side only, so neighbouring images neither gap nor overlap.
        func holdsCenter(_ axis: Axis) -> SIMDMask<SIMD4<Int32>> {
            (axis.nearDepth + axis.rate * steps .> 0.501) .& (axis.farDepth - axis.rate * steps .>= 0.499)
        }
        return Lanes.zero.replacing(with: 1, where: holdsCenter(across) .& holdsCenter(along))
    }
}
