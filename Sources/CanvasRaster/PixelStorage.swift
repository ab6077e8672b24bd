import Glibc

/// Owns a block of pixels, with the slack that lets loops finish a row in groups of four.
package final class PixelStorage {
    /// Rows are composited in pieces of at most this many pixels.
    static var chunkLength: Int { 256 }

    private static var hugePage: Int { 2 << 20 }

    package let pixels: PixelBuffer
    /// Working room for a `PixelCanvas`.
    let scratch: UnsafeMutablePointer<UInt32>

    /// Allocates pixels that hold arbitrary values until they are filled.
    package init(width: Int, height: Int) {
        let count: Int = width * height
        let capacity: Int = count + 4 + 3 * Self.chunkLength
        // With small pages each row of a frame is on a new one, and a shape pays to look up every row it touches.
        let isLarge: Bool = 4 * capacity >= Self.hugePage
        let memory: UnsafeMutableRawPointer = .allocate(
            byteCount: 4 * capacity, alignment: isLarge ? Self.hugePage : 16)
        if isLarge { madvise(memory, 4 * capacity, MADV_HUGEPAGE) }
        let base: UnsafeMutablePointer<UInt32> = memory.bindMemory(to: UInt32.self, capacity: capacity)
        (base + count).initialize(repeating: 0, count: 4)
        scratch = base + count + 4
        pixels = PixelBuffer(base: base, width: width, height: height, stride: width)
    }

    deinit { pixels.base.deallocate() }
}

extension PixelBuffer {
    @inlinable package var bounds: PixelRect { PixelRect(width: width, height: height) }

    /// The same pixels, limited to a rectangle that lies inside them.
    package func cropped(to rect: PixelRect) -> PixelBuffer {
        PixelBuffer(base: row(rect.minY) + rect.minX, width: rect.width, height: rect.height, stride: stride)
    }

    package func fill(with pixel: UInt32) {
        for y in 0..<height { row(y).update(repeating: pixel, count: width) }
    }

    /// Copies pixels of the same size.
    package func copy(from source: PixelBuffer) {
        for y in 0..<height { row(y).update(from: source.row(y), count: width) }
    }

    package var isOpaque: Bool {
        (0..<height).allSatisfy { UnsafeBufferPointer(start: row($0), count: width).reduce(.max, &) >> 24 == 255 }
    }
}
