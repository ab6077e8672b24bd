/// Measures coverage under tangled chains by the winding at 16 × 8 points in each pixel.
///
/// Nothing is sorted, so the cost is that of the edges and the pixels however often they cross. Each slice of the line
/// has its points shifted by a different amount, which tells 128 positions of an upright edge apart.
struct WindingGrid: ~Copyable {
    /// Chains that nothing else touches on the line from `top`, and the span that holds them.
    struct Group {
        let edges: UnsafeMutablePointer<Edge>
        let chains: UnsafeBufferPointer<Chain>
        let top: Float
        let left: Float
        let right: Float
        let insideBits: Int32
    }

    private static var slices: Int { 16 }
    private static var pointsPerPixel: Int { 8 }

    /// For each point, how the winding changes in each slice. All are zero between calls.
    private var steps: ScratchArray<SIMD4<Int32>> = ScratchArray()

    /// Adds a group's coverage, and carries `winding` from its left to its right.
    @inline(never)
    mutating func sample(_ group: Group, winding: inout Int32, into cells: inout CoverageCells) {
        // The narrowest counter that cannot wrap round to zero is the quickest.
        let deepest: Int = group.chains.count &+ Int(winding.magnitude)
        if deepest <= UInt8.max {
            sample(group, as: UInt8.self, winding: &winding, into: &cells)
        } else if deepest <= UInt16.max {
            sample(group, as: UInt16.self, winding: &winding, into: &cells)
        } else {
            sample(group, as: UInt32.self, winding: &winding, into: &cells)
        }
    }

    @inline(never)
    private mutating func sample<Counter: FixedWidthInteger & SIMDScalar>(
        _ group: Group, as: Counter.Type, winding: inout Int32, into cells: inout CoverageCells
    ) {
        let pixels: Range<Int> = cells.pixels(from: group.left, through: group.right)
        let points: Int = pixels.count &* Self.pointsPerPixel
        steps.extend(to: (points &+ 1) &* MemoryLayout<Counter>.size, with: .zero)
        let counters: UnsafeMutablePointer<Counter> =
            UnsafeMutableRawPointer(steps.base).assumingMemoryBound(to: Counter.self)
        var windings: SIMD16<Counter> = SIMD16<Counter>(repeating: Counter(truncatingIfNeeded: winding))
        var previous: Int32 = winding & group.insideBits != 0 ? 2048 : 0
        // Where each slice ends, in 256ths of the line.
        var ends: SIMD16<Int16> = SIMD16<Int16>(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16) &* 16
        var heights: SIMD16<Int16> = SIMD16<Int16>(repeating: 16)
        for chain in group.chains {
            let step: Counter = Counter(truncatingIfNeeded: chain.winding)
            winding &+= group.edges[Int(chain.first)].top <= group.top ? chain.winding : 0
            var index: Int32 = chain.first
            repeat {
                let edge: Edge = group.edges[Int(index)]
                index &+= 1
                let first: Int = Self.slice(at: edge.top - group.top)
                let end: Int = Self.slice(at: edge.bottom - group.top)
                if first < end {
                    let places: SIMD16<UInt32> = Self.places(
                        of: edge, top: group.top, left: Float(pixels.lowerBound), limit: Float(points))
                    withUnsafeBytes(of: places) { bytes in
                        let places: UnsafePointer<UInt32> = bytes.baseAddress.unsafelyUnwrapped.assumingMemoryBound(
                            to: UInt32.self)
                        var slice: Int = first
                        repeat {
                            counters[Int(places[slice])] &+= step
                            slice &+= 1
                        } while slice < end
                    }
                } else if edge.top == edge.bottom, first > 0, first < Self.slices {
                    // Ending a slice at a level side makes that side exact.
                    let shift: Int16 = Int16((edge.top - group.top) * 256 + 0.5) &- ends[first &- 1]
                    ends[first &- 1] &+= shift
                    heights[first &- 1] &+= shift
                    heights[first] &-= shift
                }
            } while index <= chain.last
        }
        let insideBits: Counter = Counter(truncatingIfNeeded: group.insideBits)
        var point: UnsafeMutablePointer<SIMD16<Counter>> =
            UnsafeMutableRawPointer(counters).assumingMemoryBound(to: SIMD16<Counter>.self)
        for pixel in pixels {
            var inside: SIMD16<Counter> = .zero
            for _ in 0..<Self.pointsPerPixel {
                windings &+= point.pointee
                point.pointee = .zero
                point += 1
                inside &+= (windings & insideBits).signs
            }
            let covered: Int32 = Int32((SIMD16<Int16>(truncatingIfNeeded: inside) &* heights).wrappedSum())
            cells.addStep(at: pixel, Float(covered &- previous) * (1 / 2048))
            previous = covered
        }
        point.pointee = .zero
        cells.addStep(
            at: pixels.upperBound, Float((winding & group.insideBits != 0 ? 2048 : 0) &- previous) * (1 / 2048))
        cells.mark(pixels.lowerBound, through: pixels.upperBound)
    }

    /// The first slice whose middle lies below a depth in the line.
    @inline(__always)
    private static func slice(at depth: Float) -> Int {
        Int((min(max(depth, 0), 1) * Float(slices) + 0x1p23).bitPattern & 31)
    }

    /// For each slice, the counter of the first point right of an edge.
    @inline(__always)
    private static func places(of edge: Edge, top: Float, left: Float, limit: Float) -> SIMD16<UInt32> {
        @inline(__always)
        func quarter(_ index: UInt32) -> Quad {
            let slices: Quad = Quad(0, 1, 2, 3) &+ 4 &* index
            let depths: Lanes = (Lanes.indices + (4 * Float(index) + 0.5)) / 16 + (top - edge.top)
            // The shifts count up with their bits reversed, so that no slope lines up with them.
            let shifts: Lanes = (Lanes(0, 8, 4, 12) + (Lanes(0, 2, 1, 3)[Int(index)] - 7.5)) / 16
            let x: Lanes = (depths * edge.slope + (edge.topX - left)) * Float(pointsPerPixel) + shifts
            return x.atLeast(.zero).atMost(Lanes(repeating: limit)).nearest &<< 4 | slices
        }

        return SIMD16<UInt32>(
            lowHalf: SIMD8<UInt32>(lowHalf: quarter(0), highHalf: quarter(1)),
            highHalf: SIMD8<UInt32>(lowHalf: quarter(2), highHalf: quarter(3)))
    }
}

extension SIMD16 where Scalar: FixedWidthInteger {
    /// 1 in each lane that is not 0.
    @inline(__always)
    fileprivate var signs: Self { (self | (.zero &- self)) &>> Scalar(Scalar.bitWidth - 1) }
}
