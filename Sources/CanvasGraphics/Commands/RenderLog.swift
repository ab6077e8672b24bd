import CanvasGeometry

/// Why a render failed.
public struct RenderError: Error, Hashable, CustomStringConvertible, LocalizedError {
    /// What went wrong, naming the value, the file or the frame.
    public let message: String

    /// An error that says `message`.
    public init(_ message: String) { self.message = message }

    public var description: String { message }
    public var errorDescription: String? { message }
}

/// Something that a render skipped or changed, and then carried on.
public struct RenderWarning: Hashable, Sendable, CustomStringConvertible {
    /// What happened.
    public let message: String
    /// How many times it happened.
    public package(set) var count: Int

    package init(message: String, count: Int = 1) {
        self.message = message
        self.count = count
    }

    public var description: String { count == 1 ? message : "\(message) (\(count) times)" }
}

struct PageLink: Sendable {
    let url: URL
    let area: Extent
}

/// What the drawing of one page gathers besides its commands.
final class RenderLog {
    var links: [PageLink] = []
    var hasRawCairo: Bool = false
    var ramps: [GradientRamp.Source: GradientRamp] = [:]
    private var warnings: [RenderWarning] = []
    private var failure: (any Error)?
    private var isFinished: Bool = false

    init(warnings: [RenderWarning] = []) { self.warnings = warnings }

    static func badNumber(_ place: String) -> String {
        "skipped an operation with a NaN or infinite number in \(place)"
    }

    func warn(_ message: String) {
        let known: Int? = warnings.firstIndex { $0.message == message }
        if let known {
            warnings[known].count += 1
        } else if warnings.count < 100 {
            warnings.append(RenderWarning(message: message))
            // The report has gone by now.
            if isFinished { try? FileHandle.standardError.write(contentsOf: Data("warning: \(message)\n".utf8)) }
        }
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
