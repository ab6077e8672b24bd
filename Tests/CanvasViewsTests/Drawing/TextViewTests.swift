import CanvasViews
import Testing

struct TextViewTests {
    private let sentence: Text = Text("one two three four five six")

    @Test func textWrapsTruncatesOrShrinks() throws {
        let line: CGRect = try frames { sentence.probed.fixedSize() }[0]
        let wrapped: CGRect = try frames { sentence.probed.frame(width: line.width * 0.7) }[0]
        let cut: CGRect = try frames { sentence.probed.lineLimit(1).frame(width: line.width * 0.7) }[0]
        let shrunk: CGRect = try frames {
            sentence.probed.lineLimit(1).minimumScaleFactor(0.1).frame(width: line.width / 2)
        }[0]
        expectClose([wrapped.height, cut.height], [line.height + 22, line.height], within: 1)
        expectClose([shrunk.height], [line.height / 2], within: 2)
    }

    @Test func baselinesLineUp() throws {
        let row = HStack(alignment: .firstTextBaseline) {
            Text("H").font(.system(size: 40)).padding(.bottom, 9)
            Text("H").font(.system(size: 12)).foregroundColor(.pureRed)
        }
        let bounds: [Int] = try Stage { row }.ink()
        let picture: Bitmap = try Stage { row }.picture()
        let lastRow: [[Int]] = (0..<100).map { picture.rgb($0, bounds[1] + bounds[3] - 1) }
        #expect(lastRow.contains([0, 0, 0]) && lastRow.contains { $0[0] == 255 && $0[1] < 128 })
    }

    @Test func textSitsCloserToTextThanToOtherViews() throws {
        let column: [CGRect] = try frames {
            VStack {
                box(10, 10)
                Text("a").probed
                Text("b").probed
                box(10, 10)
            }
            .font(.system(size: 17))
        }
        // For a line of 20.3 with a descent of 4.1 and capitals of 12, and a margin that rounds up to 3.
        expectClose(zip(column, column.dropFirst()).map { $1.minY - $0.maxY }, [7.1, 0, 11.3], within: 0.4)
    }

    @Test func textTakesTheForegroundAndFadesWhenItChanges() throws {
        let block = Text("\u{2588}").font(.system(size: 60))
        expectColor(try Stage { VStack { block }.foregroundStyle(Color.pureRed) }.picture().rgb(50, 50), [255, 0, 0])
        let stage: Stage = try Stage { flipping { block.foregroundColor($0 ? .pureBlue : .pureRed) } }
        expectColor(try stage.picture(at: 0.5).rgb(50, 50), [128, 0, 128])
    }

    @Test func imagesKeepTheirSizeUnlessResizable() throws {
        let image: Image = Image(try Stage(20, 10) { Color.black }.picture())
        try expectFrames([90, 45, 20, 10]) { image.probed }
        try expectFrames([0, 0, 200, 100]) { image.resizable().probed }
        expectEqual(try Stage { image.resizable().scaledToFit() }.ink(), [0, 25, 100, 50])
        #expect(try Stage { Image("absent").resizable() }.failure().contains("absent"))
        #expect(try Stage { Color("absent") }.failure().contains("absent"))
    }
}
