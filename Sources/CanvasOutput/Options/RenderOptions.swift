import Foundation

/// Settings for a render. Most have a flag of the same meaning in `Timeline.runCommandLine()`.
///
/// `Batch` takes those that do not concern time: `size`, `scale`, `jobs`, `transparent`, `dark`, `compression`,
/// `quality`, `backend`, `selectableText`, `metadata`, `skipsFailedItems` and `progress`. It refuses the others.
public struct RenderOptions: Sendable {
    /// A size in points, in place of the timeline's own.
    public var size: CGSize?
    /// Pixels for each point. Nil means 1.
    public var scale: CGFloat?
    /// A frame rate, in place of the timeline's own.
    public var framesPerSecond: Double?
    /// A length in seconds, in place of the timeline's own.
    public var duration: Double?
    /// The frames to write, counting from 0. Nil means all. File names keep the absolute index.
    public var frames: ClosedRange<Int>?
    /// The first frame to write, in place of `frames`. A time picks the first frame at or after it.
    public var start: Moment?
    /// Where to stop, in place of `frames`. A frame is the last to be written, and a time is the first not to be.
    public var end: Moment?
    /// Writes only the frame that is showing at this time, in seconds.
    public var time: Double?
    /// Writes only the frames of this shot. `frames`, `start`, `end` and `time` then count from its first.
    public var shot: String?
    /// A sound file that plays from the start of the film, along with the timeline's own.
    public var audio: (any FileLocation)?
    /// Writes one frame in this many, starting with the first of `frames`. A video keeps its true speed.
    public var every: Int
    /// The threads that draw and encode; 1 means only the calling thread. Nil means the cores this process may use.
    public var jobs: Int?
    /// Handed to the scene, for its `SeededGenerator`. Nil means 0.
    public var seed: UInt64?
    /// The date of frame 0. Nil means the reference date, or for a view the moment at which it is made.
    public var startDate: Date?
    /// Leaves the background clear, in place of white or black.
    public var transparent: Bool
    /// Uses the dark colour scheme.
    public var dark: Bool
    /// The effort spent on making PNG files small.
    public var compression: PNGCompression
    /// How closely a lossy format keeps the picture, from 0 to 100. Nil means the format's default.
    public var quality: Int?
    /// Keeps the frames in the output folder, having checked that the scene still draws them, and renders the rest.
    public var resume: Bool
    /// Renders only this share of the frames.
    public var shard: Shard?
    /// The pictures averaged into each frame, over half of the time to the next. Nil or 1 means no blur.
    public var motionBlur: Int?
    /// Writes up to twelve evenly spaced, labelled frames as one picture.
    public var contactSheet: Bool
    /// What draws a bitmap or a PDF.
    public var backend: RenderBackend
    /// Lays unseen `<text>` over the outlines in an SVG, so that it can be selected and searched.
    public var selectableText: Bool
    /// The title, author and so on of a PDF. An SVG takes the title and the subject.
    public var metadata: DocumentMetadata
    /// Lets a batch into one PDF leave out the items that fail, and list them in the report, where it would throw.
    public var skipsFailedItems: Bool
    /// Called at the start and after each frame or item, one call at a time and in order.
    public var progress: (@Sendable (RenderProgress) -> Void)?

    /// Creates options. Nothing is checked until a render begins.
    public init(
        size: CGSize? = nil, scale: CGFloat? = nil, framesPerSecond: Double? = nil, duration: Double? = nil,
        frames: ClosedRange<Int>? = nil, start: Moment? = nil, end: Moment? = nil, time: Double? = nil,
        shot: String? = nil, audio: (any FileLocation)? = nil, every: Int = 1, jobs: Int? = nil, seed: UInt64? = nil,
        startDate: Date? = nil,
        transparent: Bool = false, dark: Bool = false, compression: PNGCompression = .fast, quality: Int? = nil,
        resume: Bool = false, shard: Shard? = nil, motionBlur: Int? = nil, contactSheet: Bool = false,
        backend: RenderBackend = .fast, selectableText: Bool = false,
        metadata: DocumentMetadata = DocumentMetadata(), skipsFailedItems: Bool = false,
        progress: (@Sendable (RenderProgress) -> Void)? = nil
    ) {
        self.size = size
        self.scale = scale
        self.framesPerSecond = framesPerSecond
        self.duration = duration
        self.frames = frames
        self.start = start
        self.end = end
        self.time = time
        self.shot = shot
        self.audio = audio
        self.every = every
        self.jobs = jobs
        self.seed = seed
        self.startDate = startDate
        self.transparent = transparent
        self.dark = dark
        self.compression = compression
        self.quality = quality
        self.resume = resume
        self.shard = shard
        self.motionBlur = motionBlur
        self.contactSheet = contactSheet
        self.backend = backend
        self.selectableText = selectableText
        self.metadata = metadata
        self.skipsFailedItems = skipsFailedItems
        self.progress = progress
    }
}
