import CanvasViews
import Testing

struct EffectTests {
    private var square: some View { Color.black.frame(width: 40, height: 40) }
    private let sky: Color = Color(red: 40 / 255, green: 160 / 255, blue: 220 / 255)

    private func pixel(_ x: Int = 50, _ y: Int = 50, @ViewBuilder of content: () -> some View) throws -> [Int] {
        try Stage(content: content).picture().rgb(x, y)
    }

    private func ink(@ViewBuilder of content: () -> some View) throws -> [Int] { try Stage(content: content).ink() }

    @Test func colourFilters() throws {
        expectColor(try pixel { sky.saturation(0.25) }, [114, 144, 159])
        expectColor(try pixel { sky.grayscale(0.75) }, [114, 144, 159])
        expectColor(try pixel { sky.hueRotation(.degrees(180)) }, [238, 118, 58])
        expectColor(try pixel { sky.brightness(0.2) }, [91, 211, 255])
        expectColor(try pixel { sky.contrast(0.5) }, [84, 144, 174])
        expectColor(try pixel { sky.colorInvert() }, [215, 95, 35])
        expectColor(try pixel { sky.colorMultiply(Color(white: 0.5)) }, [20, 80, 110])
        expectColor(try pixel { sky.luminanceToAlpha() }, [116, 116, 116])
        expectColor(try pixel { sky.brightness(0.2).colorInvert() }, [164, 44, 0])
    }

    @Test func opacityActsOnEachLeafUnlessGrouped() throws {
        let pair = Color.pureRed.overlay(Color.pureBlue)
        expectColor(try pixel { pair.opacity(0.5) }, [128, 64, 191])
        expectColor(try pixel { pair.compositingGroup().opacity(0.5) }, [128, 128, 255])
        expectColor(try pixel { pair.drawingGroup().opacity(0.5).opacity(0.5) }, [191, 191, 255])
        expectEqual(try ink { square.hidden() }, [])
    }

    @Test func blendModesStayInsideAGroup() throws {
        expectColor(try pixel { Color.pureRed.overlay(Color.pureBlue.blendMode(.screen)) }, [255, 0, 255])
        let holed = Color.pureRed.overlay(square.blendMode(.destinationOut)).compositingGroup().background(
            Color.pureBlue)
        expectColor(try pixel { holed }, [0, 0, 255])
        expectColor(try pixel(5, 5) { holed }, [255, 0, 0])
    }

    @Test func transforms() throws {
        let bar = Color.black.frame(width: 40, height: 10)
        expectEqual(try ink { bar.offset(x: 5, y: -10) }, [35, 35, 40, 10])
        expectEqual(try ink { bar.scaleEffect(x: 0.5, y: 2, anchor: .topLeading) }, [30, 45, 20, 20])
        expectEqual(try ink { bar.rotationEffect(.degrees(90), anchor: .leading) }, [25, 50, 10, 40])
        expectEqual(try ink { bar.offset(x: 20).rotationEffect(.degrees(90)) }, [45, 50, 10, 40])
        expectEqual(try ink { bar.transformEffect(CGAffineTransform(scaleX: 0.5, y: 1)) }, [30, 45, 20, 10])
        expectEqual(try ink { bar.scaleEffect(0) }, [])
        expectEqual(try ink { bar.visualEffect { $0.offset(y: $1.size.width) } }, [30, 85, 40, 10])
    }

    @Test func perspectiveBringsTheLeftEdgeCloser() throws {
        // The edges are 17.3 nearer and further than the eye's 40, so they are magnified by 1.76 and 0.70.
        let turned = square.rotation3DEffect(.degrees(60), axis: (0, 1, 0))
        expectColor(try ink { turned }, [32, 15, 25, 70])
        expectEqual(
            try ink { square.rotation3DEffect(.degrees(60), axis: (0, 1, 0), perspective: 0) }, [40, 30, 20, 40])
    }

    @Test func clipsAndMasks() throws {
        expectEqual(try ink { square.frame(width: 10, height: 20).clipped() }, [45, 40, 10, 20])
        expectColor(try pixel(33, 33) { square.clipShape(Circle()) }, [255, 255, 255])
        expectColor(try pixel(31, 31) { square.cornerRadius(10) }, [255, 255, 255])
        expectEqual(try ink { Color.black.mask(alignment: .topLeading) { square } }, [0, 0, 40, 40])
        expectColor(try pixel { Color.black.mask(square.opacity(0.25)) }, [191, 191, 191])
    }

    @Test func blurSpreadsByItsRadius() throws {
        // The pixel's centre is one radius outside the edge, where 16% is covered.
        expectColor(try pixel(74, 50) { square.blur(radius: 4.5) }, [215, 215, 215], within: 4)
        expectEqual(try ink { square.blur(radius: 4, opaque: true) }, [30, 30, 40, 40])
    }

    @Test func shadowsFallOutsideAnInnerClipAndTurnWithOuterTransforms() throws {
        let shadowed = Color.pureRed.frame(width: 20, height: 20).clipped().shadow(radius: 0, x: 30)
        expectColor(try pixel(80, 50) { shadowed }, [171, 171, 171])
        expectColor(try pixel(50, 80) { shadowed.rotationEffect(.degrees(90)) }, [171, 171, 171])
        expectEqual(try ink { square.scaleEffect(0.5).shadow(radius: 0, x: 30) }, [40, 40, 50, 20])
    }

    @Test func materialsBlurWhatLiesBehind() throws {
        let stripes = HStack(spacing: 2) { ForEach(0..<25) { _ in Color.black } }
        let picture: Bitmap = try Stage { stripes.overlay(.ultraThinMaterial) }.picture()
        expectColor(picture.rgb(50, 50), picture.rgb(52, 50))
        #expect((150...220).contains(picture.rgb(50, 50)[0]))
    }

    @Test func strokesOverflowAndBordersStayInside() throws {
        expectEqual(
            try ink { Rectangle().stroke(.black, lineWidth: 10).frame(width: 40, height: 40) }, [25, 25, 50, 50])
        expectEqual(
            try ink { Rectangle().stroke(lineWidth: 10).fill(.red).frame(width: 40, height: 40) }, [25, 25, 50, 50])
        expectEqual(try ink { Rectangle().strokeBorder(lineWidth: 10).frame(width: 40, height: 40) }, [30, 30, 40, 40])
        expectColor(try pixel(32, 50) { square.border(Color.pureRed, width: 3) }, [255, 0, 0])
        let both = Circle().fill(Color.pureBlue).stroke(Color.pureRed, lineWidth: 10)
        expectColor(try pixel { both } + pixel(2, 50) { both }, [0, 0, 255, 255, 0, 0])
    }

    @Test func pathsAreNeitherScaledNorClipped() throws {
        expectEqual(
            try ink { Path(CGRect(x: 5, y: 0, width: 30, height: 8)).frame(width: 20, height: 20) }, [45, 40, 30, 8])
    }

    @Test func gradientsSpanTheirFrame() throws {
        let colors: [Color] = [Color(red: 1, green: 1, blue: 0), Color(red: 0, green: 128 / 255, blue: 128 / 255)]
        let band = LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing).frame(
            width: 41, height: 10)
        expectColor(try pixel(30, 50) { band.position(x: 30.5, y: 50) }, [146, 192, 111])
    }

    @Test func stylesAreInherited() throws {
        expectColor(try pixel { Circle().foregroundColor(.pureRed).foregroundStyle(.blue) }, [255, 0, 0])
        expectColor(try pixel { Circle().fill(.secondary).foregroundStyle(Color.pureRed) }, [255, 128, 128])
        expectColor(try pixel { Circle().fill(.tint).tint(.green) }, [52, 199, 89])
        expectColor(try pixel { Color.accentColor.accentColor(.pureRed) }, [255, 0, 0])
        expectColor(try pixel { Color.blue.colorScheme(.dark) }, [10, 132, 255])
    }

    @Test func aPreferredSchemeCoversTheWholePage() throws {
        let picture: Bitmap = try Stage { Circle().overlay(square.hidden().preferredColorScheme(.dark)) }.picture()
        expectColor(picture.rgb(50, 50) + picture.rgb(1, 1), [255, 255, 255, 0, 0, 0])
    }

    @Test func zIndexOrdersDrawing() throws {
        let stack = ZStack {
            Color.pureRed.zIndex(1).padding(1)
            Color.pureBlue
        }
        expectColor(try pixel { stack }, [255, 0, 0])
    }

    @Test func aCanvasHasItsOwnSpaceClipAndLayer() throws {
        let canvas = Canvas { context, size in
            context.transform = .identity
            context.fill(Path(CGRect(x: 10, y: -50, width: 500, height: 50 + size.height / 2)), with: .foreground)
        }
        expectEqual(try ink { canvas.frame(width: 40, height: 40) }, [40, 30, 30, 20])
        expectColor(try pixel(50, 10) { canvas.foregroundColor(.pureRed).opacity(0.5) }, [255, 128, 128])
        let eraser = Canvas { context, size in
            context.blendMode = .clear
            context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.black))
        }
        expectColor(try pixel { eraser.background(Color.pureBlue) }, [0, 0, 255])
    }

    @Test func aCanvasFindsSymbolsByTagOrID() throws {
        let canvas = Canvas { context, _ in
            if let dot = context.resolveSymbol(id: "dot") { context.draw(dot, at: CGPoint(x: 10, y: 10)) }
            if let bar = context.resolveSymbol(id: 2) {
                context.draw(bar, in: CGRect(x: 50, y: 50, width: 30, height: 6))
            }
            if context.resolveSymbol(id: 9) != nil { context.fill(Path(context.clipBoundingRect), with: .foreground) }
        } symbols: {
            Color.pureRed.tag("dot").frame(width: 8, height: 8)
            ForEach(1..<3) { Color.black.frame(width: CGFloat($0), height: 2) }
        }
        expectEqual(try ink { canvas }, [6, 6, 74, 50])
    }
}
