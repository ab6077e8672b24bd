import CanvasGeometry

/// Draws into a frame or a layer, as SwiftUI's does.
///
/// A copy has its own transform, clips, opacity, blend mode and filters, and shares only the destination. Drawing
/// never throws: bad numbers become warnings, and anything missing makes the render throw when it ends.
public struct GraphicsContext {
    /// The state that seldom changes, behind one reference so that a copy of the context is cheap.
    final class Scope {
        struct Values {
            var environment: EnvironmentValues
            var symbols: (any SymbolSource)?
            var effects: Effects?
            /// The map from the space that `transform` starts in to the page, if they differ.
            var origin: CGAffineTransform?
            /// What can be seen, on the page.
            var visible: Extent
        }

        let destination: Destination
        @exclusivity(unchecked) var values: Values

        init(_ destination: Destination, _ values: Values) { (self.destination, self.values) = (destination, values) }
    }

    private(set) var scope: Scope
    public var transform: CGAffineTransform = .identity
    public var opacity: Double = 1
    public var blendMode: BlendMode = .normal

    init(to destination: Destination, _ values: Scope.Values) { scope = Scope(destination, values) }

    @inline(__always) var destination: Destination { scope.destination }

    var state: Scope.Values {
        _read { yield scope.values }
        _modify {
            if !isKnownUniquelyReferenced(&scope) { scope = Scope(destination, scope.values) }
            yield &scope.values
        }
    }

    public package(set) var environment: EnvironmentValues {
        get { state.environment }
        set { if !newValue.isIdentical(to: state.environment) { state.environment = newValue } }
    }

    package var symbols: (any SymbolSource)? {
        get { state.symbols }
        set { state.symbols = newValue }
    }

    /// The map from the current space to the page, in points.
    @inline(__always)
    package var pageTransform: CGAffineTransform {
        guard let origin: CGAffineTransform = scope.values.origin else { return transform }
        return transform.concatenating(origin)
    }

    /// Whether what is drawn is thrown away, as in a frame that is only stepped through.
    package var isDiscarding: Bool { destination.isDiscarding }

    /// Makes the current space the one that `transform` starts from.
    package mutating func rebase() {
        if transform.isIdentity { return }
        state.origin = pageTransform
        transform = .identity
    }

    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: CGFloat(angle.radians)) }
    public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

    /// Adds a line to the render's report.
    package func warn(_ message: String) { destination.log.warn(message) }

    /// Makes the render throw when it ends. The first failure wins.
    package func fail(_ error: any Error) { destination.log.fail(error) }
}
