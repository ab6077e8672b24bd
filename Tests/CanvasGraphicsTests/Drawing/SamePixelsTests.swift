import CanvasGraphics
import CanvasRaster
import TestSupport
import Testing

/// A pixel's value depends on neither the clip, nor the layer that it lies in, nor the processor's vector width.
struct SamePixelsTests {
    typealias Scene = (inout GraphicsContext) -> Void

    /// Every kind of shape, ink and sampler, with numbers from a seed.
    private static func scenes(seed: UInt64) throws -> [Scene] {
        var random: Random = Random(state: seed)
        let sprite: Image = Image(
            try picture(width: 23, height: 17) {
                Trial(.curvedFill, seed: seed).draw(in: &$0)
                $0.fill(disc(9, 8, 7), with: .color(.orange))
            })
        let (place, turn, color): (CGPoint, Double, Color) = (random.point(), random.next(0...6), Color(random.color()))
        let scribble: Path = Path { $0.addLines((0..<900).map { _ in random.point() }) }
        let ramp: Gradient = Gradient(colors: [.red, .blue.opacity(0.4), .green])
        let frame: CGRect = CGRect(
            x: random.next(0...30), y: random.next(0...9), width: random.next(20...130), height: 55)
        let shapes: [Scene] = Trial.Kind.allCases.map { Trial($0, seed: seed).draw }
        let images: [Scene] = [Image.Interpolation.none, .medium, .high].flatMap { interpolation in
            [0, turn].map { angle in
                { context in
                    context.concatenate(CGAffineTransform(rotationAngle: angle).anchored(at: CGPoint(x: 75, y: 35)))
                    context.draw(sprite.interpolation(interpolation), in: frame)
                }
            }
        }
        return shapes + images + [
            { $0.stroke(scribble, with: .color(color), lineWidth: 0.1) },
            { $0.fill(scribble, with: .color(color), style: FillStyle(eoFill: true)) },
            { $0.fill(Path(frame), with: .conicGradient(ramp, center: place)) },
            { $0.fill(Path(frame), with: .linearGradient(ramp, startPoint: place, endPoint: .zero, options: .mirror)) },
            { $0.fill(Path(frame), with: .radialGradient(ramp, center: place, startRadius: 3, endRadius: 50)) },
            { $0.fill(Path(ellipseIn: frame), with: .style(ramp)) },
            {
                $0.draw(Text("Qag").font(.system(size: 70)).foregroundStyle(color), at: CGPoint(x: frame.midX, y: 30.3))
            },
            { $0.draw(Text("Quick jigs vex").font(.system(size: 21)).foregroundStyle(color), in: frame) },
            { context in
                context.blendMode = [.multiply, .softLight, .plusLighter, .hue][Int(seed % 4)]
                context.fill(Path(ellipseIn: frame), with: .color(color))
            },
        ]
    }

    private static func draw(_ scene: Scene) throws -> Bitmap {
        try picture(width: 150, height: 70) { context in
            context.fill(box(0, 0, 150, 40), with: .color(.teal))
            scene(&context)
        }
    }

    @Test(arguments: 0..<6)
    func aPictureDrawnInTilesIsThePictureDrawnWhole(seed: Int) throws {
        for (index, scene) in try Self.scenes(seed: UInt64(seed)).enumerated() {
            let tiled: Bitmap = try Self.draw { context in
                for (left, right) in [(0.0, 37.0), (37, 38), (38, 101), (101, 150)] {
                    for (top, bottom) in [(0.0, 13.0), (13, 14), (14, 47), (47, 70)] {
                        var tile: GraphicsContext = context
                        tile.clip(to: box(left, top, right - left, bottom - top))
                        scene(&tile)
                    }
                }
            }
            #expect(try tiled.difference(from: Self.draw(scene)).largest == 0, "scene \(index)")
        }
    }

    @Test(arguments: 0..<3)
    func aPictureMovedByWholePixelsKeepsItsValues(seed: Int) throws {
        for (index, scene) in try Self.scenes(seed: UInt64(seed)).enumerated() {
            let moved: Bitmap = try picture(width: 700, height: 200) { context in
                context.translateBy(x: 501, y: 123)
                context.fill(box(0, 0, 150, 40), with: .color(.teal))
                scene(&context)
            }
            let largest: Int = try Self.draw(scene).withPixels { whole in
                moved.withPixels { $0.cropped(to: whole.bounds.offset(x: 501, y: 123)).difference(from: whole).largest }
            }
            #expect(largest == 0, "scene \(index)")
        }
    }

    /// A new thread has no ramps, tables, outlines or masks.
    @Test func whatWasDrawnBeforeChangesNothing() throws {
        let fresh: Guarded<[Bitmap?]> = Guarded([])
        let finished: DispatchSemaphore = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            fresh.withLock { $0 = ((try? Self.scenes(seed: 1)) ?? []).map { try? Self.draw($0) } }
            finished.signal()
        }
        for seed: UInt64 in [2, 1, 3] { for scene in try Self.scenes(seed: seed) { _ = try Self.draw(scene) } }
        finished.wait()
        #expect(try Self.scenes(seed: 1).map(Self.draw) == fresh.withLock { $0 })
    }

    @Test func aSymbolIsStampedAlikeWithAndWithoutAClip() throws {
        let pictures: [Bitmap] = try [false, true].map { isClipped in
            try Self.draw { context in
                if isClipped { context.clip(to: disc(75, 35, 34)) }
                context.draw(Image(systemName: "gearshape"), at: CGPoint(x: 75.37, y: 35.21))
            }
        }
        #expect(pictures[0].difference(from: pictures[1]).largest <= 1)
        #expect(try pictures[0] != Self.draw { _ in })
    }

    @Test(.enabled(if: VectorWidth.canBeWide))
    func bothVectorWidthsGiveTheSameBytes() throws {
        defer { VectorWidth.isWide = true }
        let filters: [GraphicsContext.Filter] = [
            .blur(radius: 1), .blur(radius: 5), .shadow(radius: 3), .hueRotation(.degrees(70)),
            .alphaThreshold(min: 0.4),
        ]
        for seed in 0..<filters.count {
            let plain: [Scene] = try Self.scenes(seed: UInt64(seed))
            let filtered: Scene = { context in
                context.addFilter(filters[seed])
                plain[plain.count - 2](&context)
            }
            for (index, scene) in (plain + [filtered]).enumerated() {
                let files: [Data] = try [false, true].map { isWide in
                    VectorWidth.isWide = isWide
                    return try Self.draw(scene).pngData()
                }
                #expect(files[0] == files[1], "seed \(seed), scene \(index)")
            }
        }
    }

    /// The memory after each row of the picture is a page that cannot be touched.
    @Test(arguments: [1, 13, 70])
    func nothingPastTheEndOfARowIsTouched(width: Int) throws {
        let (page, height): (Int, Int) = (Int(getpagesize()), 9)
        let memory: UnsafeMutableRawPointer = mmap(
            nil, 2 * page * height, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
        defer { munmap(memory, 2 * page * height) }
        for row in 0..<height { try #require(mprotect(memory + 2 * page * row, page, PROT_READ | PROT_WRITE) == 0) }
        let pixels: PixelBuffer = PixelBuffer(
            base: (memory + page - 4 * width).assumingMemoryBound(to: UInt32.self), width: width, height: height,
            stride: page / 2)
        let source: PixelStorage = PixelStorage(width: 80, height: 12)
        source.pixels.fill(with: 0x8040_2010)
        var canvas: PixelCanvas = PixelCanvas(source, pixels: pixels)
        var rasterizer: Rasterizer = Rasterizer()
        for ink in [PixelCanvas.Ink.color([1, 0, 0, 0.5]), .image(.init(source.pixels, x: 0, y: 0))] {
            canvas.ink = ink
            canvas.fillClip()
            canvas.fillRectangle(from: [-1, 0.5], to: [90, 8.5])
            for radius in [9.0, 90] { canvas.fillDisc(center: [Double(width), 4], radius: radius) }
            rasterizer.fill(
                polyline((-9, -9), (99, 1), (99, 7), (-9, 30)), transform: .identity, isEvenOdd: false, on: canvas)
        }
        for angle in [0, 0.01] {
            ImageSampler(source.pixels, toSource: CGAffineTransform(rotationAngle: angle).scaledBy(x: 0.7, y: 0.7))
                .paint(on: canvas, area: pixels.bounds)
        }
        pixels.blur(horizontal: AxisBlur(sigma: 1), vertical: AxisBlur(sigma: 3))
        pixels.makeOpaque()
        #expect(pixels.isOpaque)
    }
}
