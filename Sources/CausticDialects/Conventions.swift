import CausticEffects
import CausticSupport

/// What a dialect supplies to one source. `EffectBuilder` does the rest, the same way for every dialect.
struct Conventions {
    /// Declared for the shader where it uses the name and does not declare it.
    struct Uniform {
        let type: String
        let name: String
        let source: Effect.Source
    }

    struct Pass {
        /// Nil draws the result.
        var target: Effect.Target?
        /// A macro that tells the shader which pass it is, beside `PASSINDEX`.
        var macro: String?
    }

    /// What the shader's colours mean.
    enum Alpha {
        case premultiplied, straight
        /// Straight, and the result's is not looked at.
        case ignored

        /// What makes the result premultiplied.
        var finish: UtilityPass {
            switch self {
            case .premultiplied: .resample
            case .straight: .premultiply
            case .ignored: .makeOpaque
            }
        }
    }

    /// The name of the user's `main` where Caustic's own calls it.
    static let usersMain = TokenEditor.prefix + "main"

    var source: ShaderSource
    var defaultEdges: DefaultEdges
    var alpha = Alpha.premultiplied
    /// Other hosts set a uniform by its name, whatever numbers it has.
    var checksUniformTypes = true
    var description = ""
    var category: String?
    var uniforms: [Uniform] = []
    var parameters: [Parameter] = []
    var samplers: [String: SamplerPreferences] = [:]
    /// The suggested ranges of uniforms that the source declares.
    var ranges: [String: [Double]] = [:]
    /// GLSL that goes between the uniforms and the user's text.
    var prologue = ""
    /// The user's function, and the statements that call it and set the output. Nil where the user's `main` is the
    /// entry.
    var entry: (function: String, call: String)?
    /// Variables that the prologue defines, so that a `varying` of the same name is dropped.
    var varyings: Set<String> = []
    var passes = [Pass()]
    /// False where later passes, from other sources, draw the result.
    var drawsResult = true

    /// For the hosts that have straight alpha and clamp at the edges, as most do.
    static func foreign(_ source: ShaderSource) -> Conventions {
        var conventions = Conventions(
            source: source, defaultEdges: DefaultEdges(ofPicture: .clamp, ofView: .clamp), alpha: .straight)
        conventions.checksUniformTypes = false
        conventions.supply("vec2", "caustic_passSize", from: .passSize)
        conventions.prologue = "vec2 caustic_uv = gl_FragCoord.xy / caustic_passSize;\n"
        return conventions
    }

    /// A name that GLSL has since reserved has been moved aside.
    func uniform(named name: String) -> Uniform? {
        let own = String(name.trimmingPrefix(TokenEditor.prefix))
        return uniforms.first { $0.name == name }
            ?? uniforms.first { $0.name == own && TokenEditor.isReserved(own) }
    }

    mutating func supply(_ type: String, _ names: String..., from source: Effect.Source) {
        uniforms += names.map { Uniform(type: type, name: $0, source: source) }
    }

    /// A host's input that is of no interest until someone sets it, such as the mouse.
    mutating func supplyNeutral(_ name: String, kind: Parameter.Kind) {
        var parameter = Parameter(name: name, uniformName: name, kind: kind)
        (parameter.defaultValue, parameter.isListed) = (Array(repeating: 0, count: kind.components), false)
        parameters.append(parameter)
        supply(kind.rawValue, name, from: .parameter(name))
    }

    /// A picture that the user may give under the name.
    mutating func offerPicture(_ name: String, otherwise fallback: Parameter.Fallback?) -> Effect.Source {
        var parameter = Parameter(name: name, uniformName: name, kind: .image)
        (parameter.fallback, parameter.isListed) = (fallback, fallback == nil)
        if !parameters.contains(where: { $0.name == name }) { parameters.append(parameter) }
        return .parameter(name)
    }

    /// What a WebGL host defines, unless the shader asks for desktop GLSL. Nobody else may define `GL_` names.
    mutating func supplyWebGLMacros() {
        let version = source.directives.map(\.words).first { $0.first == "version" }
        guard version.map({ $0.contains("es") || $0.contains("100") }) ?? true else { return }
        for macro in [
            "GL_ES", "GL_FRAGMENT_PRECISION_HIGH", "GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod",
        ] where source.identifiers.contains(macro) {
            source = source.edited { $0.moveAside(macro) }
            prologue += "#define \(TokenEditor.prefix + macro) 1\n"
        }
    }

    /// Has Caustic's own `main` call the user's.
    mutating func wrapMain() throws {
        guard source.defines("main") else { throw CausticError(.failure, "the shader has no main()") }
        source = source.edited { editor in
            editor.moveAside("main")
            editor.useSuppliedOutput()
        }
        entry = (Self.usersMain, Self.usersMain + "();")
    }

    static func check(passes count: Int) throws {
        guard count <= Effect.maximumPasses else {
            throw CausticError(.limit, "\(count) passes are past the limit of \(Effect.maximumPasses)")
        }
    }
}

extension Parameter {
    static var progress: Parameter {
        var progress = Parameter(name: "progress", uniformName: "progress", kind: .float)
        (progress.defaultValue, progress.suggestedMinimum, progress.suggestedMaximum) = ([0.5], [0], [1])
        progress.description = "0 shows the input, and 1 the other picture."
        return progress
    }
}
