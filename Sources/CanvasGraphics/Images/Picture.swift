import CanvasGeometry
import CanvasRaster

/// Pixels, with the copies that have been made from them for drawing.
final class Picture: Equatable, Sendable {
    private enum Derivation: Hashable {
        case reduced(width: Int, height: Int)
        case cropped(SIMD4<Int>)
    }

    /// Loads the same picture with more pixels.
    typealias Sharper = @Sendable () throws -> Picture

    let bitmap: Bitmap
    /// The file that the pixels came from, if it is a JPEG, which a document may hold as it is.
    let jpeg: ImageFile?
    private let sharper: Sharper?
    private let copies: Guarded<BoundedCache<Derivation, Picture>>
    private let knownDigest: Guarded<SIMD2<UInt64>?> = Guarded(nil)

    init(_ bitmap: Bitmap, file: ImageFile? = nil, sharper: Sharper? = nil) {
        self.sharper = sharper
        self.bitmap = bitmap
        jpeg = file?.format == .jpeg ? file : nil
        copies = Guarded(BoundedCache(capacity: 2 * bitmap.width * bitmap.height + 1 << 16))
    }

    static func == (left: Picture, right: Picture) -> Bool { left === right || left.bitmap == right.bitmap }

    var size: SIMD2<Double> { SIMD2(Double(bitmap.width), Double(bitmap.height)) }

    /// The picture for a document, which can be enlarged or printed: the sharpest variant of its asset, if it has one.
    func sharpest(reportingTo log: RenderLog) -> Picture {
        do {
            return try sharper?() ?? self
        } catch {
            log.fail(error)
            return self
        }
    }

    /// Tells pictures apart by their pixels, so that a document does not depend on which of them were cached.
    var digest: SIMD2<UInt64> {
        knownDigest.withLock { known in
            let digest: SIMD2<UInt64> = known ?? bitmap.withPixels(\.digest)
            known = digest
            return digest
        }
    }

    /// The picture to sample when `placement` maps its unit square to pixels: itself, or a reduced copy.
    ///
    /// A copy that lines up with those pixels has just their size. Any other is about half as fine again, which makes
    /// up for the softening of sampling it. Its size comes from a ladder, so a zoom reuses it for many frames.
    func reduced(for placement: CGAffineTransform) -> Picture {
        func isWhole(_ value: CGFloat) -> Bool { abs(value.native - value.native.rounded()) < 1e-3 }
        let linesUp: Bool =
            placement.b == 0 && placement.c == 0 && isWhole(placement.tx) && isWhole(placement.ty)
            && isWhole(placement.a) && isWhole(placement.d)
        func length(_ shown: Double, of full: Int) -> Int {
            guard shown < Double(full) else { return full }
            if linesUp || shown < 0.5 { return max(Int(shown.rounded()), 1) }
            let rungs: Double = (4 * log2(Double(full) / shown)).rounded(.down) - 2
            return min(Int((Double(full) / exp2(rungs / 4)).rounded(.up)), full)
        }
        let width: Int = length(hypot(placement.a.native, placement.b.native), of: bitmap.width)
        let height: Int = length(hypot(placement.c.native, placement.d.native), of: bitmap.height)
        return reduced(width: width, height: height)
    }

    private func reduced(width: Int, height: Int) -> Picture {
        guard width < bitmap.width || height < bitmap.height else { return self }
        // Halves are shared by all the sizes below them, so a new size costs about what it shows.
        var (across, down): (Int, Int) = (width, height)
        if 4 * width <= bitmap.width || 4 * height <= bitmap.height {
            across = 4 * width <= bitmap.width ? (bitmap.width + 1) / 2 : bitmap.width
            down = 4 * height <= bitmap.height ? (bitmap.height + 1) / 2 : bitmap.height
        }
        return copy(.reduced(width: across, height: down)) {
            Picture(bitmap.derived(width: across, height: down) { $0.reduce(from: $1) })
        }
        .reduced(width: width, height: height)
    }

    /// `rect` is not empty and lies inside the picture.
    func cropped(to rect: PixelRect) -> Picture {
        guard rect.width < bitmap.width || rect.height < bitmap.height else { return self }
        return copy(.cropped(SIMD4(rect.minX, rect.minY, rect.maxX, rect.maxY))) {
            let part: Bitmap = bitmap.withPixels { Bitmap(copying: $0.cropped(to: rect)) }
            guard let sharper else { return Picture(part) }
            return Picture(part) { [width = bitmap.width, height = bitmap.height] in
                let whole: Picture = try sharper()
                let (across, down): (Int, Int) = (whole.bitmap.width, whole.bitmap.height)
                return whole.cropped(
                    to: PixelRect(
                        minX: rect.minX * across / width, minY: rect.minY * down / height,
                        maxX: (rect.maxX * across - 1) / width + 1, maxY: (rect.maxY * down - 1) / height + 1))
            }
        }
    }

    private func copy(_ derivation: Derivation, make: () -> Picture) -> Picture {
        copies.withLock { copies in
            if let known = copies.value(for: derivation) { return known }
            let copy: Picture = make()
            copies.insert(copy, for: derivation, cost: copy.bitmap.width * copy.bitmap.height + 64)
            return copy
        }
    }
}
