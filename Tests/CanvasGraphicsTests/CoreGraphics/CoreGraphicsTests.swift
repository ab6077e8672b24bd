import CanvasGraphics
import TestSupport
import Testing

struct UIColorTests {
    // swift-format-ignore: NoPlaygroundLiterals
    private static let literal: Color = Color(#colorLiteral(red: 0.2, green: 0.4, blue: 0.6, alpha: 1))

    private static let colors: [(Color, [Int], [Int])] = [
        (Color(.systemBackground), [255, 255, 255, 255], [0, 0, 0, 255]),
        (Color(uiColor: .secondaryLabel), [60, 60, 67, 153], [235, 235, 245, 153]),
        (Color(.systemBlue.withAlphaComponent(0.2)), [0, 122, 255, 51], [10, 132, 255, 51]),
        (Color(.red), [255, 0, 0, 255], [255, 0, 0, 255]),
        (Color(.white), [255, 255, 255, 255], [255, 255, 255, 255]),
        (literal, [51, 102, 153, 255], [51, 102, 153, 255]),
        (Color(UIColor { $0.userInterfaceStyle == .dark ? .yellow : .blue }), [0, 0, 255, 255], [255, 255, 0, 255]),
        (Color(cgColor: UIColor.label.cgColor), [0, 0, 0, 255], [0, 0, 0, 255]),
    ]

    @Test(arguments: colors)
    func platformColoursFollowTheScheme(color: Color, light: [Int], dark: [Int]) {
        var environment: EnvironmentValues = EnvironmentValues()
        for (scheme, expected) in [(ColorScheme.light, light), (.dark, dark)] {
            environment.colorScheme = scheme
            #expect(color.resolve(in: environment).cgColor.components?.map { Int(($0 * 255).rounded()) } == expected)
        }
    }

    @Test(arguments: [0.05, 0.3, 0.6, 0.95])
    func componentsAreReadBack(hue: Double) {
        var (found, saturation, brightness, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
        let color: UIColor = UIColor(hue: hue, saturation: 0.5, brightness: 0.8, alpha: 0.25)
        color.getHue(&found, saturation: &saturation, brightness: &brightness, alpha: nil)
        color.getRed(nil, green: nil, blue: nil, alpha: &alpha)
        #expect(
            zip([found, saturation, brightness, alpha], [hue, 0.5, 0.8, 0.25]).allSatisfy { abs($0.native - $1) < 1e-5 }
        )
    }
}

struct CGContextTests {
    private func drawn(_ content: (CGContext) -> Void) throws -> Bitmap {
        try picture { $0.withCGContext(content: content) }
    }

    @Test(arguments: [(4, 6 * 10), (10, 0), (20, 0)])
    func aClipToWhereRectanglesMeetShowsOnlyThat(offset: Double, area: Double) throws {
        let square: CGRect = CGRect(x: 0, y: 0, width: 10, height: 10)
        let bitmap: Bitmap = try drawn { context in
            context.clip(to: square.intersection(square.offsetBy(dx: offset, dy: 0)))
            context.fill(CGRect(x: 0, y: 0, width: 64, height: 64))
        }
        #expect(bitmap.inkArea == area)
    }

    @Test func restoringUndoesTransformsColoursAndClips() throws {
        let bitmap: Bitmap = try drawn { context in
            context.saveGState()
            context.translateBy(x: 10, y: 0)
            context.clip(to: CGRect(x: 0, y: 0, width: 5, height: 5))
            context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
            context.setAlpha(0.2)
            context.fill(CGRect(x: 0, y: 0, width: 64, height: 64))
            #expect(context.boundingBoxOfClipPath == CGRect(x: 0, y: 0, width: 5, height: 5))
            context.restoreGState()
            context.fill(CGRect(x: 0, y: 20, width: 10, height: 10))
        }
        #expect(bitmap[12, 2].isNear(255, 0, 0, 51) && bitmap[2, 22].isNear(0, 0, 0) && bitmap.inkArea == 105)
    }

    @Test func pointsTakeTheTransformWhenAddedAndThePenWhenStroked() throws {
        let bitmap: Bitmap = try drawn { context in
            context.move(to: CGPoint(x: 0, y: 20))
            context.scaleBy(x: 2, y: 2)
            context.addLine(to: CGPoint(x: 20, y: 10))
            context.setLineWidth(3)
            context.setLineDash(phase: 0, lengths: [5, 5])
            context.strokePath()
            #expect(context.isPathEmpty)
        }
        #expect(bitmap.inkArea == 120 && bitmap[25, 17].alpha == 255 && bitmap[15, 20].alpha == 0)
    }

    @Test func fillRulesAndClearingStayInsideTheLayer() throws {
        let bitmap: Bitmap = try picture(isTransparent: false) { context in
            context.withCGContext { context in
                context.addRects([
                    CGRect(x: 0, y: 0, width: 30, height: 30), CGRect(x: 10, y: 10, width: 10, height: 10),
                ])
                context.fillPath(using: .evenOdd)
                context.clear(CGRect(x: 0, y: 0, width: 5, height: 5))
            }
        }
        #expect(
            [2, 7, 15].map { bitmap[$0, $0].channels } == [
                [255, 255, 255, 255], [0, 0, 0, 255], [255, 255, 255, 255],
            ])
    }

    @Test func shadowsIgnoreTheTransformAndImagesAreFlipped() throws {
        let bitmap: Bitmap = try drawn { context in
            context.scaleBy(x: 10, y: 10)
            context.interpolationQuality = .none
            context.setShadow(offset: CGSize(width: 30, height: 0), blur: 0, color: .white)
            context.draw(Bitmap.quadrants, in: CGRect(x: 0, y: 1, width: 2, height: 2))
        }
        #expect(
            bitmap[5, 15].isNear(0, 0, 255) && bitmap[5, 25].isNear(255, 0, 0) && bitmap[35, 15].isNear(255, 255, 255))
    }

    @Test func anUnbalancedRestoreIsAWarning() throws {
        #expect(try rendered { $0.withCGContext { $0.restoreGState() } }.warnings.count == 1)
    }
}
