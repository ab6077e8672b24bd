import CanvasGeometry

/// One clip, linked to those that were already in force.
final class Clip: Sendable {
    enum Shape: Sendable {
        /// The transform maps the path to the page.
        case path(Path, CGAffineTransform, FillStyle)
        case layer(Layer, opacity: Double)
    }

    let shape: Shape
    let shapeExtent: Extent
    let isInverse: Bool
    let outer: Clip?
    /// What this clip and the outer ones leave, on the page.
    let extent: Extent
    /// A part of the page that they all leave untouched, so that a drawing inside it needs no mask.
    let clearExtent: Extent
    /// Whether they are all upright rectangles, which makes the two extents the same.
    let isRectangle: Bool

    init(_ shape: Shape, shapeExtent: Extent, isInverse: Bool, inside outer: Clip?) {
        var isRectangle: Bool = false
        if !isInverse, case .path(let path, let transform, let style) = shape, case .rectangle = path.storage {
            isRectangle = transform.keepsAxes && style.isAntialiased
        }
        self.shape = shape
        self.shapeExtent = shapeExtent
        self.isInverse = isInverse
        self.outer = outer
        self.isRectangle = isRectangle && outer?.isRectangle ?? true
        extent = (outer?.extent ?? .everything).intersection(isInverse ? .everything : shapeExtent)
        clearExtent = isRectangle ? shapeExtent.intersection(outer?.clearExtent ?? .everything) : .empty
    }

    /// This clip and the outer ones, innermost first.
    var chain: [Clip] { Array(sequence(first: self, next: \.outer)) }

    /// The shape as a drawing whose alpha is the clip, before any inversion.
    var command: Command {
        switch shape {
        case .path(let path, let transform, let style):
            Command(
                content: .fill(path, .solid(Color.white.light), style),
                contentExtent: Extent(path.controlBounds ?? .null),
                transform: transform, opacity: 1, blendMode: .normal)
        case .layer(let layer, let opacity):
            Command(
                content: .layer(layer), contentExtent: layer.extent, transform: .identity, opacity: opacity,
                blendMode: .normal)
        }
    }
}
