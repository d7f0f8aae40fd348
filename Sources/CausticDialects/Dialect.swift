import CausticEffects
import CausticSupport

/// The conventions of the host for which a shader was written.
package enum Dialect: String, CaseIterable, Sendable {
    /// SpriteKit's names, with parameters and passes in a header.
    case caustic
    case spriteKit = "spritekit"
    /// A function in the manner of SwiftUI's `colorEffect`, `distortionEffect` or `layerEffect`.
    case swiftUI = "swiftui"

    init(recognizing source: ShaderSource) throws {
        let header = source.header?.text ?? ""
        if header.uppercased().contains("\"CAUSTIC\"") || header.contains("CAUSTIC:") {
            self = .caustic
        } else if header.contains("\"ISFVSN\"") || header.contains("\"INPUTS\"") {
            throw CausticError(.failure, "ISF shaders are not supported; a header of Caustic's has \"CAUSTIC\": 1")
        } else if !source.identifiers.contains("main"), ViewEntry(in: source) != nil {
            self = .swiftUI
        } else if !source.identifiers.contains("main"),
            let entry = Self.foreignEntries.first(where: { source.identifiers.contains($0.key) })
        {
            throw CausticError(
                .failure, "\(entry.value) shaders are not supported; write a main() that sets gl_FragColor",
                at: source.place(of: entry.key))
        } else {
            self = .spriteKit
        }
    }

    func conventions(for source: ShaderSource, entry: ViewEntry?) throws -> Conventions {
        switch self {
        case .caustic: try .caustic(for: source)
        case .spriteKit: .spriteKit(for: source)
        case .swiftUI: try .swiftUI(for: source, entry: entry)
        }
    }

    private static let foreignEntries: KeyValuePairs = ["mainImage": "Shadertoy", "transition": "gl-transitions"]
}

/// What a dialect supplies to one shader. `EffectBuilder` does the rest, the same way for every dialect.
struct Conventions {
    /// Declared for the shader where it uses the name and does not declare it.
    struct Uniform {
        let type: String
        let name: String
        let source: Effect.Source
    }

    var description = ""
    var uniforms: [Uniform] = []
    var parameters: [Parameter] = []
    /// GLSL that goes between the uniforms and the user's text.
    var prologue = ""
    /// GLSL that follows the user's text.
    var epilogue = ""
    /// Variables that the prologue defines, so that a `varying` of the same name is dropped.
    var varyings: Set<String> = []
    /// One for each pass but the last.
    var targets: [Effect.Target] = []
    var defaultEdges: DefaultEdges
}
