/// What every program may use without declaring it: interfaces in Swift's syntax, whose functions have no bodies.
package struct Library: Sendable {
    let declarations: Project
    /// Whether a name that it lacks is valid elsewhere, so that its use is no slip of the finger.
    private let isUnsupported: @Sendable (String) -> Bool
    /// The module that has such a name, if the program has only failed to import it.
    private let missingModule: @Sendable (String) -> String?
    private let files: Set<ObjectIdentifier>

    /// Between them, the interfaces declare each `StandardType`.
    package init(
        _ interfaces: [FileSyntax], isUnsupported: @escaping @Sendable (String) -> Bool,
        missingModule: @escaping @Sendable (String) -> String? = { _ in nil }
    ) {
        declarations = Project(scene: interfaces[0], others: Array(interfaces.dropFirst()))
        files = Set(interfaces.map { ObjectIdentifier($0.source) })
        self.isUnsupported = isUnsupported
        self.missingModule = missingModule
    }

    /// Nil unless a name that it lacks is valid elsewhere.
    func absence(of name: String, at span: Span) -> Diagnostic? {
        if let module = missingModule(name) { return Diagnostic("'\(name)' needs 'import \(module)'", at: span) }
        return isUnsupported(name) ? .unsupported("'\(name)'", at: span) : nil
    }

    func has(_ file: SourceFile) -> Bool { files.contains(ObjectIdentifier(file)) }
}
