import CausticShaders
import CausticSupport
import FoundationEssentials

/// Finds what a shader names: includes, other passes and pictures. They lie within its own folder, or those named for
/// it.
final class ShaderFiles {
    /// A file's text, with the name under which it was found.
    struct File {
        let key: String
        /// For messages.
        let name: String
        let text: String
    }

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
        let text = try blaming(name) { try String(textFile: bytes) }
        // Code that is copied from a web page is often indented with no-break spaces.
        return File(
            key: key, name: name,
            text: String(String.UnicodeScalarView(text.unicodeScalars.lazy.map { $0 == "\u{a0}" ? " " : $0 })))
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

    /// Counts a file each time that it is pasted in.
    func charge(for file: File, depth: Int) throws {
        size += file.text.utf8.count + 1000
        guard size <= ShaderLimits.totalSourceSize, depth <= Self.deepestInclude else {
            throw CausticError(
                .limit,
                "the includes are past the limit of \(ShaderLimits.totalSourceSize >> 20) MB, or of \(Self.deepestInclude) levels",
                at: file.name)
        }
    }

    private static func normalized(_ path: String) -> String {
        let parts = path.split(separator: "/").filter { $0 != "." }.reduce(into: [Substring]()) { parts, part in
            if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
        }
        return (path.hasPrefix("/") ? "/" : "") + parts.joined(separator: "/")
    }
}
