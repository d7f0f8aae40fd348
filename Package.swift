// swift-tools-version: 6.3
import PackageDescription

/// For modules that loop over pixels: unoptimised SIMD is over 100 times slower, and users run debug builds.
let alwaysOptimised: [SwiftSetting] = [
    .unsafeFlags(
        ["-O", "-whole-module-optimization", "-num-threads", "2", "-disable-batch-mode", "-suppress-remarks"],
        .when(configuration: .debug))
]

/// Kernels never overflow, so they pay for no checks. Their closures look large until they are vectorised, and
/// would not be inlined at the usual threshold.
let kernelSettings =
    alwaysOptimised + [
        .unsafeFlags(["-Ounchecked", "-Xllvm", "-inline-threshold=10000", "-Xcc", "-fomit-frame-pointer"])
    ]

/// For the kernels of one level of x86-64. Elsewhere all levels are built alike.
func kernels(_ name: String, for processor: String?) -> Target {
    var settings = kernelSettings
    #if arch(x86_64)
        if let processor { settings.append(.unsafeFlags(["-target-cpu", processor, "-Xcc", "-march=\(processor)"])) }
    #endif
    return .target(name: name, dependencies: ["CausticKernelABI", "CLanes"], swiftSettings: settings)
}

func system(_ name: String, pkgConfig: String? = nil) -> Target {
    .systemLibrary(name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig)
}

let package = Package(
    name: "Caustic",
    products: [
        .library(name: "Caustic", targets: ["Caustic"]),
        .library(name: "CausticTesting", targets: ["CausticTesting"]),
        .library(name: "Charts", targets: ["Charts"]),
        .executable(name: "caustic", targets: ["CausticCLI"]),
    ],
    targets: [
        .executableTarget(
            name: "CausticCLI",
            dependencies: [
                "Caustic", "CausticCPU", "CausticJob", "CausticScene", "CausticService", "CausticVulkan", "CLinux",
            ]),
        .target(
            name: "CausticService",
            dependencies: [
                "Caustic", "CausticCPU", "CausticJob", "CausticScene", "CausticSupport", "CCurl", "CGLib", "CLinux",
                "CMicrohttpd",
                "CNATS", "CSQLite", "CZlib",
            ],
            exclude: ["Embedded"], plugins: ["EmbedFiles"]),
        .target(name: "CausticJob", dependencies: ["Caustic", "CausticPainting", "CausticScene"]),
        .target(
            name: "CausticScene",
            dependencies: [
                "CausticControls", "CausticDialects", "CausticDrawing", "CausticEffects", "CausticImage",
                "CausticLanguage", "CausticSupport", "CausticViews", "CCSV", "Charts",
            ], exclude: ["Embedded"], plugins: ["EmbedFiles"]),
        .target(name: "CausticLanguage", dependencies: ["CausticSupport"]),
        .target(name: "CausticTesting", dependencies: ["Caustic"], swiftSettings: alwaysOptimised),
        .target(
            name: "Caustic",
            dependencies: [
                "CausticCodecs", "CausticControls", "CausticDialects", "CausticDrawing", "CausticEffects",
                "CausticImage", "CausticPainting", "CausticRendering", "CausticSupport", "CausticVideo", "CausticViews",
            ]),
        .target(name: "Charts", dependencies: ["CausticDrawing", "CausticSupport", "CausticViews"]),
        .target(
            name: "CausticControls", dependencies: ["CausticDrawing", "CausticSupport", "CausticViews", "CQRencode"],
            // Across modules, the optimiser of Swift 6.3 confuses the opaque types of modifiers that call each other.
            swiftSettings: [.unsafeFlags(["-disable-cmo"])]),
        .target(
            name: "CausticViews",
            dependencies: [
                "CausticCodecs", "CausticDialects", "CausticDrawing", "CausticEffects", "CausticImage",
                "CausticResources", "CausticSupport", "CausticText", "CausticVideo",
            ]),
        .target(name: "CausticResources", dependencies: ["CausticCodecs", "CausticSupport", "CausticText"]),
        .target(
            name: "CausticText",
            dependencies: ["CausticCodecs", "CausticDrawing", "CausticImage", "CausticSupport", "CICU", "CPango"],
            exclude: ["Embedded"], plugins: ["EmbedFiles"]),
        .target(
            name: "CausticPainting",
            dependencies: [
                "CausticDialects", "CausticDrawing", "CausticEffects", "CausticImage", "CausticSupport", "CCairo",
            ],
            swiftSettings: alwaysOptimised),
        .target(
            name: "CausticDrawing", dependencies: ["CausticImage", "CausticSupport"], swiftSettings: alwaysOptimised),
        .target(
            name: "CausticRendering",
            dependencies: [
                "CausticCPU", "CausticCodecs", "CausticDialects", "CausticEffects", "CausticImage", "CausticSupport",
                "CausticVideo", "CausticVulkan",
            ]),
        .target(
            name: "CausticCPU",
            dependencies: [
                "CausticEffects", "CausticImage", "CausticKernelABI", "CausticKernels", "CausticShaders",
                "CausticSupport", "CausticX86V3Kernels", "CausticX86V4Kernels", "CGLib", "CLLVM", "CProcessor",
                "CSPIRV",
            ],
            swiftSettings: alwaysOptimised),
        // One source, built three times.
        kernels("CausticKernels", for: nil),
        kernels("CausticX86V3Kernels", for: "haswell"),
        kernels("CausticX86V4Kernels", for: "skylake-avx512"),
        .target(name: "CausticKernelABI", swiftSettings: alwaysOptimised),
        .target(
            name: "CausticVulkan",
            dependencies: ["CausticEffects", "CausticImage", "CausticShaders", "CausticSupport", "CSPIRV", "CVulkan"]),
        .target(
            name: "CausticDialects",
            dependencies: [
                "CausticCodecs", "CausticEffects", "CausticImage", "CausticShaders", "CausticSupport", "CausticVideo",
            ], exclude: ["Embedded"], plugins: ["EmbedFiles"]),
        .target(
            name: "CausticEffects", dependencies: ["CausticImage", "CausticShaders", "CausticSupport", "CausticVideo"]),
        .target(name: "CausticShaders", dependencies: ["CausticSupport", "CGlslang", "CSPIRV"]),
        .target(name: "CausticVideo", dependencies: ["CausticCodecs", "CausticImage", "CausticSupport"]),
        .target(
            name: "CausticCodecs",
            dependencies: [
                "CausticImage", "CausticSupport", "CAVIF", "CCairo", "CCodecGuards", "CDav1d", "CDe265", "CExif",
                "CGIF", "CGLib", "CISAL", "CJXL", "CLCMS", "CLinux", "CPixel", "CProcessor", "CRsvg", "CTIFF", "CWebP",
                "CZlib",
            ],
            swiftSettings: alwaysOptimised),
        .target(
            name: "CausticImage", dependencies: ["CausticSupport", "CPixel", "CProcessor"],
            swiftSettings: alwaysOptimised),
        .target(name: "CausticSupport", dependencies: ["CLinux", "CZlib"]),

        .executableTarget(
            name: "frame-benchmark",
            dependencies: ["Caustic", "CausticCPU", "CausticShaders", "CausticVulkan", "CSPIRV"],
            path: "Benchmarks/Frames"
        ),
        .executableTarget(
            name: "view-benchmark", dependencies: ["Caustic", "CausticJob", "CausticScene", "Animations", "Charts"],
            path: "Benchmarks/Views"),
        .target(name: "Animations", dependencies: ["Caustic"], path: "Examples/Animations"),
        .executableTarget(name: "Gallery", dependencies: ["Animations", "Caustic"], path: "Examples/Views"),
        .target(
            name: "Templates", dependencies: ["Caustic", "Charts"], path: "Examples/Scenes",
            exclude: ["articles.jsonl", "bars.json", "budget.csv", "sales.csv", "visits.csv"]),
        .target(name: "OracleScenes", dependencies: ["Caustic", "Charts"], path: "Tests/OracleScenes"),
        .executableTarget(
            name: "fuzz",
            dependencies: ["Caustic", "CausticCPU", "CausticJob", "CausticScene", "CausticShaders", "CZlib"],
            path: "Tests/Fuzz", exclude: ["Seeds"]),
        .testTarget(
            name: "CausticTests",
            dependencies: [
                "Caustic", "CausticCLI", "CausticCPU", "CausticCodecs", "CausticDialects", "CausticEffects",
                "CausticImage", "CausticJob", "CausticLanguage", "CausticPainting", "CausticScene", "CausticService",
                "CausticShaders",
                "CausticSupport",
                "CausticTesting", "CausticText", "CausticViews", "CausticVulkan", "Animations", "CSPIRV", "CZlib",
                "Charts", "Gallery", "OracleScenes", "Templates",
            ]),

        .plugin(
            name: "EmbedFiles", capability: .buildTool(), path: "Sources/EmbedFiles", exclude: ["embed.sh"]),

        .target(
            name: "CCodecGuards", path: "Sources/System/CCodecGuards",
            linkerSettings: [.linkedLibrary("png16"), .linkedLibrary("jpeg")]),
        system("CAVIF"),
        system("CCairo", pkgConfig: "cairo"),
        system("CCSV"),
        system("CCurl"),
        system("CDav1d"),
        system("CDe265"),
        system("CExif"),
        system("CGIF"),
        system("CGLib", pkgConfig: "glib-2.0"),
        system("CGlslang", pkgConfig: "spirv"),
        system("CICU"),
        system("CISAL"),
        system("CJXL"),
        system("CLanes"),
        system("CLCMS"),
        system("CLLVM"),
        system("CLinux"),
        system("CMicrohttpd"),
        system("CNATS"),
        system("CPango", pkgConfig: "pangoft2"),
        system("CPixel"),
        system("CProcessor"),
        system("CQRencode"),
        system("CRsvg", pkgConfig: "gobject-2.0"),
        system("CSPIRV"),
        system("CSQLite"),
        system("CTIFF"),
        system("CVulkan"),
        system("CWebP"),
        system("CZlib"),
    ]
)

// By default Swift finds each generic type by its mangled name when it is first used, and searches every conformance
// in the program to do so. That is a tenth of a small job's time.
for target in package.targets where (target.name.hasPrefix("Caustic") || target.name == "Charts") && !target.isTest {
    let flags = ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"]
    target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(flags, .when(configuration: .release))]
}

// Views are many small objects, and checking each access to them takes a tenth of a layout's time. Debug builds still check.
for target in package.targets where ["CausticViews", "CausticText", "CausticPainting", "Charts"].contains(target.name) {
    target.swiftSettings?.append(.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)))
}
