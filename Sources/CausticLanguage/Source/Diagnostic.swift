import CausticSupport

/// A mistake in a program, and its place.
package struct Diagnostic: Error, Hashable {
    package let message: String
    package let span: Span
    package let kind: CausticError.Kind

    package init(_ message: String, at span: Span, kind: CausticError.Kind = .failure) {
        self.message = String(message.prefix(2000))
        self.span = span
        self.kind = kind
    }

    package static func unsupported(_ feature: String, at span: Span) -> Diagnostic {
        Diagnostic("\(feature) is unsupported in a scene", at: span)
    }

    static func tooDeep(at span: Span) -> Diagnostic {
        Diagnostic("the code is nested past the limit of \(LanguageLimits.nesting) levels", at: span, kind: .limit)
    }
}

extension CausticError {
    /// It starts with `FILE:LINE:COLUMN`, and ends with the line and a caret.
    package init(_ diagnostic: Diagnostic) {
        let span = diagnostic.span
        let before = span.textBefore
        let shown = before.count > 100 ? "…" + before.suffix(60) : before
        let caret = String(shown.map { $0 == "\t" ? "\t" : " " }) + "^"
        self.init(
            diagnostic.kind, "\(diagnostic.message)\n\(shown)\(span.textAfter.prefix(100))\n\(caret)",
            at: "\(span.file.name):\(span.line):\(span.column)")
    }

    /// One error that lists them all, at the place of the first. Nil if there are none.
    package init?(listing diagnostics: [Diagnostic]) {
        guard let first = diagnostics.first.map(CausticError.init) else { return nil }
        self = first.followed(by: Array(diagnostics.dropFirst()))
    }

    /// With these listed after its own message.
    package func followed(by others: [Diagnostic]) -> CausticError {
        CausticError(kind, ([message] + others.map { CausticError($0).description }).joined(separator: "\n"), at: place)
    }
}
