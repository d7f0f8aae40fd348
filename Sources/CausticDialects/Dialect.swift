import CausticEffects
import CausticSupport

/// The conventions of the host for which a shader was written.
package enum Dialect: String, CaseIterable, Sendable {
    /// SpriteKit's names, with parameters and passes in a header.
    case caustic
    case isf
    /// That of gl-transitions.
    case transition
    /// A function in the manner of SwiftUI's `colorEffect`, `distortionEffect` or `layerEffect`.
    case swiftUI = "swiftui"
    case shadertoy
    /// That of glslViewer, the Book of Shaders and WebGL.
    case plain
    /// The same, with the premultiplied colour of PixiJS's filters.
    case pixi
    case spriteKit = "spritekit"

    private static let otherNames: [String: Dialect] = [
        "gl-transitions": .transition, "glslviewer": .plain, "webgl": .plain,
    ]

    /// By its own name, or its host's.
    package init(name: String) throws {
        self = try Self.otherNames[name.lowercased()] ?? Self(named: name, as: "dialect")
    }

    init(recognizing source: ShaderSource) {
        let header = source.header?.text.filter { !$0.isWhitespace && $0 != "\"" && $0 != "'" } ?? ""
        let isfKeys = ["ISFVSN", "INPUTS", "PASSES", "CATEGORIES", "CREDIT", "DESCRIPTION", "IMPORTED"]
        let hasMain = source.defines("main")
        // Ports in either direction keep both entry points, but only one to Shadertoy defines these itself.
        let readsTransitionInputs = ["getFromColor", "getToColor"].contains {
            source.identifiers.contains($0) && !source.defines($0)
        }
        self =
            if ["{CAUSTIC:", ",CAUSTIC:"].contains(where: header.uppercased().contains) {
                .caustic
            } else if header == "{}" || isfKeys.contains(where: { header.contains("\($0):") }),
                hasMain || !source.defines("mainImage")
            {
                .isf
            } else if !hasMain, source.defines("transition"), readsTransitionInputs || !source.defines("mainImage") {
                .transition
            } else if !hasMain, ViewEntry(in: source) != nil, !source.defines("mainImage") {
                .swiftUI
            } else if source.defines("mainImage") {
                .shadertoy
            } else if Conventions.isPlain(source) {
                Conventions.isPixiFilter(source) ? .pixi : .plain
            } else {
                .spriteKit
            }
    }

    /// One for most shaders. Shadertoy's passes each have a source of their own.
    func conventions(for source: ShaderSource, in file: ShaderFiles.File, files: ShaderFiles, entry: ViewEntry?) throws
        -> [Conventions]
    {
        switch self {
        case .caustic: [try .caustic(for: source)]
        case .isf: [try .isf(for: source, in: file, files: files)]
        case .transition: [try .transition(for: source)]
        case .swiftUI: [try .swiftUI(for: source, entry: entry)]
        case .shadertoy: try ShadertoyProject(image: file, files: files).conventions()
        case .plain: [try .plain(for: source)]
        case .pixi: [try .pixi(for: source)]
        case .spriteKit: [.spriteKit(for: source)]
        }
    }
}
