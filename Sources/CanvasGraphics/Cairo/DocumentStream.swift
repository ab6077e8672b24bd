import CCairo
import CanvasGeometry

/// Takes a document's bytes from Cairo, and passes them on. Errors come from here, since Cairo 1.16 can lose them.
final class DocumentStream {
    /// May change the bytes but not their number. It is given whole objects of a PDF, however Cairo divides its writes.
    typealias Edit = (UnsafeMutableBufferPointer<UInt8>) -> Void

    private let edit: Edit?
    private let write: (UnsafeRawBufferPointer) throws -> Void
    @exclusivity(unchecked) private var pending: ScratchArray<UInt8> = ScratchArray(capacity: 1 << 16)
    /// How many of the pending bytes have been searched for the end of an object.
    @exclusivity(unchecked) private var searched: Int = 0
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
        passOn(pending.count)
        try check(context)
    }

    private func receive(_ bytes: UnsafeBufferPointer<UInt8>) {
        pending.append(contentsOf: bytes)
        guard pending.count - searched > 1 << 15 else { return }
        let fresh: UnsafeMutableBufferPointer<UInt8> = pending.elements.extracting(searched...)
        if let ending: Range<Int> = fresh.ranges(of: "\nendobj\n").last { passOn(searched + ending.upperBound) }
        searched = pending.count
    }

    private func passOn(_ count: Int) {
        defer { pending.removeFirst(count) }
        guard failure == nil, count > 0 else { return }
        let bytes: UnsafeMutableBufferPointer<UInt8> = pending.elements.extracting(..<count)
        edit?(bytes)
        do { try write(UnsafeRawBufferPointer(bytes)) } catch { failure = error }
    }
}
