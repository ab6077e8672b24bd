// These are properties because a second method would be ambiguous with Foundation's, and a property is preferred.
extension Timer {
    /// Called during a render, makes a timer that fires on the virtual clock. Otherwise it is Foundation's.
    public static var scheduledTimer: _TimerScheduler { _TimerScheduler() }
}

extension RunLoop {
    /// Called during a render, puts a timer on the virtual clock. Otherwise it is Foundation's.
    public var add: _TimerAdder { _TimerAdder(loop: self) }
}

/// The value of `Timer.scheduledTimer`.
@_documentation(visibility: internal)
public struct _TimerScheduler: Sendable {
    /// Starts a timer. As on Apple's systems, a block that is not `Sendable` earns a warning.
    @preconcurrency @discardableResult
    public func callAsFunction(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        guard let graph: ViewGraph = .current else {
            return Timer.scheduledTimer(withTimeInterval:repeats:block:)(interval, repeats, block)
        }
        // Foundation never frees a timer, so only the clock holds the block, which then goes when the render ends.
        let holder: BlockHolder = BlockHolder(block)
        let timer: Timer = Timer(fire: .distantFuture, interval: interval, repeats: repeats) { [weak holder] in
            holder?.block($0)
        }
        graph.run(timer, after: interval, keeping: holder)
        return timer
    }
}

/// The value of `RunLoop.add`.
@_documentation(visibility: internal)
public struct _TimerAdder {
    fileprivate let loop: RunLoop

    /// Starts a timer.
    public func callAsFunction(_ timer: Timer, forMode mode: RunLoop.Mode) {
        guard let graph: ViewGraph = .current else { return loop.add(_:forMode:)(timer, mode) }
        let delay: Double = timer.fireDate.timeIntervalSinceNow
        // One from `scheduledTimer` is on the clock already, and its own date is in the distant future.
        guard delay < 1e8 else { return }
        guard delay <= 0 else { return graph.run(timer, after: (delay * 1e3).rounded() / 1e3) }
        // On Linux `Timer(timeInterval:repeats:block:)` is due at once, where Apple's waits for one interval.
        guard timer.timeInterval == 0 else { return graph.run(timer, after: timer.timeInterval) }
        graph.timerFault =
            "Foundation on Linux drops the interval of Timer(timeInterval:repeats: false, block:), so there is no "
            + "telling when it should fire; use Timer.scheduledTimer(withTimeInterval:repeats:block:)"
    }
}

private final class BlockHolder: Sendable {
    let block: @Sendable (Timer) -> Void

    init(_ block: @escaping @Sendable (Timer) -> Void) { self.block = block }
}

extension ViewGraph {
    fileprivate func run(_ timer: Timer, after delay: Double, keeping holder: BlockHolder? = nil) {
        schedule(after: delay, every: timer.timeInterval) {
            withExtendedLifetime(holder) { timer.fire() }
            return timer.isValid
        }
    }
}
