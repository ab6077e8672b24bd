/// Makes every stored variable of a type animate, except those marked `@AnimatableIgnored`.
@attached(extension, conformances: Animatable)
@attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "CanvasMacros", type: "AnimatableMacro")

/// Keeps a variable of an `@Animatable` type from animating.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "CanvasMacros", type: "MarkerMacro")
