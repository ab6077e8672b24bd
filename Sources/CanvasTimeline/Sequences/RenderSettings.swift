import Foundation

/// The settings that all frames of a sequence must share. The back end, the quality and selectable text are not among them.
struct RenderSettings: Codable, Equatable, Sendable {
    var scene: String
    var width: Double
    var height: Double
    var scale: Double
    var framesPerSecond: Double
    var duration: Double
    var seed: UInt64
    /// Seconds since 2001-01-01T00:00:00Z. Nil, for the present, is never stored.
    var startDate: Date?
    var transparent: Bool
    var dark: Bool
    var compression: PNGCompression
    var motionBlur: Int
    /// The zone that dates are shown in by default. A record that names none is read as having this process's.
    var timeZone: String? = Self.localTimeZone

    static var localTimeZone: String {
        let name: String = NSTimeZone.default.identifier
        return ["GMT", "Etc/GMT", "Etc/UTC"].contains(name) ? "UTC" : name
    }

    /// The number of frames, or 0 if a manifest holds nonsense.
    var frameCount: Int { (try? RenderPlan.frameCount(framesPerSecond: framesPerSecond, duration: duration)) ?? 0 }

    init(_ render: TimelineRender, startDate: Date?) {
        let plan: RenderPlan = render.plan
        scene = render.scene.summary
        width = plan.page.size.width
        height = plan.page.size.height
        scale = plan.page.scale
        framesPerSecond = plan.framesPerSecond
        duration = plan.duration
        seed = plan.seed
        self.startDate = startDate
        transparent = plan.options.transparent
        dark = plan.options.dark
        compression = plan.options.compression
        motionBlur = plan.samples
    }

    /// These settings, with those that `options` gives in their place.
    func overridden(by options: RenderOptions) -> RenderSettings {
        var result: RenderSettings = self
        result.width = options.size.map { Double($0.width) } ?? width
        result.height = options.size.map { Double($0.height) } ?? height
        result.scale = options.scale.map { Double($0) } ?? scale
        result.framesPerSecond = options.framesPerSecond ?? framesPerSecond
        result.duration = options.duration ?? duration
        result.seed = options.seed ?? seed
        result.startDate = options.startDate ?? startDate
        result.transparent = options.transparent || transparent
        result.dark = options.dark || dark
        result.motionBlur = options.motionBlur ?? motionBlur
        return result
    }

    /// Such as "the seed was 1, not 2".
    func differences(from other: RenderSettings) -> String {
        zip(descriptions, other.descriptions).filter { $0.value != $1.value }
            .map { "\($0.name) was \($0.value), not \($1.value)" }.joined(separator: "; ")
    }

    var descriptions: [(name: String, value: String)] {
        [
            ("the scene", scene), ("the size", Wording.size(CGSize(width: width, height: height))),
            ("the scale", Wording.number(scale)), ("the frame rate (fps)", Wording.number(framesPerSecond)),
            ("the duration", Wording.number(duration)), ("the seed", String(seed)),
            (
                "the start date",
                startDate?.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true)) ?? "now"
            ),
            ("the background", transparent ? "transparent" : "opaque"), ("the colour scheme", dark ? "dark" : "light"),
            ("the compression", compression.rawValue), ("motion blur", Wording.count(motionBlur, "sample")),
            ("the time zone (TZ)", timeZone ?? Self.localTimeZone),
        ]
    }
}
