import CanvasRaster
import Foundation

/// Turns pictures into pixels or files' bytes. It belongs to one thread, and keeps its buffers from page to page.
///
/// What it returns is borrowed, and lasts until its next call.
package final class PageRenderer {
    private var surface: (setup: PageSetup, surface: BitmapSurface)?
    private var exposure: LongExposure?
    private var bytes: ScratchArray<UInt8> = ScratchArray()
    package let encoder: PNGEncoder = PNGEncoder()
    private var warnings: [RenderWarning] = []

    /// One that is kept between calls, for a caller that draws picture after picture and has nowhere to keep its own.
    /// Safe because only the thread that took it out uses it.
    private struct Spare: @unchecked Sendable {
        let renderer: PageRenderer
    }

    private static let spares: Guarded<[Spare]> = Guarded([])
    /// The most pixels that all spares together may hold on to: one 4K frame, or four of 1080p.
    private static let sparePixelLimit: Int = 3840 * 2160
    private static let spareLimit: Int = 8

    private var pixelCount: Int { surface.map { $0.surface.pixels.width * $0.surface.pixels.height } ?? 0 }

    package init() {}

    /// Lends a renderer whose buffers may have been used before. Fresh pages cost as much as a simple picture.
    package static func withSpare<Value>(_ body: (PageRenderer) throws -> Value) rethrows -> Value {
        let renderer: PageRenderer = spares.withLock { $0.popLast() }?.renderer ?? PageRenderer()
        defer {
            (renderer.warnings, renderer.exposure) = ([], nil)
            let spare: Spare = Spare(renderer: renderer)
            spares.withLock { (spares: inout [Spare]) in
                let pixelCount: Int = (spares + [spare]).reduce(0) { $0 + $1.renderer.pixelCount }
                if spares.count < spareLimit, pixelCount <= sparePixelLimit { spares.append(spare) }
            }
        }
        return try body(renderer)
    }

    /// Returns the warnings since the last call.
    package func takeWarnings() -> [RenderWarning] {
        defer { warnings = [] }
        return warnings
    }

    /// Draws one picture, or the average of several.
    package func pixels(of pictures: some Collection<PageContent>, setup: PageSetup, digest: CommandDigest? = nil)
        throws
        -> PixelBuffer
    {
        let surface: BitmapSurface = try surface(for: setup)
        if pictures.count > 1, exposure == nil {
            exposure = LongExposure(width: surface.pixels.width, height: surface.pixels.height)
        }
        let average: LongExposure? = pictures.count > 1 ? exposure : nil
        average?.reset()
        for picture in pictures {
            switch picture {
            case .live(let body): warnings += try surface.render(digest: digest, body)
            case .kept(let drawing):
                digest?.add(drawing)
                warnings += try surface.render(drawing)
            }
            average?.add(surface.pixels)
        }
        return average?.develop() ?? surface.pixels
    }

    /// Returns a file's bytes. Only formats of pixels can average pictures; documents take the first.
    package func encode(
        _ pictures: some Collection<PageContent>, setup: PageSetup, as format: ImageFormat, options: RenderOptions,
        digest: CommandDigest? = nil
    ) throws -> UnsafeRawBufferPointer {
        guard format.isDocument else {
            return try encode(
                pixels(of: pictures, setup: setup, digest: digest), setup: setup, as: format, options: options)
        }
        let drawing: Drawing = try pictures[pictures.startIndex].drawing(setup)
        digest?.add(drawing)
        var data: Data = Data()
        if format == .svg {
            let svg: (data: Data, warnings: [RenderWarning]) = try SVGDocument.encode(
                drawing, metadata: options.metadata)
            data = svg.data
            warnings += svg.warnings
        } else {
            let pdf: PDFDocument = PDFDocument(metadata: options.metadata) { data.append(contentsOf: $0) }
            warnings += try pdf.addPage(drawing)
            try pdf.finish()
        }
        return lend(data)
    }

    package func write(
        _ pictures: some Collection<PageContent>, setup: PageSetup, as format: ImageFormat, options: RenderOptions,
        to path: FilePath
    ) throws -> Receipt {
        let size: Int = try AtomicFile.write(encode(pictures, setup: setup, as: format, options: options), to: path)
        return Receipt(byteCount: size, warnings: takeWarnings())
    }

    private func encode(_ pixels: PixelBuffer, setup: PageSetup, as format: ImageFormat, options: RenderOptions) throws
        -> UnsafeRawBufferPointer
    {
        let (quality, scale): (Int, Double) = (options.quality ?? ImageFormat.standardQuality, setup.scale.native)
        if format == .png {
            return encoder.encode(
                pixels, isSmall: options.compression == .small, scale: scale, versions: versions(of: pixels),
                threads: setup.usableThreads)
        }
        if format == .webp { return try lend(WebPEncoder.encode(pixels, quality: quality)) }
        let background: UInt32 = setup.colorScheme == .dark ? 0xFF00_0000 : .max
        return try lend(JPEGEncoder.encode(pixels, quality: quality, scale: scale, background: background))
    }

    /// Which rows of the last pixels drawn have changed, unless those were an average.
    package func versions(of pixels: PixelBuffer) -> RowVersions? {
        surface.flatMap { $0.surface.pixels.base == pixels.base ? $0.surface.versions : nil }
    }

    private func lend(_ data: Data) -> UnsafeRawBufferPointer {
        data.copyBytes(to: bytes.room(for: data.count), count: data.count)
        return UnsafeRawBufferPointer(start: bytes.base, count: data.count)
    }

    private func surface(for setup: PageSetup) throws -> BitmapSurface {
        if let surface, surface.setup == setup { return surface.surface }
        // Let go of the old pixels before asking for new ones.
        surface = nil
        exposure = nil
        let fresh: BitmapSurface = try BitmapSurface(setup)
        surface = (setup, fresh)
        return fresh
    }
}
