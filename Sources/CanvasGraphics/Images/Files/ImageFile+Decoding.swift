import CTurboJPEG
import CanvasGeometry
import CanvasRaster

extension ImageFile {
    /// The pixels, upright and in sRGB.
    func decode() throws -> Bitmap {
        let bitmap: Bitmap = try format == .png ? decodePNG() : decodeJPEG()
        // Nothing else has seen the bitmap yet, so its pixels can still change.
        if let conversion = ColorConversion(from: header) {
            bitmap.withPixels(conversion.apply)
        } else if header.componentCount == 4 {
            bitmap.withPixels { $0.convertFromCMYK(isInverted: header.isInverted) }
        }
        return bitmap.upright(exifOrientation: header.orientation)
    }

    private func decodeJPEG() throws -> Bitmap {
        let decoder: tjhandle? = tjInitDecompress()
        defer { tjDestroy(decoder) }
        let isCMYK: Bool = header.componentCount == 4
        let (width, height): (Int, Int) = (header.width, header.height)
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
            })
    }
}
