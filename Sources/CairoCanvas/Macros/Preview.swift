/// Type-checks a preview and otherwise leaves it out of the program. To see the view, give it to `ImageRenderer`.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
    #externalMacro(module: "CanvasMacros", type: "PreviewMacro")

/// Type-checks a preview that has traits, and otherwise leaves it out of the program.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait, _ additionalTraits: PreviewTrait...,
    @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "CanvasMacros", type: "PreviewMacro")

/// Marks state that is declared inside a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "CanvasMacros", type: "MarkerMacro")

/// A setting of Xcode's preview canvas.
public enum PreviewTrait: Sendable {
    case defaultLayout
    case sizeThatFitsLayout
    case fixedLayout(width: CGFloat, height: CGFloat)
    case portrait
    case portraitUpsideDown
    case landscapeLeft
    case landscapeRight
}
