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

    package static let builtInNames = embeddedFiles.keys.map { String($0.dropLast(".glsl".count)) }.sorted()

    /// Views ask for their shaders again in every frame, and a service in every job.
    private static let effects = RecentCache<Recipe, Effect>(capacity: 128)

    package static var lookups: (hits: Int, misses: Int) { effects.lookups }

    private let compiler: ShaderCompiler
    private let resources: Resources
    private let limit: PixelLimit
    private let warn: WarningHandler

    package init(
        compiler: ShaderCompiler = .shared, resources: Resources = Resources(), limit: PixelLimit = .standard,
        warn: @escaping WarningHandler = { _ in }
    ) {
        self.compiler = compiler
        self.resources = resources
        self.limit = limit
        self.warn = warn
    }

    package static func builtIn(named name: String) throws -> (name: String, text: [UInt8]) {
        guard let text = embeddedFiles[name.lowercased() + ".glsl"] else {
            throw CausticError(.usage, "unknown effect '\(name)'; \(builtInNames.hint(for: name))")
        }
        return (name.lowercased(), Array(text.utf8))
    }

    /// The arguments only give types to uniforms that the source does not declare.
    package func effect(for shader: Shader) throws -> Effect {
        let (name, text) = try source(of: shader.origin)
        let recipe = Recipe(
            name: name, text: text, dialect: shader.dialect, entry: shader.entry,
            argumentTypes: shader.arguments.flatMap { [$0.name, $0.value.impliedType ?? ""] })
        return try Self.effects.value(for: recipe) {
            let source = try ShaderSource(text, named: name)
            return try blaming(source.place(of: "main")) {
                let dialect = try shader.dialect ?? Dialect(recognizing: source)
                let conventions = try dialect.conventions(for: source, entry: shader.entry)
                var builder = EffectBuilder(source, conventions, arguments: shader.arguments, compiler: compiler)
                return try builder.build()
            }
        }
    }

    /// For a picture, as opposed to a view.
    package func configuredEffect(for shader: Shader) throws -> ConfiguredEffect {
        try configuredEffect(for: shader, edge: \.ofPicture) {
            try PictureDecoder(limit: limit, warn: warn).read(resources.file(named: $0)).bitmap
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
        case .builtIn(let name): return try Self.builtIn(named: name)
        case .file(let name):
            let file = try resources.file(named: name)
            return (file.nameAsInput, try file.read(limit: ShaderLimits.sourceSize))
        case .source(let text, let name): return (name, Array(text.utf8))
        }
    }
}
