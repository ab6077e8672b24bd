import CanvasTimeline
import Foundation
import Testing

@Suite struct ImageRendererTests {
    private var tile: some View { Color(red: 1, green: 0, blue: 0).frame(width: 20, height: 10) }

    @Test func pictureTakesTheViewsOwnSize() throws {
        let bitmap: Bitmap = try ImageRenderer(content: tile, scale: 3).bitmap()
        #expect(bitmap.width == 60 && bitmap.height == 30)
        #expect(bitmap.levels(59, 29) == [255, 0, 0, 255])
    }

    @Test func viewIsCentredOnAClearPageOfTheGivenSize() throws {
        let renderer = ImageRenderer(content: tile, size: CGSize(width: 40, height: 30))
        let bitmap: Bitmap = try renderer.bitmap()
        #expect([9, 10, 29, 30].map { bitmap.levels($0, 10)[3] } == [0, 255, 255, 0])
        renderer.isOpaque = true
        renderer.colorScheme = .dark
        #expect(try renderer.bitmap().levels(0) == [0, 0, 0, 255])
    }

    @Test func proposedSizeIsOnlyAnOffer() {
        let renderer = ImageRenderer(content: Color.blue.frame(height: 7))
        renderer.proposedSize = ProposedViewSize(width: 50, height: 50)
        renderer.scale = 2
        #expect(renderer.uiImage?.size == CGSize(width: 50, height: 7))
        #expect(renderer.cgImage?.width == 100)
    }

    @Test(arguments: [(ImageFormat.png, "PNG"), (.svg, "<svg"), (.pdf, "%PDF")])
    func fileHoldsTheSameBytesAsData(format: ImageFormat, mark: String) throws {
        let scratch: Scratch = try Scratch()
        let renderer = ImageRenderer(content: tile)
        try renderer.write(to: scratch["a." + format.rawValue])
        let data: Data = try renderer.data(format)
        #expect(try scratch.data("a." + format.rawValue) == data)
        #expect(data.prefix(100).range(of: Data(mark.utf8)) != nil)
    }

    @Test func badRequestsNameTheirCauseAndWriteNothing() throws {
        let scratch: Scratch = try Scratch()
        #expect(failure { try ImageRenderer(content: tile).write(to: scratch["a.gif"]) }.contains(".svg"))
        #expect(failure { try ImageRenderer(content: tile, scale: .nan).bitmap() }.contains("scale is nan"))
        #expect(failure { try ImageRenderer(content: EmptyView()).bitmap() }.contains("0x0"))
        #expect(failure { try ImageRenderer(content: Image("absent")).write(to: scratch["a.png"]) }.contains("absent"))
        #expect(scratch.entries().isEmpty)
    }

    @Test func threadsGiveTheSameBytes() throws {
        let log: Log<Data?> = Log()
        DispatchQueue.concurrentPerform(iterations: 6) { _ in
            log.append(try? ImageRenderer(content: Text("Same")).data(.png))
        }
        #expect(try Set(log.values) == [ImageRenderer(content: Text("Same")).data(.png)])
    }

    @Test func laterPictureShowsNothingOfAnEarlierOne() throws {
        let size: CGSize = CGSize(width: 41, height: 31)
        let broken = ImageRenderer(
            content: Canvas { context, _ in context.fillColumn(x: .nan, width: 1) }.background(.blue), size: size)
        let first: Bitmap = try broken.bitmap()
        let renderer = ImageRenderer(content: tile, size: size)
        #expect(try renderer.bitmap().levels(0) == [0, 0, 0, 0] && first.levels(0)[3] == 255)
        #expect(broken.warnings.count == 1 && renderer.warnings.isEmpty)
    }
}
