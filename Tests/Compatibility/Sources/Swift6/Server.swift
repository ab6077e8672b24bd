import CairoCanvas
import Dispatch
import Foundation

@MainActor private var requestCount = 0

/// Code that has nothing to do with views. It only has to compile, as it would without the library.
func serve(on queue: DispatchQueue, port: Port, work: @escaping @Sendable () -> Void) async throws {
    DispatchQueue.main.async { requestCount += 1 }
    DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(5)) { requestCount += 1 }
    DispatchQueue.main.asyncAfter(wallDeadline: .now() + 1) { requestCount += 1 }
    queue.async(execute: work)
    queue.async(group: DispatchGroup(), flags: .barrier, execute: work)
    queue.async(execute: DispatchWorkItem(block: work))
    queue.asyncAfter(deadline: DispatchTime.now() + 1, execute: DispatchWorkItem(block: work))
    let readClock: () -> DispatchTime = DispatchTime.now
    queue.asyncAfter(deadline: max(readClock(), .now() - 1), execute: work)
    let timers = [Timer]() + [Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in work() }]
    RunLoop.main.add(timers[0], forMode: .common)
    RunLoop.main.add(port, forMode: .default)
    try await Task { @MainActor in
        try await Task.sleep(for: .seconds(1), tolerance: .zero)
        requestCount += 1
    }.value
}
