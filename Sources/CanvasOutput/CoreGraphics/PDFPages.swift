import Foundation

/// The document behind a PDF `CGContext`. After its first failure it writes nothing more.
final class PDFPages {
    private static let usLetter: CGRect = CGRect(x: 0, y: 0, width: 612, height: 792)

    private let mediaBox: CGRect
    private var document: PDFDocument?
    /// Puts the finished document in its place.
    private var deliver: (() throws -> Void)?
    private var page: OpenPage?
    private var pageCount: Int = 0

    init(target: CGDataConsumer.Target, mediaBox: CGRect?, info: CFDictionary) throws {
        var metadata: DocumentMetadata = DocumentMetadata()
        var box: CGRect? = mediaBox
        for (key, value) in info {
            switch (key, value) {
            case (kCGPDFContextTitle, let text as String): metadata.title = text
            case (kCGPDFContextAuthor, let text as String): metadata.author = text
            case (kCGPDFContextSubject, let text as String): metadata.subject = text
            case (kCGPDFContextKeywords, let text as String): metadata.keywords = [text]
            case (kCGPDFContextKeywords, let words as [String]): metadata.keywords = words
            default: box = try Self.box(key: key, value: value)
            }
        }
        self.mediaBox = mediaBox ?? box ?? Self.usLetter
        switch target {
        case .file(let url):
            let file: AtomicFile = try AtomicFile(FilePath(url.fileSystemPath()).preparedForOutput())
            document = PDFDocument(metadata: metadata, write: file.write)
            deliver = { try file.commit() }
        case .data(let data):
            var bytes: Data = Data()
            document = PDFDocument(metadata: metadata) { bytes.append(contentsOf: $0) }
            deliver = { data.append(bytes) }
        }
    }

    deinit { close() }

    /// A context that skips all drawing, with a warning.
    var contextBetweenPages: GraphicsContext {
        let ended: OpenPage = OpenPage(PageSetup(size: Self.usLetter.size))
        _ = try? ended.finish()
        return ended.context
    }

    /// Returns a context in Core Graphics' space, where y grows upwards.
    func beginPage(info: CFDictionary) -> GraphicsContext {
        endPage()
        var context: GraphicsContext = contextBetweenPages
        attempt { _ in
            let box: CGRect = (try info.map(Self.box).first ?? mediaBox).standardized
            let setup: PageSetup = PageSetup(size: box.size, isTransparent: true)
            _ = try setup.pixelSize()
            let next: OpenPage = OpenPage(setup)
            (page, context) = (next, next.context)
            context.concatenate(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: -box.minX, ty: box.maxY))
        }
        return context
    }

    func rasterize(atLeast scale: CGFloat) {
        if let page, scale > page.setup.scale { page.setup.scale = scale }
    }

    func endPage() {
        guard let open: OpenPage = page.take() else { return }
        attempt { (document: PDFDocument) in
            for warning in try document.addPage(open.finish()) { StandardError.print("warning: \(warning)") }
            pageCount += 1
        }
    }

    func close() {
        endPage()
        attempt { (document: PDFDocument) in
            guard pageCount > 0 else { throw RenderError("it has no pages; call beginPDFPage before drawing") }
            try document.finish()
            try deliver?()
        }
        (document, deliver) = (nil, nil)
    }

    private func attempt(_ work: (PDFDocument) throws -> Void) {
        guard let open: PDFDocument = document else { return }
        do {
            try work(open)
        } catch {
            StandardError.print("error: a PDF was not written: \(error)")
            (document, deliver) = (nil, nil)
        }
    }

    private static func box(key: String, value: Any) throws -> CGRect {
        switch (key, value) {
        case (kCGPDFContextMediaBox, let rect as CGRect): rect
        case (kCGPDFContextMediaBox, let bytes as Data) where bytes.count == MemoryLayout<CGRect>.size:
            bytes.withUnsafeBytes { $0.loadUnaligned(as: CGRect.self) }
        default: throw RenderError("the key \(key) is not supported with a value of type \(type(of: value))")
        }
    }
}
