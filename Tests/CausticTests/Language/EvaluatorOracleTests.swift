import CausticSupport
import Foundation
import Testing

/// Holds the evaluator to the compiler: a program prints the same, or fails where the compiled one traps or never ends.
struct EvaluatorOracleTests {
    private static let batchSize = 50
    /// `CAUSTIC_BATCHES=100` tries 5,000 programs.
    private static let batches = ProcessInfo.processInfo.environment["CAUSTIC_BATCHES"].flatMap { UInt64($0) } ?? 1
    private static let declarations = ProgramGenerator.declarations + "\n" + ProgramGenerator.statementDeclarations

    @Test(.serialized, arguments: 0..<batches)
    func randomProgramsPrintWhatTheCompiledOnesDo(seed: UInt64) throws {
        var generator = ProgramGenerator(seed: seed)
        let folder = try TemporaryFolder()
        let functions = try compile((0..<Self.batchSize).map { _ in generator.functionBody() }, in: folder)
        try #require(functions.count > Self.batchSize / 2)

        for (index, body) in functions.enumerated() {
            let compiled = try shell("SWIFT_BACKTRACE=enable=no timeout --signal=KILL 10 ./a \(index)", in: folder)
            let scene = Result { try printed(by: "\(Self.declarations)\nfunc run() {\n\(body)\n}\nrun()") }
            switch scene {
            case .success(let lines):
                #expect(compiled.status == 0, "\(body)")
                // The sign of a NaN depends on what the compiler folds.
                let outputs = [lines.map { $0 + "\n" }.joined(), compiled.text].map {
                    $0.replacing("-nan", with: "nan")
                }
                #expect(outputs[0] == outputs[1], "\(body)")
            case .failure(let error): #expect(compiled.status != 0, "\(error)\n\(body)")
            }
        }
    }

    /// Builds a program that runs the function with the index in its argument. It gives those that the compiler takes, which
    /// refuses some for overlapping accesses, or for the time that they need.
    private func compile(_ bodies: [String], in folder: TemporaryFolder) throws -> [String] {
        let functions = bodies.enumerated().map {
            "#sourceLocation(file: \"\($0)\", line: 1)\nfunc run\($0)() {\n\($1)\n}"
        }
        let list = bodies.indices.map { "run\($0)" }.joined(separator: ", ")
        let main = "@main enum Main { static func main() { [\(list)][Int(CommandLine.arguments[1])!]() } }"
        try folder.write(([Self.declarations, main] + functions).joined(separator: "\n").utf8, to: "a.swift")
        let result = try shell(
            "swiftc -parse-as-library -suppress-warnings -diagnostic-style=llvm -o a a.swift", in: folder)
        guard result.status != 0 else { return bodies }
        let refused = Set(result.errors.matches(of: /(?m)^(\d+):\d+:\d+: error/).compactMap { Int($0.1) })
        try #require(!refused.isEmpty, "\(result.errors)")
        return try compile(bodies.indices.filter { !refused.contains($0) }.map { bodies[$0] }, in: folder)
    }
}
