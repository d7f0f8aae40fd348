import CausticEffects
import FoundationEssentials

/// A fragment shader, with values for its parameters. It is read and compiled when it is first applied.
public struct Shader: Sendable {
    package enum Origin: Sendable {
        case builtIn(String)
        case file(String)
        /// The name is what errors call it.
        case source(String, name: String = "shader")
    }

    package var origin: Origin
    package var arguments: [(name: String, value: CausticEffects.Argument)]
    package var dialect: Dialect?
    package var entry: ViewEntry?

    /// What the shader sees outside a picture. Nil means what the shader's own host does.
    public var edge: EdgeMode?
    /// What the shader sees between the centres of pixels.
    public var filter = SampleFilter.linear

    /// Where it may `#include` from, beside its own folder.
    public var includeFolders: [URL] = []

    /// One of the built-in effects, which `caustic effects` lists.
    public init(named name: String, arguments: [String: any ShaderValue] = [:]) {
        self.init(.builtIn(name), arguments: arguments)
    }

    /// A file of any dialect, which is told from its contents. In a view, a relative path starts at the renderer's
    /// `resourceFolder`, and elsewhere at the current directory.
    public init(file path: String, arguments: [String: any ShaderValue] = [:]) {
        self.init(.file(path), arguments: arguments)
    }

    /// GLSL of any dialect, which is told from its contents.
    public init(source: String, arguments: [String: any ShaderValue] = [:]) {
        self.init(.source(source), arguments: arguments)
    }

    package init(_ origin: Origin, arguments: [String: any ShaderValue] = [:]) {
        self.origin = origin
        self.arguments = arguments.sorted { $0.key < $1.key }.map { ($0.key, $0.value.shaderArgument.value) }
    }
}
