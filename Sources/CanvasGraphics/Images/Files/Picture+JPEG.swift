import CTurboJPEG
import CanvasGeometry
import CanvasRaster

extension Picture {
    /// The picture as a JPEG for a document to hold, if it came from one. Its pixels would take many times the room.
    var embeddableJPEG: Data? {
        guard let jpeg else { return nil }
        let header: ImageHeader = jpeg.header
        let isAsStored: Bool =
            header.orientation == 1 && header.componentCount != 4 && ColorConversion(from: header) == nil
        return isAsStored ? Self.withoutMetadata(jpeg.data) : bitmap.withPixels(Self.compressed)
    }

    /// Also drops what follows the image, where phones put a second picture or a film.
    private static func withoutMetadata(_ file: Data) -> Data {
        var kept: Data = Data()
        var start: Int = 0
        for segment in JPEGSegment.all(in: file) {
            if segment.marker == JPEGSegment.endOfImage { return kept + file[start..<segment.range.upperBound] }
            guard segment.isMetadata else { continue }
            kept += file[start..<segment.range.lowerBound]
            start = segment.range.upperBound
        }
        return kept + file[start...]
    }

    private static func compressed(_ pixels: PixelBuffer) -> Data? {
        let encoder: tjhandle? = tjInitCompress()
        var buffer: UnsafeMutablePointer<UInt8>?
        var count: UInt = 0
        defer {
            tjFree(buffer)
            tjDestroy(encoder)
        }
        let status: Int32 = tjCompress2(
            encoder, UnsafeRawPointer(pixels.base).assumingMemoryBound(to: UInt8.self), Int32(pixels.width),
            Int32(4 * pixels.stride), Int32(pixels.height), TJPF_BGRA.rawValue, &buffer, &count,
            Int32(TJSAMP_444.rawValue), 95, TJFLAG_ACCURATEDCT)
        return status == 0 ? Data(UnsafeBufferPointer(start: buffer, count: Int(count))) : nil
    }
}
