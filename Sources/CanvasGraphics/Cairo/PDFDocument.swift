import CCairo
import CanvasGeometry

/// A vector PDF that is written out page by page. It belongs to one thread at a time.
package final class PDFDocument {
    private let stream: DocumentStream
    private let context: CairoContext
    private let pictures: PDFPictures = PDFPictures()
    private let splice: PDFSplice = PDFSplice()
    private var pageCount: Int = 0
    /// The bookmarks that the next could go under, outermost first.
    private var outline: [(level: Int, identifier: Int32)] = []

    package init(
        metadata: DocumentMetadata = DocumentMetadata(), write: @escaping (UnsafeRawBufferPointer) throws -> Void
    ) {
        let repairs: PDFRepairs = PDFRepairs()
        stream = DocumentStream(
            edit: { [splice] bytes in
                splice.replaceStandIns(in: bytes)
                repairs.apply(to: bytes)
            }, write: write)
        context = CairoContext(
            CairoSurface(adopting: cairo_pdf_surface_create_for_stream(DocumentStream.callback, stream.closure, 1, 1)))
        let entries: [(cairo_pdf_metadata_t, String?)] = [
            (CAIRO_PDF_METADATA_TITLE, metadata.title), (CAIRO_PDF_METADATA_AUTHOR, metadata.author),
            (CAIRO_PDF_METADATA_SUBJECT, metadata.subject), (CAIRO_PDF_METADATA_CREATOR, "CairoCanvas"),
            (CAIRO_PDF_METADATA_KEYWORDS, metadata.keywords.isEmpty ? nil : metadata.keywords.joined(separator: ", ")),
            // Cairo starts with the present, and takes text that is no date for none.
            (CAIRO_PDF_METADATA_CREATE_DATE, metadata.creationDate?.formatted(.iso8601) ?? ""),
        ]
        for case (let key, let text?) in entries {
            cairo_pdf_surface_set_metadata(context.surface.raw, key, text.withoutNoncharacters)
        }
    }

    /// The stream must outlast Cairo's last write.
    deinit { cairo_surface_finish(context.surface.raw) }

    @discardableResult
    package func addPage(_ drawing: Drawing) throws -> [RenderWarning] {
        let flattener: PageFlattener = PageFlattener(drawing, format: .pdf)
        let commands: [Command] = flattener.commands()
        let warnings: [RenderWarning] = try flattener.log.finish()
        let isSpliced: Bool = drawing.setup.backend == .fast && PDFSplice.isSafe(for: commands, on: flattener.area)
        pageCount += 1
        cairo_pdf_surface_set_size(
            context.surface.raw, drawing.setup.size.width.native, drawing.setup.size.height.native)
        CairoBackend(page: context, area: flattener.area, pictures: pictures, splice: isSpliced ? splice : nil)
            .draw(commands)
        drawing.recording.annotations.links.forEach(add)
        drawing.recording.annotations.bookmarks.forEach(add)
        cairo_show_page(context.raw)
        try stream.check(context)
        return warnings
    }

    package func finish() throws {
        try stream.finish(context)
        try splice.check()
    }

    private func add(_ link: PageAnnotations.Link) {
        let rect: CGRect = link.area.rect
        // Cairo 1.16 escapes nothing, and these would end its string or the PDF's.
        let address: String = link.url.absoluteString.utf8.map { byte in
            byte > 126 || byte <= 32 || "()\\".utf8.contains(byte)
                ? String(format: "%%%02X", byte) : byte == UInt8(ascii: "'") ? "\\'" : String(Unicode.Scalar(byte))
        }.joined()
        let place: String = Self.array(of: [rect.minX, rect.minY, rect.width, rect.height])
        cairo_tag_begin(context.raw, CAIRO_TAG_LINK, "rect=\(place) uri='\(address)'")
        cairo_tag_end(context.raw, CAIRO_TAG_LINK)
    }

    private func add(_ bookmark: PageAnnotations.Bookmark) {
        while let last = outline.last, last.level >= bookmark.level { outline.removeLast() }
        let identifier: Int32 = cairo_pdf_surface_add_outline(
            context.surface.raw, outline.last?.identifier ?? CAIRO_PDF_OUTLINE_ROOT,
            bookmark.title.withoutNoncharacters,
            "page=\(pageCount) pos=\(Self.array(of: [bookmark.place.x, bookmark.place.y]))", CAIRO_PDF_OUTLINE_FLAG_OPEN
        )
        outline.append((bookmark.level, identifier))
    }

    private static func array(of numbers: [CGFloat]) -> String {
        "[" + numbers.map { String(format: "%.3f", min(max($0.native, -1e6), 1e6)) }.joined(separator: " ") + "]"
    }
}
