import BenchmarkSupport
import CairoCanvas

func benchmarkVideo(in folder: String) throws {
    let table: ResultTable = ResultTable(
        "Video: 60 frames of 200 discs, against ffmpeg alone on the same raw frames",
        columns: ["Format", "Size", "Drawing, ms", "ffmpeg alone", "CairoCanvas", "Against their sum"])
    let cases: [(VideoFormat, Int)] = [(.mp4, 1280), (.webm, 320), (.mov, 320), (.apng, 640)]
    for (format, width) in cases {
        let stream: VideoStream = VideoStream(
            width: width, height: width * 9 / 16, framesPerSecond: 60, hasAlpha: false)
        let size: CGSize = CGSize(width: stream.width, height: stream.height)
        let timeline: Timeline = Swarm.timeline(discs: 200, size: size, frames: 60)
        let raw: AtomicFile = try AtomicFile(FilePath(folder + "/raw"))
        try timeline.forEachBitmap { _, bitmap in
            try bitmap.withPixels {
                try raw.write(UnsafeRawBufferPointer(start: $0.base, count: $0.stride * $0.height * 4))
            }
        }
        try raw.commit()

        let surface: BitmapSurface = try BitmapSurface(
            PageSetup(size: size, scale: 1, colorScheme: .light, isTransparent: false))
        let drawing: Double = try milliseconds(runs: 3, clock: .wall) {
            var swarm: Swarm = Swarm(count: 200, size: size)
            for _ in 0..<60 {
                _ = try surface.render { swarm.draw(in: &$0, size: size) }
                for _ in 0..<2 { swarm.step(by: 1.0 / 120) }
            }
        }
        let output: String = folder + "/a." + format.rawValue
        let arguments: [String] = VideoFormat.inputArguments(for: stream) + format.outputArguments(for: stream)
        let alone: Double = try milliseconds(runs: 1, clock: .wall) {
            try run(["ffmpeg", "-v", "error", "-y"] + arguments + [output], input: folder + "/raw")
        }
        let ours: Double = try milliseconds(runs: 1, clock: .wall) { try timeline.write(to: output) }
        table.add([
            format.rawValue, "\(stream.width)×\(stream.height)", figure(drawing), figure(alone), figure(ours),
            ratio(ours / (drawing + alone), atMost: 1.2),
        ])
    }
}
