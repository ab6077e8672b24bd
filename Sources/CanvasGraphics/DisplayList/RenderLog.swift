import CanvasGeometry

/// The warnings and the first failure of one picture.
final class RenderLog {
    private var warnings: [RenderWarning] = []
    private var failure: (any Error)?
    private var isFinished: Bool = false

    init(warnings: [RenderWarning] = []) { self.warnings = warnings }

    static func badNumber(_ place: String) -> String {
        "skipped an operation with a NaN or infinite number in \(place)"
    }

    func warn(_ message: String, times: Int = 1) {
        let known: Int? = warnings.firstIndex { $0.message == message }
        if let known {
            warnings[known].count += times
        } else if warnings.count < 100 {
            warnings.append(RenderWarning(message: message, count: times))
            // The report has gone by now.
            if isFinished { StandardError.print("warning: \(message)") }
        }
    }

    func add(_ warnings: [RenderWarning]) {
        for warning in warnings { warn(warning.message, times: warning.count) }
    }

    func add(_ other: RenderLog) {
        add(other.warnings)
        if let failure = other.failure { fail(failure) }
    }

    func fail(_ error: any Error) {
        if failure == nil { failure = error }
    }

    /// Returns the warnings, or throws the first failure.
    func finish() throws -> [RenderWarning] {
        isFinished = true
        if let failure { throw failure }
        return warnings
    }
}
