import Glibc

extension GradientShader {
    /// Writes the colours of a run.
    @inline(never)
    func shade(_ run: Run, into colors: Groups) {
        if let exactStops { return shadeExactly(run, stops: exactStops, into: colors) }
        let gradient: LaneGradient = LaneGradient(self)
        Groups.withRoom { gradient.shade(run, using: $0) { colors[$0] = $1 } }
    }

    /// Finds each pixel's place among the stops in double precision.
    @inline(never)
    private func shadeExactly(_ run: Run, stops: UnsafeBufferPointer<Stop>, into colors: Groups) {
        var next: Int = 1
        run.forEachGroup { index, x, y in
            forEachStep(to: 8) { lane in
                let location: Double = location(at: map.position(x: x &+ lane, y: y))
                while next < stops.count - 1, Double(stops[next].location) <= location { next += 1 }
                while next > 1, Double(stops[next - 1].location) > location { next -= 1 }
                let (start, end): (Stop, Stop) = (stops[next - 1], stops[next])
                let share: Float = Float((location - Double(start.location)) / Double(end.location - start.location))
                colors.base[index &* colors.step &+ lane] = premultipliedPixel(
                    start.color + (end.color - start.color) * max(min(share, 1), 0))
            }
        }
    }

    @inline(__always)
    private func location(at place: SIMD2<Double>) -> Double {
        let distance: Double =
            switch geometry {
            case .linear: place.x
            case .radial: place.dot(place).squareRoot()
            case .angular: atan2(-place.y, -place.x) / (2 * .pi) + 0.5
            }
        let location: Double = distance * scale + offset
        switch spread {
        case .pad: return location
        case .tile: return location - floor(location)
        case .mirror: return abs(remainder(location, 2))
        }
    }
}

extension Loops {
    static func fillGradientTable(_ table: UnsafeMutableBufferPointer<UInt32>, stops: [GradientShader.Stop]) {
        let entries: UnsafeMutablePointer<UInt32> = table.baseAddress!
        let last: Int = table.count - 1
        var index: Int = 0
        for (start, end) in zip(stops, stops.dropFirst()) {
            let limit: Int = min(ceiling(Double(end.location) * Double(last)), last)
            guard index < limit else { continue }
            let sharePerEntry: Lanes = Lanes(1 / ((end.location - start.location) * Float(last)))
            let change: SIMD4<Float> = end.color - start.color
            (entries + index).updateRow(count: limit - index) { _, offset in
                let distance: Lanes = Lanes(countingFrom: index &+ offset) - Lanes(start.location * Float(last))
                let share: Lanes = (distance * sharePerEntry).clampedToUnit

                @inline(__always)
                func channel(_ number: Int) -> Lanes { Lanes(start.color[number]) + share * Lanes(change[number]) }

                let color: Planes = Planes(red: channel(0), green: channel(1), blue: channel(2), alpha: channel(3))
                return color.mapColors { $0 * color.alpha }.pixels
            }
            index = limit
        }
        // The ends also stand for everything beyond them, so they keep the outer colours of a hard edge.
        entries[0] = premultipliedPixel(stops[0].color)
        let beyond: Words = Words(premultipliedPixel(stops[stops.count - 1].color))
        (entries + index).updateRow(count: table.count - index) { _, _ in beyond }
    }
}
