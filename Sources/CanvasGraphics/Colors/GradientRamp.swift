import CanvasGeometry

/// A gradient as sRGB stops close enough together that straight lines between them follow its own colour space.
///
/// Every output draws from these, so they all agree.
final class GradientRamp: Sendable {
    typealias GivenStop = (location: Float, color: Color.Resolved)

    private final class Cache {
        @exclusivity(unchecked) var ramps: BoundedCache<UInt64, GradientRamp> = BoundedCache(capacity: 100_000)
    }

    /// Sampling costs more than filling a small shape, and most gradients come again in the next picture.
    private static let caches: ThreadLocal<Cache> = ThreadLocal()

    /// Sorted, from 0 to 1. Alpha is straight, and a clear stop has its neighbour's colour.
    let stops: [(location: Float, color: SIMD4<Float>)]
    let isOpaque: Bool
    /// The most levels by which a channel would change over the whole ramp, at its fastest. A hard stop's is infinite.
    let steepness: Double
    /// The hash of what it was made from.
    let digest: UInt64

    /// There is at least one stop, and every number is finite.
    static func through(_ given: [GivenStop], in space: Gradient.ColorSpace) -> GradientRamp {
        var hasher: StableHasher = StableHasher(seed: space.model.rawValue)
        given.withUnsafeBytes { hasher.mix(bytes: $0) }
        let cache: Cache = caches.value(orMake: Cache.init)
        if let known: GradientRamp = cache.ramps.value(for: hasher.value) { return known }
        let ramp: GradientRamp = GradientRamp(given.sorted { $0.location < $1.location }, space, digest: hasher.value)
        cache.ramps.insert(ramp, for: ramp.digest, cost: ramp.stops.count + 6)
        return ramp
    }

    private init(_ given: [GivenStop], _ space: Gradient.ColorSpace, digest: UInt64) {
        var sampled: [(location: Float, color: SIMD4<Float>)] = []
        sampled.reserveCapacity(5 * given.count)
        if given[0].location >= 0 { sampled.append((0, Self.clamped(given[0].color))) }
        for (start, end) in zip(given, given.dropFirst()) where end.location >= 0 && start.location <= 1 {
            Span(from: start, to: end, space: space).append(to: &sampled)
        }
        if let last = given.last, last.location <= 1 { sampled.append((1, Self.clamped(last.color))) }
        var steepest: Float = 0
        for index in sampled.indices.dropFirst() {
            let change: Float = (sampled[index].color - sampled[index - 1].color).largestMagnitude
            if change > 0 { steepest = max(steepest, change / (sampled[index].location - sampled[index - 1].location)) }
        }
        (stops, steepness, self.digest) = (sampled, 255 * Double(steepest), digest)
        isOpaque = sampled.allSatisfy { $0.color.w == 1 }
    }

    fileprivate static func clamped(_ color: Color.Resolved) -> SIMD4<Float> {
        func unit(_ value: Float) -> Float { min(max(value, 0), 1) }
        return SIMD4(unit(color.red), unit(color.green), unit(color.blue), unit(color.opacity))
    }
}

/// The run between two neighbouring stops.
private struct Span {
    typealias Sample = (location: Float, color: SIMD4<Float>)

    let start: GradientRamp.GivenStop
    let end: GradientRamp.GivenStop
    let space: Gradient.ColorSpace
    let from: SIMD4<Float>
    let to: SIMD4<Float>

    init(
        from start: GradientRamp.GivenStop, to end: GradientRamp.GivenStop,
        space: Gradient.ColorSpace
    ) {
        (self.start, self.end, self.space) = (start, end, space)
        (from, to) = (start.color.coordinates(in: space), end.color.coordinates(in: space))
    }

    func append(to stops: inout [Sample]) {
        var first: Sample = (start.location, GradientRamp.clamped(start.color))
        var last: Sample = (end.location, GradientRamp.clamped(end.color))
        if first.color.w == 0 { first.color = last.color * SIMD4(1, 1, 1, 0) }
        if last.color.w == 0 { last.color = first.color * SIMD4(1, 1, 1, 0) }
        let isStraight: Bool = first.color.lowHalf == last.color.lowHalf && first.color.z == last.color.z
        if first.location < 0 { first = sample(at: 0) }
        if last.location > 1 { last = sample(at: 1) }
        if stops.last.map({ $0 != first }) ?? true { stops.append(first) }
        if !isStraight, last.location > first.location { refine(from: first, to: last, depth: 0, into: &stops) }
        stops.append(last)
    }

    private func sample(at location: Float) -> Sample {
        let share: Float = (location - start.location) / (end.location - start.location)
        return (location, GradientRamp.clamped(Color.Resolved(coordinates: from + (to - from) * share, in: space)))
    }

    /// Halves the run until its middle is within a third of a level. The first halvings catch curves that bend twice.
    private func refine(from first: Sample, to last: Sample, depth: Int, into stops: inout [Sample]) {
        let middle: Sample = sample(at: (first.location + last.location) / 2)
        let error: SIMD4<Float> = (middle.color - (first.color + last.color) / 2) * middle.color.w
        let isClose: Bool = error.largestMagnitude < 0.33 / 255
        guard depth < 9, depth < 2 || !isClose else { return }
        refine(from: first, to: middle, depth: depth + 1, into: &stops)
        stops.append(middle)
        refine(from: middle, to: last, depth: depth + 1, into: &stops)
    }
}

extension SIMD4<Float> {
    /// The standard library's `max()` is a call, for its care over NaN.
    fileprivate var largestMagnitude: Float { Swift.max(Swift.max(abs(x), abs(y)), Swift.max(abs(z), abs(w))) }
}
