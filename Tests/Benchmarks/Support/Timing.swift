import Foundation

/// Which time a measurement counts.
package enum BenchmarkClock: Sendable {
    /// CPU time of the whole process, for costs per core.
    case processor
    /// Elapsed time, for gains from more cores and for pipes to child processes.
    case wall
    /// CPU time of the child processes that have ended.
    case children

    /// The clock's reading in milliseconds.
    package var now: Double {
        if self == .children {
            var usage: rusage = rusage()
            getrusage(RUSAGE_CHILDREN.rawValue, &usage)
            let seconds: Int = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
            let microseconds: Int = usage.ru_utime.tv_usec + usage.ru_stime.tv_usec
            return Double(seconds) * 1e3 + Double(microseconds) / 1e3
        }
        var time: timespec = timespec()
        clock_gettime(self == .processor ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }
}

/// Returns the median time of `runs` calls in milliseconds, after one call that warms up.
package func milliseconds(runs: Int = 5, clock: BenchmarkClock = .processor, _ work: () throws -> Void) rethrows
    -> Double
{
    try work()
    var times: [Double] = []
    for _ in 0..<runs {
        let start: Double = clock.now
        try work()
        times.append(clock.now - start)
    }
    return times.sorted()[runs / 2]
}

/// Whether the command line asks for `section`: it names no section, or a part of this one's name.
package func isSelected(_ section: String) -> Bool {
    let filters: [String] = Array(CommandLine.arguments.dropFirst())
    return filters.isEmpty || filters.contains { section.localizedCaseInsensitiveContains($0) }
}
