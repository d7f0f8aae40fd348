import CausticCodecs
import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport
import CausticVideo

/// Finds a shader's source, compiles it in its dialect, and checks its arguments.
package struct EffectLoader: Sendable {
    /// All that decides what a shader compiles to.
    private struct Recipe: Hashable {
        let name: String
        let text: [UInt8]
        let roots: [String]
        let dialect: Dialect?
        let entry: ViewEntry?
        let argumentTypes: [String]
    }

    private struct Compiled {
        let effect: Effect
        let consulted: [String: FileVersion?]
    }

    /// A shader's own text, or the names in its folder.
    private struct Main {
        let name: String
        /// What the resources know it by, which is empty for text that is in no file.
        var key = ""
        var text: [UInt8] = []
        var folder: [String] = []
    }

    package static let builtInNames = embeddedFiles.keys.filter { !$0.contains("/") }.map {
        String($0.dropLast(".glsl".count))
    }.sorted()

    /// Views ask for their shaders again in every frame, and a service in every job.
    private static let effects = RecentCache<Recipe, Compiled>(capacity: 128)

    package static var lookups: (hits: Int, misses: Int) { effects.lookups }

    private let compiler: ShaderCompiler
    private let resources: Resources
    private let limit: PixelLimit
    package let warn: WarningHandler
    /// These two are for the clips that samplers read.
    private let frameRate: Double
    private let deadline: Deadline

    package init(
        compiler: ShaderCompiler = .shared, resources: Resources = Resources(), limit: PixelLimit = .standard,
        warn: @escaping WarningHandler = { _ in }, frameRate: Double = Moment.standardRate, deadline: Deadline = .never
    ) {
        self.compiler = compiler
        self.resources = resources
        self.limit = limit
        (self.warn, self.frameRate, self.deadline) = (warn, frameRate, deadline)
    }

    package static func builtIn(named name: String) throws -> (name: String, text: [UInt8]) {
        guard let text = embeddedFiles[name.lowercased() + ".glsl"] else {
            throw CausticError(.usage, "unknown effect '\(name)'; \(builtInNames.hint(for: name))")
        }
        return (name.lowercased(), Array(text.utf8))
    }

    /// The arguments only give types to uniforms that the source does not declare.
    package func effect(for shader: Shader) throws -> Effect {
        let main = try main(of: shader.origin)
        let roots =
            [FileName(main.key).folder]
            + shader.includeFolders.map(\.relativePath).map { $0.hasSuffix("/") ? $0 : $0 + "/" }
        let recipe = Recipe(
            name: main.name, text: main.text + main.folder.joined(separator: "/").utf8, roots: roots,
            dialect: shader.dialect, entry: shader.entry,
            argumentTypes: shader.arguments.flatMap { [$0.name, $0.value.impliedType ?? ""] })
        return try Self.effects.value(for: recipe) { compiled in
            compiled.consulted.allSatisfy { name, version in
                (try? resources.find(name)).map(FileVersion.init) == version
            }
        } orMake: {
            let isBuiltIn = if case .builtIn = shader.origin { true } else { false }
            let files = ShaderFiles(in: isBuiltIn ? nil : resources, roots: roots)
            let parts = try conventions(of: main, for: shader, files: files)
            return Compiled(
                effect: try Effect(named: main.name, from: parts, arguments: shader.arguments, compiler: compiler),
                consulted: files.consulted)
        }.effect
    }

    private func conventions(of main: Main, for shader: Shader, files: ShaderFiles) throws -> [Conventions] {
        let file = try ShaderFiles.file(main.text, key: main.key, named: main.name)
        let isExport = ShadertoyProject.isExport(file.text)
        if let dialect = shader.dialect, dialect != .shadertoy, isExport || !main.folder.isEmpty {
            throw CausticError(.usage, "a folder or an export is Shadertoy's, not '\(dialect.rawValue)'", at: main.name)
        }
        guard main.folder.isEmpty else {
            return try blaming(main.name) { try ShadertoyProject(folder: main.folder, files: files).conventions() }
        }
        guard !isExport else {
            return try blaming("\(main.name):1") { try ShadertoyProject(export: file, files: files).conventions() }
        }
        let source = try files.source(of: [file], named: main.name)
        return try blaming(source.place(of: "main")) {
            try (shader.dialect ?? Dialect(recognizing: source)).conventions(
                for: source, in: file, files: files, entry: shader.entry)
        }
    }

    /// For a picture, as opposed to a view.
    package func configuredEffect(for shader: Shader) throws -> ConfiguredEffect {
        try configuredEffect(for: shader, edge: \.ofPicture) {
            try PictureDecoder(limit: limit, deadline: deadline, warn: warn).openTexture(
                resources.file(named: $0), frameRate: frameRate, deadline: deadline)
        }
    }

    package func configuredEffect(
        for shader: Shader, edge: (DefaultEdges) -> EdgeMode, loadPicture: (String) throws -> Footage
    ) throws -> ConfiguredEffect {
        let effect = try effect(for: shader)
        let sampling = Sampling(edge: edge(effect.defaultEdges), filter: shader.filter)
        return try blaming(effect.name) {
            try ConfiguredEffect(
                effect, arguments: shader.arguments, sampling: sampling, edge: shader.edge, loadPicture: loadPicture,
                warn: warn)
        }
    }

    private func main(of origin: Shader.Origin) throws -> Main {
        switch origin {
        case .builtIn(let name):
            let (name, text) = try Self.builtIn(named: name)
            return Main(name: name, text: text)
        case .source(let text, let name): return Main(name: name, text: Array(text.utf8))
        case .file(let name):
            let folder = name.hasSuffix("/") ? name : name + "/"
            let inside = try resources.find(name) == nil ? resources.shelves.flatMap { try $0.names(in: folder) } : []
            guard inside.isEmpty else { return Main(name: name, key: folder, folder: inside) }
            let file = try resources.file(named: name)
            return Main(name: file.nameAsInput, key: name, text: try file.read(limit: ShaderLimits.sourceSize))
        }
    }
}
