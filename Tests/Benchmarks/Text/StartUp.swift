import BenchmarkSupport
import CanvasGraphics

/// Times the first label of a process, which pays for loading fonts.
enum StartUp {
    static let name: String = "First label of a new process"
    static let flag: String = "--first-label"

    /// Prints the milliseconds that it took, and exits.
    static func drawOneLabel(_ renderer: String) throws -> Never {
        let start: Double = BenchmarkClock.processor.now
        if renderer == "plain" {
            let peer: PlainCairo = PlainCairo(width: 200, height: 50)
            peer.setFont(size: 17)
            peer.show("Total 1,234", at: .zero)
        } else {
            let surface: BitmapSurface = try BitmapSurface(PageSetup(size: CGSize(width: 200, height: 50)))
            try surface.render { $0.draw(Text("Total \(1234)"), at: .zero, anchor: .topLeading) }
        }
        print(BenchmarkClock.processor.now - start)
        exit(0)
    }

    static func time(_ renderer: String) throws -> Double {
        let times: [Double] = try (0..<9).map { _ in
            let (process, pipe): (Process, Pipe) = (Process(), Pipe())
            process.executableURL = Bundle.main.executableURL
            process.arguments = [flag, renderer]
            process.standardOutput = pipe
            try process.run()
            let printed: Data = pipe.fileHandleForReading.readDataToEndOfFile()
            guard let time = Double(String(decoding: printed.dropLast(), as: UTF8.self)) else {
                throw RenderError("the child process printed no time")
            }
            return time
        }
        return times.sorted()[times.count / 2]
    }
}
