import CanvasTimeline
import Foundation
import Testing

@Suite struct ProgramInterfaceTests {
    @Test func progressCountsEveryFrameInOrder() throws {
        let scratch: Scratch = try Scratch()
        let log: Log<RenderProgress> = Log()
        try slidingBar().write(to: scratch["out"], options: RenderOptions(jobs: 3, progress: { log.append($0) }))
        #expect(log.values.map(\.completed) == Array(0...12))
        #expect(log.values.allSatisfy { $0.total == 12 })
    }

    @Test func oneJobUsesOnlyTheCallingThread() throws {
        let threads: Log<pthread_t> = Log()
        try Timeline(size: smallSize, duration: 0.1) { _, _, _ in threads.append(pthread_self()) }
            .forEachBitmap(options: RenderOptions(jobs: 1)) { _, _ in }
        #expect(Set(threads.values) == [pthread_self()])
    }

    @Test func bitmapsArriveInOrderAndOnlyAFewAhead() async throws {
        let drawn: Log<Int> = Log()
        var count: Int = 0
        for try await bitmap in slidingBar(frames: 1000, drawn: drawn).bitmaps(options: RenderOptions(jobs: 3)) {
            #expect(bitmap[count + 1, 0].red == 0)
            #expect(bitmap[count + 2, 0].red == 255)
            count += 1
            if count == 20 { break }
        }
        #expect(count == 20 && drawn.values.count <= 26)
    }

    @Test(arguments: ["out", "out.pdf", "out.gif"])
    func cancellingLeavesOnlyWholeFrames(name: String) async throws {
        let scratch: Scratch = try Scratch()
        let (counts, continuation) = AsyncStream<Int>.makeStream()
        let task: Task<RenderReport, any Error> = Task {
            defer { continuation.finish() }
            return try await slidingBar(frames: 1_000_000).render(
                to: scratch[name], options: RenderOptions(progress: { continuation.yield($0.completed) }))
        }
        _ = await counts.first { $0 == 5 }
        task.cancel()
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(scratch.entries() == (name == "out" ? ["out"] : []))
        #expect(!scratch.entries("out").contains { $0.hasSuffix(".partial") })
    }
}
