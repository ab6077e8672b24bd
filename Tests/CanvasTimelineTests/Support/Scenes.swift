import CanvasTimeline
import Foundation

let smallSize: CGSize = CGSize(width: 48, height: 32)

extension GraphicsContext {
    func fillColumn(x: Double, width: Double, _ color: Color = Color(red: 0, green: 0, blue: 0)) {
        fill(Path(CGRect(x: x, y: 0, width: width, height: 1000)), with: .color(color))
    }
}

extension Bitmap {
    func levels(_ x: Int, _ y: Int = 0) -> [Int] {
        [self[x, y].red, self[x, y].green, self[x, y].blue, self[x, y].alpha].map(Int.init)
    }
}

/// A black bar, two points wide, that moves one point a frame.
func slidingBar(frames: Int = 12, offset: Double = 0, drawn: Log<Int>? = nil) -> Timeline {
    Timeline(size: smallSize, framesPerSecond: 10, duration: Double(frames) / 10) { context, _, frame in
        drawn?.append(frame.index)
        context.fillColumn(x: frame.time * 10 + offset + Double(frame.seed), width: 2)
    }
}

/// A fall by Euler's method, whose path depends on the size of its steps.
struct Fall: Simulation {
    var time: Double = 0
    var position: Double = 0
    var speed: Double = 0
    var drawn: Log<[Double]>?

    mutating func step(by seconds: Double) {
        time += seconds
        speed += 60 * seconds
        position += speed * seconds
    }

    func draw(in context: inout GraphicsContext, size: CGSize) {
        drawn?.append([time, position])
        context.fillColumn(x: position, width: 3)
    }
}

/// Values gathered from any thread.
final class Log<Value: Sendable>: Sendable {
    private let storage: Guarded<[Value]> = Guarded([])

    var values: [Value] { storage.withLock { $0 } }

    func append(_ value: Value) { storage.withLock { $0.append(value) } }
}

struct SceneFault: Error {}
