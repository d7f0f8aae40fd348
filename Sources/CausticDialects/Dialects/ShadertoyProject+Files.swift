import CausticEffects
import CausticShaders
import CausticSupport

extension ShadertoyProject {
    private static let letters = ["a", "b", "c", "d"]

    private static func isShader(_ name: String) -> Bool {
        ["glsl", "frag", "fs", "fsh"].contains(FileName(name).ending.lowercased())
    }

    /// One file, and any that its `#iChannel` lines lead to.
    init(image: ShaderFiles.File, files: ShaderFiles) throws {
        var seen: Set<String> = []
        try add(image, common: [], standard: [:], files: files, seen: &seen)
    }

    /// Files such as `Image.glsl`, `Buffer A.glsl` and `Common.glsl`. Unless a file says otherwise, channels 0 to 3 are
    /// buffers A to D.
    init(folder names: [String], files: ShaderFiles) throws {
        func file(_ stems: [String]) throws -> ShaderFiles.File? {
            let matches = names.filter { name in
                let letters = FileName(name).stem.lowercased().filter(\.isLetter)
                let isNamedSo = stems.contains { letters == $0 || $0.hasPrefix("buffer") && letters.hasSuffix($0) }
                return isNamedSo && (Self.isShader(name) || ["txt", ""].contains(FileName(name).ending.lowercased()))
            }
            guard matches.count <= 1 else {
                throw CausticError(.failure, "\(matches.listed(with: "and")) are the same pass")
            }
            return try matches.first.flatMap { try files.read($0, beside: nil) }
        }
        guard let image = try file(["image"]) ?? file(["mainimage", "main", "shader"]) else {
            throw CausticError(.failure, "a folder is a Shadertoy shader, and this one has no Image.glsl")
        }
        if let cube = try file(["cubea", "cubemapa"]) {
            throw CausticError(.failure, "a cube map is not supported", at: cube.name)
        }
        let (common, buffers) = (
            [try file(["common"])].compactMap(\.self), try Self.letters.map { try file(["buffer" + $0, "buf" + $0]) }
        )
        let standard = Dictionary(
            uniqueKeysWithValues: buffers.enumerated().compactMap { number, file in
                file.map { (number, Channel(input: .buffer($0.key))) }
            })
        var seen = Set((buffers + [image]).compactMap { $0?.key })
        for file in buffers.compactMap(\.self) + [image] {
            try add(file, common: common, standard: standard, files: files, seen: &seen)
        }
    }

    /// The passes that it reads come before it.
    private mutating func add(
        _ file: ShaderFiles.File, common: [ShaderFiles.File], standard: [Int: Channel], files: ShaderFiles,
        seen: inout Set<String>
    ) throws {
        seen.insert(file.key)
        try Conventions.check(passes: seen.count)
        let source = try files.source(of: common + [file], named: file.name)
        var pass = Pass(name: file.key, source: source, channels: standard)
        let directives = source.directives.filter {
            $0.words.first?.hasPrefix("i") == true && $0.words.first?.dropFirst().first?.isUppercase == true
        }
        for directive in directives where directive.words[0].hasPrefix("iChannel") {
            let line = directive[directive.startIndex].line
            try blaming(source.place(ofLine: line)) {
                guard let number = Int(directive.words[0].dropFirst("iChannel".count)), directive.words.count > 1,
                    let value = source.line(line).flatMap(directive.quoted)
                else {
                    throw CausticError(.failure, "write it as #iChannel0 \"file://name\"")
                }
                var channel =
                    pass.channels[number]
                    ?? Channel(input: .absent(identity: "\(number)"), preferences: SamplerPreferences(edge: .wrap))
                defer { pass.channels[number] = channel }
                guard directive.words[1] != ":" else {
                    return try channel.set(option: directive.words.dropFirst(3).first ?? "", to: value)
                }
                guard value != "self" else {
                    channel.input = .buffer(file.key)
                    return
                }
                guard let key = try files.key(of: String(value.trimmingPrefix("file://")), beside: file) else {
                    guard !Self.isShader(value) else {
                        throw CausticError(.failure, "there is no shader '\(value)' within its folder")
                    }
                    (channel.input, channel.missingFile) = (.absent(identity: value), value)
                    return
                }
                guard Self.isShader(key) else {
                    channel.input = .file(key)
                    return
                }
                channel.input = .buffer(key)
                if !seen.contains(key),
                    let other = try files.read(String(value.trimmingPrefix("file://")), beside: file)
                {
                    try add(other, common: common, standard: standard, files: files, seen: &seen)
                }
            }
        }
        pass.source = try source.edited { editor in
            for directive in directives {
                try blaming(source.place(ofLine: directive[directive.startIndex].line)) {
                    try editor.replace(extension: directive, ranges: &pass.ranges)
                }
            }
        }
        passes.append(pass)
    }
}

extension ShadertoyProject.Channel {
    fileprivate mutating func set(option: String, to value: String) throws {
        switch (option, value) {
        case ("MinFilter", _): preferences.hasMipmaps = value.contains("MipMap")
        case ("MagFilter", _): preferences.filter = value == "Nearest" ? .nearest : .linear
        case ("WrapMode", "Repeat"): preferences.edge = .wrap
        case ("WrapMode", _): preferences.edge = try EdgeMode(named: value, as: "wrap mode")
        case ("Type", "CubeMap"): throw CausticError(.failure, "a cube map is not supported")
        case ("Type", "Texture2D"): break
        default: throw CausticError(.failure, "the option \(option) \"\(value)\" is not supported")
        }
    }
}

extension TokenEditor {
    /// The directives of the Shader Toy extension for VS Code. `#iUniform float a = 1.0 in { 0.0, 5.0 }` becomes a
    /// uniform.
    fileprivate mutating func replace(extension directive: ArraySlice<GLSLToken>, ranges: inout [String: [Double]])
        throws
    {
        let words = directive.words.map { $0 == "color3" ? "vec3" : $0 }
        guard words[0] == "iUniform" || words[0].hasPrefix("iChannel") else {
            throw CausticError(.failure, "#\(words[0]) is not supported")
        }
        erase(directive.indices)
        guard words[0] == "iUniform", words.count >= 3 else { return }
        let bounds = words.drop { $0 != "{" }.dropFirst().prefix { $0 != "}" }.joined().split(separator: ",").compactMap
        { Double($0) }
        if bounds.count == 2, bounds.allSatisfy(\.isFinite) { ranges[words[2]] = bounds }
        self[directive.startIndex] =
            "uniform \(words.dropFirst().prefix { $0 != "in" && $0 != "step" && $0 != ";" }.joined(separator: " "));"
    }
}
