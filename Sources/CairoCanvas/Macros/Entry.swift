/// Declares an environment value and its default, inside an extension of `EnvironmentValues`.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "CanvasMacros", type: "EntryMacro")
