/// What every program may use without declaring it: interfaces in Swift's syntax, whose functions have no bodies.
package struct Library: Sendable {
    let declarations: Project
    /// Whether a name that it lacks is valid elsewhere, so that its use is no slip of the finger.
    let isUnsupported: @Sendable (String) -> Bool
    private let files: Set<ObjectIdentifier>

    /// Between them, the interfaces declare each `StandardType`.
    package init(_ interfaces: [FileSyntax], isUnsupported: @escaping @Sendable (String) -> Bool) {
        declarations = Project(scene: interfaces[0], others: Array(interfaces.dropFirst()))
        files = Set(interfaces.map { ObjectIdentifier($0.source) })
        self.isUnsupported = isUnsupported
    }

    func has(_ file: SourceFile) -> Bool { files.contains(ObjectIdentifier(file)) }
}
