import Caustic
import CausticShaders

extension ShaderCompiler {
    /// Leaves the user's cache alone, and is not misled by it.
    static let uncached = ShaderCompiler(cache: DiskCache(folder: nil))
}

/// Compiles a source, which messages call `shader`.
func compile(_ source: String, _ arguments: [String: any ShaderValue] = [:]) throws -> Effect {
    try EffectLoader(compiler: .uncached).effect(for: Shader(source: source, arguments: arguments))
}

extension Effect {
    /// The type of each parameter, by its name.
    var parameterKinds: [String: Parameter.Kind] {
        Dictionary(uniqueKeysWithValues: listedParameters.map { ($0.name, $0.kind) })
    }
}
