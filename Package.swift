// swift-tools-version: 6.2

import CompilerPluginSupport
import PackageDescription

/// Unoptimised SIMD is hundreds of times slower, so the pixel loops are optimised in debug builds too.
let alwaysOptimised: [SwiftSetting] = [.unsafeFlags(["-O"], .when(configuration: .debug))]

/// The linker sends a program's calls of these to `CanvasClock/Diversions`, where each has its `__wrap_` function.
/// Outside a view timeline that just calls the original.
let wrappedSymbols: String = """
    $s10Foundation11NSConditionCACycfC
    $s10Foundation14OperationQueueC4mainACvgZ
    $s10Foundation15NSConditionLockC9conditionACSi_tcfC
    $s10Foundation15NSConditionLockCACycfC
    $s10Foundation15NSRecursiveLockCACycfC
    $s10Foundation5TimerC09scheduledB016withTimeInterval7repeats5blockACSd_SbyACYbctFZ
    $s10Foundation6NSDateC20timeIntervalSinceNowACSd_tcfC
    $s10Foundation6NSDateCACycfC
    $s10Foundation6NSLockCACycfC
    $s10Foundation6ThreadC5sleep5untily0A10Essentials4DateV_tFZ
    $s10Foundation7RunLoopC3run4mode6beforeSbAC4ModeV_0A10Essentials4DateVtF
    $s10Foundation7RunLoopC3run5untily0A10Essentials4DateV_tF
    $s20FoundationEssentials11ProcessInfoC12systemUptimeSdvg
    $s20FoundationEssentials8CalendarV13isDateInTodayySbAA0E0VF
    $s20FoundationEssentials8CalendarV16isDateInTomorrowySbAA0E0VF
    $s20FoundationEssentials8CalendarV17isDateInYesterdayySbAA0E0VF
    $s8Dispatch0A11SourceTimerPAAE8schedule12wallDeadline9repeating6leewayyAA0A8WallTimeV_AA0aJ8IntervalOAKtF
    $s8Dispatch0A11SourceTimerPAAE8schedule12wallDeadline9repeating6leewayyAA0A8WallTimeV_SdAA0aJ8IntervalOtF
    $s8Dispatch0A11SourceTimerPAAE8schedule8deadline9repeating6leewayyAA0A4TimeV_AA0aH8IntervalOAKtF
    $s8Dispatch0A11SourceTimerPAAE8schedule8deadline9repeating6leewayyAA0A4TimeV_SdAA0aH8IntervalOtF
    $s8Dispatch0A4TimeV3nowACyFZ
    $s8Dispatch0A5GroupC4wait11wallTimeoutAA0aE6ResultOAA0A8WallTimeV_tF
    $s8Dispatch0A5GroupC4wait7timeoutAA0A13TimeoutResultOAA0A4TimeV_tF
    $s8Dispatch0A5GroupC4waityyF
    $s8Dispatch0A5GroupC6notify3qos5flags5queue7executeyAA0A3QoSV_AA0A13WorkItemFlagsVAA0A5QueueCyyXBtF
    $s8Dispatch0A5GroupC6notify5queue4workyAA0A5QueueC_AA0A8WorkItemCtF
    $s8Dispatch0A5QueueC10asyncAfter12wallDeadline3qos5flags7executeyAA0A8WallTimeV_AA0A3QoSVAA0A13WorkItemFlagsVyyYbXBtF
    $s8Dispatch0A5QueueC10asyncAfter12wallDeadline7executeyAA0A8WallTimeV_AA0A8WorkItemCtF
    $s8Dispatch0A5QueueC10asyncAfter8deadline3qos5flags7executeyAA0A4TimeV_AA0A3QoSVAA0A13WorkItemFlagsVyyYbXBtF
    $s8Dispatch0A5QueueC10asyncAfter8deadline7executeyAA0A4TimeV_AA0A8WorkItemCtF
    $s8Dispatch0A5QueueC5async5group3qos5flags7executeyAA0A5GroupCSg_AA0A3QoSVAA0A13WorkItemFlagsVyyYbXBtF
    $s8Dispatch0A5QueueC5async5group7executeyAA0A5GroupC_AA0A8WorkItemCtF
    $s8Dispatch0A5QueueC5async7executeyAA0A8WorkItemC_tF
    $s8Dispatch0A6SourceC09makeTimerB05flags5queueAA0abD0_pAC0D5FlagsV_AA0A5QueueCSgtFZ
    $s8Dispatch0A8WallTimeV3nowACyFZ
    $s8Dispatch0A9SemaphoreC4wait11wallTimeoutAA0aE6ResultOAA0A8WallTimeV_tF
    $s8Dispatch0A9SemaphoreC4wait7timeoutAA0A13TimeoutResultOAA0A4TimeV_tF
    $s8Dispatch0A9SemaphoreC4waityyF
    $sScTss5NeverORszABRs_rlE5sleep11nanosecondsys6UInt64V_tYaKFZ
    $sScTss5NeverORszABRs_rlE5sleep11nanosecondsys6UInt64V_tYaKFZTu
    $sScTss5NeverORszABRs_rlE5sleepyys6UInt64VYaFZ
    $sScTss5NeverORszABRs_rlE5sleepyys6UInt64VYaFZTu
    $ss15ContinuousClockV3nowAB7InstantVvg
    $ss15ContinuousClockV3nowAB7InstantVvgZ
    $ss15ContinuousClockV7InstantV3nowADvgZ
    $ss15SuspendingClockV3nowAB7InstantVvg
    $ss15SuspendingClockV3nowAB7InstantVvgZ
    $ss15SuspendingClockV7InstantV3nowADvgZ
    $ss5ClockP3now7InstantQzvgTj
    swift_task_create
    """

/// These are replaced in Foundation's own libraries too.
let replacedSymbols: String = """
    $s20FoundationEssentials4DateVACycfC=canvas_date_now
    $s20FoundationEssentials4DateV3nowACvgZ=canvas_date_now
    $s20FoundationEssentials4DateV20timeIntervalSinceNowACSd_tcfC=canvas_date_from_now
    $s20FoundationEssentials4DateV026timeIntervalSinceReferenceC0SdvgZ=canvas_date_seconds
    $s20FoundationEssentials4DateV20timeIntervalSinceNowSdvg=canvas_date_since_now
    """

let diversions: LinkerSetting = .unsafeFlags(
    wrappedSymbols.split(separator: "\n").flatMap { ["-Xlinker", "--wrap=\($0)"] }
        + replacedSymbols.split(separator: "\n").flatMap { ["-Xlinker", "--defsym=\($0)"] })

/// The pixel loops name the compiler's vector operations, and need inlining across files in debug builds too.
let vectorised: [SwiftSetting] =
    alwaysOptimised + [
        .enableExperimentalFeature("BuiltinModule"),
        .unsafeFlags(
            ["-disable-batch-mode", "-whole-module-optimization", "-num-threads", "2"], .when(configuration: .debug)),
    ]

#if arch(x86_64)
    let wideVectors: [SwiftSetting] = [.define("AVX2"), .unsafeFlags(["-Xcc", "-march=x86-64-v3"])]
#else
    let wideVectors: [SwiftSetting] = []
#endif

func demo(_ name: String, using library: Target.Dependency = "CairoCanvas") -> Target {
    .executableTarget(name: name, dependencies: [library], path: "Demos/\(name)")
}

func tests(of module: String, using others: [Target.Dependency] = []) -> Target {
    .testTarget(name: "\(module)Tests", dependencies: [.target(name: module)] + others)
}

func benchmark(_ area: String, using modules: [Target.Dependency]) -> Target {
    .executableTarget(
        name: "\(area)Benchmark", dependencies: ["BenchmarkSupport"] + modules, path: "Tests/Benchmarks/\(area)")
}

/// The module maps name no library. Those from pkg-config are linked after Swift's, which spares the loader most of
/// its search for symbols in them.
let systemLibraries: [Target] = [
    .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(name: "CPango", pkgConfig: "pangocairo pangoft2", providers: [.apt(["libpango1.0-dev"])]),
    .systemLibrary(name: "CProcessor"),
    .systemLibrary(name: "CMD4C", pkgConfig: "md4c", providers: [.apt(["libmd4c-dev"])]),
    .systemLibrary(name: "CISAL", pkgConfig: "libisal", providers: [.apt(["libisal-dev"])]),
    .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
    .systemLibrary(
        name: "CTurboJPEG", pkgConfig: "libturbojpeg libjpeg", providers: [.apt(["libturbojpeg0-dev", "libjpeg-dev"])]),
    .systemLibrary(name: "CSPNG", pkgConfig: "spng", providers: [.apt(["libspng-dev"])]),
    .systemLibrary(name: "CWebP", providers: [.apt(["libwebp-dev"])]),
    .systemLibrary(name: "CGIF", providers: [.apt(["libgif-dev"])]),
    .systemLibrary(name: "CLittleCMS", pkgConfig: "lcms2", providers: [.apt(["liblcms2-dev"])]),
]

let modules: [Target] = [
    .target(name: "CanvasSupport", swiftSettings: alwaysOptimised),
    .target(name: "CanvasGeometry", dependencies: ["CanvasSupport"], swiftSettings: alwaysOptimised),
    .target(name: "CanvasAnimation", dependencies: ["CanvasGeometry"]),
    .target(
        name: "CanvasCodecs",
        dependencies: [
            "CanvasGeometry", "CanvasRaster", "CISAL", "CZlib", "CSPNG", "CTurboJPEG", "CWebP", "CGIF", "CLittleCMS",
            "CCairo",
        ], swiftSettings: alwaysOptimised),
    .target(name: "CanvasPixels", dependencies: ["CanvasGeometry"], swiftSettings: alwaysOptimised),
    .target(name: "CanvasRasterAVX2", dependencies: ["CanvasPixels"], swiftSettings: vectorised + wideVectors),
    .target(
        name: "CanvasRaster", dependencies: ["CanvasPixels", "CanvasRasterAVX2", "CProcessor"],
        swiftSettings: vectorised),
    .target(name: "CanvasFonts", dependencies: ["CanvasSupport", "CanvasGeometry", "CanvasRaster", "CPango"]),
    .target(
        name: "CanvasGraphics",
        dependencies: [
            "CanvasSupport", "CanvasGeometry", "CanvasRaster", "CanvasCodecs", "CanvasFonts", "CMD4C", "CCairo",
        ]),
    .target(name: "CanvasVideo", dependencies: ["CanvasRaster"], swiftSettings: alwaysOptimised),
    .macro(name: "CanvasMacros"),
    .plugin(name: "AssetNames", capability: .buildTool(), path: "Sources/AssetNames"),
    .target(name: "CanvasClock", dependencies: ["CanvasSupport"], linkerSettings: [diversions]),
    .target(name: "CanvasViews", dependencies: ["CanvasRaster", "CanvasGraphics", "CanvasAnimation", "CanvasClock"]),
    .target(
        name: "CanvasOutput", dependencies: ["CanvasGraphics", "CanvasVideo", "CanvasRaster", "CISAL", "CProcessor"]),
    .target(name: "CanvasStills", dependencies: ["CanvasClock", "CanvasViews", "CanvasOutput"]),
    .target(
        name: "CanvasTimeline",
        dependencies: [
            "CanvasGeometry", "CanvasRaster", "CanvasGraphics", "CanvasClock", "CanvasVideo", "CanvasStills",
        ]),
    .target(name: "CairoCanvas", dependencies: ["CanvasTimeline", "CanvasMacros"]),
    .target(name: "CairoCharts", dependencies: ["CairoCanvas"]),
]

/// Products with Apple's names, for files that are shared with its systems. A program has only those that it asks for.
let faces: KeyValuePairs<String, Target.Dependency> = [
    "SwiftUI": "CairoCanvas", "Charts": "CairoCharts", "Combine": "CairoCanvas", "CoreGraphics": "CairoCanvas",
    "UIKit": "CairoCanvas", "simd": "CanvasGeometry",
]

let faceTargets: [Target] = faces.map {
    .target(name: $0.key, dependencies: [$0.value], path: "Sources/Faces/\($0.key)")
}

let demos: [Target] = [
    demo("LuxoBounce"), demo("Particles"), demo("Gallery"), demo("ChartBatch", using: "CairoCharts"),
    .executableTarget(name: "Explainer", dependencies: ["CairoCharts"], path: "Demos/Explainer", exclude: ["logo.svg"]),
]

/// `make outside` builds the same samples as a package of their own.
func compatibilitySamples(_ name: String, mode: SwiftLanguageMode) -> Target {
    .executableTarget(
        name: "\(name)Samples", dependencies: ["CairoCanvas"], path: "Tests/Compatibility/Sources/\(name)",
        swiftSettings: [.swiftLanguageMode(mode)])
}

let checks: [Target] = [
    compatibilitySamples("Swift5", mode: .v5), compatibilitySamples("Swift6", mode: .v6),
    .target(
        name: "TestSupport", dependencies: ["CanvasGraphics", "CanvasRaster"], path: "Tests/TestSupport",
        swiftSettings: alwaysOptimised),
    .executableTarget(name: "SceneFixture", dependencies: ["CairoCanvas"], path: "Tests/SceneFixture"),
    .executableTarget(name: "ServerFixture", dependencies: ["CairoCanvas"], path: "Tests/ServerFixture"),
    .executableTarget(
        name: "PreviewFixture", dependencies: ["SwiftUI"], path: "Tests/PreviewFixture", exclude: ["Assets.xcassets"],
        swiftSettings: [.defaultIsolation(MainActor.self)], plugins: ["AssetNames"]),
    .testTarget(
        name: "MainActorTests", dependencies: ["CairoCanvas"], swiftSettings: [.defaultIsolation(MainActor.self)]),
    tests(of: "CanvasGeometry", using: ["CCairo"]),
    tests(of: "CanvasAnimation"),
    tests(of: "CanvasFonts"),
    tests(of: "CanvasGraphics", using: ["TestSupport"]),
    tests(of: "CanvasViews", using: ["TestSupport"]),
    tests(of: "CanvasOutput", using: ["TestSupport", "CanvasCodecs", "CZlib"]),
    tests(of: "CanvasTimeline", using: ["TestSupport", "SceneFixture", "ServerFixture", "PreviewFixture"]),
    tests(of: "CairoCanvas", using: ["TestSupport", "simd"]),
    tests(of: "CairoCharts", using: ["TestSupport"]),
    tests(of: "LuxoBounce"),
    .testTarget(
        name: "DemoTests", dependencies: ["Gallery", "ChartBatch", "LuxoBounce", "Particles", "TestSupport"],
        exclude: ["References"]),
]

let benchmarks: [Target] = [
    .target(name: "BenchmarkSupport", path: "Tests/Benchmarks/Support"),
    .executableTarget(name: "PlainCairoProcess", dependencies: ["CCairo"], path: "Tests/Benchmarks/PlainCairoProcess"),
    benchmark("Paths", using: ["CanvasGeometry"]),
    benchmark("Drawing", using: ["CairoCanvas", "CPango"]),
    benchmark("Frames", using: ["CairoCanvas"]),
    benchmark("Timeline", using: ["CairoCanvas"]),
    benchmark("Views", using: ["CairoCanvas"]),
    benchmark("Images", using: ["CairoCanvas"]),
    benchmark("Charts", using: ["CairoCharts"]),
]

let package: Package = Package(
    name: "CairoCanvas",
    products: [
        .library(name: "CairoCanvas", targets: ["CairoCanvas"]),
        .library(name: "CairoCharts", targets: ["CairoCharts"]),
        .plugin(name: "AssetNames", targets: ["AssetNames"]),
    ] + faces.map { .library(name: $0.key, targets: [$0.key]) },
    targets: systemLibraries + modules + faceTargets + demos + checks + benchmarks,
    swiftLanguageModes: [.v6]
)
