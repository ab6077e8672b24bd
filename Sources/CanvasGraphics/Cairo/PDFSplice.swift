import CCairo
import CanvasGeometry

/// Sets our own printing of long runs of shapes into Cairo's PDF.
///
/// Cairo draws a stand-in, which keeps the run's place among its clips, groups and masks: an image whose "JPEG" is a
/// form. Cairo copies that into an object of its own and counts its length. Blanking out the image's dictionary leaves
/// the form, and every offset in the file stays right. This rests on how Cairo writes files, so stand-ins are counted.
final class PDFSplice {
    /// Enough of a JPEG's header for Cairo to take it as one pixel. No decoder would: the segment's length is 0.
    private static let header: [UInt8] = [0xFF, 0xD8, 0xFF, 0xC0, 0, 0, 8, 0, 1, 0, 1, 3, 0, 0, 0, 0]
    /// A stand-in costs Cairo about as much as this many segments.
    private static let shortestRun: Int = 48

    private let isRehearsal: Bool
    private lazy var deflater: FastDeflater = FastDeflater()
    private var issued: Int = 0
    private var replaced: Int = 0

    init(isRehearsal: Bool = false) { self.isRehearsal = isRehearsal }

    /// Whether stand-ins will work on a page of flattened commands.
    ///
    /// Where Cairo turns part of a page into pixels, a stand-in would show as itself. That can happen for raw drawing
    /// and for groups, so those are rehearsed in a file that is thrown away.
    static func isSafe(for commands: [Command], on area: VisibleArea) -> Bool {
        guard hasRun(commands, on: area), !commands.contains(where: { $0.traits.contains(.hasRawCairo) }) else {
            return false
        }
        let doubtful: [Command] = commands.filter(usesGroups)
        guard !doubtful.isEmpty else { return true }
        let splice: PDFSplice = PDFSplice(isRehearsal: true)
        var hasPixels: Bool = false
        let stream: DocumentStream = DocumentStream { bytes in
            splice.replaceStandIns(in: bytes)
            // Cairo lays its pixels over the page in a knockout group, and has no other use for one.
            hasPixels = hasPixels || !bytes.ranges(of: "/K true").isEmpty
        } write: { _ in
        }
        let context: CairoContext = CairoContext(
            CairoSurface(
                adopting: cairo_pdf_surface_create_for_stream(
                    DocumentStream.callback, stream.closure, area.extent.maxX, area.extent.maxY)))
        cairo_surface_set_fallback_resolution(context.surface.raw, 1, 1)
        CairoBackend(page: context, area: area, pictures: PDFPictures(standIn: makePixel()), splice: splice)
            .draw(doubtful)
        return (try? stream.finish(context)) != nil && !hasPixels && splice.issued == splice.replaced
    }

    func draw(_ commands: [Command], on backend: CairoBackend) {
        var drawn: Int = 0
        var (left, top, right, bottom): (Double, Double, Double, Double) = (0, 0, 0, 0)
        cairo_clip_extents(backend.cairo, &left, &top, &right, &bottom)
        // Cairo would drop a stand-in under an empty clip.
        for run in right > left && bottom > top ? Self.runs(in: commands, on: backend.area) : [] {
            backend.drawWithoutStandIns(commands, in: drawn..<run.lowerBound)
            paintStandIn(for: commands, in: run, on: backend)
            drawn = run.upperBound
        }
        backend.drawWithoutStandIns(commands, in: drawn..<commands.count)
    }

    /// Takes the file in whole objects.
    func replaceStandIns(in bytes: UnsafeMutableBufferPointer<UInt8>) {
        guard replaced < issued else { return }
        for found in bytes.ranges(of: Array(">>\nstream\n".utf8) + Self.header) {
            guard let opening: Int = bytes[..<found.lowerBound].lastIndex(of: UInt8(ascii: "<")) else { continue }
            bytes.blank((opening - 1)..<found.upperBound)
            replaced += 1
        }
    }

    /// Throws unless the finished file had each stand-in.
    func check() throws {
        guard issued != replaced else { return }
        throw RenderError(
            "this version of Cairo wrote \(replaced) of the PDF's \(issued) runs of shapes as expected; "
                + "render with the backend `cairo`")
    }

    private func paintStandIn(for commands: [Command], in run: Range<Int>, on backend: CairoBackend) {
        let printer: PDFShapePrinter = PDFShapePrinter(page: backend.area.extent.pixels)
        if !isRehearsal { printer.print(commands, in: run) }
        let image: CairoSurface = Self.makePixel()
        image.attach(Self.header + (isRehearsal ? [] : printer.form(deflater: deflater)), as: CAIRO_MIME_TYPE_JPEG)
        backend.saving {
            cairo_scale(backend.cairo, Double(printer.side), Double(printer.side))
            cairo_set_source_surface(backend.cairo, image.raw, 0, 0)
            cairo_pattern_set_filter(cairo_get_source(backend.cairo), CAIRO_FILTER_NEAREST)
            cairo_paint(backend.cairo)
        }
        withExtendedLifetime(image) { issued += 1 }
    }

    /// It is translucent because Cairo leaves out the group around a layer that it takes to be opaque.
    private static func makePixel() -> CairoSurface {
        Bitmap(width: 1, height: 1, filling: { $0.fill(with: 0x8000_0000) }).makeSurface()
    }

    private static func runs(in commands: [Command], on area: VisibleArea, most: Int = .max) -> [Range<Int>] {
        // Beyond this, geometry and dashes are cut down first.
        let near: Extent = area.extent.expanded(by: 1000)
        var runs: [Range<Int>] = []
        var start: Int = 0
        while start < commands.count, runs.count < most {
            var (end, segments): (Int, Int) = (start, 0)
            while end < commands.count, most > 1 || segments < shortestRun,
                let length: Int = PDFShapePrinter.length(of: commands[end], within: near)
            {
                (end, segments) = (end + 1, segments + length)
            }
            if segments >= shortestRun { runs.append(start..<end) }
            start = end + 1
        }
        return runs
    }

    private static func hasRun(_ commands: [Command], on area: VisibleArea) -> Bool {
        !runs(in: commands, on: area, most: 1).isEmpty
            || commands.contains { command in
                if case .layer(let mask, _) = command.clip?.shape, hasRun(mask.commands, on: area) { return true }
                return command.layer.map { hasRun($0.commands, on: area) } ?? false
            }
    }

    private static func usesGroups(_ command: Command) -> Bool {
        guard command.clip?.depth ?? 0 == 0 else { return true }
        switch command.content {
        case .fill(_, .tiles, _), .stroke(_, .tiles, _), .raw: return true
        case .fill, .stroke: return command.blendMode != .normal && command.paint?.color == nil
        case .image: return false
        case .text(let text):
            return command.blendMode != .normal
                || text.paints.contains { if case .tiles = $0.glyphs { true } else { false } }
        case .layer(let layer):
            return command.needsOwnPixels || command.blendMode != .normal || layer.commands.contains(where: usesGroups)
        }
    }
}
