import Foundation
import Testing

@testable import CanvasTimeline

/// Simulations that keep their state in an object.
struct SharedStateTests {
    private final class Cart: @unchecked Sendable {
        var x: Double = 0
    }

    private enum Siding {
        case empty
        case holding([String: Cart])
    }

    private struct Railway: Simulation {
        var sidings: [Siding] = [.empty]
        var speed: Double = 20

        private var cart: Cart? { if case .holding(let carts) = sidings[0] { carts["coal"] } else { nil } }

        mutating func step(by seconds: Double) {
            if cart == nil { sidings = [.holding(["coal": Cart()])] }
            cart?.x += speed * seconds
        }

        func draw(in context: inout GraphicsContext, size: CGSize) {
            usleep(2_000)
            context.fillColumn(x: 0, width: cart?.x ?? 0)
        }
    }

    private func widths(_ timeline: Timeline) throws -> [Int] {
        var result: [Int] = []
        try timeline.forEachBitmap(options: RenderOptions(jobs: 4)) { _, bitmap in
            result.append((0..<bitmap.width).count { bitmap[$0, 0].red < 128 })
        }
        return result
    }

    private func timeline(_ railway: Railway, rate: Double = 10) -> Timeline {
        Timeline(size: smallSize, framesPerSecond: rate, duration: 5 / rate, simulation: railway)
    }

    @Test func framesShowTheirOwnMoment() throws {
        let film: Timeline = timeline(Railway())
        #expect(try widths(film) == [0, 2, 4, 6, 8])
        #expect(try widths(film) == [0, 2, 4, 6, 8])
    }

    @Test func aFrameBetweenStepsThrowsOnlyIfTheObjectChanges() throws {
        #expect(failure { try widths(timeline(Railway(), rate: 7)) }.contains("class Cart"))
        #expect(try widths(timeline(Railway(speed: 0), rate: 7)) == [0, 0, 0, 0, 0])
    }

    @Test func aSecondRunFromAChangedObjectThrows() throws {
        let film: Timeline = timeline(Railway(sidings: [.holding(["coal": Cart()])]))
        #expect(try widths(film) == [0, 2, 4, 6, 8])
        #expect(failure { try widths(film) }.contains("earlier run"))
    }

    /// A simulation that may share objects is drawn on the thread that steps it, and so on one core.
    @Test func theLibrarysValuesShareNothing() {
        let values: [Any.Type] = [Bitmap.self, [Bitmap].self, Image.self, Path.self, Spring.self, ParticleSystem.self]
        for type: Any.Type in values { #expect(!SharedObjects.mayBeIn(type), "\(type)") }
        #expect(SharedObjects.mayBeIn(Railway.self))
    }
}
