import Foundation

/// A timeline's own settings and a render's options, merged and checked.
struct RenderPlan: Sendable {
    static let motionBlurLimit: Int = 256

    let options: RenderOptions
    var page: PageSetup
    let framesPerSecond: Double
    private(set) var duration: Double
    private(set) var frameCount: Int
    /// Empty unless the timeline is a film of shots.
    let shots: [ShotSpan]
    let selection: FrameSelection
    let jobs: Int
    /// The pictures averaged into each frame.
    let samples: Int
    var startDate: Date?
    /// Whether the frames become PDF or SVG.
    var isForDocument: Bool = false

    /// The page for a part of a frame that must be pixels. A document's is sharp enough to be enlarged.
    var pageForPixels: PageSetup {
        var sharper: PageSetup = page
        sharper.scale = max(page.scale, 2)
        return isForDocument && (try? sharper.pixelSize()) != nil ? sharper : page
    }

    var seed: UInt64 { options.seed ?? 0 }

    /// The start date of a scene that does not start at the present.
    var fixedStartDate: Date { startDate ?? Date(timeIntervalSinceReferenceDate: 0) }

    init(_ timeline: Timeline, options: RenderOptions) throws {
        try options.checkQuality()
        guard !options.skipsFailedItems else {
            throw OptionError("the option skipsFailedItems is for batches; a timeline stops at a frame that fails")
        }
        let shotList: ShotList? = timeline.scene as? ShotList
        try shotList?.checkShots()
        self.options = options
        page = try options.page(size: options.size ?? timeline.size)
        framesPerSecond = options.framesPerSecond ?? timeline.framesPerSecond
        duration = options.duration ?? timeline.duration
        frameCount = try Self.frameCount(framesPerSecond: framesPerSecond, duration: duration)
        shots = shotList?.spans(framesPerSecond: framesPerSecond, frameCount: frameCount) ?? []
        selection = try FrameSelection(options, frameCount: frameCount, framesPerSecond: framesPerSecond, shots: shots)
        // Asking the system about its cores costs as much as a small frame.
        let needsOneJob: Bool = options.jobs == nil && selection.count == 1 && !options.resume
        jobs = needsOneJob ? 1 : try options.jobCount(for: page)
        page = try options.sharingCores(of: page, among: selection.count)
        samples = options.motionBlur ?? 1
        startDate = options.startDate
        guard (1...Self.motionBlurLimit).contains(samples) else {
            throw OptionError(
                "motion blur has \(samples) samples, but must have from 1 to \(Self.motionBlurLimit)",
                flag: "--motion-blur")
        }
        guard startDate?.timeIntervalSinceReferenceDate.isFinite != false else {
            throw OptionError("the start date is not a finite date", flag: "--start-date")
        }
        if let shard: Shard = options.shard, !shard.isValid {
            throw OptionError(
                "there is no shard \(shard); in I/N, I runs from 1 to N, and N is at most \(RenderOptions.frameLimit)",
                flag: "--shard")
        }
    }

    /// The number of frames whose time is under `duration`.
    static func frameCount(framesPerSecond: Double, duration: Double) throws -> Int {
        guard framesPerSecond > 0, framesPerSecond.isFinite else {
            throw OptionError(
                "the frame rate is \(Wording.number(framesPerSecond)), but must be a number above 0", flag: "--fps")
        }
        guard duration > 0, duration.isFinite else {
            throw OptionError(
                "the duration is \(Wording.number(duration)), but must be a number of seconds above 0",
                flag: "--duration")
        }
        let count: Double = firstFrame(from: duration, framesPerSecond: framesPerSecond)
        guard count <= Double(RenderOptions.frameLimit) else {
            throw OptionError(
                "\(Wording.number(duration)) seconds at \(Wording.number(framesPerSecond)) frames a second is "
                    + "\(Wording.number(count)) frames, but the limit is \(RenderOptions.frameLimit)")
        }
        return max(Int(count), 1)
    }

    /// The first frame at or after `time`, as a whole number that may be out of any range.
    static func firstFrame(from time: Double, framesPerSecond: Double) -> Double {
        // The allowance keeps rounding, as in 0.1 × 3 seconds at 10 a second, from adding a frame.
        (time * framesPerSecond * (1 - 1e-12)).rounded(.up)
    }

    /// The plan as one of the timeline's shots sees it.
    func lasting(_ duration: Double) throws -> RenderPlan {
        var plan: RenderPlan = self
        plan.duration = duration
        plan.frameCount = try Self.frameCount(framesPerSecond: framesPerSecond, duration: duration)
        return plan
    }

    /// The moments that a frame shows. The shutter opens at the frame's own time, and stays open for half a frame.
    func times(ofFrame index: Int) -> [Double] {
        (0..<samples).map { (Double(index) + 0.5 * Double($0) / Double(samples)) / framesPerSecond }
    }

    func frame(_ index: Int, at time: Double, startDate: Date) -> Frame {
        Frame(
            index: index, time: time, date: startDate + time, progress: min(time / duration, Double(1).nextDown),
            seed: seed)
    }

    /// Throws if the frames are blurred, which only pixels can be.
    func refuseMotionBlur(in format: ImageFormat) throws {
        guard samples > 1, format.isDocument else { return }
        throw OptionError(
            "motion blur needs PNG, JPEG, WebP or video, not \(format.rawValue.uppercased())", flag: "--motion-blur")
    }
}
