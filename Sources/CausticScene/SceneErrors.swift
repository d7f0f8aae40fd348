import CausticLanguage
import CausticSupport

extension CausticError {
    static let overflow = CausticError("arithmetic overflow: the result does not fit")
    static let divisionByZero = CausticError("division by zero")

    /// A mistake in a scene. The evaluator adds the place.
    init(_ message: String) { self.init(.failure, message) }

    static func unsupported(_ feature: String) -> CausticError { CausticError("\(feature) is unsupported in a scene") }

    var hasLine: Bool { place?.split(separator: ":").dropFirst().last.flatMap { Int($0) } != nil }
}

/// What a scene's `throw` throws. A scene can catch nothing else.
struct ThrownError: Error, @unchecked Sendable {
    let value: Value
    var place = ErrorPlace(nil)
}

/// A link of an optional chain is nil.
struct ChainEnded: Error {}

/// An initialiser to which another has delegated has returned nil.
struct InitializerFailed: Error {}

/// Where an error is reported. Code of the library has no place, and leaves that to its caller.
struct ErrorPlace {
    let span: Span?

    init(_ span: Span?) { self.span = span.flatMap { Interfaces.contains($0.file) ? nil : $0 } }

    /// Gives this place to an error that has none. Whatever a scene gets wrong is not the command's usage.
    func locating(_ error: any Error) -> any Error {
        guard let span else { return error }
        switch error {
        case let fault as CausticError where fault.kind != .timeout && !fault.hasLine:
            return Diagnostic(fault.description, at: span, kind: fault.kind == .usage ? .failure : fault.kind)
        case let mistake as Diagnostic where Interfaces.contains(mistake.span.file):
            return Diagnostic(mistake.message, at: span, kind: mistake.kind)
        case let thrown as ThrownError where thrown.place.span == nil:
            return ThrownError(value: thrown.value, place: self)
        default: return error
        }
    }

    /// The same, as the error that a user sees.
    func reporting(_ error: any Error) -> any Error {
        let located = locating(error)
        guard let diagnostic = located as? Diagnostic else { return located }
        return diagnostic.kind == .timeout ? CausticError(.timeout, diagnostic.message) : CausticError(diagnostic)
    }
}
