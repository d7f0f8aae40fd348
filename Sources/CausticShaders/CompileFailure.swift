/// Why glslang rejected a source.
package struct CompileFailure: Error, Sendable {
    package struct Diagnostic: Equatable, Codable, Sendable {
        /// Nil for an error of the whole program, or in lines that the user did not write.
        package let line: Int?
        /// The token that the error is about. It may be empty.
        package let subject: String
        package let message: String

        package var isUndeclaredName: Bool { message == "undeclared identifier" }
    }

    package let diagnostics: [Diagnostic]
}

extension CompileFailure {
    /// Reads lines such as `ERROR: 0:12: 'x' : undeclared identifier`. The user's text is source string 0.
    init(log: String) {
        let errors = log.split(separator: "\n").filter { $0.hasPrefix("ERROR: ") }.map { $0.dropFirst(7) }
        diagnostics = errors.filter { !$0.hasSuffix("No code generated.") }.map(Diagnostic.init)
            .filter { $0.message != "compilation terminated" }
    }
}

extension CompileFailure.Diagnostic {
    fileprivate init(_ error: Substring) {
        let fields = error.split(separator: ":", maxSplits: 2)
        guard fields.count == 3, let string = Int(fields[0]), let line = Int(fields[1]) else {
            self.init(
                line: nil, subject: "", message: Self.tidy(error.split(separator: ":", maxSplits: 1).last ?? error))
            return
        }
        let parts = fields[2].dropFirst(2).split(separator: "' :", maxSplits: 1, omittingEmptySubsequences: false)
        self.init(
            line: string == 0 ? line : nil, subject: parts.count == 2 ? String(parts[0]) : "",
            message: Self.tidy(parts.count == 2 ? parts[1] : fields[2]))
    }

    private static func tidy(_ text: Substring) -> String { text.split(separator: " ").joined(separator: " ") }
}
