import CanvasViews
import TestSupport
import Testing

struct LayoutDirectionTests {
    private struct Wedge: Shape {
        var layoutDirectionBehavior: LayoutDirectionBehavior = .mirrors

        func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: 10, height: rect.height)) }
    }

    @Test func shapesMadeFromFixedOnesAreFixed() throws {
        let fixed: Wedge = Wedge(layoutDirectionBehavior: .fixed)
        for shape: AnyShape in [AnyShape(fixed.union(fixed)), AnyShape(fixed.interpolated(to: fixed, fraction: 0.5))] {
            #expect(try Stage { shape.environment(\.layoutDirection, .rightToLeft) }.ink() == [0, 0, 10, 100])
        }
    }

    @Test func everyLayoutIsMirrored() throws {
        let scene: some View = VStack(alignment: .leading) {
            HStack {
                box(10, 10)
                box(30, 10).padding(.leading, 7)
                Spacer()
                box(4, 4).offset(x: 3)
            }
            Grid(alignment: .trailing) {
                ForEach(1..<3) { row in GridRow { ForEach(1..<3) { box(CGFloat(10 * row + $0), 4) } } }
            }
            LazyVGrid(columns: [GridItem(.fixed(20)), GridItem()], alignment: .leading) {
                ForEach(0..<3) { _ in box(6, 2) }
            }
            box(5, 5).frame(width: 40, alignment: .trailing).overlay(alignment: .topLeading) { box(2, 2) }
                .alignmentGuide(.leading) { _ in -9 }
            GeometryReader { _ in box(8, 2) }
            box(2, 2).position(x: 30, y: 1)
        }
        let plain: [CGRect] = try frames { scene }
        let mirrored: [CGRect] = try frames { scene.environment(\.layoutDirection, .rightToLeft) }
        #expect(plain.count == 14)
        expectClose(
            mirrored.flatMap { [$0.minX, $0.minY].map(\.native) },
            plain.flatMap { [200 - $0.maxX, $0.minY].map(\.native) })
    }

    @Test func aPartCanKeepItsOwnDirection() throws {
        try expectFrames([110, 45, 10, 10], [80, 45, 10, 10], [90, 45, 20, 10]) {
            HStack(spacing: 0) {
                box(10, 10)
                HStack(spacing: 0) { ForEach([10.0, 20], id: \.self) { box($0, 10) } }
                    .environment(\.layoutDirection, .leftToRight)
            }
            .environment(\.layoutDirection, .rightToLeft)
        }
    }

    @Test func shapesMirrorUnlessTheyAreFixed() throws {
        func left(_ view: some View) throws -> Int {
            try Stage { view.environment(\.layoutDirection, .rightToLeft) }.ink()[0]
        }
        let fixed: Wedge = Wedge(layoutDirectionBehavior: .fixed)
        #expect(
            try [
                left(Wedge()), left(Color.black.clipShape(Wedge())),
                left(fixed.flipsForRightToLeftLayoutDirection(true)),
            ] == [90, 90, 90])
        #expect(try [left(fixed), left(AnyShape(fixed.offset(x: 5)))] == [0, 5])
    }

    @Test func aChangeOfDirectionMovesWhatWasPlaced() throws {
        struct Turning: View {
            @State private var direction: LayoutDirection = .leftToRight

            var body: some View {
                Color.black.frame(width: 10).frame(width: 100, alignment: .leading).environment(
                    \.layoutDirection, direction
                )
                .onTapGesture { direction = .rightToLeft }
            }
        }
        let stage: Stage = try Stage(taps: [Tap(at: 0.5, location: CGPoint(x: 5, y: 50))]) { Turning() }
        #expect(try [stage.ink(at: 0)[0], stage.ink(at: 1)[0]] == [0, 90])
    }
}
