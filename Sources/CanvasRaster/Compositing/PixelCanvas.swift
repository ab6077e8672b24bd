/// Pixels, and how coverage turns into colour on them: the clip, the ink and the compositing.
///
/// Loops run in groups of four and write unchanged values back past a row's end, so all pixels here come from a
/// `PixelStorage`.
package struct PixelCanvas {
    /// Pixels whose top left lies at a given place on the canvas.
    package struct Overlay {
        let pixels: PixelBuffer
        let x: Int
        let y: Int

        package init(_ pixels: PixelBuffer, x: Int, y: Int) {
            self.pixels = pixels
            self.x = x
            self.y = y
        }

        func address(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> { pixels.row(y &- self.y) + (x &- self.x) }
    }

    package enum Ink {
        case color(UInt32)
        case gradient(GradientShader)
        /// The image must cover the clip.
        case image(Overlay)
    }

    package let pixels: PixelBuffer
    package var clip: PixelRect
    /// Its alpha scales all coverage. It must cover the clip.
    package var mask: Overlay?
    package var compositing: Compositing = .over
    package var ink: Ink = .color(0)
    /// Scales the ink of a gradient or an image, in `0...255`.
    package var opacity: UInt32 = 255

    package init(_ pixels: PixelBuffer) {
        self.pixels = pixels
        self.clip = pixels.bounds
    }

    /// The ink, when it is one colour laid straight over the backdrop.
    @inline(__always)
    var plainColor: UInt32? {
        guard case .color(let color) = ink, case .over = compositing, mask == nil else { return nil }
        return color
    }

    /// Paints part of a row inside the clip. `coverage` is called in order with the offset of each group of four.
    @inline(__always)
    func paintRow(x: Int, y: Int, count: Int, plainColor: UInt32?, coverage: (Int) -> Quad) {
        var index: Int = 0
        if let plainColor {
            let row: UnsafeMutablePointer<UInt32> = pixels.row(y) + x
            let color: Channels = Channels(Quad(repeating: plainColor))
            while index < count {
                row[quad: index] = color.over(row[quad: index], coverage: coverage(index) & .firstLanes(count &- index))
                index &+= 4
            }
            return
        }
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: Self.chunkLength) { buffer in
            let values: UnsafeMutablePointer<UInt32> = buffer.baseAddress.unsafelyUnwrapped
            while index < count {
                let length: Int = min(count &- index, Self.chunkLength)
                for offset in stride(from: 0, to: length, by: 4) { values[quad: offset] = coverage(index &+ offset) }
                composite(x: x &+ index, y: y, count: length, coverage: values)
                index &+= length
            }
        }
    }

    /// Paints part of a row inside the clip with one coverage.
    func paintSpan(x: Int, y: Int, count: Int, coverage: UInt32) {
        guard coverage > 0, count > 0 else { return }
        let whole: Int = coverage == 255 && mask == nil && compositing == .over ? count & ~3 : 0
        let row: UnsafeMutablePointer<UInt32> = pixels.row(y) + x
        if let color: UInt32 = plainColor, coverage == 255, color >> 24 == 255 {
            return row.update(repeating: color, count: count)
        }
        if whole > 0 { cover(row, x: x, y: y, count: whole) }
        paintRow(x: x &+ whole, y: y, count: count &- whole, plainColor: plainColor) { _ in Quad(repeating: coverage) }
    }

    /// Blends an 8-bit mask, such as a glyph, in a premultiplied colour with its top left at a pixel.
    ///
    /// Up to three bytes past the end of each row of `mask` are read and ignored.
    package func blend(mask: UnsafePointer<UInt8>, width: Int, height: Int, stride: Int, x: Int, y: Int, color: UInt32)
    {
        let area: PixelRect = clip.intersection(PixelRect(minX: x, minY: y, maxX: x + width, maxY: y + height))
        guard !area.isEmpty else { return }
        var canvas: PixelCanvas = self
        canvas.ink = .color(color)
        let plainColor: UInt32? = canvas.plainColor
        for row in area.minY..<area.maxY {
            let bytes: UnsafeRawPointer = UnsafeRawPointer(mask + (row &- y) &* stride + (area.minX &- x))
            canvas.paintRow(x: area.minX, y: row, count: area.width, plainColor: plainColor) { index in
                Quad(truncatingIfNeeded: bytes.loadUnaligned(fromByteOffset: index, as: SIMD4<UInt8>.self))
            }
        }
    }

    /// Temporary rows of this many pixels stay on the stack.
    private static var chunkLength: Int { 256 }

    /// Lays the ink over whole groups of fully covered pixels.
    private func cover(_ row: UnsafeMutablePointer<UInt32>, x: Int, y: Int, count: Int) {
        if case .color(let color) = ink {
            let source: Channels = Channels(Quad(repeating: color))
            for index in stride(from: 0, to: count, by: 4) {
                row[quad: index] = source.over(Channels(row[quad: index])).pixels
            }
        } else if case .gradient(let shader) = ink, shader.isOpaque, opacity == 255 {
            shader.shade(x: x, y: y, count: count, into: row)
        } else {
            for start in stride(from: 0, to: count, by: Self.chunkLength) {
                let length: Int = min(count - start, Self.chunkLength)
                withInk(x: x + start, y: y, count: length) { source in
                    let target: UnsafeMutablePointer<UInt32> = row + start
                    for index in stride(from: 0, to: length, by: 4) {
                        target[quad: index] = Channels(source[quad: index]).over(Channels(target[quad: index])).pixels
                    }
                }
            }
        }
    }

    /// Lends the ink's colours for at most a chunk of a row.
    @inline(__always)
    private func withInk(x: Int, y: Int, count: Int, _ body: (UnsafeMutablePointer<UInt32>) -> Void) {
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: Self.chunkLength) { buffer in
            let scratch: UnsafeMutablePointer<UInt32> = buffer.baseAddress.unsafelyUnwrapped
            var colors: UnsafeMutablePointer<UInt32> = scratch
            var fade: UInt32 = opacity
            switch ink {
            case .color(let color):
                scratch.update(repeating: color, count: (count + 3) & ~3)
                fade = 255
            case .gradient(let shader): shader.shade(x: x, y: y, count: count, into: scratch)
            case .image(let image): colors = image.address(x: x, y: y)
            }
            if fade < 255 {
                let factor: Channels = Channels(uniform: Quad(repeating: fade))
                for index in stride(from: 0, to: count, by: 4) {
                    scratch[quad: index] = (Channels(colors[quad: index]) * factor).normalized.pixels
                }
                colors = scratch
            }
            body(colors)
        }
    }

    @inline(never)
    func composite(x: Int, y: Int, count: Int, coverage: UnsafeMutablePointer<UInt32>) {
        if let alphas: UnsafeMutablePointer<UInt32> = mask?.address(x: x, y: y) {
            for index in stride(from: 0, to: count, by: 4) {
                let product: Channels = Channels(coverage[quad: index]) * Channels(alphas[quad: index] &>> 24)
                coverage[quad: index] = product.normalized.pixels
            }
        }
        let lastGroup: Int = (count - 1) & ~3
        coverage[quad: lastGroup] &= .firstLanes(count - lastGroup)
        withInk(x: x, y: y, count: count) { source in
            compositing.apply(source, to: pixels.row(y) + x, coverage: coverage, count: count)
        }
    }
}
