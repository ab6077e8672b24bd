/// Declares a value and its default, inside an extension of `EnvironmentValues` or `ContainerValues`.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "CanvasMacros", type: "EntryMacro")
