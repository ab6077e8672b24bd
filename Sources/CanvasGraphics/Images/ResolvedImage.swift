import CanvasGeometry

extension GraphicsContext {
    /// An image that has been found and decoded.
    public struct ResolvedImage: Sendable {
        enum Content: Sendable {
            case pixels(Picture)
            case drawn(DrawnImage)
            case vector(VectorImage)
            case symbol(PlacedSymbol)
            case missing(any Error)
        }

        let content: Content
        /// In points.
        public internal(set) var size: CGSize
        /// The distance from the top to the line that the image stands on in text.
        public internal(set) var baseline: CGFloat
        /// What the image's alpha is painted with. Nil draws the image's own colours.
        public var shading: Shading?
        var options: Image.Options = Image.Options()
        /// Whether the font gives its size, and symbol effects move it.
        package internal(set) var isSymbol: Bool = false

        init(_ content: Content, size: CGSize) {
            self.content = content
            self.size = size
            baseline = size.height
        }

        package var isResizable: Bool { options.resizing != nil }

        /// Why the image could not be loaded. Drawing it makes the render throw this.
        package var failure: (any Error)? { if case .missing(let error) = content { error } else { nil } }

        var picture: Picture? { if case .pixels(let picture) = content { picture } else { nil } }

        /// The pixels, made now for an image that has none of its own.
        func rasterized(scale: CGFloat, in environment: EnvironmentValues) throws -> (
            picture: Picture, warnings: [RenderWarning]
        ) {
            switch content {
            case .pixels(let picture): return (picture, [])
            case .missing(let error): throw error
            case .drawn, .vector, .symbol:
                let pixels: CGSize = CGSize(
                    width: min(max(ceil(size.width * scale), 1), 4096),
                    height: min(max(ceil(size.height * scale), 1), 4096))
                let surface: BitmapSurface = try BitmapSurface(PageSetup(size: pixels, isTransparent: true))
                let warnings: [RenderWarning] = try surface.render { (context: inout GraphicsContext) in
                    context.environment = environment
                    context.environment.displayScale = 1
                    drawContent(in: context, rect: CGRect(origin: .zero, size: pixels))
                }
                return (Picture(surface.bitmap()), warnings)
            }
        }

        /// Draws what is not pixels, in its own colours.
        func drawContent(in context: GraphicsContext, rect: CGRect) {
            switch content {
            case .drawn(let image): image.draw(in: context, rect: rect)
            case .vector(let image): image.draw(in: context, rect: rect)
            case .symbol(let symbol): symbol.draw(in: context, rect: rect, shading: nil)
            case .pixels, .missing: break
            }
        }
    }
}

extension Image {
    /// The image as it is in an environment. One that cannot be loaded has no size, and keeps the reason.
    package func resolved(in environment: EnvironmentValues) -> GraphicsContext.ResolvedImage {
        do {
            var image: GraphicsContext.ResolvedImage = try load(in: environment)
            let isTemplate: Bool =
                if case .symbol = image.content { true } else { image.options.renderingMode == .template }
            image.shading = isTemplate ? .foreground : nil
            return image
        } catch {
            return GraphicsContext.ResolvedImage(.missing(error), size: .zero)
        }
    }

    /// `outer` are the options of any image that names this one.
    func load(in environment: EnvironmentValues, within outer: Options = Options()) throws
        -> GraphicsContext.ResolvedImage
    {
        func scaled(_ decoded: DecodedImage, by scale: Double) throws -> GraphicsContext.ResolvedImage {
            var image: GraphicsContext.ResolvedImage =
                switch decoded {
                case .pixels(let picture):
                    .init(.pixels(picture), size: CGSize(width: picture.width, height: picture.height))
                case .vector(let vector): .init(.vector(vector), size: vector.size)
                }
            image.size = CGSize(width: image.size.width / scale, height: image.size.height / scale)
            image.baseline = image.size.height
            guard scale > 0, (image.size.width + image.size.height).isNormal else {
                throw RenderError("an image's scale must be above 0, not \(scale)")
            }
            return image
        }

        var image: GraphicsContext.ResolvedImage
        switch source {
        case .file(let path, let scale, let sharpest):
            image = try scaled(PictureCache.image(atPath: path, sharpest: sharpest), by: scale)
        case .data(let data, let scale): image = try scaled(PictureCache.image(of: data), by: scale)
        case .pixels(let picture, let scale): image = try scaled(.pixels(picture), by: scale)
        case .named(let name, let bundle):
            let variant: Image = try AssetCatalog.requiredImage(named: name, bundle: bundle)
                .variant(for: environment.colorScheme, scale: environment.displayScale)
            image = try AssetRecursion.following(name) {
                try variant.load(in: environment, within: outer.over(options))
            }
        case .drawn(let drawn):
            guard drawn.size.width > 0, drawn.size.height > 0, (drawn.size.width + drawn.size.height).isFinite else {
                throw RenderError("an image's size must be above 0, not \(drawn.size.width)x\(drawn.size.height)")
            }
            image = GraphicsContext.ResolvedImage(.drawn(drawn), size: drawn.size)
        case .symbol(let name): image = try loadSymbol(named: name, in: environment, options: outer.over(options))
        case .symbolSet(let template):
            image = try Self.place(
                template.symbol(weight: environment.symbolWeight), in: environment, options: outer.over(options))
        }
        image.options = options.over(image.options)
        return image
    }
}
