import CausticScene
import CausticSupport
import Foundation
import Testing

/// Holds the checker to the compiler: it must refuse what that refuses, and give the rest the same types.
struct CheckerOracleTests {
    private static let batchSize = 250
    /// `CAUSTIC_BATCHES=20` tries 5,000 expressions.
    private static let batches = ProcessInfo.processInfo.environment["CAUSTIC_BATCHES"].flatMap { UInt64($0) } ?? 1

    @Test(.serialized, arguments: 0..<batches)
    func randomExpressionsGetTheCompilersVerdictsAndTypes(seed: UInt64) throws {
        var generator = ProgramGenerator(seed: seed)
        let lines = (0..<Self.batchSize).map { "let value\($0) = \(generator.expression())" }
        let firstLine = ProgramGenerator.declarations.count { $0 == "\n" } + 2
        let complaints = try run("swiftc -typecheck -diagnostic-style=llvm", on: lines).errors.matches(
            of: /a\.swift:(\d+):\d+: error: (.*)/)
        let refusals = Dictionary(grouping: complaints) { (Int($0.1) ?? 0) - firstLine }
        let accepted = lines.indices.filter { refusals[$0] == nil }
        let types = try Dictionary(uniqueKeysWithValues: zip(accepted, compiledTypes(of: accepted.map { lines[$0] })))
        try #require(
            types.count == accepted.count && accepted.count > Self.batchSize / 2 && refusals.count > Self.batchSize / 10
        )

        for (index, line) in lines.enumerated() {
            // The compiler gives up on some expressions. Of equally good overloads, the checker takes the first.
            guard refusals[index]?.contains(where: { $0.2.contains(/reasonable time|ambiguous use/) }) != true else {
                continue
            }
            // Nor does it fall back to `Any` for unlike elements, as the compiler does in places.
            guard types[index]?.contains("Any") != true else { continue }
            let report = try checked("\(ProgramGenerator.declarations)\n\(line)\nprint(value\(index))")
            if let refusal = refusals[index]?.first {
                #expect(!report.errors.isEmpty, "\(line) is refused: \(refusal.2)")
            } else {
                #expect(report.errors.isEmpty, "\(line)")
                #expect(!report.errors.isEmpty || report.type(of: "value\(index)") == types[index], "\(line)")
            }
        }
    }

    /// The expressions are never evaluated, since many would trap.
    private func compiledTypes(of lines: [String]) throws -> [String] {
        let prints = lines.map { "show(\($0.split(separator: " ")[1]))" }.joined(separator: ";")
        let main =
            "func show<T>(_: @autoclosure () -> T) { print(T.self) }\n@main enum Main { static func main() { \(prints) } }"
        return try run("swiftc -o a", on: lines + [main], then: "./a").text.split(separator: "\n").map { line in
            var type = String(line)
            for _ in 0..<4 {
                type = type.replacing(/Array<([^<>]*)>/) { "[\($0.1)]" }.replacing(/Optional<([^<>]*)>/) { "\($0.1)?" }
                type = type.replacing(/Dictionary<([^<>,]*), ([^<>]*)>/) { "[\($0.1): \($0.2)]" }
            }
            return type
        }
    }

    private func run(_ compiler: String, on lines: [String], then command: String = "true") throws -> ProgramResult {
        let folder = try TemporaryFolder()
        try folder.write(([ProgramGenerator.declarations] + lines).joined(separator: "\n").utf8, to: "a.swift")
        return try shell("\(compiler) -parse-as-library -suppress-warnings a.swift && \(command)", in: folder)
    }
}
