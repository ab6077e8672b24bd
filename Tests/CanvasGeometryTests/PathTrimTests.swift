import CanvasGeometry
import Testing

struct PathTrimTests {
    private static let box: String = "0 0 m 40 0 l 40 10 l 0 10 l h"
    private static let pair: String = "0 0 m 10 0 l h 0 5 m 20 5 l"

    @Test(
        arguments: [
            (box, 0.3, 0.7, "30 0 m 40 0 l 40 10 l 20 10 l"), (box, 0, 1, box), (box, -2, 3, box), (box, 0.5, 0.5, ""),
            (box, 0.7, 0.3, ""), (box, 1, 2, ""), (box, .nan, 1, ""), (box, 0.5, 1, "40 10 m 0 10 l 0 0 l"),
            (box, 0, 0.95, "0 0 m 40 0 l 40 10 l 0 10 l 0 5 l"), (box, -1, 0.4, "0 0 m 40 0 l"),
            (pair, 0, 0.75, "0 0 m 10 0 l h 0 5 m 10 5 l"), (pair, 0.375, 0.75, "5 0 m 0 0 l 0 5 m 10 5 l"),
            (pair, 0.5, 1, "0 5 m 20 5 l"), ("0 0 m 5 0 10 0 q", 0.2, 0.6, "2 0 m 4 0 6 0 q"),
            ("0 0 m 0 0 0 0 8 0 c", 0, 0.125, "0 0 m 0 0 0 0 1 0 c"),
        ] as [(String, CGFloat, CGFloat, String)])
    func keepsTheExpectedElements(whole: String, from: CGFloat, to: CGFloat, part: String) {
        expect(path(whole).trimmedPath(from: from, to: to), matches: part)
    }

    @Test(arguments: 0..<40)
    func partsAddUpToTheWhole(seed: Int) {
        var random: RandomPaths = RandomPaths(seed: seed)
        let whole: Path = random.path()
        let cuts: [CGFloat] = [0, random.number(0...0.5), random.number(0.5...1), 1]
        for (from, to) in zip(cuts, cuts.dropFirst()) {
            let part: Path = whole.trimmedPath(from: from, to: to)
            #expect(abs(part.length - whole.length * (to - from)) < 1e-4)
            #expect(distance(part.points[0], whole.point(atFraction: from)!) < 1e-4)
            #expect(distance(part.currentPoint!, whole.point(atFraction: to)!) < 1e-4)
            #expect(distance(part.point(atFraction: 0.5)!, whole.point(atFraction: (from + to) / 2)!) < 1e-4)
        }
    }
}
