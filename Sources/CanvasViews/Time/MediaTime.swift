public typealias CFTimeInterval = Double

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Seconds from an arbitrary moment. In a view it follows the virtual clock, and reads 1,000 on the first frame.
public func CACurrentMediaTime() -> CFTimeInterval {
    let present: SuspendingClock.Instant = .now
    // Code often takes a time of zero to mean "not yet set".
    return 1_000 + (ViewGraph.current?.now ?? max(firstReading.duration(to: present) / .seconds(1), 0))
}

/// Counting from here lets a view that is made just before its render store the time of the first frame.
private let firstReading: SuspendingClock.Instant = .now
