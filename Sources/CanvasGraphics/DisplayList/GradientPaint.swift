import CanvasGeometry
import CanvasRaster

/// A ramp laid out in a space of its own, in which the gradient is about one unit long and lies at the origin.
final class GradientPaint: Sendable {
    let ramp: GradientRamp
    let geometry: GradientShader.Geometry
    let spread: GradientShader.Spread
    /// The distances, radii or turns at which the ramp starts and ends.
    let start: Double
    let end: Double
    /// From the gradient's space to user space.
    let placement: CGAffineTransform

    private init(
        _ ramp: GradientRamp, _ geometry: GradientShader.Geometry, _ spread: GradientShader.Spread, from start: Double,
        to end: Double, placement: CGAffineTransform
    ) {
        self.ramp = ramp
        self.geometry = geometry
        self.spread = spread
        self.start = start
        self.end = end
        self.placement = placement
    }

    func applying(_ transform: CGAffineTransform) -> GradientPaint {
        GradientPaint(ramp, geometry, spread, from: start, to: end, placement: placement.concatenating(transform))
    }

    /// The paint for a gradient, which is its last colour if it has no length, or nil if a number is not finite.
    static func make(
        _ stops: consuming [GradientRamp.GivenStop], in space: Gradient.ColorSpace,
        _ geometry: GraphicsContext.Shading.GradientGeometry, spread: GradientShader.Spread
    ) -> Paint? {
        guard stops.allSatisfy(\.location.isFinite) else { return nil }
        var kind: GradientShader.Geometry = .linear
        var (start, end): (Double, Double) = (0, 1)
        let placement: CGAffineTransform
        switch geometry {
        case .linear(let from, let to):
            placement = CGAffineTransform(to.x - from.x, to.y - from.y, from.y - to.y, to.x - from.x, from.x, from.y)
        case .radial(let center, let inner, let outer, let stretch):
            guard (inner + outer).isFinite else { return nil }
            let radius: CGFloat = max(inner, outer, 0)
            (kind, start, end) = (.radial, max(inner, 0).native / radius.native, max(outer, 0).native / radius.native)
            placement = CGAffineTransform(radius, 0, 0, radius * stretch, center.x, center.y)
        case .angular(let center, let from, let to):
            let turns: Double = (to.radians - from.radians) / (2 * .pi)
            guard turns.isFinite else { return nil }
            kind = .angular
            let origin: Double = from.radians + Self.fitToOneTurn(&stops, turns: abs(turns)) * copysign(2 * .pi, turns)
            placement = CGAffineTransform(translationX: center.x, y: center.y).rotated(by: CGFloat(origin))
                .scaledBy(x: 1, y: turns < 0 ? -1 : 1)
        }
        guard placement.isFinite else { return nil }
        let ramp: GradientRamp = .through(stops, in: space)
        guard placement.isInvertible, abs(end - start) > 1e-9 else {
            let last: SIMD4<Float> = ramp.stops[ramp.stops.count - 1].color
            return .solid(Color.Resolved(red: last.x, green: last.y, blue: last.z, opacity: last.w))
        }
        return .gradient(
            GradientPaint(ramp, kind, kind == .angular ? .pad : spread, from: start, to: end, placement: placement))
    }

    /// The stops between two distances, as a gradient from one to the other. They span a few repeats at most.
    func stops(from near: Double, to far: Double) -> [(location: Double, color: SIMD4<Float>)] {
        typealias Stop = (location: Double, color: SIMD4<Float>)
        let (first, last): (Double, Double) = ((near - start) / (end - start), (far - start) / (end - start))
        let (low, high): (Double, Double) = (min(first, last), max(first, last))
        let once: [Stop] = ramp.stops.map { (Double($0.location), $0.color) }
        var all: [Stop] = [(min(low, 0) - 1, once[0].color)] + once + [(max(high, 1) + 1, once[once.count - 1].color)]
        if spread != .pad {
            all = []
            for turn: Double in stride(from: floor(low), through: floor(high), by: 1) {
                let isMirrored: Bool = spread == .mirror && turn.truncatingRemainder(dividingBy: 2) != 0
                for stop in isMirrored ? once.reversed() : once {
                    all.append((turn + (isMirrored ? 1 - stop.location : stop.location), stop.color))
                }
            }
        }
        var inside: [Stop] = []
        for (from, to) in zip(all, all.dropFirst()) where to.location > max(low, from.location) && from.location < high
        {
            for location in [max(from.location, low), min(to.location, high)] {
                let share: Float = Float((location - from.location) / (to.location - from.location))
                let stop: Stop = ((location - first) / (last - first), from.color + (to.color - from.color) * share)
                if inside.last.map({ $0 != stop }) ?? true { inside.append(stop) }
            }
        }
        return first < last ? inside : inside.reversed()
    }

    /// Moves the stops onto the one turn that shows, and returns how many turns after the start angle it begins.
    ///
    /// That is the last turn of a longer sweep. A shorter one is centred, so its end colours share the gap.
    private static func fitToOneTurn(_ stops: inout [GradientRamp.GivenStop], turns: Double) -> Double {
        let skipped: Double = turns >= 1 ? turns - 1 : (turns - 1) / 2
        for index in stops.indices {
            stops[index].location = Float(min(max(Double(stops[index].location) * turns - skipped, -1e30), 1e30))
        }
        return skipped
    }
}
