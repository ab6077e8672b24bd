import CanvasGeometry
import CanvasRaster

/// A style that repeats an image from the top left of what it paints.
public struct ImagePaint: ShapeStyle, Equatable {
    public var image: Image
    /// The part of the image to repeat, where the whole is the unit square.
    public var sourceRect: CGRect
    public var scale: CGFloat

    public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
        self.image = image
        self.sourceRect = sourceRect
        self.scale = scale
    }

    /// Tiles that start at the top left of `bounds`.
    public func shading(covering bounds: CGRect, in environment: EnvironmentValues) -> GraphicsContext.Shading {
        .tiledImage(image, origin: bounds.origin, sourceRect: sourceRect, scale: scale)
    }
}

extension ShapeStyle where Self == ImagePaint {
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> ImagePaint {
        ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
    }
}

extension GraphicsContext.Shading {
    public static func tiledImage(
        _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
        scale: CGFloat = 1
    ) -> Self {
        Self(.pattern(ImagePaint(image: image, sourceRect: sourceRect, scale: scale), origin: origin, opacity: 1))
    }
}

extension ImagePaint {
    func tiles(from origin: CGPoint, opacity: Double, in environment: EnvironmentValues, log: RenderLog) throws -> Tiles
    {
        let image: GraphicsContext.ResolvedImage = self.image.resolved(in: environment)
        let scale: CGFloat = self.scale.isFinite ? self.scale : 0
        // The foreground may be these very tiles.
        var inner: EnvironmentValues = environment
        inner.foregroundStyle = nil
        let (picture, warnings) = try image.rasterized(scale: 2 * environment.displayScale * abs(scale), in: inner)
        log.add(warnings)
        let pixels: CGAffineTransform = CGAffineTransform(scaleX: picture.size.x, y: picture.size.y)
        let part: PixelRect = Extent(sourceRect.standardized).applying(pixels).pixels
            .intersection(PixelRect(width: picture.width, height: picture.height))
        guard !part.isEmpty else {
            throw RenderError("a tiled image's sourceRect, \(sourceRect), holds none of it")
        }
        let share: SIMD2<Double> = SIMD2(Double(part.width), Double(part.height)) / picture.size * scale.native
        let tile: CGSize = CGSize(width: image.size.width.native * share.x, height: image.size.height.native * share.y)
        return Tiles(
            picture: picture.cropped(to: part),
            placement: CGAffineTransform(unitSquareTo: CGRect(origin: origin, size: tile)),
            interpolation: image.options.interpolation ?? .medium, opacity: opacity > 0 ? min(opacity, 1) : 0)
    }
}
