import CanvasGraphics
import TestSupport
import Testing

/// Paths that overlap themselves, against areas that are worked out without Cairo.
struct WindingTests {
    @Test func overlappingPartsOfOneStrokeDoNotAddUp() throws {
        let thereAndBack: Path = polyline((4, 20.5), (60, 20.5), (4, 20.5))
        let bitmap: Bitmap = try picture { $0.stroke(thereAndBack, with: .color(.black.opacity(0.5)), lineWidth: 2) }
        #expect(bitmap[30, 20].isNear(0, 0, 0, 128) && bitmap[30, 19].isNear(0, 0, 0, 64))
    }

    /// The counts are those at which a counter of 8 or 16 bits would be back at zero.
    @Test(arguments: [3, 256, 65_536])
    func anyNumberOfCopiesInOnePathIsOneShape(count: Int) throws {
        let bowTie: Path = polyline((2, 2), (10, 7), (10, 2), (2, 7))
        let copies: Path = Path { path in for _ in 0..<count { path.addPath(bowTie) } }
        #expect(abs(try picture { $0.fill(copies, with: .color(.black)) }.inkArea - 20) < 0.1)
    }

    @Test func levelSidesStayExactWhereShapesOfOnePathCross() throws {
        var cross: Path = box(2, 10.4, 40, 0.3)
        cross.addPath(box(20.25, 0, 1, 30))
        let bitmap: Bitmap = try picture { $0.fill(cross, with: .color(.black)) }
        // Three quarters of the pixel, and three tenths of the rest.
        #expect(bitmap[9, 10].isNear(0, 0, 0, 77) && bitmap[20, 10].isNear(0, 0, 0, 210, within: 3))
    }

    @Test func rectanglesOfOnePathLeaveNoSeam() throws {
        var halves: Path = box(0, 0, 10.5, 20)
        halves.addPath(box(10.5, 0, 10, 20))
        #expect(try picture { $0.fill(halves, with: .color(.black)) }[10, 5].alpha == 255)
    }

    /// Vertices on a coarse grid make level, repeated and touching sides, on pixel borders and off the canvas.
    @Test(arguments: [1, 0.25, 0.1])
    func polygonsOnAGridHaveTheirArea(spacing: Double) throws {
        for seed in Array(0..<40) + [48, 371, 529] {
            var random: Random = Random(state: UInt64(seed) &* 7919 &+ 5)
            let columns: [Double] = (0..<6).map { _ in (random.next(-4...20) / spacing).rounded() * spacing }
            let rows: [Double] = (0..<6).map { _ in (random.next(-3...11) / spacing).rounded() * spacing }
            let contours: [[CGPoint]] = (0...random.choice(3)).map { _ in
                (0..<(3 + random.choice(5))).map { _ in CGPoint(x: columns[random.choice(6)], y: rows[random.choice(6)])
                }
            }
            let path: Path = Path { path in for contour in contours { path.addLines(contour) } }
            let isEvenOdd: Bool = seed % 2 == 0
            let bitmap: Bitmap = try picture(width: 16, height: 8) {
                $0.fill(path, with: .color(.black), style: FillStyle(eoFill: isEvenOdd))
            }
            let errors: [Double] = (0..<8).flatMap { y in
                zip(0..., coverage(ofRow: y, in: contours, isEvenOdd: isEvenOdd)).map {
                    abs(Double(bitmap[$0, y].alpha) - 255 * $1)
                }
            }
            // Each level side can be off by half of one of the 60 lines, which is two levels.
            #expect(errors.max()! < 6 && errors.reduce(0, +) / 128 < 1, "seed \(seed)")
        }
    }

    /// The share of each of 16 pixels that is inside, from the crossings of 60 lines.
    private func coverage(ofRow row: Int, in contours: [[CGPoint]], isEvenOdd: Bool) -> [Double] {
        let sides: [(CGPoint, CGPoint)] = contours.flatMap { zip($0, $0.dropFirst() + [$0[0]]) }
        var shares: [Double] = Array(repeating: 0, count: 16)
        for line in 0..<60 {
            let y: CGFloat = CGFloat(row) + (CGFloat(line) + 0.5) / 60
            let crossings: [(x: Double, step: Int)] = sides.filter { ($0.y < y) != ($1.y < y) }.map { from, to in
                let share: CGFloat = (y - from.y) / (to.y - from.y)
                return (Double(from.x + (to.x - from.x) * share), from.y < to.y ? 1 : -1)
            }.sorted { $0.x < $1.x }
            var winding: Int = 0
            for (left, right) in zip(crossings, crossings.dropFirst()) {
                winding += left.step
                guard isEvenOdd ? winding % 2 != 0 : winding != 0 else { continue }
                for x in 0..<16 { shares[x] += max(min(right.x, Double(x + 1)) - max(left.x, Double(x)), 0) / 60 }
            }
        }
        return shares
    }
}

extension WindingTests {
    /// Across several bands of rows and words of strips, with enough contours to be sorted and to need a deep tree.
    @Test(arguments: [false, true])
    func manyOverlappingSquaresHaveTheirExactArea(isEvenOdd: Bool) throws {
        var random: Random = Random(state: 11)
        var path: Path = Path()
        for cell in (0..<600).map({ $0 * 7 % 600 }) {
            let (x, y): (Double, Double) = (
                Double(cell % 40 * 15) + random.next(0...2), Double(cell / 40 * 20) + random.next(0...2)
            )
            path.addPath(box(x, y, 8, 8))
            path.addPath(box(x + 3, y + 4, 8, 8))
        }
        let bitmap: Bitmap = try picture(width: 600, height: 300) {
            $0.fill(path, with: .color(.black), style: FillStyle(eoFill: isEvenOdd))
        }
        #expect(abs(bitmap.inkArea / 600 - (isEvenOdd ? 88 : 108)) < 0.05)
    }

    /// Each contour takes its winding from the one before, past sides that repeat, touch and run either way.
    @Test(arguments: [20, 300], [false, true])
    func rectanglesOnWholePixelsCoverWhereTheirWindingsSay(count: Int, isEvenOdd: Bool) throws {
        var random: Random = Random(state: 17)
        for _ in 0..<8 {
            var (path, windings): (Path, [Int]) = (Path(), Array(repeating: 0, count: 400 * 200))
            for _ in 0..<count {
                let (left, top): (Int, Int) = (8 * random.choice(44), 8 * random.choice(19))
                let (right, bottom): (Int, Int) = (left + 8 + 8 * random.choice(6), top + 8 + 8 * random.choice(6))
                let (first, step): (Int, Int) = (random.choice(4), 2 * random.choice(2) - 1)
                let corners: [(Int, Int)] = [(left, top), (right, top), (right, bottom), (left, bottom)]
                path.addLines((0..<4).map { corners[(first + step * $0) & 3] }.map { CGPoint(x: $0, y: $1) })
                for y in top..<bottom { for x in left..<right { windings[400 * y + x] += step } }
            }
            let bitmap: Bitmap = try picture(width: 400, height: 200) {
                $0.fill(path, with: .color(.black), style: FillStyle(eoFill: isEvenOdd))
            }
            let wrong: Int = windings.indices.count {
                bitmap[$0 % 400, $0 / 400].alpha != (windings[$0] & (isEvenOdd ? 1 : -1) == 0 ? 0 : 255)
            }
            #expect(wrong == 0)
        }
    }

    /// The bars cross each side of the beam more often than can be ranked at once.
    @Test(arguments: [false, true])
    func aSideWithHundredsOfCrossingsKeepsTheRightPieces(isEvenOdd: Bool) throws {
        var path: Path = polyline((0, 20), (1200, 50), (1200, 60), (0, 30))
        for bar in 0..<150 { path.addPath(box(Double(bar * 37 % 150) * 8 + 0.3, 0, 3, 80)) }
        let bitmap: Bitmap = try picture(width: 1200, height: 80) {
            $0.fill(path, with: .color(.black), style: FillStyle(eoFill: isEvenOdd))
        }
        #expect(abs(bitmap.inkArea - (12_000 + 150 * (240 - (isEvenOdd ? 60 : 30)))) < 40)
    }
}
