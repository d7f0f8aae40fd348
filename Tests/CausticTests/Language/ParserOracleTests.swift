import CausticLanguage
import CausticSupport
import Foundation
import Testing

/// Holds the parser to the toolchain's, on this project's own Swift or on that under `CAUSTIC_CORPUS`.
struct ParserOracleTests {
    @Test func filesHaveTheShapeThatSwiftParserGivesThem() throws {
        let root = ProcessInfo.processInfo.environment["CAUSTIC_CORPUS"]
        let folders =
            root.map { [$0] } ?? ["Sources", "Examples", "Tests"].map { projectFolder.appending(path: $0).path }
        let paths = try folders.flatMap { folder in
            try FileManager.default.subpathsOfDirectory(atPath: folder).map { "\(folder)/\($0)" }
        }.filter { $0.hasSuffix(".swift") && FileStatus(path: $0)?.isRegular == true }
        let expected = try outlinesBySwiftParser(of: paths)
        let files = try FileSyntax.parsing(
            paths.map { path in { @Sendable in try SourceFile(Location.file(path).read(limit: .max), named: path) } })
        try #require(files.count == paths.count && expected.count == paths.count && paths.count > 100)

        for (file, outline) in zip(files, expected) {
            #expect(
                file.errors.isEmpty == (outline != "invalid"),
                "\(file.errors.first.map(CausticError.init)?.description ?? file.source.name)")
            // SwiftParser keeps every branch of an `#if`.
            guard file.errors.isEmpty, !String(decoding: file.source.bytes, as: UTF8.self).contains("#if") else {
                continue
            }
            let ours = SyntaxOutline(file).words
            let theirs = outline.split(separator: " ").map(String.init)
            let agreeing = zip(ours, theirs).prefix { $0 == $1 }.count
            let start = max(agreeing - 8, 0)
            #expect(
                Array(ours.dropFirst(start).prefix(16)) == Array(theirs.dropFirst(start).prefix(16)),
                "\(file.source.name)")
        }
    }

    private func outlinesBySwiftParser(of paths: [String]) throws -> [Substring] {
        let folder = try TemporaryFolder()
        let script = """
            host="$(dirname "$(realpath "$(command -v swiftc)")")/../lib/swift/host"
            swiftc -I "$host" -L "$host" -Xlinker -rpath -Xlinker "$host" "$1" -o oracle && ./oracle
            """
        let source = projectFolder.appending(path: "Tests/ParserOracle/Outline.swift").path
        let input = Array(paths.joined(separator: "\n").utf8)
        let result = try runProgram("sh", ["-c", script, "sh", source], input: input, in: folder)
        try #require(result.status == 0, "\(result.errors)")
        return result.text.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
    }
}
