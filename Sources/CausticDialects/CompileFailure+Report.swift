import CausticShaders
import CausticSupport

extension CompileFailure {
    private static let errorsShown = 5
    private static let undeclaredNamesShown = 64

    /// The failure in the user's terms: their file, their line numbers and their names.
    func error(in source: ShaderSource) -> CausticError {
        // glslang takes an undeclared name for a float and goes on, so later errors may be its own invention.
        let trusted = diagnostics.prefix { !$0.isUndeclaredName }.prefix(Self.errorsShown)
        var seen: Set<String> = []
        let undeclared = diagnostics.filter { $0.isUndeclaredName && seen.insert($0.subject).inserted }
        let entries = (trusted + undeclared.prefix(Self.undeclaredNamesShown)).map { $0.entry(in: source) }

        guard let first = entries.first else {
            return CausticError(.failure, "the shader does not compile", at: source.name)
        }
        let rest = entries.dropFirst().filter { $0 != first }.map { "\n\($0.place): \($0.text)" }
        return CausticError(.failure, first.text + rest.joined(), at: first.place)
    }
}

extension CompileFailure.Diagnostic {
    fileprivate func entry(in source: ShaderSource) -> (place: String, text: String) {
        let name = TokenEditor.restoringNames(in: subject)
        let lastLine = source.tokens.dropLast().last?.line ?? 1
        let number = min(line ?? source.firstLine(mentioning: name.isEmpty ? "main" : name) ?? 1, lastLine)

        var text = (name.isEmpty ? "" : "'\(name)': ") + TokenEditor.restoringNames(in: message)
        if let foreign = source.tokens.first(where: { $0.line == number && !$0.text.allSatisfy(\.isASCII) }) {
            text = "'\(foreign.text.prefix(40))': GLSL has only ASCII characters outside its comments"
        } else if isUndeclaredName {
            text =
                "'\(name)' is not declared; declare it, or give the parameter '\(ParameterTable.parameterName(for: name))' a value"
        } else if let code = source.line(number), code.hasPrefix(ShaderFiles.missingInclude) {
            text =
                "cannot #include \(code.dropFirst(ShaderFiles.missingInclude.count)): it is not within the shader's folder, or one named for its includes"
        } else if message.hasPrefix("no matching overloaded"), name.hasPrefix("tex"),
            source.line(number)?.contains("iChannel") == true
        {
            text += "; a channel is a sampler2D, and a cube map or a volume is not supported"
        } else if message.hasPrefix("Missing entry point") {
            text = "the shader has no main()"
        } else if line != nil, let code = source.line(number)?.drop(while: \.isWhitespace), code.count <= 160 {
            text += "\n    " + TokenEditor.restoringNames(in: code.filter { $0 >= " " || $0 == "\t" })
        }
        return (source.place(ofLine: number), text)
    }
}
