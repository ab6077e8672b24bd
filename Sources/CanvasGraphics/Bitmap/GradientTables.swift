import CanvasGeometry
import CanvasRaster

/// The colours of the gradients drawn lately, each at the fineness that its size on the canvas needs.
final class GradientTables {
    private final class Table {
        let entries: UnsafeMutableBufferPointer<UInt32>

        init(of ramp: GradientRamp, count: Int) {
            entries = .allocate(capacity: count)
            fillGradientTable(entries, stops: ramp.stops)
        }

        deinit { entries.deallocate() }
    }

    private static var mostSteps: Int { 16_384 }

    @exclusivity(unchecked) private var tables: BoundedCache<UInt64, Table> = BoundedCache(capacity: 1 << 20)
    private var stops: ScratchArray<GradientShader.Stop> = ScratchArray()
    private let current: UnsafeMutablePointer<GradientShader> = .allocate(capacity: 1)

    deinit { current.deallocate() }

    /// An ink that is valid until the next call.
    ///
    /// `transform` maps user space to pixels. `shapeExtent` is in pixels and not clipped, so no clip changes a colour.
    func ink(for gradient: GradientPaint, transform: CGAffineTransform, shapeExtent: Extent) -> PixelCanvas.Ink {
        let ramp: GradientRamp = gradient.ramp
        let toPixels: CGAffineTransform = gradient.placement.concatenating(transform)
        let reach: Double = shapeExtent.offset(by: -toPixels.map(CGPoint.zero)).magnitude
        let length: Double =
            gradient.geometry == .angular ? 2 * .pi * reach : toPixels.largestScale * abs(gradient.end - gradient.start)
        // Four entries a pixel place a hard edge well, and one a level is all that a smooth ramp needs. A power of two
        // lets similar sizes share a table.
        let steps: Int = Int(max(Double.minimum(min(4 * length, ramp.steepness), Double(Self.mostSteps)), 32))
        var shader: GradientShader = GradientShader(
            geometry: gradient.geometry, placement: toPixels,
            table: entries(of: ramp, count: 1 << (Int.bitWidth - (steps - 1).leadingZeroBitCount) + 1),
            isOpaque: ramp.isOpaque)
        shader.spread = gradient.spread
        shader.scale = 1 / (gradient.end - gradient.start)
        shader.offset = gradient.start / (gradient.start - gradient.end)
        if min(length, ramp.steepness) > Double(Self.mostSteps) {
            stops.count = 0
            for stop in ramp.stops { stops.append(stop) }
            shader.exactStops = UnsafeBufferPointer(stops.elements)
        }
        current.initialize(to: shader)
        return .gradient(current)
    }

    private func entries(of ramp: GradientRamp, count: Int) -> UnsafeBufferPointer<UInt32> {
        let key: UInt64 = ramp.digest &+ UInt64(count)
        if let known: Table = tables.value(for: key) { return UnsafeBufferPointer(known.entries) }
        let table: Table = Table(of: ramp, count: count)
        tables.insert(table, for: key, cost: count + 32)
        return UnsafeBufferPointer(table.entries)
    }
}
