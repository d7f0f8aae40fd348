import CausticShaders
import CausticSupport

extension ShaderFiles {
    /// Followed by the name, it stands for an `#include` that finds nothing, so that an `#if` can still leave it out.
    static let missingInclude = "#error missing // "

    /// The files one after another, with their includes. As in glslViewer, each file is included once.
    func source(of files: [File], named name: String) throws -> ShaderSource {
        var paster = IncludePaster(files: self, certain: Set(files.map(\.key)))
        for file in files { try paster.paste(file, within: []) }
        return ShaderSource(paster.pieces, named: name)
    }
}

/// Which side of an `#if` counts is not known yet. So a file is pasted wherever it may be needed, inside a guard.
private struct IncludePaster {
    let files: ShaderFiles
    /// The files that are included already, whatever the conditions turn out to be.
    var certain: Set<String>
    var pieces: [ShaderSource.Piece] = []
    var guards: [String: Int] = [:]

    mutating func paste(_ file: ShaderFiles.File, within outer: [ShaderFiles.File]) throws {
        try files.charge(for: file, depth: outer.count)
        guard file.text.contains("include") else { return keep(file.text[...], of: file, line: 0) }
        let lines = file.text.split(separator: "\n", omittingEmptySubsequences: false)
        let directives = GLSLToken.scan(file.text).directives
        var (next, certainOutside): (Int, [Set<String>]) = (0, [])
        for directive in directives.dropFirst(Self.opensWithGuard(directives) ? 1 : 0) {
            switch directive.words.first {
            case "if", "ifdef", "ifndef": certainOutside.append(certain)
            case "else", "elif": certain = certainOutside.last ?? certain
            case "endif": certain = certainOutside.popLast() ?? certain
            case _ where directive.words.drop(while: { $0 == "pragma" }).first == "include":
                let line = directive[directive.startIndex].line - 1
                // A block comment may end before the directive, or start after it.
                let before = lines[line].prefix { $0 != "#" }
                let after = lines[line].dropFirst(before.count).split(separator: "//", maxSplits: 1)[0].drop {
                    $0 != "\"" && $0 != ">"
                }
                keep(
                    (lines[min(next, line)..<line] + [before]).joined(separator: "\n")[...], of: file,
                    line: min(next, line))
                try include(directive.quoted(in: lines[line]), in: file, line: line, within: outer + [file])
                if let comment = after.firstRange(of: "/*") { keep(after[comment.lowerBound...], of: file, line: line) }
                next = line + 1
            default: break
            }
        }
        if next < lines.count { keep(lines[next...].joined(separator: "\n")[...], of: file, line: next) }
    }

    private static func opensWithGuard(_ directives: [ArraySlice<GLSLToken>]) -> Bool {
        let words = directives.prefix(2).map(\.words)
        return words.count == 2 && words[0].first == "ifndef" && words[1] == ["define"] + words[0].dropFirst()
    }

    private mutating func include(
        _ name: String?, in file: ShaderFiles.File, line: Int, within chain: [ShaderFiles.File]
    ) throws {
        guard let name else { return keep("#error an include needs a name in quotes", of: file, line: line) }
        guard let inner = try files.read(name, beside: file) else {
            return keep("\(ShaderFiles.missingInclude)'\(name.prefix(200))'", of: file, line: line)
        }
        let isGuarded = inner.text.contains("#ifndef") || inner.text.contains("#pragma once")
        guard isGuarded || !chain.contains(where: { $0.key == inner.key }) else {
            let names = (chain + [inner]).map { FileName($0.name).whole }.joined(separator: ", ")
            throw CausticError(.failure, "the includes form a cycle: \(names)", at: "\(file.name):\(line + 1)")
        }
        guard certain.insert(inner.key).inserted else { return }
        guards[inner.key] = guards[inner.key] ?? guards.count
        let macro = "\(TokenEditor.prefix)included\(guards[inner.key, default: 0])"
        keep("#ifndef \(macro)\n#define \(macro)", of: file, line: line)
        try paste(inner, within: chain)
        keep("#endif", of: file, line: line)
    }

    private mutating func keep(_ text: Substring, of file: ShaderFiles.File, line: Int) {
        pieces.append(ShaderSource.Piece(file: file.name, firstLine: line + 1, text: text))
    }
}
