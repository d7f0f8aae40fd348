import CausticLanguage
import CausticSupport

/// Turns the syntax that a scene reaches into the evaluator's tree.
///
/// All of the scene's own file is lowered, and then whatever the project declares under a name that has come up. What
/// the evaluator cannot run becomes a node that fails if it is reached.
final class Lowering {
    private let project: Project
    var tree = ProgramTree()
    var source: SourceMap
    /// The type in whose body it is.
    var owner = ""
    var locals = LocalNames()
    var genericParameters: [String] = []

    private var pendingNames: [(name: String, file: SourceFile)] = []
    private var seenNames: [ObjectIdentifier: Set<String>] = [:]
    private var lowered: Set<ObjectIdentifier> = []
    /// The file that has given each type, variable or signature its meaning.
    private var claims: [String: DeclarationSyntax] = [:]

    init(_ project: Project) throws {
        self.project = project
        source = SourceMap(scene: project.scene.source)
        for statement in project.scene.statements { try lowerTopLevel(statement) }
        var next = 0
        while next < pendingNames.count {
            try lowerDeclarations(named: pendingNames[next].name, seenFrom: pendingNames[next].file)
            next += 1
        }
    }

    func offset(of span: Span) -> Int { source.offset(of: span) }

    /// Notes a name that is read, so that what the project declares under it is lowered too.
    func reach(_ name: String, at span: Span) {
        guard seenNames[ObjectIdentifier(span.file), default: []].insert(name).inserted else { return }
        pendingNames.append((name, span.file))
    }

    /// What the body declares is forgotten after it.
    func scoped<Result>(generics: [String] = [], _ body: () throws -> Result) rethrows -> Result {
        let count = locals.count
        genericParameters += generics
        defer {
            locals.keepFirst(count)
            genericParameters.removeLast(generics.count)
        }
        return try body()
    }

    /// Whether a declaration is the one that its name means. Another file's is not, where a nearer file has declared the same.
    func claim(_ declaration: DeclarationSyntax) throws -> Bool {
        let key = "\(owner) \(declaration.modifiers.contains(.static)) \(declaration.name) \(declaration.signatureKey)"
        let first = claims[key] ?? declaration
        claims[key] = first
        guard first.span.file !== declaration.span.file else { return true }
        guard !first.modifiers.contains(.private), !declaration.modifiers.contains(.private) else {
            let feature = "a private '\(declaration.name)' beside the one in \(first.span.file.name)"
            throw Diagnostic.unsupported(feature, at: declaration.span)
        }
        return false
    }

    private func lowerTopLevel(_ statement: StatementSyntax) throws {
        guard case .declaration(let declaration) = statement.kind, !declaration.isTupleOfVariables else {
            tree.script += statements([statement])
            return
        }
        if case .extension(_, let body) = declaration.kind {
            lowered.formUnion(body.members.map(ObjectIdentifier.init))
        }
        lowered.insert(ObjectIdentifier(declaration))
        try lower(declaration)
    }

    private func lowerDeclarations(named name: String, seenFrom file: SourceFile) throws {
        for declaration in project.declarations(named: name, seenFrom: file)
        where lowered.insert(ObjectIdentifier(declaration)).inserted {
            try lower(declaration)
        }
        // An initialiser or a subscript is used without its name.
        let unnamed: Set = ["init", "subscript", "body", "path", "animatableData", "id", "description", "CodingKeys"]
        for found in project.extensions(ofTypeNamed: name) {
            try lower(found, seenFrom: file) { unnamed.contains($0.name) }
        }
        for found in project.extensions(declaring: name) where name != "init" && name != "body" {
            try lower(found, seenFrom: file) { $0.name == name }
        }
    }

    private func lower(
        _ found: Project.Extension, seenFrom file: SourceFile, where isWanted: (DeclarationSyntax) -> Bool
    )
        throws
    {
        guard found.declaration.isVisible(from: file) else { return }
        let members = found.body.members.filter {
            isWanted($0) && $0.isVisible(from: file) && lowered.insert(ObjectIdentifier($0)).inserted
        }
        let isNew = lowered.insert(ObjectIdentifier(found.declaration)).inserted
        try lowerExtension(of: found.extended, inheriting: isNew ? found.body.inherited : [], members: members)
    }
}

extension DeclarationSyntax {
    fileprivate var isTupleOfVariables: Bool { if case .variable = kind { name.isEmpty } else { false } }

    /// What tells it from its overloads.
    fileprivate var signatureKey: String {
        switch kind {
        case .function(let function), .subscript(let function, _):
            function.signature.parameters.map { "\($0.label ?? "_"):\($0.type?.baseName ?? "")" }.description
        default: ""
        }
    }
}
