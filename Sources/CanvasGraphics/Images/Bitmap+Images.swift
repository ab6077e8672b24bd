import CanvasGeometry
import CanvasRaster

extension Bitmap {
    /// Decodes a PNG or JPEG file to upright sRGB pixels. Throws if it is missing, damaged or too large.
    public init(contentsOf path: String) throws { self = try ImageFile(path: path).decode() }

    /// Decodes the PNG or JPEG file at a file URL.
    public init(contentsOf url: URL) throws { try self.init(contentsOf: url.filePath) }

    /// Decodes the bytes of a PNG or JPEG file.
    public init(data: Data) throws { self = try ImageFile(data: data).decode() }

    /// A copy of the pixels that a rectangle touches, or nil if it touches none.
    public func cropping(to rect: CGRect) -> Bitmap? {
        let area: PixelRect = Extent(rect.standardized).pixels.intersection(PixelRect(width: width, height: height))
        return area.isEmpty ? nil : withPixels { Bitmap(copying: $0.cropped(to: area)) }
    }

    func upright(exifOrientation orientation: Int) -> Bitmap {
        guard orientation != 1 else { return self }
        let isTurned: Bool = orientation >= 5
        return derived(width: isTurned ? height : width, height: isTurned ? width : height) {
            $0.orient(from: $1, exifOrientation: orientation)
        }
    }

    func derived(width: Int, height: Int, _ fill: (_ copy: PixelBuffer, _ source: PixelBuffer) -> Void) -> Bitmap {
        withPixels { source in Bitmap(width: width, height: height, filling: { fill($0, source) }) }
    }
}
