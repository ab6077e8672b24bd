import CCairo
import CanvasGeometry

/// Takes a document's bytes from Cairo, and keeps the first write error, which Cairo 1.16 can lose.
final class DocumentStream {
    private var write: ((UnsafeRawBufferPointer) throws -> Void)?
    private var failure: (any Error)?
    /// Cairo writes a few bytes at a time.
    private var pending: [UInt8] = []

    init(write: @escaping (UnsafeRawBufferPointer) throws -> Void) { self.write = write }

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let callback: cairo_write_func_t = { closure, bytes, count in
        let stream: DocumentStream = Unmanaged<DocumentStream>.fromOpaque(closure!).takeUnretainedValue()
        stream.pending.append(contentsOf: UnsafeBufferPointer(start: bytes, count: Int(count)))
        if stream.pending.count >= 1 << 16 { stream.flush() }
        return CAIRO_STATUS_SUCCESS
    }

    /// Passes on what is pending, and throws if any write or the surface has failed.
    func check(_ surface: CairoSurface) throws {
        flush()
        if let failure { throw failure }
        if let cause: String = cairo_surface_status(surface.raw).failure {
            throw RenderError("Cairo could not write the document: \(cause)")
        }
    }

    /// Drops whatever Cairo still writes.
    func close() { write = nil }

    private func flush() {
        do {
            if failure == nil, !pending.isEmpty { try pending.withUnsafeBytes { try write?($0) } }
        } catch {
            failure = error
        }
        pending.removeAll(keepingCapacity: true)
    }
}

extension Drawing {
    /// Draws the background and the commands on the current page of a document.
    func draw(as kind: RenderTarget.Kind, with context: CairoContext, cache: DocumentCache) throws -> [RenderWarning] {
        let log: RenderLog = RenderLog(warnings: warnings)
        let target: RenderTarget = RenderTarget(kind, page: setup, context: context, cache: cache, log: log)
        let page: Extent = Extent(setup.extent.pixels)
        let background: Command = Command(
            content: .fill(Path(page.rect), .solid(setup.background), FillStyle()), contentExtent: page,
            transform: .identity, opacity: 1, blendMode: .normal)
        target.runOnPage(setup.isTransparent ? commands : [background] + commands)
        return try log.finish()
    }
}
