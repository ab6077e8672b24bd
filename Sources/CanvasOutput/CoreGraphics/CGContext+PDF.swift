import Foundation

/// The key of a PDF's title, a string.
public let kCGPDFContextTitle: String = "kCGPDFContextTitle"
/// The key of a PDF's author, a string.
public let kCGPDFContextAuthor: String = "kCGPDFContextAuthor"
/// The key of a PDF's subject, a string.
public let kCGPDFContextSubject: String = "kCGPDFContextSubject"
/// The key of a PDF's keywords, a string or an array of them.
public let kCGPDFContextKeywords: String = "kCGPDFContextKeywords"
/// The key of a page's bounds, a `CGRect` or the bytes of one.
public let kCGPDFContextMediaBox: String = "MediaBox"

extension CGContext {
    /// Creates a context that writes a PDF file, with the origin at the bottom left of each page.
    ///
    /// These calls cannot throw, so a failure is printed on standard error, and then no file is written.
    public convenience init?(_ url: CFURL, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: CFDictionary?) {
        self.init(target: .file(url), mediaBox: mediaBox?.pointee, info: auxiliaryInfo ?? [:])
    }

    /// Creates a context that writes a PDF to a file or to data.
    public convenience init?(consumer: CGDataConsumer, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: CFDictionary?)
    {
        self.init(target: consumer.target, mediaBox: mediaBox?.pointee, info: auxiliaryInfo ?? [:])
    }

    private convenience init?(target: CGDataConsumer.Target, mediaBox: CGRect?, info: CFDictionary) {
        do {
            let pages: PDFPages = try PDFPages(target: target, mediaBox: mediaBox, info: info)
            self.init(pages.contextBetweenPages, document: pages)
        } catch {
            StandardError.print("error: cannot start a PDF: \(error)")
            return nil
        }
    }

    /// Starts a page. The only key that `pageInfo` may hold is `kCGPDFContextMediaBox`.
    public func beginPDFPage(_ pageInfo: CFDictionary?) {
        if let context: GraphicsContext = pages?.beginPage(info: pageInfo ?? [:]) { restart(in: context) }
    }

    /// Starts a page with these bounds, or else the document's.
    public func beginPage(mediaBox: UnsafePointer<CGRect>?) {
        beginPDFPage(mediaBox.map { [kCGPDFContextMediaBox: $0.pointee] })
    }

    /// Writes the page out.
    public func endPDFPage() { pages?.endPage() }

    /// The same as `endPDFPage()`.
    public func endPage() { endPDFPage() }

    /// Finishes the PDF, which takes its name only now. Releasing the context does the same.
    public func closePDF() { pages?.close() }

    /// Makes the parts of the open page that a PDF cannot hold as vectors at least this fine, in pixels a point.
    package func rasterize(atLeast scale: CGFloat) { (document as? PDFPages)?.rasterize(atLeast: scale) }

    private var pages: PDFPages? {
        if let pages: PDFPages = document as? PDFPages { return pages }
        graphicsContext.warn("only a PDF context has pages, so a call about them was skipped")
        return nil
    }
}
