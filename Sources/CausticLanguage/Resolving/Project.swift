import CausticSupport

/// A scene's file, and the other files whose declarations it may use.
package final class Project: Sendable {
    /// An extension, with the file-level declaration that holds it.
    package struct Extension: Sendable {
        package let declaration: DeclarationSyntax
        package let extended: TypeSyntax
        package let body: NominalSyntax
    }

    package let scene: FileSyntax
    /// Whether the other files may be scenes themselves. The variables of such a file are its data, and are not shared.
    package let holdsTemplates: Bool
    /// Those that any of its files imports.
    package let importedModules: Set<String>
    /// These lists have the scene's own first, and then those of the nearest files.
    private let declarationsByName: [String: [DeclarationSyntax]]
    /// By the last part of the extended type's name.
    private let extensionsByType: [String: [Extension]]
    private let extensionsByMember: [String: [Extension]]
    private let nested: NestedDeclarations

    /// The other files are in order of nearness to the scene.
    package init(scene: FileSyntax, others: [FileSyntax] = [], holdsTemplates: Bool = false) {
        var declarations: [String: [DeclarationSyntax]] = [:]
        var byType: [String: [Extension]] = [:]
        var byMember: [String: [Extension]] = [:]
        var nested = NestedDeclarations()
        var modules: Set<String> = []
        for file in [scene] + others {
            let sharesVariables = file === scene || !file.isScript && !(holdsTemplates && file.hasView)
            for declaration in file.declarations {
                nested.add(membersOf: [declaration])
                switch declaration.kind {
                case .extension(let extended, let body):
                    let found = Extension(declaration: declaration, extended: extended, body: body)
                    byType[extended.baseName ?? "", default: []].append(found)
                    for name in Set(body.members.map(\.name)) { byMember[name, default: []].append(found) }
                case .other: modules.insert(declaration.name)
                case .variable where !sharesVariables, .macro: break
                default: declarations[declaration.name, default: []].append(declaration)
                }
            }
        }
        self.scene = scene
        self.holdsTemplates = holdsTemplates
        self.nested = nested
        importedModules = modules.subtracting([""])
        declarationsByName = declarations
        extensionsByType = byType
        extensionsByMember = byMember
    }

    /// All that is declared at the top level of some file.
    package var names: some Collection<String> { declarationsByName.keys }

    /// The file-level declarations that a name means in a file. Functions are overloads of each other, wherever they are.
    /// Of anything else, a file means its own, and otherwise that of the file nearest to the scene.
    package func declarations(named name: String, seenFrom file: SourceFile) -> [DeclarationSyntax] {
        let visible = (declarationsByName[name] ?? []).filter { $0.isVisible(from: file) }
        guard let winner = visible.first(where: { $0.span.file === file }) ?? visible.first else { return [] }
        return visible.filter { winner.isFunction ? $0.isFunction : $0.span.file === winner.span.file }
    }

    /// The name is a type's own, without those of any types around it.
    package func extensions(ofTypeNamed name: String) -> [Extension] { extensionsByType[name] ?? [] }

    package func extensions(declaring member: String) -> [Extension] { extensionsByMember[member] ?? [] }
}

extension Project {
    /// Whether any type has a nested type, an alias or an associated type of this name.
    func declaresMemberType(named name: String) -> Bool { nested.typeNames.contains(name) }

    /// For each that a type declares: the declarations around it from the outermost, and then itself.
    func operators(named name: String) -> [[DeclarationSyntax]] { nested.operators[name] ?? [] }
}

/// What is looked for by name alone, whichever type has it.
private struct NestedDeclarations: Sendable {
    var typeNames: Set<String> = []
    var operators: [String: [[DeclarationSyntax]]] = [:]

    mutating func add(membersOf path: [DeclarationSyntax]) {
        for member in path.last?.members ?? [] where !member.isDeferred {
            switch member.kind {
            case .type, .typeAlias, .associatedType: typeNames.insert(member.name)
            case .function where member.name.first?.isOperatorCharacter == true:
                operators[member.name, default: []].append(path + [member])
            default: break
            }
            if !member.members.isEmpty { add(membersOf: path + [member]) }
        }
    }
}

extension DeclarationSyntax {
    fileprivate var members: [DeclarationSyntax] {
        switch kind {
        case .type(let body), .extension(_, let body): body.members
        default: []
        }
    }

    package func isVisible(from file: SourceFile) -> Bool { span.file === file || !modifiers.contains(.private) }

    fileprivate var isFunction: Bool { if case .function = kind { true } else { false } }
}

extension TypeSyntax {
    /// Its last name, or that of the type for which it is short.
    package var baseName: String? {
        switch kind {
        case .named(let name, _, _): name
        case .array: "Array"
        case .dictionary: "Dictionary"
        case .optional: "Optional"
        default: nil
        }
    }
}

extension FileSyntax {
    /// Whether it has statements of its own to run. Its variables are then part of those.
    fileprivate var isScript: Bool {
        statements.contains { statement in
            switch statement.kind {
            case .declaration, .invalid: false
            default: true
            }
        }
    }

    fileprivate var hasView: Bool {
        declarations.contains { declaration in
            guard case .type(let nominal) = declaration.kind else { return declaration.preview != nil }
            return nominal.inherited.contains { $0.baseName == "View" }
        }
    }

    /// Parses on every core, and leaves out files that cannot be read.
    package static func parsing(_ sources: [@Sendable () throws -> SourceFile]) throws -> [FileSyntax] {
        let shares = max(min(Parallel.coreCount, sources.count / 8), 1)
        let workers = (0..<shares).map { share in
            Future(stackSize: LanguageLimits.stackSize) {
                stride(from: share, to: sources.count, by: shares).map {
                    (try? sources[$0]()).map(FileSyntax.init(parsing:))
                }
            }
        }
        let parsed = try workers.map { try $0.value() }
        return sources.indices.compactMap { parsed[$0 % shares][$0 / shares] }
    }
}
