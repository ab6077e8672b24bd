extension DispatchTime {
    /// Reads the real clock. A render notes the reading, so that `.now() + 1` lies exactly one virtual second ahead.
    public static var now: _DispatchClock { _DispatchClock() }
}

/// The value of `DispatchTime.now`. It is a property because a second method would be ambiguous with Dispatch's.
@_documentation(visibility: internal)
public struct _DispatchClock: Sendable {
    /// Returns the present on the real clock.
    public func callAsFunction() -> DispatchTime {
        let read: () -> DispatchTime = DispatchTime.now
        let time: DispatchTime = read()
        if let graph: ViewGraph = .current { graph.dispatchReading = (time, graph.now) }
        return time
    }
}

extension ViewGraph {
    /// Places a real deadline on the virtual clock, by its distance from the render's last reading of the real one.
    func virtualTime(of deadline: DispatchTime) -> Double {
        guard deadline != .distantFuture else { return .infinity }
        let reading: (real: DispatchTime, virtual: Double) = dispatchReading ?? (.now(), now)
        let nanoseconds: Int128 = Int128(deadline.uptimeNanoseconds) - Int128(reading.real.uptimeNanoseconds)
        return reading.virtual + Double(nanoseconds) / 1e9
    }
}
