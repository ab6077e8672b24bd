import CanvasGraphics
import TestSupport
import Testing

struct ContextStateTests {
    private let everything: Path = box(0, 0, 64, 64)

    @Test func aCopyKeepsItsStateToItself() throws {
        let bitmap: Bitmap = try picture { context in
            var copy: GraphicsContext = context
            copy.opacity = 0.5
            copy.translateBy(x: 10, y: 0)
            copy.clip(to: box(0, 0, 5, 5))
            copy.addFilter(.colorInvert())
            context.fill(box(0, 10, 20, 5), with: .color(.black))
            copy.fill(everything, with: .color(.black))
            context.fill(box(0, 20, 20, 5), with: .color(.black))
        }
        #expect(bitmap[12, 2].isNear(255, 255, 255, 128) && bitmap[2, 22].isNear(0, 0, 0))
        #expect(abs(bitmap.inkArea - 212.5) < 0.1)
    }

    @Test func transformsPrepend() throws {
        let bitmap: Bitmap = try picture { context in
            context.translateBy(x: 30, y: 10)
            context.rotate(by: .degrees(90))
            context.scaleBy(x: 2, y: 1)
            context.fill(box(5, 0, 1, 1), with: .color(.black))
        }
        #expect(bitmap[29, 20].alpha == 255 && bitmap[29, 21].alpha == 255 && bitmap.inkArea == 2)
    }

    @Test func clipsIntersectAndInvert() throws {
        let bitmap: Bitmap = try picture { context in
            context.scaleBy(x: 2, y: 2)
            context.clip(to: box(0, 0, 20.25, 20))
            context.clip(to: box(10, 5, 30, 30))
            #expect(context.clipBoundingRect == CGRect(x: 10, y: 5, width: 10.25, height: 15))
            context.clip(to: disc(15, 12, 3), options: .inverse)
            for row in 0..<4 { context.fill(box(0, Double(row) * 8, 64, 8), with: .color(.black)) }
        }
        #expect(bitmap[40, 20].isNear(0, 0, 0, 128) && bitmap[30, 24].alpha == 0)
        #expect(abs(bitmap.inkArea - (20.5 * 30 - 36 * .pi)) < 1)
    }

    @Test(arguments: [(false, 64, 0), (true, 191, 255)])
    func aLayerClipsByItsAlphaTimesTheOpacity(isInverse: Bool, inside: Int, outside: Int) throws {
        let bitmap: Bitmap = try picture { context in
            context.clipToLayer(opacity: 0.5, options: isInverse ? .inverse : []) {
                $0.fill(box(0, 0, 32, 64), with: .color(.red.opacity(0.5)))
            }
            context.fill(everything, with: .color(.black))
        }
        #expect(bitmap[5, 5].isNear(0, 0, 0, inside) && bitmap[50, 5].isNear(0, 0, 0, outside))
    }

    @Test func opacityAppliesToEachOperationOrOnceToALayer() throws {
        func twice(_ context: inout GraphicsContext) {
            for _ in 0..<2 { context.fill(everything, with: .color(.black)) }
        }
        let (apart, together): (Bitmap, Bitmap) = try (
            picture {
                $0.opacity = 0.5
                twice(&$0)
            },
            picture {
                $0.opacity = 0.5
                $0.drawLayer(content: twice)
            }
        )
        #expect(apart[1, 1].isNear(0, 0, 0, 191) && together[1, 1].isNear(0, 0, 0, 128))
    }

    /// Source 0.8 on backdrop 0.4.
    @Test(arguments: [
        (GraphicsContext.BlendMode.softLight, 139), (.plusDarker, 51), (.plusLighter, 255), (.screen, 224),
    ])
    func blendModesFollowApplesFormulae(mode: GraphicsContext.BlendMode, grey: Int) throws {
        let bitmap: Bitmap = try picture { context in
            context.fill(everything, with: .color(white: 0.4))
            context.blendMode = mode
            context.fill(everything, with: .color(white: 0.8))
        }
        #expect(bitmap[1, 1].isNear(grey, grey, grey))
    }

    @Test(arguments: GraphicsContext.BlendMode.allCases)
    func noBlendModeReachesOutsideItsShape(mode: GraphicsContext.BlendMode) throws {
        let bitmap: Bitmap = try picture { context in
            context.fill(everything, with: .color(.white))
            context.blendMode = mode
            context.fill(disc(32, 32, 10), with: .color(.red.opacity(0.5)))
        }
        #expect(bitmap[23, 23].isNear(255, 255, 255, within: 0) && bitmap[1, 1].isNear(255, 255, 255, within: 0))
    }

    @Test func viewBlendModesMapByName() {
        #expect(BlendMode.allCases.allSatisfy { "\($0)" == "\(GraphicsContext.BlendMode($0))" })
    }

    @Test func fillsMayTurnAntialiasingOff() throws {
        let bitmap: Bitmap = try picture {
            $0.fill(disc(32, 32, 20), with: .color(.black), style: FillStyle(antialiased: false))
        }
        #expect(Set((0..<64).map { bitmap[$0, 20].alpha }) == [0, 255])
    }

    @Test(arguments: [1.0, 0.5])
    func rawCairoTakesTheContextsStateAndLeavesNone(opacity: Double) throws {
        let (bitmap, warnings): (Bitmap, [RenderWarning]) = try rendered { context in
            var copy: GraphicsContext = context
            copy.translateBy(x: 10, y: 0)
            copy.clip(to: box(0, 0, 64, 5))
            copy.opacity = opacity
            copy.withCairoContext { cairo in
                cairo_rectangle(cairo, 0, 0, 10, 10)
                cairo_fill(cairo)
                cairo_save(cairo)
                cairo_scale(cairo, 0, 0)
            }
            context.withCairoContext { cairo in
                cairo_rectangle(cairo, 0, 20, 10, 10)
                cairo_fill(cairo)
            }
        }
        #expect(bitmap[15, 2].isNear(0, 0, 0, Int(255 * opacity)) && abs(bitmap.inkArea - 100 - 50 * opacity) < 0.5)
        #expect(warnings.count == 1 && warnings[0].message.contains("invalid matrix"))
    }

    @Test func drawingAfterALayerHasEndedIsSkippedWithAWarning() throws {
        let (bitmap, warnings): (Bitmap, [RenderWarning]) = try rendered { context in
            var escaped: GraphicsContext?
            context.drawLayer { escaped = $0 }
            escaped?.fill(everything, with: .color(.black))
        }
        #expect(bitmap.inkArea == 0 && warnings.count == 1)
    }

    @Test func aSurfaceStartsEachFrameAfresh() throws {
        let surface: BitmapSurface = try BitmapSurface(PageSetup(size: CGSize(width: 8, height: 8), colorScheme: .dark))
        try surface.render { $0.fill(everything, with: .color(.white)) }
        try surface.render { $0.fill(box(0, 0, 8, 7.5), with: .color(.white)) }
        #expect(surface.bitmap()[3, 7].isNear(128, 128, 128))
        try surface.render { _ in }
        #expect(surface.bitmap()[3, 3].isNear(0, 0, 0))
    }

    @Test func theEnvironmentKeepsEveryKeyThroughManyAssignments() {
        var environment: EnvironmentValues = EnvironmentValues()
        environment.accentColor = .pink
        for _ in 0..<500 { environment.tint = nil }
        #expect(Color.accentColor.resolve(in: environment) == Color.pink.resolve(in: environment))
    }
}
