extension ViewGraph {
    /// A `Date` is only good to about 10⁻⁷ s, and sums of intervals drift, so times this close count as one.
    static let timeTolerance: Double = 1e-6

    func date(at time: Double) -> Date { startDate.addingTimeInterval(time) }

    func hasReached(_ time: Double) -> Bool { time <= now + Self.timeTolerance }

    /// Runs `action` at `time` on the virtual clock. A time that is past or NaN means as soon as possible.
    func schedule(at time: Double, _ action: @escaping () -> Void) {
        if time != .infinity { events.add(at: time > now ? time : now, action) }
    }

    /// Runs `action` until it returns false. Each time is worked out from the first, so that they do not drift.
    func schedule(after delay: Double, every interval: Double, _ action: @escaping () -> Bool) {
        let shortest: Double = 1e-4  // Foundation's limit.
        schedule(repeat: 0, from: now + (delay > 0 ? delay : shortest), by: max(shortest, interval), action)
    }

    private func schedule(repeat index: Int, from start: Double, by step: Double, _ action: @escaping () -> Bool) {
        schedule(at: index == 0 ? start : start + Double(index) * step) { [unowned self] in
            if action() { schedule(repeat: index + 1, from: start, by: step, action) }
        }
    }

    func startTicking(_ node: ViewNode) {
        tickers.append { [weak node] in node?.isRemoved == false && node?.tick() == true }
    }

    /// Runs each event up to `time` at its own moment, so that what it starts is the same at every frame rate.
    func advance(toFrameAt time: Double) {
        if let timerFault, time > 0 { return fail(timerFault) }
        inbox.drain()
        settleIfNeeded()
        runEvents(until: time)
        now = max(now, time)
        frameTime = now
        let ticking: [() -> Bool] = tickers
        tickers = []
        tickers = ticking.filter { $0() } + tickers
        settleIfNeeded()
        runEvents(until: time)
    }

    private func settleIfNeeded() {
        taskExecutor?.runPendingJobs()
        if !writes.isEmpty || !actions.isEmpty || !awaitingCompletion.isEmpty { settle() }
    }

    private func runEvents(until end: Double) {
        var burst: (start: Double, count: Int) = (now, 0)
        while failure == nil, let next: Double = events.nextTime, next <= end + Self.timeTolerance {
            now = max(now, min(next, end))
            burst = now - burst.start > 1e-3 ? (now, 0) : (burst.start, burst.count + 1)
            if burst.count > Self.generationLimit { return failOnEndlessChanges() }
            for action: () -> Void in events.removeAll(dueBy: next + 1e-9) { action() }
            settle()
        }
    }
}
