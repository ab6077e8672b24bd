import CanvasGraphics
import TestSupport
import Testing

func rgb(_ red: Double, _ green: Double, _ blue: Double) -> Color {
    Color(red: red / 255, green: green / 255, blue: blue / 255)
}

struct ShadingTests {
    private let greys: AnyGradient = Gradient(colors: [.black, .white]).colorSpace(.device)

    private func painted(
        _ shading: GraphicsContext.Shading, width: Int = 101, height: Int = 1, scheme: ColorScheme = .light
    ) throws -> Bitmap {
        try picture(width: width, height: height, colorScheme: scheme) {
            $0.fill(box(0, 0, Double(width), Double(height)), with: shading)
        }
    }

    @Test func colorsHaveTheirDocumentedValues() throws {
        let cases: [(Color, ColorScheme, [Int])] = [
            (.red, .light, [255, 59, 48, 255]), (.red, .dark, [255, 69, 58, 255]),
            (.accentColor, .dark, [10, 132, 255, 255]),
            (.primary, .dark, [255, 255, 255, 255]), (.secondary, .light, [60, 60, 67, 153]),
            (Color(hue: 1.0 / 12, saturation: 1, brightness: 1), .light, [255, 128, 0, 255]),
            (Color(hue: -0.5, saturation: 0.5, brightness: 0.8), .light, [102, 204, 204, 255]),
            (Color(.sRGBLinear, white: 0.5), .light, [188, 188, 188, 255]),
            (Color(.displayP3, red: 0.5, green: 0.4, blue: 0.3), .light, [132, 101, 72, 255]),
            (Color(red: 2, green: -1, blue: 0).opacity(0.5).opacity(0.5), .light, [255, 0, 0, 64]),
            (rgb(255, 255, 0).mix(with: rgb(0, 128, 128), by: 0.5), .light, [146, 192, 111, 255]),
            (Color.black.mix(with: .white, by: 0.25, in: .device), .light, [64, 64, 64, 255]),
        ]
        for (color, scheme, expected) in cases {
            let pixel: Bitmap.Pixel = try painted(.color(color), width: 1, scheme: scheme)[0, 0]
            #expect(pixel.isNear(expected[0], expected[1], expected[2], expected[3]), "\(pixel) for \(expected)")
        }
    }

    @Test func gradientsInterpolateInPremultipliedOklab() throws {
        func middle(_ colors: [Color], _ options: GraphicsContext.GradientOptions = []) throws -> Bitmap.Pixel {
            try painted(
                .linearGradient(
                    Gradient(colors: colors), startPoint: .zero, endPoint: CGPoint(x: 101, y: 0), options: options))[
                    50, 0]
        }
        #expect(try middle([rgb(255, 255, 0), rgb(0, 128, 128)]).isNear(146, 192, 111))
        // Lightness 0.5 is an eighth of the light.
        #expect(try middle([.black, .white]).isNear(99, 99, 99))
        #expect(try middle([.black, .white], .linearColor).isNear(188, 188, 188))
        #expect(try middle([.white, .clear]).isNear(255, 255, 255, 128))
    }

    @Test func stopsAreSortedPaddedAndMayBeHard() throws {
        let stops: [Gradient.Stop] = [
            .init(color: .white, location: 0.9), .init(color: .black, location: 0.4),
            .init(color: .white, location: 0.4),
        ]
        let row: Bitmap = try painted(
            .linearGradient(Gradient(stops: stops), startPoint: .zero, endPoint: CGPoint(x: 100, y: 0)))
        #expect([0, 39, 40, 100].map { row[$0, 0].red } == [0, 0, 255, 255])
        #expect(try painted(.linearGradient(greys, startPoint: .zero, endPoint: .zero))[9, 0].isNear(255, 255, 255))
    }

    @Test func repeatTilesAndMirrorWins() throws {
        func value(_ options: GraphicsContext.GradientOptions) throws -> Bitmap.Pixel {
            try painted(.linearGradient(greys, startPoint: .zero, endPoint: CGPoint(x: 50, y: 0), options: options))[
                62, 0]
        }
        #expect(try value(.repeat).isNear(64, 64, 64))
        #expect(try value([.repeat, .mirror]).isNear(191, 191, 191))
    }

    @Test(arguments: [(0.001, 0.0), (0.01, 0.0), (400.0, 4e7)])
    func tinyAndDistantGradientsStayExact(length: Double, start: Double) throws {
        let drawing: Drawing = try Drawing(PageSetup(size: CGSize(width: 400, height: 4))) { context in
            context.scaleBy(x: 400 / length, y: 400 / length)
            context.translateBy(x: -start, y: 0)
            context.fill(
                box(start, 0, length, length),
                with: .linearGradient(
                    greys, startPoint: CGPoint(x: start, y: 0), endPoint: CGPoint(x: start + length, y: 0)))
        }
        for bitmap in try [drawing.bitmap(), drawing.bitmapThroughPDF(), drawing.bitmapThroughSVG()] {
            #expect(bitmap[100, 2].isNear(64, 64, 64, within: 2) && bitmap[300, 2].isNear(192, 192, 192, within: 2))
        }
    }

    @Test func radialAndEllipticalGradientsFollowTheirRadii() throws {
        let radial: Bitmap = try painted(
            .radialGradient(greys, center: CGPoint(x: 0.5, y: 0.5), startRadius: 20, endRadius: 100))
        #expect(radial[10, 0].isNear(0, 0, 0) && radial[40, 0].isNear(64, 64, 64))
        let oval: Bitmap = try painted(.style(.ellipticalGradient(greys)), width: 202, height: 42)
        #expect(oval[151, 20].isNear(128, 128, 128, within: 2) && oval[100, 31].isNear(128, 128, 128, within: 2))
    }

    /// Each case gives the sweep, then the greys below, left of and above the centre.
    @Test(arguments: [
        (0.0, 360.0, [64, 128, 191]), (90.0, 360.0, [0, 85, 170]), (0.0, 100.0, [230, 255, 0]),
        (0.0, 720.0, [159, 191, 223]),
        (360.0, 0.0, [191, 128, 64]),
    ])
    func angularGradientsRunClockwise(start: Double, end: Double, expected: [Int]) throws {
        let style: AngularGradient = .angularGradient(greys, startAngle: .degrees(start), endAngle: .degrees(end))
        let bitmap: Bitmap = try painted(.style(style), height: 101)
        for (pixel, grey) in zip([bitmap[50, 95], bitmap[5, 50], bitmap[50, 5]], expected) {
            #expect(pixel.isNear(grey, grey, grey), "\(pixel) for \(grey)")
        }
    }

    @Test func stylesCoverTheBoundsOfWhatIsDrawn() throws {
        let bitmap: Bitmap = try picture { $0.fill(box(10, 20, 9, 10), with: .style(greys)) }
        #expect(bitmap[12, 22].isNear(64, 64, 64))
        #expect(try painted(.style(Color.black.gradient), width: 1, height: 400)[0, 0].isNear(51, 51, 51))
    }

    @Test func hierarchicalStylesFadeACustomForeground() throws {
        let bitmap: Bitmap = try picture { context in
            context.fill(box(0, 0, 1, 1), with: .style(.tertiary))
            context.environment.foregroundStyle = AnyShapeStyle(rgb(255, 0, 0))
            context.fill(box(1, 0, 1, 1), with: .style(.tertiary))
            context.environment.foregroundStyle = AnyShapeStyle(.secondary)
            context.fill(box(2, 0, 1, 1), with: .foreground)
        }
        #expect(bitmap[0, 0].isNear(60, 60, 67, 77, within: 2))
        #expect(bitmap[1, 0].isNear(255, 0, 0, 64) && bitmap[2, 0].isNear(255, 0, 0, 128))
    }

    @Test func aMaterialBlursAndTintsWhatLiesBehindItsLayer() throws {
        let bitmap: Bitmap = try picture(width: 400, height: 20, isTransparent: false) { context in
            context.fill(box(0, 0, 200, 20), with: .color(.black))
            context.drawLayer { layer in
                layer.fill(box(0, 0, 400, 20), with: .style(.ultraThinMaterial))
                layer.blendMode = .destinationOut
                layer.fill(box(0, 0, 1, 1), with: .color(.black))
            }
        }
        // 45% of grey 242 over black, half grey and white.
        #expect(bitmap[5, 10].isNear(109, 109, 109) && bitmap[395, 10].isNear(249, 249, 249))
        #expect(bitmap[200, 10].isNear(180, 180, 180, within: 3))
    }
}
