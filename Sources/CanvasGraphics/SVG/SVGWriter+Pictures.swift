import CanvasGeometry
import CanvasRaster

extension SVGWriter {
    /// A picture, and how it is changed on its way into the file.
    struct PictureKey: Hashable {
        let digest: SIMD2<UInt64>
        let tint: UInt32?
        /// Not every viewer can be asked for square pixels, so each is made into a block.
        let enlargement: SIMD2<Int>
        /// How many times its outermost pixels are repeated around it.
        let margin: Int
    }

    private struct Embedded {
        let name: SVGName
        /// In pixels, with the margin.
        let size: SIMD2<Double>
        /// From those pixels to the page.
        let transform: CGAffineTransform
    }

    func write(_ image: PictureDrawing, as command: Command) {
        guard let placement: CGAffineTransform = image.placement(under: command.transform) else { return }
        let picture: Embedded = embed(
            image.picture, tint: image.tint, interpolation: image.interpolation, placement: placement,
            hasMargin: !image.isAntialiased)
        if image.isAntialiased {
            text.add("<use xlink:href=\"#", picture.name, "\"")
            text.add(" transform=\"", picture.transform)
        } else {
            // Only a shape can have hard edges. The margin keeps the far side of its one tile from showing in it.
            let safe: (path: Path, transform: CGAffineTransform) = area.tamed(
                Path(image.rect), transform: command.transform)
            text.open(safe.path, transform: safe.transform, mayBeBasic: true)
            text.add(" fill=\"url(#", definePattern(of: picture), ")\" shape-rendering=\"crispEdges\"")
        }
        if command.opacity < 1 { text.add(" opacity=\"", command.opacity) }
        text.add("/>\n")
    }

    /// Nil if the transform leaves the tiles no area.
    func define(_ tiles: Tiles, transform: CGAffineTransform) -> SVGName? {
        let placement: CGAffineTransform = tiles.placement.concatenating(transform)
        guard placement.isInvertible, placement.inverted().isInvertible else { return nil }
        return definePattern(
            of: embed(
                tiles.picture, tint: nil, interpolation: tiles.interpolation,
                placement: placement.inverted().withinOneTile.inverted(), hasMargin: false))
    }

    private func definePattern(of picture: Embedded) -> SVGName {
        let name: SVGName = makeName()
        definitions.add("<pattern id=\"", name, "\" patternUnits=\"userSpaceOnUse\"")
        definitions.add(" width=\"", picture.size.x)
        definitions.add(" height=\"", picture.size.y)
        definitions.add(" patternTransform=\"", picture.transform)
        definitions.add("><use xlink:href=\"#", picture.name, "\"/></pattern>\n")
        return name
    }

    /// Defines the picture the first time. `placement` maps its unit square to the page.
    private func embed(
        _ picture: Picture, tint: Color.Resolved?, interpolation: Image.Interpolation, placement: CGAffineTransform,
        hasMargin: Bool
    ) -> Embedded {
        let shownSize: SIMD2<Double> = SIMD2(
            hypot(placement.a.native, placement.b.native), hypot(placement.c.native, placement.d.native)
        ).clamped(lowerBound: SIMD2(repeating: 0.1), upperBound: SIMD2(repeating: 2048 / area.resolution))
        let enlargement: SIMD2<Int> =
            interpolation == .none ? SIMD2<Int>(shownSize * area.resolution / picture.size, rounding: .up) : .one
        let inner: SIMD2<Double> = picture.size * SIMD2<Double>(enlargement)
        let margin: Int = hasMargin ? Int(min((inner / shownSize).max(), 15)) + 1 : 0
        var color: UInt32? = tint?.pixel()
        if let maskLevel { color = (color ?? .max) >> 24 &* (maskLevel == 0 ? 0x0100_0000 : 0x0101_0101) }
        let key: PictureKey = PictureKey(digest: picture.digest, tint: color, enlargement: enlargement, margin: margin)
        let name: SVGName = pictures[key] ?? define(picture, as: key)
        let toUnit: CGAffineTransform = CGAffineTransform(scaleX: 1 / inner.x, y: 1 / inner.y)
            .translatedBy(x: -CGFloat(margin), y: -CGFloat(margin))
        return Embedded(name: name, size: inner + 2 * Double(margin), transform: toUnit.concatenating(placement))
    }

    private func define(_ picture: Picture, as key: PictureKey) -> SVGName {
        let size: SIMD2<Int> = SIMD2(picture.width, picture.height) &* key.enlargement &+ 2 * key.margin
        let isOwnSize: Bool = size == SIMD2(picture.width, picture.height)
        let jpeg: Data? = isOwnSize && key.tint == nil ? picture.embeddableJPEG : nil
        func png() -> Data {
            var bitmap: Bitmap = picture.bitmap.tinted(key.tint)
            if !isOwnSize {
                bitmap = bitmap.derived(width: size.x, height: size.y) {
                    $0.enlarge(from: $1, by: key.enlargement, margin: key.margin)
                }
            }
            return bitmap.withPixels { Data(encoder.encode($0)) }
        }

        let name: SVGName = makeName()
        pictures[key] = name
        definitions.add("<image id=\"", name, "\"")
        definitions.add(" width=\"", Double(size.x))
        definitions.add(" height=\"", Double(size.y))
        definitions.add(jpeg == nil ? " xlink:href=\"data:image/png;base64," : " xlink:href=\"data:image/jpeg;base64,")
        (jpeg ?? png()).base64EncodedData().withUnsafeBytes {
            definitions.add(bytes: $0.assumingMemoryBound(to: UInt8.self))
        }
        definitions.add("\"/>\n")
        return name
    }
}
