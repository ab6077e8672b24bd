/// A gradient's table, and how eight pixels at a time find their entries in it.
struct LaneGradient {
    private let geometry: GradientShader.Geometry
    private let spread: GradientShader.Spread
    private let map: LaneMap
    private let scale: Float
    private let offset: Float
    private let table: UnsafeMutablePointer<UInt32>
    private let lastEntry: UInt32

    @inline(__always)
    init(_ shader: GradientShader) {
        (geometry, spread, map) = (shader.geometry, shader.spread, LaneMap(shader.map))
        (scale, offset) = (Float(shader.scale), Float(shader.offset))
        table = UnsafeMutablePointer(mutating: shader.table.baseAddress.unsafelyUnwrapped)
        lastEntry = UInt32(truncatingIfNeeded: shader.table.count &- 1)
    }

    /// Gives `body` the number and the colours of each group in a run. `room` is used up.
    ///
    /// Finding all the entries first lets the look-ups run ahead, where they would otherwise wait on the arithmetic.
    @inline(__always)
    func shade(_ run: Run, using room: Groups, _ body: (_ index: Int, _ colors: Words) -> Void) {
        let (found, table): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt32>) = (room.base, table)
        findEntries(of: run, into: found)
        let lastWindow: UInt32 = lastEntry &- 7
        forEachStep(to: run.count) { group in
            let wanted: UnsafeMutablePointer<UInt32> = found + 8 &* group
            let first: UInt32 = min(min(wanted[0], wanted[7]), lastWindow)
            let offsets: Words = wanted[words: 0] - Words(first)
            // As a rule, one load holds all eight colours.
            let isInWindow: Bool = (offsets >> 3 == 0).bits == 255
            body(group, isInWindow ? table[words: Int(first)].picking(offsets) : Words { table[Int(wanted[$0])] })
        }
    }

    /// Writes a colour for each of some rows of a gradient that runs straight down, and up to seven more.
    @inline(__always)
    func shade(rowsFrom top: Int, count: Int, into colors: UnsafeMutablePointer<UInt32>) {
        forEachStep(to: count, by: 8) { colors[words: $0] = map.positions(x: 0, downFrom: top &+ $0).x.bits }
        turnIntoEntries(colors, count: count)
        forEachStep(to: count) { colors[$0] = table[Int(colors[$0])] }
    }

    /// The processor overlaps more groups in several short passes than in one long one.
    @inline(never)
    private func findEntries(of run: Run, into found: UnsafeMutablePointer<UInt32>) {
        let map: LaneMap = map
        @inline(__always)
        func pass(_ value: (_ x: Lanes, _ y: Lanes, _ last: Lanes) -> Lanes) {
            run.forEachGroup { group, x, y in
                let place: (x: Lanes, y: Lanes) = map.positions(x: x, y: y)
                found[words: 8 &* group] = value(place.x, place.y, Lanes(bits: found[words: 8 &* group])).bits
            }
        }
        switch geometry {
        case .linear: pass { x, _, _ in x }
        case .radial: pass { x, y, _ in (x * x + y * y).squareRoots }
        case .angular:
            pass { x, y, _ in Self.slopeFromDiagonal(x: x, y: y) }
            pass { x, y, slope in Self.turns(x: x, y: y, slope: slope) }
        }
        turnIntoEntries(found, count: 8 &* run.count)
    }

    /// Replaces the bits of distances.
    @inline(__always)
    private func turnIntoEntries(_ found: UnsafeMutablePointer<UInt32>, count: Int) {
        let (scale, offset, last): (Lanes, Lanes, Lanes) = (Lanes(scale), Lanes(offset), Lanes(Float(lastEntry)))
        let (gain, start): (Lanes, Lanes) = (scale * last, offset * last + 0.5)
        @inline(__always)
        func finish(_ entry: (_ distance: Lanes) -> Lanes) {
            forEachStep(to: count, by: 8) {
                found[words: $0] = entry(Lanes(bits: found[words: $0])).atLeast(0).atMost(last).wholeParts
            }
        }
        // Adding and removing 1.5 × 2²³ rounds to a whole number.
        @inline(__always)
        func remainder(_ periods: Lanes) -> Lanes { periods - ((periods + 0x1.8p23) - 0x1.8p23) }
        switch spread {
        case .pad: finish { $0 * gain + start }
        case .tile: finish { (remainder($0 * scale + offset - 0.5) + 0.5) * last + 0.5 }
        case .mirror: finish { remainder(($0 * scale + offset) * 0.5).magnitudes * 2 * last + 0.5 }
        }
    }

    /// The tangent of the angle from the middle of a point's quadrant, which lets one formula serve all of that.
    @inline(__always)
    private static func slopeFromDiagonal(x: Lanes, y: Lanes) -> Lanes {
        let (across, along): (Lanes, Lanes) = (x.magnitudes, y.magnitudes + 1e-30)
        return (along - across) / (along + across)
    }

    /// The angle in `0...1` turns, from a fit to the arctangent that is exact on the axes and within 10⁻⁴ elsewhere.
    @inline(__always)
    private static func turns(x: Lanes, y: Lanes, slope: Lanes) -> Lanes {
        let (square, turn): (Lanes, Float) = (slope * slope, 2 * .pi)
        let low: Lanes = square * Lanes(-0.3203668 / turn) + Lanes(0.9991359 / turn)
        let high: Lanes = square * Lanes(-0.0376622 / turn) + Lanes(0.1442913 / turn)
        let diagonal: Lanes = (Lanes(-0.125).negated(where: x) - 0.25).negated(where: y) + 0.5
        return diagonal + (low + high * (square * square)) * slope.negated(where: x).negated(where: y)
    }
}
