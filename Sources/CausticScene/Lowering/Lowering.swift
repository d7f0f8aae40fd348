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
    /// Whether that body is a private extension.
    var isInPrivateExtension = false
    var locals = LocalNames()
    var genericParameters: [String] = []

    private var pendingNames: [(name: String, file: SourceFile)] = []
    private var seenNames: [ObjectIdentifier: Set<String>] = [:]
    private var lowered: Set<ObjectIdentifier> = []
    /// What the tree calls each file-level type. Only the first of a name keeps it, and none that is private to another file.
    private var typeNames: [ObjectIdentifier: String] = [:]
    private var takenTypeNames: Set<String> = []

    init(_ project: Project) throws {
        self.project = project
        source = SourceMap(scene: project.scene.source)
        for declaration in project.scene.declarations { _ = treeName(of: declaration) }
        // Comparisons are also used without being written, as `contains` and `sorted` do.
        for name in ["==", "<"] { reach(name, at: project.scene.source.start) }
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

    func isInScene(_ span: Span) -> Bool { span.file === project.scene.source }

    /// What the tree calls the type that a name means at a place. Any other name stays as it is.
    func treeName(for name: String, at span: Span) -> String {
        project.declarations(named: name, seenFrom: span.file).first.flatMap { isWithheld($0) ? nil : treeName(of: $0) }
            ?? name
    }

    /// For a declaration at the level of a file.
    func treeName(of declaration: DeclarationSyntax) -> String {
        guard declaration.declaresType else { return declaration.name }
        if let known = typeNames[ObjectIdentifier(declaration)] { return known }
        let isHidden = declaration.modifiers.contains(.private) && !isInScene(declaration.span)
        let keepsName = !isHidden && takenTypeNames.insert(declaration.name).inserted || isInScene(declaration.span)
        let name = keepsName ? declaration.name : "\(declaration.name)#\(typeNames.count)"
        typeNames[ObjectIdentifier(declaration)] = name
        return name
    }

    /// Templates are written apart, so none may change what the library's names mean to another.
    private func isWithheld(_ declaration: DeclarationSyntax, in extended: String = "") -> Bool {
        guard project.holdsTemplates, !isInScene(declaration.span) else { return false }
        if declaration.declaresType { return Library.canonicalName(of: extended.qualifying(declaration.name)) != nil }
        guard let type = extended.isEmpty ? "" : Library.canonicalName(of: extended) else { return false }
        let owners = Library.staticOwners(of: type) + [Library.kind(of: type)] + (type.isEmpty ? [] : ["Sequence"])
        let builtIns = declaration.name == "init" ? Library.initializers[type] : Library.members[declaration.name]
        return (builtIns ?? []).contains { owners.contains($0.owner) && $0.takes(declaration.labels) }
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
        isInPrivateExtension = declaration.modifiers.contains(.private) && declaration.name.isEmpty
        defer { isInPrivateExtension = false }
        try lower(declaration)
    }

    private func lowerDeclarations(named name: String, seenFrom file: SourceFile) throws {
        let declarations = project.declarations(named: name, seenFrom: file).filter { !isWithheld($0) }
        for declaration in declarations where lowered.insert(ObjectIdentifier(declaration)).inserted {
            try lower(declaration)
        }
        // The library may call any member of a project's type. Of its own types, only these are used without their names.
        let isOwnType = Library.canonicalName(of: name) == nil || declarations.contains(where: \.declaresType)
        for found in project.extensions(ofTypeNamed: name) {
            try lower(found, seenFrom: file) { isOwnType || $0.name == "init" || $0.name == "subscript" }
        }
        for found in project.extensions(declaring: name) where name != "init" && name != "body" {
            try lower(found, seenFrom: file) { $0.name == name }
        }
    }

    private func lower(
        _ found: Project.Extension, seenFrom file: SourceFile, where isWanted: (DeclarationSyntax) -> Bool
    ) throws {
        guard found.declaration.isVisible(from: file) else { return }
        let extended = typeName(found.extended) ?? found.extended.baseName ?? ""
        let members = found.body.members.filter {
            isWanted($0) && $0.isVisible(from: file) && !isWithheld($0, in: extended)
                && lowered.insert(ObjectIdentifier($0)).inserted
        }
        let isNew = lowered.insert(ObjectIdentifier(found.declaration)).inserted
        isInPrivateExtension = found.declaration.modifiers.contains(.private)
        defer { isInPrivateExtension = false }
        try lowerExtension(of: found.extended, inheriting: isNew ? found.body.inherited : [], members: members)
    }
}

extension DeclarationSyntax {
    fileprivate var isTupleOfVariables: Bool { if case .variable = kind { name.isEmpty } else { false } }

    /// Nil for a property.
    fileprivate var labels: [String?]? {
        if case .function(let function) = kind { function.signature.parameters.map(\.label) } else { nil }
    }
}

extension BuiltIn {
    /// Whether a call with these labels, or without them a read, could mean it.
    fileprivate func takes(_ labels: [String?]?) -> Bool {
        guard let labels, let parameters else { return labels == nil && parameters == nil }
        return labels.allSatisfy(parameters.map(\.label).contains)
    }
}
