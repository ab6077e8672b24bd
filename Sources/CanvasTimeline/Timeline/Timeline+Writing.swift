import Foundation

extension Timeline {
    /// Renders to a file or folder, which the path's extension picks, and returns when all is written.
    ///
    /// A folder, or a path with no extension, takes `frame-000000.png` and so on. A `.png`, `.jpg`, `.webp` or `.svg`
    /// holds one frame; with several, its name gains the same numbering. A `.pdf` has a page for each frame. `.gif`,
    /// `.mp4`, `.webm`, `.mov` and `.apng` are video, and all but the first need ffmpeg. Every file that exists is
    /// whole, whatever goes wrong.
    ///
    /// - Throws: `OptionError` before anything is written, `FrameError` for the first frame that fails, and
    ///   `FileError` or `RenderError` for the output as a whole.
    @discardableResult
    public func write(to location: some FileLocation, options: RenderOptions = RenderOptions()) throws -> RenderReport {
        try write(to: location, options: options, caller: Caller())
    }

    /// Renders as `write(to:options:)` does, on threads of its own. A view's code still runs on the caller's actor.
    ///
    /// Cancelling the task throws `CancellationError` once the frames being drawn are done. It leaves whole frames,
    /// from which a render can resume, and no part of a PDF or video.
    @discardableResult
    public func render(
        to location: some FileLocation, options: RenderOptions = RenderOptions(),
        isolation: isolated (any Actor)? = #isolation
    ) async throws -> RenderReport {
        let thread: RenderThread = RenderThread()
        let caller: Caller = Caller(actor: isolation, cancellation: thread.cancellation)
        return try await thread.run { try write(to: location, options: options, caller: caller) }
    }

    /// Encodes a folder of PNG frames as a video, with the frame rate, size and sounds that its manifest records.
    ///
    /// It first checks that no frame is missing, and that all shards finished and drew the same scene. `frames` and
    /// `every` choose among the frames. Options that describe the scene may be given, but must match the manifest.
    @discardableResult
    public static func join(
        _ folder: some FileLocation, to location: some FileLocation, options: RenderOptions = RenderOptions()
    ) throws -> RenderReport {
        try Join(folder: FilePath(folder.fileSystemPath()), options: options)
            .write(to: FilePath(location.fileSystemPath()))
    }

    private func write(to location: some FileLocation, options: RenderOptions, caller: Caller) throws -> RenderReport {
        try caller.cancellation.check()
        let path: FilePath = FilePath(try location.fileSystemPath())
        let kind: OutputKind = try OutputKind(path)
        let render: TimelineRender = try TimelineRender(self, options: options, caller: caller)
        render.tally.warn(options.warnings(forWriting: kind))
        if options.contactSheet { return try render.writeContactSheet(to: path, kind: kind) }
        let sounds: [Sound] = try render.checkedSounds(for: kind)
        if case .image(let format) = kind { render.plan.isForDocument = format.isDocument }
        switch kind {
        case .folder:
            return try SequenceRender(render, names: FrameNames(folder: path)).write()
        case .image(.pdf):
            return try render.writePDF(to: path)
        case .image(let format) where render.plan.selection.count == 1:
            return try render.writeSingleFrame(to: path, as: format)
        case .image(let format):
            return try SequenceRender(render, names: FrameNames(numbering: path, format: format)).write()
        case .video(let format):
            return try render.writeVideo(to: path, as: format, sounds: sounds)
        }
    }
}
