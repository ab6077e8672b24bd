import CCairo
import CanvasGeometry

/// Takes a document's bytes from Cairo, and keeps the first write error, which Cairo 1.16 can lose.
final class DocumentStream {
    /// Enough of a JPEG's header for Cairo to take it as one pixel. No decoder would: the segment's length is 0.
    static let standInHeader: [UInt8] = [0xFF, 0xD8, 0xFF, 0xC0, 0, 0, 8, 0, 1, 0, 1, 3, 0, 0, 0, 0]
    /// More than the dictionary of an image.
    private static let heldBack: Int = 1024

    private var write: ((UnsafeRawBufferPointer) throws -> Void)?
    private var failure: (any Error)?
    /// Cairo writes a few bytes at a time.
    private var pending: [UInt8] = []

    init(write: @escaping (UnsafeRawBufferPointer) throws -> Void) { self.write = write }

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let callback: cairo_write_func_t = { closure, bytes, count in
        let stream: DocumentStream = Unmanaged<DocumentStream>.fromOpaque(closure!).takeUnretainedValue()
        stream.take(UnsafeBufferPointer(start: bytes, count: Int(count)))
        return CAIRO_STATUS_SUCCESS
    }

    /// Passes on what is pending, and throws if any write or the surface has failed.
    func check(_ surface: CairoSurface) throws {
        flush(keeping: 0)
        if let failure { throw failure }
        if let cause: String = cairo_surface_status(surface.raw).failure {
            throw RenderError("Cairo could not write the document: \(cause)")
        }
    }

    /// Drops whatever Cairo still writes.
    func close() { write = nil }

    private func take(_ bytes: UnsafeBufferPointer<UInt8>) {
        let end: Int = pending.count + Self.standInHeader.count
        let isStandIn: Bool = bytes.starts(with: Self.standInHeader)
        let dictionary: Int? = isStandIn ? pending.lastIndex(of: UInt8(ascii: "<")).map { $0 - 1 } : nil
        pending.append(contentsOf: bytes)
        if let dictionary {
            pending.replaceSubrange(dictionary..<end, with: repeatElement(UInt8(ascii: " "), count: end - dictionary))
        }
        if pending.count >= 1 << 16 { flush(keeping: Self.heldBack) }
    }

    private func flush(keeping kept: Int) {
        let count: Int = pending.count - kept
        do {
            if failure == nil, count > 0 {
                try pending.withUnsafeBytes { try write?(UnsafeRawBufferPointer(rebasing: $0[..<count])) }
            }
        } catch {
            failure = error
        }
        pending.removeFirst(count)
    }
}

extension Drawing {
    /// Draws the background and the commands on the current page of a document.
    func draw(as kind: RenderTarget.Kind, with context: CairoContext, cache: DocumentCache) throws -> [RenderWarning] {
        let log: RenderLog = RenderLog(warnings: warnings)
        let target: RenderTarget = RenderTarget(kind, page: setup, context: context, cache: cache, log: log)
        // For raw drawing that a format lacks, Cairo paints all that lies there as pixels, and stand-ins would show.
        target.printsShapes = !hasRawCairo
        let page: Extent = Extent(setup.extent.pixels)
        let background: Command = Command(
            content: .fill(Path(page.rect), .solid(setup.background), FillStyle()), contentExtent: page,
            transform: .identity, opacity: 1, blendMode: .normal)
        target.runOnPage(commands, over: setup.isTransparent ? nil : background)
        return try log.finish()
    }
}
