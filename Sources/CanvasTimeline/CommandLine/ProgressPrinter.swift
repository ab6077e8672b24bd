import Foundation

/// Shows progress on standard error: a bar on a terminal, and a few plain lines in a log.
final class ProgressPrinter: Sendable {
    private struct State {
        var lastPrinted: RenderProgress?
        /// When the phase's first frame was done. The wait for it may be mostly stepping, so the rate leaves it out.
        var firstFrameTime: Double = 0
        var isBarShowing: Bool = false
    }

    private static let clearLine: String = "\r\u{1B}[K"
    private static let barWidth: Int = 20

    private let isTerminal: Bool = isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    private let state: Guarded<State> = Guarded(State())

    func show(_ progress: RenderProgress) {
        guard let total: Int = progress.total, total > 0 else { return }
        state.withLock { (state: inout State) in
            if progress.completed == 1 { state.firstFrameTime = progress.elapsed }
            guard isDue(progress, total: total, after: state.lastPrinted) else { return }
            state.lastPrinted = progress
            state.isBarShowing = isTerminal
            let verb: String = progress.phase == .checking ? "Checking" : "Rendering"
            var status: String = "\(progress.completed)/\(total) frames"
            if progress.completed > 1, progress.elapsed > state.firstFrameTime {
                let rate: Double = Double(progress.completed - 1) / (progress.elapsed - state.firstFrameTime)
                status += ", \(String(format: rate < 10 ? "%.2f" : "%.0f", rate)) frames/s"
                status += ", \(Self.time(Double(total - progress.completed) / rate)) left"
            }
            guard isTerminal else {
                return StandardError.print(
                    "\(verb) \(progress.completed == 0 ? Wording.count(total, "frame") : status)")
            }
            let filled: Int = Self.barWidth * progress.completed / total
            let bar: String =
                String(repeating: "#", count: filled) + String(repeating: "-", count: Self.barWidth - filled)
            // A line that wrapped could not be drawn over.
            StandardError.print(Self.clearLine + "\(verb) [\(bar)] \(status)".prefix(Self.columns - 1), terminator: "")
        }
    }

    /// Prints a line, in place of the bar if there is one.
    func print(_ line: String) {
        state.withLock {
            StandardError.print(($0.isBarShowing ? Self.clearLine : "") + line)
            $0.isBarShowing = false
        }
    }

    /// Such as "0.4 s", "3 min 20 s" or "2 h 05 min".
    static func time(_ seconds: Double) -> String {
        let whole: Int = Int(min(seconds, 1e12).rounded())
        if whole < 60 { return String(format: "%.1f s", seconds) }
        return whole < 3600
            ? String(format: "%d min %02d s", whole / 60, whole % 60)
            : String(format: "%d h %02d min", whole / 3600, whole / 60 % 60)
    }

    /// A bar is redrawn ten times a second. A log gets a line at each tenth, with at least two seconds between them.
    private func isDue(_ progress: RenderProgress, total: Int, after last: RenderProgress?) -> Bool {
        guard let last, progress.completed > 0 else { return true }
        let wait: Double = progress.elapsed - last.elapsed
        if isTerminal { return wait >= 0.1 || progress.completed == total }
        return wait >= 2 && progress.completed < total && 10 * progress.completed / total > 10 * last.completed / total
    }

    private static var columns: Int {
        var size: winsize = winsize()
        return ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : 80
    }
}
