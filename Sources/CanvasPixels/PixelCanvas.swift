/// Pixels, and how coverage turns into colour on them: the clip, the ink and the compositing.
///
/// Nothing outside the clip is read or written, so threads may draw on parts of one picture. No pixel's value depends
/// on the clip. The pixels must outlive the canvas.
@usableFromInline package struct PixelCanvas {
    /// Pixels from a `PixelStorage`, whose top left lies at a given place on the canvas.
    @usableFromInline package struct Overlay {
        @usableFromInline package let pixels: PixelBuffer
        @usableFromInline package let x: Int
        @usableFromInline package let y: Int

        @inlinable
        package init(_ pixels: PixelBuffer, x: Int, y: Int) {
            self.pixels = pixels
            self.x = x
            self.y = y
        }
    }

    @usableFromInline package enum Ink {
        /// Straight red, green, blue and alpha. A premultiplied pixel is too coarse for the hue of a faint colour.
        case color(SIMD4<Float>)
        /// Held apart, because a canvas is copied for each shape.
        case gradient(UnsafePointer<GradientShader>)
        /// The image must cover the clip.
        case image(Overlay)
    }

    @usableFromInline package let pixels: PixelBuffer
    @usableFromInline package var clip: PixelRect
    /// Its alpha scales all coverage. It must cover the clip.
    @usableFromInline package var mask: Overlay?
    @usableFromInline package var compositing: Compositing = .over
    @usableFromInline package var ink: Ink = .color(.zero)
    /// Scales the ink of a gradient or an image, in `0...255`.
    @usableFromInline package var opacity: UInt32 = 255

    /// A canvas on all of the storage, or on other `pixels` that lie in its memory.
    @inlinable
    package init(_ storage: PixelStorage, pixels: PixelBuffer? = nil) {
        self.pixels = pixels ?? storage.pixels
        clip = self.pixels.bounds
    }
}
