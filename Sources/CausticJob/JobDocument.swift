import Caustic
import CausticScene

/// A job as JSON gives it. Reading one checks its form, and parses no picture, shader or scene.
package struct JobDocument: Sendable {
    package static let maximumSize = 16 << 20
    /// Foundation takes kilobytes to read each object.
    private static let maximumBrackets = 100_000
    package static let maximumEffects = 32
    private static let sceneKeys = ["data", "view", "scale", "seed", "appearance", "tap"]
    private static let keys =
        ["input", "scene", "template", "overlay", "effects", "output"] + sceneKeys + JobOption.all.map(\.name)
    /// These may also stand in `output`, beside the format.
    package static let outputOptions = JobOption.all.filter { $0.topic == .output }

    /// The name of a scene in the template folder.
    package let template: String?
    package let format: PictureFormat
    package var data = SceneData()
    private let input, scene, overlay, view: String?
    private let scale: Double?
    private let seed: Int?
    private let colorScheme: ColorScheme?
    private let taps: [Tap]

    /// All but its files and scenes.
    private var outline = Job()

    private var subject: Job.Subject { scene != nil || template != nil ? .scene : input != nil ? .input : .nothing }

    package init(_ json: [UInt8]) throws {
        let job = try DocumentObject(Self.parse(json), at: "", allowing: Self.keys)
        let output = try job.object("output", allowing: ["format"] + Self.outputOptions.map(\.name))
        format = try output?.text("format", PictureFormat.init(name:)) ?? .png
        input = try job.text("input")
        scene = try job.text("scene")
        template = try job.text("template")
        overlay = try job.text("overlay")
        view = try job.text("view")
        scale = try job.number("scale", within: ViewLimits.scales)
        seed = try job.integer("seed")
        colorScheme = try job.text("appearance", ColorScheme.init(name:))
        taps = try Self.taps(of: job)
        data = try job.value("data", expecting: "a JSON object") { try? SceneData($0, as: "data") } ?? data
        outline.effects = try Self.effects(of: job)
        for option in JobOption.all { try option.apply(from: job, to: &outline) }
        for option in Self.outputOptions {
            guard let output, output[option.name] != nil else { continue }
            guard job[option.name] == nil else { throw CausticError(.usage, "'\(option.name)' is given twice") }
            try option.apply(from: output, to: &outline)
        }
        try checkSources(in: job)
        try outline.validate(for: subject, format: format)
    }

    /// One effect alone, as a job has it in `effects`.
    package static func effect(_ json: [UInt8]) throws -> Shader { try Shader(parse(json), at: "effect") }

    /// The same for two documents that differ only in their spacing, their escapes and the order of their keys.
    package static func canonicalForm(of json: [UInt8]) throws -> [UInt8] { try Array(parse(json).canonicalText.utf8) }

    /// Throws what can be known to fail without opening a file.
    package func check(against limit: PixelLimit, and animationLimit: AnimationLimit) throws {
        try outline.checkLimits(for: subject, pixels: limit, animation: animationLimit)
    }

    /// `load` takes a scene's text and what errors call it.
    package func job(
        finding resources: Resources, template templateFile: Location?,
        load: ([UInt8], _ name: String) throws -> LoadedScene
    ) throws -> Job {
        func setup(_ text: [UInt8], named name: String) throws -> SceneSetup {
            var setup = SceneSetup(try load(text, name), resources: resources)
            setup.view = view
            setup.scale = scale ?? 1
            setup.seed = seed ?? 0
            setup.colorScheme = colorScheme ?? .light
            setup.taps = taps
            return setup
        }
        var job = outline
        job.resources = resources
        job.overlay = try overlay.map { try setup(Array($0.utf8), named: "overlay") }
        job.scene =
            try templateFile.map { try setup($0.read(limit: SceneLimits.sourceSize), named: $0.nameAsInput) }
            ?? scene.map { try setup(Array($0.utf8), named: "scene") }
        return job
    }

    package func transfer(finding resources: Resources, to output: Location) throws -> Transfer {
        var transfer = Transfer(input: try input.map(resources.file), output: output, format: format)
        transfer.data = data
        return transfer
    }

    private static func parse(_ json: [UInt8]) throws -> JSON {
        guard json.count(where: { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "[") }) <= maximumBrackets else {
            throw CausticError(.size, "the job is past the limit of \(maximumBrackets) objects and arrays")
        }
        do {
            return try JSON(parsing: String(textFile: json))
        } catch {
            throw CausticError(.usage, "the job is \(error)")
        }
    }

    private static func taps(of job: DocumentObject) throws -> [Tap] {
        let taps = try job.value("tap", expecting: "a string or an array of strings") { json -> [String]? in
            let all = json.elements ?? [json]
            let texts = all.compactMap { if case .string(let text) = $0 { text } else { nil } }
            return texts.count == all.count ? texts : nil
        }
        guard taps?.count ?? 0 <= Tap.limit else { throw Tap.tooMany }
        return try taps?.map(Tap.init(parsing:)) ?? []
    }

    private static func effects(of job: DocumentObject) throws -> [Shader] {
        let effects = try job.value("effects", expecting: "an array", \.elements) ?? []
        guard effects.count <= maximumEffects else {
            throw CausticError(.size, "\(effects.count) effects are past the limit of \(maximumEffects)")
        }
        return try effects.enumerated().map { try Shader($1, at: "effects[\($0)]") }
    }

    /// A document can name a subject twice, which a job cannot.
    private func checkSources(in job: DocumentObject) throws {
        func refuse(_ keys: [String], _ reason: String) throws {
            if let key = keys.first(where: { job[$0] != nil }) { throw CausticError(.usage, "'\(key)' \(reason)") }
        }
        if let source = ["scene", "template"].first(where: { job[$0] != nil }) {
            return try refuse(
                ["input", "template", "overlay"].filter { $0 != source }, "cannot go with '\(source)'")
        }
        if overlay == nil {
            try refuse(Self.sceneKeys, "is for a 'scene', a 'template' or an 'overlay'")
        }
    }
}

extension Shader {
    fileprivate init(_ json: JSON, at path: String) throws {
        let effect = try DocumentObject(
            json, at: path, allowing: ["name", "source", "file", "params", "edge", "filter", "dialect"])
        let origins = try [
            effect.text("name", Origin.builtIn), effect.text("source") { .source($0, name: path) },
            effect.text("file", Origin.file),
        ].compactMap(\.self)
        guard origins.count == 1 else {
            throw CausticError(.usage, "'\(path)' needs one of 'name', 'source' and 'file'")
        }
        self.init(origins[0])
        edge = try effect.choice("edge")
        filter = try effect.choice("filter") ?? filter
        dialect = try effect.text("dialect", Dialect.init(name:))
        guard let parameters = try effect.object("params", allowing: nil) else { return }
        arguments = try parameters.keys.compactMap { name in
            try parameters.value(
                name, expecting: "a number, an array of numbers or colours, a boolean or a string",
                CausticEffects.Argument.init
            ).map { (name, $0) }
        }
    }
}

extension CausticEffects.Argument {
    fileprivate init?(_ json: JSON) {
        switch json {
        case .bool(let flag): self = .flag(flag)
        case .string(let text): self = .text(text)
        default:
            let parts = (json.elements ?? [json]).flatMap { $0.elements ?? [$0] }
            let elements = parts.compactMap { part -> Self? in
                guard case .string(let text) = part else { return part.number.map { .numbers([$0]) } }
                return try? .color(RGBA(parsing: text))
            }
            guard !parts.isEmpty, elements.count == parts.count else { return nil }
            self.init(elements: elements)
        }
    }
}
