import CanvasGeometry

extension GraphicsContext {
    public struct ClipOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static var inverse: ClipOptions { ClipOptions(rawValue: 1) }
    }

    /// The bounds of what can still be drawn, in the current space.
    public var clipBoundingRect: CGRect {
        let transform: CGAffineTransform = pageTransform
        guard transform.isInvertible else { return .null }
        return state.visible.applying(transform.inverted()).rect
    }

    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
        let transform: CGAffineTransform = pageTransform
        guard let bounds: CGRect = path.controlBounds, transform.isFinite else {
            return warn(RenderLog.badNumber("a clip"))
        }
        let extent: Extent = transform.isInvertible ? Extent(bounds).applying(transform) : .empty
        addClip(.path(path, transform, style), extent: extent, options: options)
    }

    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        let layer: Layer = try makeLayer(content)
        guard !opacity.isNaN else { return warn(RenderLog.badNumber("a clip")) }
        addClip(.layer(layer, opacity: min(max(opacity, 0), 1)), extent: layer.extent, options: options)
    }

    private mutating func addClip(_ shape: Clip.Shape, extent: Extent, options: ClipOptions) {
        let isInverse: Bool = options.contains(.inverse)
        if isInverse && extent.isEmpty { return }
        let clip: Clip = Clip(shape, shapeExtent: extent, isInverse: isInverse, inside: state.effects?.clip)
        state.effects = Effects(clip: clip, filters: state.effects?.filters ?? [])
        state.visible = state.visible.intersection(clip.extent)
    }
}
