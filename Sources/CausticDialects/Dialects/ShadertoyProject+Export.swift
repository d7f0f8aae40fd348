import CausticEffects
import CausticSupport

extension ShadertoyProject {
    static func isExport(_ text: String) -> Bool {
        text.first { !$0.isWhitespace }.map("{[".contains) == true && text.contains("\"renderpass\"")
    }

    /// The site's JSON export, or its API's answer. A sound pass draws nothing, so it is left out.
    init(export file: ShaderFiles.File, files: ShaderFiles) throws {
        let shader = try HeaderObject(
            parsing: ShaderSource.Header(text: file.text) { "\(file.name):\($0)" }, as: "the export"
        ).shader()
        description = (try? shader.object("info")?.string("name")) ?? ""
        let listed = try shader.objects("renderpass").map { (pass: $0, type: try $0.string("type") ?? "") }
        if let odd = listed.first(where: { !["image", "buffer", "common", "sound"].contains($0.type) }) {
            throw odd.pass.error(
                odd.type == "cubemap"
                    ? "a cube map is not supported" : "a pass of the type '\(odd.type)' is not supported")
        }
        guard listed.count(where: { $0.type == "image" }) == 1 else {
            throw CausticError(.failure, "the export needs one pass of the type 'image'")
        }

        func code(of pass: HeaderObject, otherwise name: String) throws -> ShaderFiles.File {
            let title = try pass.string("name").flatMap { $0.isEmpty ? nil : $0 } ?? name
            return try ShaderFiles.file(
                Array((pass.string("code") ?? "").utf8), key: "\(file.key)#\(title)", named: "\(file.name) (\(title))")
        }
        let common = try listed.filter { $0.type == "common" }.map { try code(of: $0.pass, otherwise: "Common") }
        let drawn = ["buffer", "image"].flatMap { type in listed.filter { $0.type == type } }
        let names = drawn.indices.map { $0 == drawn.count - 1 ? "image" : "buffer\($0)" }
        let buffers = try Dictionary(
            zip(drawn, names).flatMap { entry, name in
                try entry.pass.objects("outputs").map { ($0.scalarText("id"), name) }
            }
        ) { first, _ in first }
        passes = try zip(drawn, names).map { entry, name in
            var pass = Pass(
                name: name,
                source: try files.source(of: common + [code(of: entry.pass, otherwise: "Image")], named: file.name))
            for input in try entry.pass.objects("inputs") {
                guard let number = Int(input.scalarText("channel")),
                    pass.source.identifiers.contains("iChannel\(number)")
                else { continue }
                pass.channels[number] = try Self.channel(input, buffers: buffers) {
                    try files.key(of: $0, beside: file)
                }
            }
            // A channel with nothing in it is not one for the input to fill.
            for number in 0..<Self.channelCount where pass.channels[number] == nil && drawn.count > 1 {
                pass.channels[number] = Channel(input: .stock(.black))
            }
            return pass
        }
    }

    private static func channel(_ input: HeaderObject, buffers: [String: String], find: (String) throws -> String?)
        throws -> Channel
    {
        let (type, path) = (
            try input.string("type") ?? input.string("ctype") ?? "",
            try input.string("filepath") ?? input.string("src") ?? ""
        )
        let sampler = try input.object("sampler")
        let (filter, wrap) = (sampler?.scalarText("filter") ?? "", sampler?.scalarText("wrap") ?? "")
        let preferences = SamplerPreferences(
            edge: wrap == "repeat" ? .wrap : .clamp, filter: filter == "nearest" ? .nearest : .linear,
            hasMipmaps: filter == "mipmap")
        switch type {
        case "buffer": return Channel(input: .buffer(buffers[input.scalarText("id")] ?? ""), preferences: preferences)
        case "keyboard": return Channel(input: .stock(.black))
        case "music", "musicstream", "mic": return Channel(input: .stock(.silence))
        case "texture", "video", "webcam":
            let key = type == "texture" ? try find(String(path.trimmingPrefix("/"))) ?? find(FileName(path).whole) : nil
            guard let key else {
                return Channel(
                    input: .absent(identity: type + path), preferences: preferences,
                    missingFile: type == "texture" ? path : nil)
            }
            guard sampler?.scalarText("srgb") != "true" else {
                throw input.error("a texture that is read as linear (srgb) is not supported")
            }
            return Channel(
                input: .file(key), preferences: preferences, isUpsideDown: sampler?.scalarText("vflip") == "false")
        case "cubemap": throw input.error("a cube map is not supported")
        default: throw input.error("an input of the type '\(type)' is not supported")
        }
    }
}

extension HeaderObject {
    fileprivate func shader() throws -> HeaderObject {
        if let inner = try object("Shader") { return try inner.shader() }
        let several = try objects("shaders")
        guard several.count <= 1 else {
            throw CausticError(.failure, "the export has \(several.count) shaders; put one in a file of its own")
        }
        return try several.first?.shader() ?? self
    }
}
