/// Something to paint with whichever brush suits the canvas.
protocol Mark {
    /// What it may touch. This is inside the clip, and not empty.
    var area: PixelRect { get }

    func paint(with brush: some Brush)
}

extension PixelCanvas {
    @inline(__always)
    borrowing func paint(_ mark: some Mark) {
        if let brush: FlatBrush = FlatBrush(self) { mark.paint(with: brush) } else { paintWithOtherBrush(mark) }
    }

    @inline(never)
    private func paintWithOtherBrush(_ mark: some Mark) {
        guard case .gradient(let shader) = ink, case .over = compositing, mask == nil, opacity == 255,
            shader.pointee.exactStops == nil
        else { return Groups.withRoom { mark.paint(with: GeneralBrush(canvas: self, shares: $0)) } }
        guard shader.pointee.geometry == .linear, shader.pointee.map.transform.a.native == 0 else {
            return Groups.withRoom { mark.paint(with: GradientBrush(shader.pointee, on: self, room: $0)) }
        }
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: mark.area.height &+ 7) { room in
            let colors: UnsafeMutablePointer<UInt32> = room.baseAddress.unsafelyUnwrapped
            LaneGradient(shader.pointee).shade(rowsFrom: mark.area.minY, count: mark.area.height, into: colors)
            mark.paint(with: StripedBrush(pixels: pixels, clip: clip, colors: colors - mark.area.minY))
        }
    }
}

extension PixelBuffer {
    /// Asks for the rows of a small shape before it is painted, so that their cache misses overlap.
    @inline(__always)
    func prefetch(_ area: PixelRect) {
        guard area.width <= 96, area.height <= 96 else { return }
        let last: Int = (area.width &- 1) | 7
        var start: UnsafeMutablePointer<UInt32> = row(area.minY) + area.minX
        forEachStep(to: area.height) { _ in
            start.prefetch()
            forEachStep(from: 16, to: last, by: 16) { (start + $0).prefetch() }
            (start + last).prefetch()
            start += stride
        }
    }
}
