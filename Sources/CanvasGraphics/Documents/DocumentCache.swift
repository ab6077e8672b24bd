import CanvasRaster

/// What lasts as long as a PDF or SVG document, so that an image is embedded once however often it is drawn.
final class DocumentCache {
    var objects: [AnyHashable: AnyObject] = [:]
    /// The runs of shapes that an SVG has stand-ins for.
    var printedRuns: [PrintedText] = []
    private(set) lazy var deflater: FastDeflater = FastDeflater()
    private(set) lazy var encoder: PNGEncoder = PNGEncoder()
}
