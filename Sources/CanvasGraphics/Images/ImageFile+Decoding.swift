import CTurboJPEG
import CanvasGeometry
import CanvasRaster

extension ImageFile {
    /// The pixels, upright.
    func decode() throws -> Bitmap {
        try (format == .png ? decodePNG() : decodeJPEG()).upright(exifOrientation: orientation)
    }

    private func decodeJPEG() throws -> Bitmap {
        let decoder: tjhandle? = tjInitDecompress()
        defer { tjDestroy(decoder) }
        let isCMYK: Bool = componentCount == 4
        return try Bitmap(
            width: width, height: height,
            filling: { pixels in
                let status: Int32 = data.withUnsafeBytes { bytes in
                    tjDecompress2(
                        decoder, bytes.assumingMemoryBound(to: UInt8.self).baseAddress, UInt(bytes.count),
                        UnsafeMutableRawPointer(pixels.base).assumingMemoryBound(to: UInt8.self), Int32(width),
                        Int32(4 * pixels.stride), Int32(height), (isCMYK ? TJPF_CMYK : TJPF_BGRA).rawValue,
                        TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS)
                }
                if status != 0 {
                    // The decoder only warns of a file that is cut short. These warnings alone lose no pixels.
                    let harmless: [String] = ["extraneous bytes", "unknown JFIF revision", "Invalid SOS parameters"]
                    let cause: String = String(cString: tjGetErrorStr2(decoder))
                    guard tjGetErrorCode(decoder) == TJERR_WARNING.rawValue, harmless.contains(where: cause.contains)
                    else {
                        throw damage(cause)
                    }
                }
                if isCMYK { pixels.convertFromCMYK(isInverted: hasAdobeMarker) }
            })
    }
}
