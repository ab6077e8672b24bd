import CanvasViews
import Testing

struct MeshGradientTests {
    private static let corners: [SIMD2<Float>] = [[0, 0], [1, 0], [0, 1], [1, 1]]
    private static let colors: [Color] = [.pureRed, .pureBlue, .black, .black]

    @Test func fourCornersBlendBilinearly() throws {
        let mesh: MeshGradient = MeshGradient(width: 2, height: 2, points: Self.corners, colors: Self.colors)
        let bitmap: Bitmap = try Stage(40, 20) { mesh }.picture()
        for (x, y) in [(0, 0), (39, 0), (10, 5), (30, 12), (39, 19)] {
            let (across, bright): (Double, Double) = ((Double(x) + 0.5) / 40, 255 * (1 - (Double(y) + 0.5) / 20))
            expectColor(bitmap.rgb(x, y), [Int((1 - across) * bright), 0, Int(across * bright)], within: 4)
        }
    }

    @Test func pointsAnimateAndLeaveTheBackgroundBare() throws {
        let stage: Stage = try Stage(40, 20) {
            flipping { (isOn: Bool) in
                let right: Float = isOn ? 0.5 : 1
                MeshGradient(
                    width: 2, height: 2, points: [[0, 0], [right, 0], [0, 1], [right, 1]], colors: Self.colors)
            }
        }
        expectEqual(try [0, 0.5, 1].map(stage.ink), [[0, 0, 40, 20], [0, 0, 30, 20], [0, 0, 20, 20]])
    }

    @Test(arguments: [(3, 2), (4, 1), (-2, -2), (Int.max, 2)])
    func aGridThatDoesNotMatchItsPointsIsAnError(width: Int, height: Int) throws {
        let mesh: MeshGradient = MeshGradient(width: width, height: height, points: Self.corners, colors: Self.colors)
        #expect(try Stage { mesh }.failure().contains("MeshGradient has 4 points and 4 colours"))
    }

    @Test(arguments: [Float.nan, .infinity, 1e30])
    func aWildPointLeavesTheOtherCellsAlone(x: Float) throws {
        var points: [SIMD2<Float>] = (0..<12).map { SIMD2(Float($0 % 6) / 5, Float($0 / 6)) }
        points[0].x = x
        let mesh: MeshGradient = MeshGradient(
            width: 6, height: 2, points: points, colors: Array(repeating: .pureBlue, count: 12))
        expectColor(try Stage(20, 10) { mesh }.picture().rgb(18, 5), [0, 0, 255])
    }
}
