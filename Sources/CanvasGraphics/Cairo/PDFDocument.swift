import CCairo
import CanvasGeometry

/// What a PDF says about itself.
public struct DocumentMetadata: Hashable, Sendable {
    /// The title that viewers show.
    public var title: String?
    /// Who wrote it.
    public var author: String?
    /// What it is about.
    public var subject: String?
    /// Words to find it by.
    public var keywords: [String]
    /// When it was made. The clock is never read, so that the same drawing gives the same bytes.
    public var creationDate: Date

    /// Metadata with only the given entries.
    public init(
        title: String? = nil, author: String? = nil, subject: String? = nil, keywords: [String] = [],
        creationDate: Date = Date(timeIntervalSinceReferenceDate: 0)
    ) {
        (self.title, self.author, self.subject) = (title, author, subject)
        (self.keywords, self.creationDate) = (keywords, creationDate)
    }
}

/// A vector PDF that is written out page by page. It belongs to one thread at a time.
package final class PDFDocument {
    private let stream: DocumentStream
    private let context: CairoContext
    private let cache: DocumentCache = DocumentCache()

    package init(
        metadata: DocumentMetadata = DocumentMetadata(), write: @escaping (UnsafeRawBufferPointer) throws -> Void
    ) {
        stream = DocumentStream(write: write)
        context = CairoContext(
            CairoSurface(adopting: cairo_pdf_surface_create_for_stream(DocumentStream.callback, stream.closure, 1, 1)))
        let entries: [(cairo_pdf_metadata_t, String?)] = [
            (CAIRO_PDF_METADATA_TITLE, metadata.title), (CAIRO_PDF_METADATA_AUTHOR, metadata.author),
            (CAIRO_PDF_METADATA_SUBJECT, metadata.subject), (CAIRO_PDF_METADATA_CREATOR, "CairoCanvas"),
            (CAIRO_PDF_METADATA_KEYWORDS, metadata.keywords.isEmpty ? nil : metadata.keywords.joined(separator: ", ")),
            (CAIRO_PDF_METADATA_CREATE_DATE, metadata.creationDate.formatted(.iso8601)),
        ]
        for case (let key, let text?) in entries {
            // Cairo fails on noncharacters, and would stop at a NUL.
            let scalars: [Unicode.Scalar] = text.unicodeScalars.map {
                $0.value == 0 || $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0
            }
            cairo_pdf_surface_set_metadata(context.surface.raw, key, String(String.UnicodeScalarView(scalars)))
        }
    }

    deinit {
        stream.close()
        cairo_surface_finish(context.surface.raw)
    }

    @discardableResult
    package func addPage(_ drawing: Drawing) throws -> [RenderWarning] {
        cairo_pdf_surface_set_size(
            context.surface.raw, drawing.setup.size.width.native, drawing.setup.size.height.native)
        let warnings: [RenderWarning] = try drawing.draw(as: .pdf, with: context, cache: cache)
        for link in drawing.links {
            let rect: CGRect = link.area.rect
            let place: String = [rect.minX, rect.minY, rect.width, rect.height].map {
                String(format: "%.3f", $0.native)
            }
            .joined(separator: " ")
            let address: String = link.url.absoluteString.replacingOccurrences(of: "\\", with: "%5C")
                .replacingOccurrences(of: "'", with: "\\'")
            cairo_tag_begin(context.raw, CAIRO_TAG_LINK, "rect=[\(place)] uri='\(address)'")
            cairo_tag_end(context.raw, CAIRO_TAG_LINK)
        }
        cairo_show_page(context.raw)
        try stream.check(context.surface)
        return warnings
    }

    package func finish() throws {
        cairo_surface_finish(context.surface.raw)
        try stream.check(context.surface)
    }
}
