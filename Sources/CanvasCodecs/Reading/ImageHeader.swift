import CanvasRaster

/// What a file says about its pixels. Whatever is missing or damaged keeps its default.
struct ImageHeader: Sendable {
    /// From 1 to 8, as Exif defines them.
    var orientation: Int = 1
    /// 1 for grey, 3 for RGB and 4 for CMYK.
    var componentCount: Int = 3
    /// Adobe's CMYK files store 255 for no ink.
    var isInverted: Bool = false
    var profile: ColorProfile?

    /// Takes pixels as the file stores them to upright sRGB. Nothing else may have seen them yet, for they are changed.
    func finished(_ stored: Bitmap) -> Bitmap {
        if let conversion = ColorConversion(from: self) {
            stored.withPixels(conversion.apply)
        } else if componentCount == 4 {
            stored.withPixels { $0.convertFromCMYK(isInverted: isInverted) }
        }
        return stored.upright(exifOrientation: orientation)
    }

    /// Reads the orientation, and the mark that a camera set to Adobe RGB leaves in place of a profile.
    mutating func readExif(in file: Data, at start: Int) {
        let isBigEndian: Bool = file.has("MM", at: start)
        func number(at offset: Int, length: Int) -> Int {
            file.number(at: offset, length: length, isBigEndian: isBigEndian)
        }
        /// Where the value of a tag lies, in the directory whose address lies at `pointer`.
        func value(of tag: Int, following pointer: Int?) -> Int? {
            guard let pointer else { return nil }
            let directory: Int = start + number(at: pointer, length: 4)
            let entries: Range<Int> = 0..<min(number(at: directory, length: 2), 512)
            return entries.first { number(at: directory + 2 + $0 * 12, length: 2) == tag }.map {
                directory + 10 + $0 * 12
            }
        }
        if let place = value(of: 0x0112, following: start + 4), (1...8).contains(number(at: place, length: 2)) {
            orientation = number(at: place, length: 2)
        }
        let interoperability: Int? = value(of: 0xA005, following: value(of: 0x8769, following: start + 4))
        if let index = value(of: 1, following: interoperability), file.has("R03", at: index) { profile = .adobeRGB }
    }
}
