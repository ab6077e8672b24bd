import CCairo
import CanvasGeometry
import CanvasRaster

/// A picture as Cairo's source, and how it is changed on the way.
struct PictureSource: PatternSource {
    let picture: Picture
    /// From the picture's unit square to user space.
    let placement: CGAffineTransform
    var interpolation: Image.Interpolation = .medium
    var repeats: Bool = false
    /// A premultiplied colour that replaces the picture's own.
    var tint: UInt32?

    func setSource(on target: RenderTarget, transform: CGAffineTransform) {
        let placement: CGAffineTransform = placement.concatenating(transform)
        let isBitmap: Bool = target.kind == .bitmap
        let picture: Picture = isBitmap ? picture : picture.sharpest(reportingTo: target.log)
        let surface: CairoSurface =
            isBitmap
            ? (interpolation == .none ? picture : picture.reduced(for: placement)).bitmap.makeSurface()
            : target.embedded(picture, tint: tint, enlargement: enlargement(of: picture, on: target, placement))
        let (width, height): (Int32, Int32) = (
            cairo_image_surface_get_width(surface.raw), cairo_image_surface_get_height(surface.raw)
        )
        var toUnit: CGAffineTransform = placement.inverted()
        // Cairo's fixed point cannot reach a distant origin, and whole tiles make no difference.
        if repeats { (toUnit.tx, toUnit.ty) = (toUnit.tx - floor(toUnit.tx), toUnit.ty - floor(toUnit.ty)) }
        if repeats, width == 1, height == 1 { toUnit = .identity }
        let toPixels: CGAffineTransform = toUnit.concatenating(
            CGAffineTransform(scaleX: CGFloat(width), y: CGFloat(height)))
        guard placement.determinant.native.isNormal, toPixels.isFinite, toPixels.determinant.native.isNormal else {
            return cairo_set_source_rgba(target.cairo, 0, 0, 0, 0)
        }

        let pattern: OpaquePointer = cairo_pattern_create_for_surface(surface.raw)
        defer { cairo_pattern_destroy(pattern) }
        // The pattern outlives this call, and the pixels must too.
        cairo_pattern_set_user_data(pattern, Self.surfaceKey, Unmanaged.passRetained(surface).toOpaque()) { surface in
            if let surface { Unmanaged<CairoSurface>.fromOpaque(surface).release() }
        }
        var matrix: cairo_matrix_t = toPixels.cairoMatrix
        cairo_pattern_set_matrix(pattern, &matrix)
        // Padding would make a document hold a new copy for each placement.
        cairo_pattern_set_extend(
            pattern, repeats ? CAIRO_EXTEND_REPEAT : isBitmap ? CAIRO_EXTEND_PAD : CAIRO_EXTEND_NONE)
        cairo_pattern_set_filter(pattern, interpolation == .none ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR)
        cairo_set_source(target.cairo, pattern)
    }

    /// Only its address is used.
    nonisolated(unsafe) private static let surfaceKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(
        capacity: 1)

    /// Cairo's SVG cannot ask for square pixels, so there each is made into a block.
    private func enlargement(of picture: Picture, on target: RenderTarget, _ placement: CGAffineTransform) -> SIMD2<Int>
    {
        guard target.kind == .svg, interpolation == .none else { return .one }
        let shown: SIMD2<Double> = SIMD2(
            hypot(placement.a.native, placement.b.native), hypot(placement.c.native, placement.d.native))
        let wanted: SIMD2<Double> = (shown * target.resolution).clamped(lowerBound: .one, upperBound: SIMD2(2048, 2048))
        return wanted.sum().isFinite ? SIMD2<Int>(wanted / picture.size, rounding: .up) : .one
    }
}

/// The surfaces that a document has used lately. Older ones are still recognised by their identifiers.
private final class EmbeddedPictures {
    var surfaces: BoundedCache<String, CairoSurface> = BoundedCache(capacity: 8 << 20)
}

extension RenderTarget {
    /// Paints a picture on a page of a document.
    func paint(_ source: PictureSource, transform: CGAffineTransform, opacity: Double) {
        withCairo { cairo in
            source.setSource(on: self, transform: transform)
            cairo_paint_with_alpha(cairo, opacity)
        }
    }

    fileprivate func embedded(_ picture: Picture, tint: UInt32?, enlargement: SIMD2<Int>) -> CairoSurface {
        let key: ObjectIdentifier = ObjectIdentifier(EmbeddedPictures.self)
        let known: EmbeddedPictures = documentCache?.objects[key] as? EmbeddedPictures ?? EmbeddedPictures()
        documentCache?.objects[key] = known
        let digest: SIMD2<UInt64> = picture.digest
        let identifier: String =
            "\(digest.x) \(digest.y) \(tint.map(String.init) ?? "") \(enlargement.x) \(enlargement.y)"
        if let surface = known.surfaces.value(for: identifier) { return surface }

        var bitmap: Bitmap = picture.bitmap
        if let tint {
            bitmap = bitmap.derived(width: bitmap.width, height: bitmap.height) { copy, source in
                copy.copy(from: source)
                copy.tint(tint)
            }
        }
        if enlargement != .one {
            bitmap = bitmap.derived(width: bitmap.width * enlargement.x, height: bitmap.height * enlargement.y) {
                $0.enlarge(from: $1)
            }
        }
        let surface: CairoSurface = bitmap.makeSurface()
        surface.attach(Data(identifier.utf8), as: CAIRO_MIME_TYPE_UNIQUE_ID)
        if bitmap.identity == picture.bitmap.identity, let jpeg = picture.embeddableJPEG {
            surface.attach(jpeg, as: CAIRO_MIME_TYPE_JPEG)
        } else {
            bitmap.withPixels { encodeForSVG($0, of: surface) }
        }
        known.surfaces.insert(surface, for: identifier, cost: bitmap.width * bitmap.height + 256)
        return surface
    }
}
