import CausticEffects
import CausticShaders
import CausticSupport

extension Conventions {
    private static let isfFunctions = """
        vec2 isf_FragNormCoord = caustic_uv;
        #define vv_FragNormCoord isf_FragNormCoord
        vec2 caustic_size(sampler2D image) { return vec2(textureSize(image, 0)); }
        #define IMG_SIZE caustic_size
        #define IMG_NORM_PIXEL texture
        vec4 IMG_PIXEL(sampler2D image, vec2 pixel) { return texture(image, pixel / caustic_size(image)); }
        vec4 IMG_PIXEL(sampler2D image, vec2 pixel, float bias) { return IMG_PIXEL(image, pixel); }
        #define IMG_THIS_NORM_PIXEL(image) texture(image, caustic_uv)
        #define IMG_THIS_PIXEL(image) texture(image, caustic_uv)

        """

    /// The Interactive Shader Format, versions 1 and 2. Keys that it does not define are passed over, as its hosts do.
    static func isf(for source: ShaderSource, in file: ShaderFiles.File, files: ShaderFiles) throws -> Conventions {
        var conventions = foreign(source)
        conventions.prologue += isfFunctions
        conventions.supply("vec2", "RENDERSIZE", from: .passSize)
        conventions.supply("float", "TIME", from: .time)
        conventions.supply("float", "TIMEDELTA", from: .sinceLastFrame)
        conventions.supply("int", "FRAMEINDEX", from: .frame)
        conventions.supply("vec4", "DATE", from: .date(firstMonth: 1))
        try conventions.wrapMain()
        let name = FileName(file.key)
        let neighbours = name.stem.isEmpty ? [] : ["vs", "vert", "VS"].map { "\(name.stem).\($0)" }
        if let vertex = try neighbours.compactMap({ try files.read($0, beside: file) }).first, vertex.key != file.key {
            try conventions.fold(vertexShader: files.source(of: [vertex], named: vertex.name))
        }
        guard let comment = source.header else { return conventions }
        try blaming(comment.place(1)) {
            let header = try HeaderObject(parsing: comment)
            conventions.description = (try? header.string("DESCRIPTION")) ?? ""
            try conventions.readInputs(header.objects("INPUTS"))
            for (name, entry) in try header.namedObjects("IMPORTED") {
                try conventions.readImport(entry, named: name, beside: file, files: files)
            }
            try conventions.readPasses(of: header)
        }
        return conventions
    }

    private mutating func readInputs(_ inputs: [HeaderObject]) throws {
        let typed = try inputs.map {
            (input: $0, name: try $0.identifier("NAME"), type: try $0.string("TYPE")?.lowercased() ?? "")
        }
        let images = typed.filter { $0.type == "image" }.map(\.name)
        let picture = ["inputImage", "startImage"].first(where: images.contains) ?? images.first
        for (input, name, type) in typed where !uniforms.contains(where: { $0.name == name }) {
            switch type {
            case "image":
                supplyImage(name, from: offerPicture(name, otherwise: name == picture ? .picture() : nil))
                parameters[parameters.count - 1].label = try? input.string("LABEL")
                if name == "endImage" { parameters[parameters.count - 1].alias = "to" }
            case "audio": supplyImage(name, from: offerPicture(name, otherwise: .stock(.gray)))
            case "audiofft": supplyImage(name, from: offerPicture(name, otherwise: .stock(.black)))
            case "cube": throw input.error("a cube map is not supported")
            default:
                var parameter = try Self.parameter(input, named: name, type: type)
                if name == "progress", parameter.kind == .float, images.contains("endImage") {
                    parameter.defaultValue = Parameter.progress.defaultValue
                }
                parameters.append(parameter)
                supply(parameter.kind == .color ? "vec4" : parameter.kind.rawValue, name, from: .parameter(name))
            }
        }
    }

    private static func parameter(_ input: HeaderObject, named name: String, type: String) throws -> Parameter {
        let kinds: KeyValuePairs<String, Parameter.Kind> = [
            "float": .float, "long": .int, "bool": .bool, "event": .bool, "point2d": .vec2, "color": .color,
            "int": .int,
        ]
        guard let kind = kinds.first(where: { $0.key == type })?.value else {
            throw input.error("unknown type '\(type)'; \((kinds.map(\.key) + ["image", "audio"]).hint(for: type))")
        }
        var parameter = Parameter(name: name, uniformName: name, kind: kind)
        (parameter.label, parameter.description) = (try? input.string("LABEL"), try? input.string("DESCRIPTION"))
        if kind != .bool, kind != .color {
            (parameter.suggestedMinimum, parameter.suggestedMaximum) = (
                try input.numbers("MIN"), try input.numbers("MAX")
            )
        }
        let values = kind == .int ? try input.numbers("VALUES") ?? [] : []
        parameter.choices = zip(
            values, input.strings("LABELS") + values.map(\.compactDescription).dropFirst(input.strings("LABELS").count)
        ).map { ($1, $0) }

        let middle = parameter.suggestedMinimum?.first.flatMap { least in
            parameter.suggestedMaximum?.first.map { (least + $0) / 2 }
        }
        let given = try input.numbers("DEFAULT") ?? [(kind == .float ? middle : values.first) ?? 0]
        let padding = Array(repeating: kind == .color && given.count == 3 ? 1.0 : 0, count: kind.components)
        parameter.defaultValue = (given + padding).prefix(kind.components).map { number in
            switch kind {
            case .bool: number > 0 ? 1 : 0
            case .int: number.rounded(.towardZero)
            case .color: min(max(number, 0), 1)
            default: number
            }
        }
        guard (try? parameter.numbers(for: .numbers(parameter.defaultValue ?? []))) != nil else {
            throw input.error("\"DEFAULT\" does not fit the type \(type)")
        }
        return parameter
    }

    private mutating func readImport(
        _ entry: HeaderObject, named name: String, beside file: ShaderFiles.File, files: ShaderFiles
    ) throws {
        guard try entry.string("TYPE")?.lowercased() != "cube" else { throw entry.error("a cube map is not supported") }
        let path = try entry.string("PATH") ?? ""
        supplyImage(
            name,
            from: offerPicture(
                name,
                otherwise: try files.key(of: path, beside: file).map { .file($0) } ?? .missingFile(path)))
    }

    private mutating func readPasses(of header: HeaderObject) throws {
        let (listed, persistent) = (try header.objects("PASSES"), try header.namedObjects("PERSISTENT_BUFFERS"))
        try Self.check(passes: listed.count)
        let variables = ["WIDTH", "HEIGHT"] + parameters.filter { $0.kind.components == 1 }.map(\.name)
        let named = try listed.map { pass in
            (name: try pass.string("TARGET")?.isEmpty == false ? pass.identifier("TARGET") : nil, pass: pass)
        }
        guard !named.isEmpty else { return }
        passes = try named.enumerated().map { position, entry in
            // A pass with no target draws the result, and the last to do so wins.
            guard let name = entry.name ?? (position < named.count - 1 ? "caustic_unseen" : nil) else { return Pass() }
            let descriptions =
                [entry.pass] + named.filter { $0.name == name }.map(\.pass)
                + persistent.filter { $0.name == name }.map(\.object)
            let isFloat = try descriptions.contains { try $0.flag("FLOAT") }
            let isPersistent =
                try persistent.contains { $0.name == name }
                || descriptions.contains { try $0.flag("PERSISTENT") || $0.flag("persistent") }
            var target = Effect.Target(name: name, format: isFloat ? .float32 : .unorm8, isPersistent: isPersistent)
            target.width = try descriptions.compactMap { try $0.expression("WIDTH", variables: variables) }.first
            target.height = try descriptions.compactMap { try $0.expression("HEIGHT", variables: variables) }.first
            return Pass(target: target)
        }
        for name in named.compactMap(\.name) + persistent.map(\.name)
        where !uniforms.contains(where: { $0.name == name }) { supplyImage(name, from: .target(name)) }
    }

    /// With the companions that some shaders read directly.
    private mutating func supplyImage(_ name: String, from texture: Effect.Source) {
        supply("sampler2D", name, from: texture)
        supply("vec2", "_\(name)_imgSize", from: .sizes([texture]))
        supply("bool", "_\(name)_flip", from: .constant([0]))
        if source.identifiers.contains("_\(name)_imgRect") {
            prologue += "vec4 _\(name)_imgRect = vec4(0, 0, _\(name)_imgSize);\n"
        }
    }
}
