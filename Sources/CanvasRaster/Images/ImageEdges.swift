/// The left, right, top and bottom edges of an image, as the target's pixels see them.
///
/// A pixel's depth in an edge is 0 or less when it lies wholly outside, and 1 or more when it lies wholly inside.
struct ImageEdges {
    /// The change in each depth for a step of one source pixel towards the right or the bottom.
    private let sharpness: SIMD4<Double>
    private let offsets: SIMD4<Double>
    /// The change in each depth from one of the target's columns to the next, and its reciprocal.
    let rates: Lanes
    private let runs: SIMD4<Double>

    init(right: SIMD2<Double>, down: SIMD2<Double>, width: Int, height: Int) {
        let scale: SIMD2<Double> = 1 / (right * right + down * down).squareRoot()
        sharpness = SIMD4(scale.x, -scale.x, scale.y, -scale.y)
        offsets = SIMD4(0, Double(width) * scale.x, 0, Double(height) * scale.y) + 0.5
        let change: SIMD4<Double> = sharpness * SIMD4(right.x, right.x, right.y, right.y)
        rates = Lanes(change)
        // An edge that is parallel to the rows counts as very nearly so, which keeps the arithmetic finite.
        runs = 1 / change.replacing(with: 1e-30, where: change * change .< 1e-60)
    }

    @inline(__always)
    func depths(at point: SIMD2<Double>) -> SIMD4<Double> {
        offsets + sharpness * SIMD4(point.x, point.x, point.y, point.y)
    }

    /// Among `count` pixels of a row, of which the first shows `point`, those that the image touches and fully covers.
    @inline(__always)
    func columns(from point: SIMD2<Double>, count: Int) -> (touched: Range<Int>, covered: (first: Int, end: Int))? {
        let outer: SIMD4<Double> = -depths(at: point) * runs
        // Each pair is for touching, then for covering.
        var first: SIMD2<Double> = .zero
        var last: SIMD2<Double> = SIMD2(repeating: Double(count &- 1))
        for edge in 0..<4 {
            let limit: SIMD2<Double> = SIMD2(outer[edge], outer[edge] + runs[edge])
            if runs[edge] > 0 {
                first.replace(with: limit, where: limit .> first)
            } else {
                last.replace(with: limit, where: limit .< last)
            }
        }
        guard first.x <= last.x else { return nil }
        return (
            Int(first.x)..<(Int(last.x) &+ 1), first.y <= last.y ? (Int(first.y + 0.999), Int(last.y) &+ 1) : (0, 0)
        )
    }

    /// The coverage of four pixels, from their depths in two opposite edges.
    @inline(__always)
    static func coverage(between near: Lanes, _ far: Lanes, _ isAntialiased: Bool) -> Lanes {
        if isAntialiased { return (near.atMost(.one) + far.atMost(.one) - 1).atLeast(.zero) }
        // A centre that lies on an edge belongs to one side only, so neighbouring images neither gap nor overlap.
        return Lanes.zero.replacing(with: Lanes.one, where: (near - 0.001).atMost(far + 0.001) .> Lanes(repeating: 0.5))
    }
}
