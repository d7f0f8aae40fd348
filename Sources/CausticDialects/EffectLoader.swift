import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// Finds a shader's source, compiles it in its dialect, and checks its arguments.
package struct EffectLoader: Sendable {
    package static let builtInNames = embeddedShaders.map(\.key)

    private let compiler: ShaderCompiler
    private let limit: PixelLimit
    private let warn: WarningHandler

    package init(
        compiler: ShaderCompiler = .shared, limit: PixelLimit = .standard, warn: @escaping WarningHandler = { _ in }
    ) {
        self.compiler = compiler
        self.limit = limit
        self.warn = warn
    }

    /// The arguments only give types to uniforms that the source does not declare.
    package func effect(for shader: Shader) throws -> Effect {
        let source = try source(of: shader.origin)
        return try blaming(source.place(of: "main")) {
            let dialect = try shader.dialect ?? Dialect(recognizing: source)
            var builder = EffectBuilder(
                source, try dialect.conventions(for: source), arguments: shader.arguments, compiler: compiler)
            return try builder.build()
        }
    }

    package func configuredEffect(for shader: Shader) throws -> ConfiguredEffect {
        let effect = try effect(for: shader)
        return try blaming(effect.name) {
            try ConfiguredEffect(
                effect, arguments: shader.arguments,
                sampling: Sampling(edge: shader.edge ?? effect.defaultEdge, filter: shader.filter),
                loadPicture: { try PictureDecoder(limit: limit, warn: warn).read(.file($0)).bitmap }, warn: warn)
        }
    }

    private func source(of origin: Shader.Origin) throws -> ShaderSource {
        switch origin {
        case .builtIn(let name):
            guard let (name, text) = embeddedShaders.first(where: { $0.key == name.lowercased() }) else {
                throw CausticError(.usage, "unknown effect '\(name)'; \(Self.builtInNames.hint(for: name))")
            }
            return try ShaderSource(Array(text.utf8), named: name)
        case .file(let path):
            return try ShaderSource(Location.file(path).read(limit: ShaderLimits.sourceSize), named: path)
        case .source(let text):
            return try ShaderSource(Array(text.utf8), named: "shader")
        }
    }
}
