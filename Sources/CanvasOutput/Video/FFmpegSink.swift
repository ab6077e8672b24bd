import CanvasRaster
import CanvasVideo
import Foundation

/// Feeds frames to ffmpeg.
///
/// It is `Sendable` because a lock guards the process, and the rest does not change.
final class FFmpegSink: VideoSink, @unchecked Sendable {
    /// A frame in the form that ffmpeg takes. Each belongs to one worker.
    private final class RawFrame {
        private let yuv: YUVFrame?
        private let hasAlpha: Bool
        private var straight: ScratchArray<UInt32> = ScratchArray()

        init(format: VideoFormat, stream: VideoStream) {
            let size: (width: Int, height: Int) = format.codedSize(of: stream)
            yuv = format.takesYUV ? YUVFrame(width: size.width, height: size.height, hasAlpha: stream.hasAlpha) : nil
            hasAlpha = stream.hasAlpha
        }

        func convert(_ pixels: PixelBuffer, versions: RowVersions?) -> UnsafeRawBufferPointer {
            if let yuv { return yuv.convert(pixels, versions: versions) }
            precondition(pixels.stride == pixels.width, "rows must follow one another")
            let count: Int = pixels.width * pixels.height
            guard hasAlpha else { return UnsafeRawBufferPointer(start: pixels.base, count: 4 * count) }
            // ffmpeg's own way of undoing premultiplication differs between versions.
            StraightRow.packRGBA(pixels.base, count: count, into: straight.room(for: count))
            return UnsafeRawBufferPointer(start: straight.base, count: 4 * count)
        }
    }

    private let format: VideoFormat
    private let stream: VideoStream
    private let file: AtomicFile
    private let soundtrack: Soundtrack?
    /// One for each worker, which mostly holds what that worker's next frame needs.
    private let frames: Guarded<[ObjectIdentifier: RawFrame]> = Guarded([:])
    private let lock: NSLock = NSLock()
    private var process: FFmpeg?

    var warnings: [RenderWarning] { soundtrack?.warnings ?? [] }

    init(_ path: FilePath, format: VideoFormat, stream: VideoStream, sounds: [Sound], cancellation: Cancellation) throws
    {
        (self.format, self.stream) = (format, stream)
        file = try AtomicFile(path)
        var arguments: [String] = format.inputArguments(for: stream)
        if let codec: [String] = format.soundArguments, !sounds.isEmpty {
            let mixed: Soundtrack = try Soundtrack(sounds, for: stream, beside: path, cancellation: cancellation)
            soundtrack = mixed
            arguments += mixed.inputArguments + codec
        } else {
            soundtrack = nil
        }
        // Left to itself, ffmpeg starts threads for every core of a container's host. Each holds several frames.
        let cores: Int = Machine.current.jobCount(bytesPerJob: 32 * stream.width * stream.height)
        arguments += ["-threads", "\(min(cores * 3 / 2, 32))"] + format.outputArguments(for: stream)
        // Without -xerror, a disk that fills during the last write still gives status 0.
        process = try FFmpeg(
            arguments: arguments + ["-xerror", "-fflags", "+bitexact", FFmpeg.address(of: file.temporaryPath)],
            task: "write \(path)", cancellation: cancellation)
    }

    /// The process must end before its files are removed, or it might make them again.
    deinit { process = nil }

    /// Each worker sends its own pixels, so no frame is queued.
    func append(_ pictures: some Collection<PageContent>, at position: Int, on worker: Worker) throws {
        let frame: RawFrame = frames.withLock { frames in
            let frame: RawFrame = frames[ObjectIdentifier(worker.renderer)] ?? RawFrame(format: format, stream: stream)
            frames[ObjectIdentifier(worker.renderer)] = frame
            return frame
        }
        let pixels: PixelBuffer = try worker.renderer.pixels(of: pictures, setup: stream.page)
        let bytes: UnsafeRawBufferPointer = frame.convert(pixels, versions: worker.renderer.versions(of: pixels))
        worker.waitForTurn()
        try lock.withLock { try process?.write(bytes) }
    }

    func finish() throws -> Int {
        try lock.withLock { try process?.finish() }
        guard let size: Int = file.temporaryPath.status?.st_size, size > 0 else {
            throw RenderError("cannot write \(file.path): ffmpeg wrote nothing")
        }
        return try file.commit()
    }
}
