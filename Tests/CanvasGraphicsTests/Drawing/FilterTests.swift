import CanvasGraphics
import TestSupport
import Testing

struct FilterTests {
    private typealias Filter = GraphicsContext.Filter

    private func filtered(_ filters: [Filter], size: Int = 64, _ path: Path, _ color: Color = .black) throws -> Bitmap {
        try picture(width: size, height: size) { context in
            for filter in filters { context.addFilter(filter) }
            context.fill(path, with: .color(color))
        }
    }

    /// The shape runs far off the canvas, so every side but one must stay solid.
    @Test(arguments: [0.3, 0.7, 1.2, 1.9, 2, 6.5, 20, 60])
    func aBlurredEdgeFollowsTheGaussian(sigma: Double) throws {
        let bitmap: Bitmap = try filtered([.blur(radius: sigma)], size: 200, box(-1000, -1000, 1100, 2000), .white)
        for x in 0..<200 {
            let expected: Double = 127.5 * erfc((Double(x) + 0.5 - 100) / (sigma * 2.0.squareRoot()))
            #expect(abs(Double(bitmap[x, 199].alpha) - expected) < (sigma < 2 ? 1 : 3.5), "column \(x)")
        }
        #expect(bitmap[99, 0].isNear(255, 255, 255, Int(bitmap[99, 100].alpha)))
    }

    @Test func blurKeepsTheInkAndScalesWithTheTransform() throws {
        let scaled: Bitmap = try picture { context in
            context.scaleBy(x: 2, y: 2)
            context.addFilter(.blur(radius: 2))
            context.fill(box(11, 11, 10, 10), with: .color(.black))
        }
        #expect(try scaled == filtered([.blur(radius: 4)], box(22, 22, 20, 20)))
        #expect(abs(scaled.inkArea - 400) < 2)
    }

    @Test func anOpaqueBlurKeepsHardEdges() throws {
        let bitmap: Bitmap = try filtered([.blur(radius: 4, options: .opaque)], box(20, 20, 20, 20), .white)
        #expect(bitmap[20, 20].isNear(255, 255, 255) && bitmap.inkArea == 400)
    }

    @Test(arguments: [10.25, 300.25])
    func contentOffTheCanvasCastsItsShadowOntoIt(offset: Double) throws {
        let bitmap: Bitmap = try filtered(
            [.shadow(radius: 0, x: offset)], box(5 - offset.rounded(.down), 0, 4, 10), .red)
        #expect(
            bitmap[7, 5].isNear(0, 0, 0, 84) && bitmap[5, 5].isNear(0, 0, 0, 63) && bitmap[9, 5].isNear(0, 0, 0, 21))
    }

    @Test func aSecondShadowAlsoShadowsTheFirst() throws {
        let shadows: [Filter] = [.shadow(color: .white, radius: 0, y: 20), .shadow(color: .black, radius: 0, x: 20)]
        let bitmap: Bitmap = try filtered(shadows, box(0, 0, 10, 10), .red)
        #expect(
            bitmap[5, 5].isNear(255, 59, 48) && bitmap[25, 5].isNear(0, 0, 0) && bitmap[25, 25].isNear(255, 255, 255))
    }

    @Test func shadowOptionsChooseWhatShows() throws {
        func inside(_ options: GraphicsContext.ShadowOptions, _ mode: GraphicsContext.BlendMode = .normal) throws
            -> [[Int]]
        {
            let shadow: Filter = .shadow(color: .black, radius: 0, x: 5, blendMode: mode, options: options)
            let bitmap: Bitmap = try filtered([shadow], box(0, 0, 10, 10), .white)
            return [2, 7, 12].map { bitmap[$0, 5].channels }
        }
        let (white, black, clear): ([Int], [Int], [Int]) = ([255, 255, 255, 255], [0, 0, 0, 255], [0, 0, 0, 0])
        #expect(try inside(.shadowOnly) == [clear, black, black])
        #expect(try inside(.shadowAbove) == [white, black, black])
        #expect(try inside([.shadowAbove, .invertsAlpha], .sourceAtop) == [black, white, clear])
    }

    @Test func aShadowBlendsWithTheBackdropByItsOwnMode() throws {
        let bitmap: Bitmap = try picture { context in
            context.fill(box(0, 0, 64, 64), with: .color(rgb(100, 0, 0)))
            context.addFilter(.shadow(color: rgb(50, 60, 0), radius: 0, x: 5, blendMode: .plusLighter))
            context.fill(box(0, 0, 10, 10), with: .color(rgb(0, 0, 200)))
        }
        #expect(bitmap[12, 5].isNear(150, 60, 0) && bitmap[7, 5].isNear(0, 0, 200))
    }

    @Test func colorFiltersGiveTheDocumentedValuesOnColoursAndLayers() throws {
        let cases: [([Filter], [Int])] = [
            ([.saturation(0.25)], [114, 144, 159, 255]), ([.hueRotation(.degrees(180))], [238, 118, 58, 255]),
            ([.grayscale(1)], [139, 139, 139, 255]), ([.brightness(0.2)], [91, 211, 255, 255]),
            ([.contrast(0.5)], [84, 144, 174, 255]), ([.colorInvert()], [215, 95, 35, 255]),
            ([.colorMultiply(Color(red: 1, green: 0.5, blue: 0, opacity: 0.8))], [40, 80, 0, 204]),
            ([.luminanceToAlpha], [0, 0, 0, 139]),
            // The last added runs first, and each step clamps.
            ([.brightness(-0.4), .brightness(0.4)], [40, 153, 153, 255]),
        ]
        for (filters, expected) in cases {
            let layered: Bitmap = try picture { context in
                for filter in filters { context.addFilter(filter) }
                context.drawLayer { $0.fill(disc(32, 32, 20), with: .color(rgb(40, 160, 220))) }
            }
            for bitmap in [layered, try filtered(filters, disc(32, 32, 20), rgb(40, 160, 220))] {
                #expect(
                    bitmap[32, 32].isNear(expected[0], expected[1], expected[2], expected[3]),
                    "\(bitmap[32, 32]) for \(expected)")
                #expect(bitmap[13, 13].alpha == 0)
            }
        }
    }

    @Test func aThresholdAddedBeforeABlurMergesBlobs() throws {
        var pair: Path = box(10, 12, 20, 40)
        pair.addPath(box(34, 12, 20, 40))
        let bitmap: Bitmap = try filtered([.alphaThreshold(min: 0.5, color: .white), .blur(radius: 5)], pair)
        #expect(bitmap[32, 32].isNear(255, 255, 255) && bitmap[8, 32].alpha == 0)
    }

    /// A blurred edge is half opaque just where the edge was, so the threshold must give each pixel its old share.
    @Test(arguments: [0.25, 0.5, 0.75])
    func aThresholdLeavesASmoothEdge(share: Double) throws {
        let bitmap: Bitmap = try filtered(
            [.alphaThreshold(min: 0.5), .blur(radius: 3)], box(-99, -99, 131 + share, 300))
        #expect(bitmap[32, 9].isNear(0, 0, 0, Int(255 * share), within: 6))
        #expect(bitmap[31, 9].alpha == 255 && bitmap[33, 9].alpha == 0)
    }

    @Test(arguments: [(0.01, 1, 400), (0.6, 0.6, 400), (0.61, 1, 0), (0, 0.59, 0)] as [(Double, Double, Double)])
    func aThresholdKeepsAHardEdge(lowest: Double, highest: Double, area: Double) throws {
        let range: Filter = .alphaThreshold(min: lowest, max: highest)
        #expect(try filtered([range], box(9, 9, 20, 20), .black.opacity(0.6)).inkArea == area)
    }

    @Test func clipsAndOpacityComeAfterFilters() throws {
        let bitmap: Bitmap = try picture { context in
            context.addFilter(.blur(radius: 3))
            context.clip(to: box(0, 0, 32, 64))
            context.opacity = 0.5
            context.fill(box(0, 0, 64, 64), with: .color(.black))
        }
        #expect(bitmap[31, 32].isNear(0, 0, 0, 128) && bitmap[32, 32].alpha == 0)
    }

    @Test func perspectiveMapsASquareToItsTrapezoid() throws {
        var tilt: ProjectionTransform = ProjectionTransform()
        tilt.m13 = 1.0 / 60
        // The right side, at x = 60, is halved: it lands at x = 30 with a height of 30.
        let bitmap: Bitmap = try filtered([.projectionTransform(tilt)], box(0, 0, 60, 60))
        #expect(abs(bitmap.inkArea - 30 * 45) < 10)
    }
}
