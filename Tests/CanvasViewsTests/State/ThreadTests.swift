import CanvasViews
import Testing

struct ThreadTests {
    private struct Grower: View, Sendable {
        @State private var side: CGFloat = 0

        var body: some View {
            Color.black.frame(width: side, height: side).onAppear {
                withAnimation(.linear(duration: 1)) { side += 20 }
            }
        }
    }

    @Test func rendersOfOneValueShareNoState() async throws {
        let view: Grower = Grower()
        let bounds: [[Int]] = try await withThrowingTaskGroup(of: [Int].self) { group in
            for _ in 0..<16 { group.addTask { try Stage(20, 20) { view }.ink(at: 0.5) } }
            return try await group.reduce(into: []) { $0.append($1) }
        }
        expectEqual(bounds, Array(repeating: [5, 5, 10, 10], count: 16))
    }
}
