// swift-tools-version: 6.2

import PackageDescription

/// The same SwiftUI code in both language modes: Sources/Swift5 is a link to Sources/Swift6.
func samples(_ name: String, mode: SwiftLanguageMode) -> Target {
    .executableTarget(
        name: name, dependencies: [.product(name: "CairoCanvas", package: "CairoCanvas")],
        swiftSettings: [.swiftLanguageMode(mode)])
}

let package: Package = Package(
    name: "Compatibility",
    dependencies: [.package(name: "CairoCanvas", path: Context.environment["CAIRO_CANVAS_PATH"] ?? "../..")],
    targets: [samples("Swift5", mode: .v5), samples("Swift6", mode: .v6)]
)
