/// Paints an image that is turned or slanted, or that is not filtered bilinearly.
///
/// Groups of four pixels are gathered from many rows, because a processor mispredicts the end of each of a sprite's
/// short, uneven rows. A batch then takes several short passes, which the vectoriser keeps in vector registers.
extension ImageSampler {
    /// Four neighbouring pixels of the target.
    private struct Group {
        var pixels: UnsafeMutablePointer<UInt32>
        /// Where they lie in the source.
        var x: Lanes
        var y: Lanes
        /// Opacity in 256ths, which is zero past the end of a row. `locate` scales it by the coverage.
        var strength: Quad
        /// The same places in fixed point.
        var across: Quad
        var along: Quad
        var neighbors: Neighbors
    }

    private typealias Batch = UnsafeMutableBufferPointer<Group>

    @inline(never)
    func paintMapped(on target: PixelBuffer, area: PixelRect) {
        withUnsafeTemporaryAllocation(of: Group.self, capacity: 64) { room in
            guard let groups = room.baseAddress else { return }
            let (columns, rows): (ImageAxis, ImageAxis) = axes
            let (stepX, stepY): (Lanes, Lanes) = (Lanes(repeating: Float(right.x)), Lanes(repeating: Float(right.y)))
            let strength: Quad = Quad(repeating: opacity &+ opacity >> 7)
            var count: Int = 0
            for y in area.minY..<area.maxY {
                let corner: SIMD2<Double> = position(x: area.minX, y: y)
                let (across, along): ((Double, Double), (Double, Double)) = (
                    columns.columns(from: corner.x), rows.columns(from: corner.y)
                )
                let first: Double = max(across.0, along.0, 0)
                let last: Double = min(across.1, along.1, Double(area.width &- 1))
                guard first <= last else { continue }
                let (left, top): (Float, Float) = (Float(corner.x), Float(corner.y))
                let row: UnsafeMutablePointer<UInt32> = target.row(y) + area.minX
                var (x, end): (Int, Int) = (Int(first + 0.999), Int(last) &+ 1)
                var steps: Lanes = .indices + Float(x)
                while x < end {
                    groups[count].pixels = row + x
                    groups[count].x = left + stepX * steps
                    groups[count].y = top + stepY * steps
                    groups[count].strength = strength & .firstLanes(end &- x)
                    steps += 4
                    x &+= 4
                    count &+= 1
                    if count == room.count {
                        paint(room, columns: columns, rows: rows)
                        count = 0
                    }
                }
            }
            paint(Batch(start: groups, count: count), columns: columns, rows: rows)
        }
    }

    @inline(never)
    private func paint(_ batch: Batch, columns: ImageAxis, rows: ImageAxis) {
        Self.locate(batch, columns: columns, rows: rows)
        let source: PixelBuffer = source
        switch filter {
        case .bilinear:
            Self.gather(batch, from: source)
            blend(batch) { $0.neighbors.mixed($0.across, $0.along, strength: $0.strength) }
        case .nearest: blend(batch) { source.nearest($0.across, $0.along).scaled(by: $0.strength) }
        case .cubic: blend(batch) { source.cubic($0.across, $0.along).scaled(by: $0.strength) }
        }
    }

    @inline(never)
    private static func locate(_ batch: Batch, columns: ImageAxis, rows: ImageAxis) {
        for index in batch.indices {
            let (x, y): (Lanes, Lanes) = (batch[index].x, batch[index].y)
            let coverage: Lanes = columns.coverage(at: x) * rows.coverage(at: y)
            batch[index].strength = (coverage * Lanes(small: batch[index].strength)).nearest
            batch[index].across = columns.fixed(x)
            batch[index].along = rows.fixed(y)
        }
    }

    @inline(never)
    private static func gather(_ batch: Batch, from source: PixelBuffer) {
        for index in batch.indices {
            batch[index].neighbors.locate(batch[index].across, batch[index].along, in: source)
        }
        for index in batch.indices { batch[index].neighbors.load(from: source) }
    }

    @inline(__always)
    private func blend(_ batch: Batch, sample: (Group) -> Channels) {
        let ink: Channels? = tint.map { Channels(Quad(repeating: $0)) }
        for index in batch.indices {
            var colors: Channels = sample(batch[index])
            if let ink { colors = (ink * colors.alpha).normalized }
            let pixels: UnsafeMutablePointer<UInt32> = batch[index].pixels
            pixels[quad: 0] = colors.over(Channels(pixels[quad: 0])).pixels
        }
    }
}
