import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// Finds a shader's source, compiles it in its dialect, and checks its arguments.
package struct EffectLoader: Sendable {
    /// All that decides what a shader compiles to.
    private struct Recipe: Hashable {
        let name: String
        let text: [UInt8]
        let dialect: Dialect?
        let entry: ViewEntry?
        let argumentTypes: [String]
    }

    package static let builtInNames = embeddedShaders.map(\.key)

    private let compiler: ShaderCompiler
    private let limit: PixelLimit
    private let warn: WarningHandler
    /// Views ask for their shaders again in every frame.
    private let effects = RecentCache<Recipe, Effect>(capacity: 128)

    package init(
        compiler: ShaderCompiler = .shared, limit: PixelLimit = .standard, warn: @escaping WarningHandler = { _ in }
    ) {
        self.compiler = compiler
        self.limit = limit
        self.warn = warn
    }

    /// The arguments only give types to uniforms that the source does not declare.
    package func effect(for shader: Shader) throws -> Effect {
        let (name, text) = try source(of: shader.origin)
        let recipe = Recipe(
            name: name, text: text, dialect: shader.dialect, entry: shader.entry,
            argumentTypes: shader.arguments.flatMap { [$0.name, $0.value.impliedType ?? ""] })
        return try effects.value(for: recipe) {
            let source = try ShaderSource(text, named: name)
            return try blaming(source.place(of: "main")) {
                let dialect = try shader.dialect ?? Dialect(recognizing: source)
                let conventions = try dialect.conventions(for: source, entry: shader.entry)
                var builder = EffectBuilder(source, conventions, arguments: shader.arguments, compiler: compiler)
                return try builder.build()
            }
        }
    }

    /// For a picture, with the paths of any other pictures taken as they stand.
    package func configuredEffect(for shader: Shader) throws -> ConfiguredEffect {
        try configuredEffect(for: shader, edge: \.ofPicture) {
            try PictureDecoder(limit: limit, warn: warn).read(.file($0)).bitmap
        }
    }

    package func configuredEffect(
        for shader: Shader, edge: (DefaultEdges) -> EdgeMode, loadPicture: (String) throws -> Bitmap
    ) throws -> ConfiguredEffect {
        let effect = try effect(for: shader)
        let sampling = Sampling(edge: shader.edge ?? edge(effect.defaultEdges), filter: shader.filter)
        return try blaming(effect.name) {
            try ConfiguredEffect(
                effect, arguments: shader.arguments, sampling: sampling, loadPicture: loadPicture, warn: warn)
        }
    }

    private func source(of origin: Shader.Origin) throws -> (name: String, text: [UInt8]) {
        switch origin {
        case .builtIn(let name):
            guard let (name, text) = embeddedShaders.first(where: { $0.key == name.lowercased() }) else {
                throw CausticError(.usage, "unknown effect '\(name)'; \(Self.builtInNames.hint(for: name))")
            }
            return (name, Array(text.utf8))
        case .file(let path): return (path, try Location.file(path).read(limit: ShaderLimits.sourceSize))
        case .source(let text, let name): return (name, Array(text.utf8))
        }
    }
}
