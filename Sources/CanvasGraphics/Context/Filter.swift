import CanvasGeometry

extension GraphicsContext {
    public struct BlurOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Keeps the edges hard: nothing spreads, and no transparency comes in.
        public static var opaque: BlurOptions { BlurOptions(rawValue: 1) }
    }

    public struct ShadowOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static var shadowAbove: ShadowOptions { ShadowOptions(rawValue: 1) }
        public static var shadowOnly: ShadowOptions { ShadowOptions(rawValue: 2) }
        public static var invertsAlpha: ShadowOptions { ShadowOptions(rawValue: 4) }
    }

    /// An effect on each drawing. Lengths are in the context's space when the filter is added.
    public struct Filter: Sendable {
        enum Kind: Sendable {
            case matrix(ColorMatrix)
            case multiply(Color)
            case blur(radius: Double, BlurOptions)
            case shadow(Color, radius: Double, offset: CGPoint, BlendMode, ShadowOptions)
            case threshold(min: Double, max: Double, Color)
            case projection(ProjectionTransform)
        }

        let kind: Kind

        /// A Gaussian blur whose standard deviation is `radius`.
        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            Filter(kind: .blur(radius: radius.native, options))
        }

        public static func shadow(
            color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal, options: ShadowOptions = []
        ) -> Filter {
            Filter(kind: .shadow(color, radius: radius.native, offset: CGPoint(x: x, y: y), blendMode, options))
        }

        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            Filter(kind: .threshold(min: min, max: max, color))
        }

        public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
            Filter(kind: .projection(matrix))
        }

        public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { Filter(kind: .matrix(matrix)) }
        public static func colorMultiply(_ color: Color) -> Filter { Filter(kind: .multiply(color)) }
        public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }

        public static func brightness(_ amount: Double) -> Filter {
            colorMatrix(ColorMatrix(scale: 1, offset: Float(amount)))
        }

        public static func contrast(_ amount: Double) -> Filter {
            colorMatrix(ColorMatrix(scale: Float(amount), offset: Float(0.5 - 0.5 * amount)))
        }

        public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }

        public static func saturation(_ amount: Double) -> Filter {
            let grey: SIMD3<Float> = ColorMatrix.luminance * Float(1 - amount)
            return colorMatrix(ColorMatrix(scale: Float(amount), rows: [grey, grey, grey]))
        }

        public static func hueRotation(_ angle: Angle) -> Filter {
            let cosine: Float = Float(cos(angle.radians))
            let sine: Float = Float(sin(angle.radians))
            let grey: SIMD3<Float> = ColorMatrix.luminance * (1 - cosine)
            let turns: [SIMD3<Float>] = [
                [-0.2126, -0.7152, 0.9278], [0.143, 0.140, -0.283], [-0.7874, 0.7152, 0.0722],
            ]
            return colorMatrix(ColorMatrix(scale: cosine, rows: turns.map { grey + $0 * sine }))
        }

        public static var luminanceToAlpha: Filter {
            var matrix: ColorMatrix = ColorMatrix(scale: 0)
            let weights: SIMD3<Float> = ColorMatrix.luminance
            (matrix.a1, matrix.a2, matrix.a3, matrix.a4) = (weights.x, weights.y, weights.z, 0)
            return colorMatrix(matrix)
        }
    }
}
