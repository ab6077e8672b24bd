import CCairo
import CanvasGeometry

/// Takes a document's bytes from Cairo, and passes them on. Errors come from here, since Cairo 1.16 can lose them.
final class DocumentStream {
    /// May change the bytes but not their number. It is given whole objects of a PDF, however Cairo divides its writes.
    typealias Edit = (UnsafeMutableBufferPointer<UInt8>) -> Void

    private let edit: Edit?
    private let write: (UnsafeRawBufferPointer) throws -> Void
    @exclusivity(unchecked) private var pending: ScratchArray<UInt8> = ScratchArray(capacity: 1 << 16)
    private var failure: (any Error)?

    init(edit: Edit? = nil, write: @escaping (UnsafeRawBufferPointer) throws -> Void) {
        (self.edit, self.write) = (edit, write)
    }

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let callback: cairo_write_func_t = { closure, bytes, count in
        Unmanaged<DocumentStream>.fromOpaque(closure!)._withUnsafeGuaranteedRef {
            $0.receive(UnsafeBufferPointer(start: bytes, count: Int(count)))
        }
        return CAIRO_STATUS_SUCCESS
    }

    /// Throws if Cairo has failed, or passing on its bytes.
    func check(_ context: CairoContext) throws {
        if let cause: String = context.failure ?? cairo_surface_status(context.surface.raw).failure {
            throw RenderError("Cairo could not write the document: \(cause)")
        }
        if let failure { throw failure }
    }

    /// Ends the document, and passes on the rest.
    func finish(_ context: CairoContext) throws {
        cairo_surface_finish(context.surface.raw)
        try check(context)
        passOn()
        try check(context)
    }

    private func receive(_ bytes: UnsafeBufferPointer<UInt8>) {
        _ = UnsafeMutableBufferPointer(start: pending.room(for: bytes.count), count: bytes.count).initialize(
            from: bytes)
        pending.count += bytes.count
        if pending.count > 1 << 15, pending.elements.suffix(8).elementsEqual("\nendobj\n".utf8) { passOn() }
    }

    private func passOn() {
        defer { pending.count = 0 }
        guard failure == nil, pending.count > 0 else { return }
        edit?(pending.elements)
        do { try write(UnsafeRawBufferPointer(pending.elements)) } catch { failure = error }
    }
}
