// Properties, for the reason given at `DispatchQueue.asyncAfter`.
extension Timer {
    /// Called during a render, makes a timer that fires on the virtual clock. Otherwise it is Foundation's.
    public static var scheduledTimer: TimerScheduler { TimerScheduler() }
}

extension RunLoop {
    /// Called during a render, puts a timer on the virtual clock. Otherwise it is Foundation's.
    public var add: TimerAdder { TimerAdder(loop: self) }
}

/// The value of `Timer.scheduledTimer`.
public struct TimerScheduler {
    @discardableResult
    public func callAsFunction(withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void)
        -> Timer
    {
        guard let graph: ViewGraph = .current else {
            let work: Transferred<(Timer) -> Void> = Transferred(value: block)
            return Timer.scheduledTimer(withTimeInterval:repeats:block:)(interval, repeats) { work.value($0) }
        }
        // Only the clock holds the block, which often holds the timer. So both go when the render ends.
        let holder: BlockHolder = BlockHolder(block)
        let timer: Timer = Timer(fire: .distantFuture, interval: interval, repeats: repeats) { [weak holder] in
            holder?.block($0)
        }
        graph.run(timer, after: interval, keeping: holder)
        return timer
    }
}

/// The value of `RunLoop.add`.
public struct TimerAdder {
    fileprivate let loop: RunLoop

    public func callAsFunction(_ timer: Timer, forMode mode: RunLoop.Mode) {
        guard let graph: ViewGraph = .current else { return loop.add(_:forMode:)(timer, mode) }
        let delay: Double = (timer.fireDate.timeIntervalSinceNow * 1e3).rounded() / 1e3
        // One from `scheduledTimer` is on the clock already, and its own date is in the distant future.
        guard delay < 1e8 else { return }
        // On Linux `Timer(timeInterval:repeats:block:)` is due at once, where Apple's waits for one interval.
        let waitsOneInterval: Bool = abs(delay) < 0.05 || abs(delay - timer.timeInterval) < 0.05
        graph.run(timer, after: waitsOneInterval && timer.timeInterval > 0 ? timer.timeInterval : delay)
    }
}

private final class BlockHolder: @unchecked Sendable {  // Only the render's thread fires the timer.
    let block: (Timer) -> Void

    init(_ block: @escaping (Timer) -> Void) { self.block = block }
}

extension ViewGraph {
    func run(_ timer: Timer, after delay: Double, keeping holder: AnyObject? = nil) {
        repeatOnClock(after: delay, every: timer.timeInterval) {
            withExtendedLifetime(holder) { if timer.isValid { timer.fire() } }
            return timer.isValid
        }
    }

    /// Runs `action` until it returns false. Each time is worked out from the first, so that they do not drift.
    private func repeatOnClock(after delay: Double, every interval: Double, _ action: @escaping () -> Bool) {
        let shortest: Double = 1e-4  // Foundation's limit.
        schedule(repeat: 0, from: now + (delay > 0 ? delay : shortest), by: max(shortest, interval), action)
    }

    private func schedule(repeat index: Int, from start: Double, by step: Double, _ action: @escaping () -> Bool) {
        schedule(at: index == 0 ? start : start + Double(index) * step) { [unowned self] in
            if action() { schedule(repeat: index + 1, from: start, by: step, action) }
        }
    }
}
