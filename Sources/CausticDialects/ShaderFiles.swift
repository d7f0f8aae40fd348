import CausticShaders
import CausticSupport
import FoundationEssentials

/// Finds what a shader names: includes, other passes and pictures. They lie within its own folder, or those named for it.
final class ShaderFiles {
    /// A file's text, with the name under which it was found.
    struct File {
        let key: String
        /// For messages.
        let name: String
        let text: String
    }

    /// Followed by the name, it stands for an `#include` that finds nothing.
    static let missingInclude = "#error missing // "
    private static let deepestInclude = 64

    /// Nil for a built-in effect, whose files are in the program.
    private let resources: Resources?
    private let roots: [String]
    private var size = 0
    /// All that was looked for, so that a cache can tell when any of it has changed.
    private(set) var consulted: [String: FileVersion?] = [:]

    /// The folders are empty, or end with a slash. The first is the shader's own.
    init(in resources: Resources?, roots: [String]) { (self.resources, self.roots) = (resources, roots) }

    static func file(_ bytes: [UInt8], key: String, named name: String) throws -> File {
        guard bytes.count <= ShaderLimits.sourceSize else {
            throw CausticError(.size, "the source is past the limit of \(ShaderLimits.sourceSize >> 20) MB", at: name)
        }
        return File(key: key, name: name, text: try blaming(name) { try String(textFile: bytes) })
    }

    /// The name that the resources know it by. Nil if there is no such file within reach.
    func key(of name: String, beside neighbour: File?) throws -> String? {
        let folders = [neighbour.map { FileName($0.key).folder }].compactMap(\.self) + roots
        let candidates = folders.map {
            Self.normalized((name.hasPrefix("/") ? "" : $0) + name.replacing("\\", with: "/"))
        }
        return try candidates.first { key in
            guard let resources else { return embeddedFiles[key] != nil }
            let found = try resources.find(key)
            consulted.updateValue(found.map(FileVersion.init), forKey: key)
            if found == nil { resources.noteSearchInVain(in: FileName(key).folder) }
            return found != nil && roots.contains { resources.holds(key, within: $0) }
        }
    }

    func read(_ name: String, beside neighbour: File?) throws -> File? {
        guard let key = try key(of: name, beside: neighbour) else { return nil }
        guard let location = try resources?.file(named: key) else {
            return embeddedFiles[key].map { File(key: key, name: key, text: $0) }
        }
        return try Self.file(location.read(limit: ShaderLimits.sourceSize), key: key, named: location.nameAsInput)
    }

    /// The files one after another, with their includes. As in glslViewer, each file is included once.
    func source(of files: [File], named name: String) throws -> ShaderSource {
        var included = Set(files.map(\.key))
        return ShaderSource(try files.flatMap { try pieces(of: $0, within: [], included: &included) }, named: name)
    }

    private func pieces(of file: File, within outer: [File], included: inout Set<String>) throws -> [ShaderSource.Piece]
    {
        size += file.text.utf8.count + 1000
        guard size <= ShaderLimits.totalSourceSize, outer.count <= Self.deepestInclude else {
            throw CausticError(
                .limit,
                "the includes are past the limit of \(ShaderLimits.totalSourceSize >> 20) MB, or of \(Self.deepestInclude) levels",
                at: file.name)
        }
        guard file.text.contains("include") else { return [ShaderSource.Piece(file: file.name, text: file.text[...])] }
        let lines = file.text.split(separator: "\n", omittingEmptySubsequences: false)
        var (pieces, next): ([ShaderSource.Piece], Int) = ([], 0)
        func keep(_ text: [Substring], from line: Int) {
            pieces.append(
                ShaderSource.Piece(file: file.name, firstLine: line + 1, text: text.joined(separator: "\n")[...]))
        }

        for directive in GLSLToken.scan(file.text).directives
        where directive.words.first == "include" || directive.words.starts(with: ["pragma", "include"]) {
            let line = directive[directive.startIndex].line - 1
            let place = "\(file.name):\(line + 1)"
            guard let name = directive.quoted(in: lines[line]) else {
                throw CausticError(.failure, "#include needs a name in quotes", at: place)
            }
            if line > next { keep(Array(lines[next..<line]), from: next) }
            next = line + 1
            guard let inner = try read(name, beside: file) else {
                // The compiler reports it only if no `#if` leaves it out.
                keep(["\(Self.missingInclude)'\(name.prefix(200))'"], from: line)
                continue
            }
            let isGuarded = inner.text.contains("#ifndef") || inner.text.contains("#pragma once")
            guard isGuarded || !(outer + [file]).contains(where: { $0.key == inner.key }) else {
                throw CausticError(
                    .failure,
                    "the includes form a cycle: \((outer + [file, inner]).map { FileName($0.name).whole }.joined(separator: ", "))",
                    at: place)
            }
            if included.insert(inner.key).inserted {
                pieces += try self.pieces(of: inner, within: outer + [file], included: &included)
            }
        }
        if next < lines.count { keep(Array(lines[next...]), from: next) }
        return pieces
    }

    private static func normalized(_ path: String) -> String {
        let parts = path.split(separator: "/").filter { $0 != "." }.reduce(into: [Substring]()) { parts, part in
            if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
        }
        return (path.hasPrefix("/") ? "/" : "") + parts.joined(separator: "/")
    }
}
