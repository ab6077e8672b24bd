/// Paints one colour with no mask or blend mode, straight from coverage in registers.
struct FlatBrush: Brush {
    static var worksInRuns: Bool { false }

    let pixels: PixelBuffer
    let clip: PixelRect
    private let ink: FlatInk

    @inline(__always)
    init?(_ canvas: borrowing PixelCanvas) {
        guard case .color(let color) = canvas.ink, case .over = canvas.compositing, canvas.mask == nil else {
            return nil
        }
        (pixels, clip, ink) = (canvas.pixels, canvas.clip, FlatInk(color))
    }

    @inline(__always)
    func paintColumn(x: Int, y: Int, rows: Int, coverage: (Int) -> Lanes) {
        updateColumn(x: x, y: y, rows: rows) { ink.over($0, weights: ink.weights(coverage($1))) }
    }

    @inline(__always)
    func paintShortRows(x: Int, y: Int, rows: Int, groups: Int, left: Lanes, right: Lanes) -> Bool {
        guard x &+ 8 &* groups <= clip.maxX else { return false }
        let (first, middle, last): (Shorts, Shorts, Shorts) = (ink.weights(left), ink.weights(1), ink.weights(right))
        /// With the count known to the compiler, a row has no branch.
        @inline(__always)
        func paint(_ groups: Int) {
            var row: UnsafeMutablePointer<UInt32> = pixels.row(y) + x
            forEachStep(to: rows) { _ in
                forEachStep(to: groups) { group in
                    let weights: Shorts = group == 0 ? first : group == groups &- 1 ? last : middle
                    row[words: 8 &* group] = ink.over(row[words: 8 &* group], fixedWeights: weights)
                }
                row += pixels.stride
            }
        }

        switch groups {
        case 1: paint(1)
        case 2: paint(2)
        case 3: paint(3)
        case 4: paint(4)
        case 5: paint(5)
        case 6: paint(6)
        case 7: paint(7)
        case 8: paint(8)
        default: return false
        }
        return true
    }

    @inline(__always)
    func paintGroups(x: Int, y: Int, count: Int, rows: Int, coverage: Float) {
        /// Four rows go abreast, which leaves the processor fewer ends of loops to guess.
        @inline(__always)
        func update(_ change: (Words) -> Words) {
            let stride: Int = pixels.stride
            var start: UnsafeMutablePointer<UInt32> = pixels.row(y) + x
            forEachStep(to: rows &>> 2) { _ in
                forEachStep(to: count &* 8, by: 8) { offset in
                    let group: UnsafeMutablePointer<UInt32> = start + offset
                    group[words: 0] = change(group[words: 0])
                    group[words: stride] = change(group[words: stride])
                    group[words: 2 &* stride] = change(group[words: 2 &* stride])
                    group[words: 3 &* stride] = change(group[words: 3 &* stride])
                }
                start += 4 &* stride
            }
            forEachStep(to: rows & 3) { _ in
                forEachStep(to: count &* 8, by: 8) { start[words: $0] = change(start[words: $0]) }
                start += stride
            }
        }

        if coverage * ink.strength == 256 { return update { _ in ink.opaque.pixels } }
        let weights: Shorts = ink.weights(Lanes(coverage))
        update { ink.over($0, fixedWeights: weights) }
    }
}
