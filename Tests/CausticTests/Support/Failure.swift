import Caustic
import Testing

/// The error that `body` must throw.
func failure(sourceLocation: SourceLocation = #_sourceLocation, of body: () throws -> some Any) throws -> CausticError {
    try #require(throws: CausticError.self, sourceLocation: sourceLocation) { try body() }
}

/// Collects what is passed to a `WarningHandler`.
struct Warnings {
    private let received = Locked<[String]>([])

    var messages: [String] { received.withLock { $0 } }
    var handler: WarningHandler { { message in received.withLock { $0.append(message) } } }
}
