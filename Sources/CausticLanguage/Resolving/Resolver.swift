import CausticSupport

/// Finds the declarations that names mean. It looks at a declaration only when it is asked about it.
final class Resolver {
    /// The body of a type, or one of its extensions.
    struct Body {
        let context: DeclarationContext
        let syntax: NominalSyntax
    }

    let project: Project
    let library: Library

    private var fileContexts: [ObjectIdentifier: DeclarationContext] = [:]
    private var nominals: [ObjectIdentifier: NominalType] = [:]
    private var values: [ObjectIdentifier: ValueDeclaration] = [:]
    private var extensionContexts: [ObjectIdentifier: DeclarationContext] = [:]
    private var standardTypes: [StandardType: NominalType] = [:]
    private var operatorsByName: [String: [ValueDeclaration]] = [:]
    var requirementsByContext: [DeclarationContext: [Requirement]] = [:]
    var inheritanceByType: [NominalType: [Inheritance]] = [:]
    var ancestorsByType: [StaticType: [Ancestor]] = [:]
    var membersByName: [NominalType: [String: [ValueDeclaration]]] = [:]
    /// Of the questions under way. One that comes back to itself is cut off at a limit.
    private var depth = 0
    private var questions = 0
    /// Gives the type of a property or a function, which may have to be inferred from its code.
    var signature: (ValueDeclaration) -> Signature = { _ in Signature() }

    init(_ project: Project, library: Library) {
        self.project = project
        self.library = library
    }

    /// The project's come before the library's, which they hide.
    var modules: [Project] { [project, library.declarations] }

    /// Gives the fallback where declarations refer to each other in a circle.
    func guardingAgainstCycles<Result>(else fallback: @autoclosure () -> Result, _ body: () throws -> Result) rethrows
        -> Result
    {
        if depth == 0 { questions = 0 }
        guard depth < 48, questions < 20_000 else { return fallback() }
        depth += 1
        questions += 1
        defer { depth -= 1 }
        return try body()
    }

    func context(of file: SourceFile) -> DeclarationContext {
        fileContexts.value(for: ObjectIdentifier(file)) { DeclarationContext(file: file, isLibrary: library.has(file)) }
    }

    /// Nil if the syntax declares no struct, enum, class or protocol.
    func nominal(_ declaration: DeclarationSyntax, in parent: DeclarationContext) -> NominalType? {
        guard case .type(let syntax) = declaration.kind else { return nil }
        return nominals.value(for: ObjectIdentifier(declaration)) { NominalType(declaration, syntax, in: parent) }
    }

    func value(_ declaration: DeclarationSyntax, in parent: DeclarationContext) -> ValueDeclaration? {
        let key = ObjectIdentifier(declaration)
        if values[key] == nil { values[key] = ValueDeclaration(declaration, in: parent) }
        return values[key]
    }

    func nominal(_ standard: StandardType) -> NominalType {
        if let known = standardTypes[standard] { return known }
        let found = library.declarations.declarations(named: standard.rawValue, seenFrom: project.scene.source)
        guard let nominal = found.first.flatMap({ nominal($0, in: context(of: $0.span.file)) }) else {
            preconditionFailure("the library does not declare \(standard.rawValue)")
        }
        standardTypes[standard] = nominal
        return nominal
    }

    func type(_ standard: StandardType, of arguments: StaticType...) -> StaticType {
        let nominal = nominal(standard)
        return nominal.isProtocol ? .existential([Constraint(nominal: nominal)]) : .nominal(nominal, arguments)
    }

    /// The functions and variables of that name at the top level of files. A project's variable hides the library's.
    func globals(named name: String, seenFrom file: SourceFile) -> [ValueDeclaration] {
        let searched = library.has(file) ? [library.declarations] : modules
        return searched.flatMap { $0.declarations(named: name, seenFrom: file) }.compactMap {
            value($0, in: context(of: $0.span.file))
        }
    }

    /// Those that are members of types.
    func operators(named name: String) -> [ValueDeclaration] {
        if let known = operatorsByName[name] { return known }
        let found = modules.flatMap { $0.operators(named: name) }.compactMap { path -> ValueDeclaration? in
            var inside: DeclarationContext? = context(of: path[0].span.file)
            for outer in path.dropLast() {
                if case .extension(let extended, let body) = outer.kind {
                    inside = context(of: Project.Extension(declaration: outer, extended: extended, body: body))
                } else {
                    inside = inside.flatMap { nominal(outer, in: $0) }?.context
                }
            }
            return inside.flatMap { value(path[path.count - 1], in: $0) }
        }
        operatorsByName[name] = found
        return found
    }

    /// The bodies of a type that declare something under a name: its own, and then its extensions.
    func bodies(of nominal: NominalType, declaring name: String) -> [Body] {
        let extensions = modules.flatMap { $0.extensions(declaring: name) }.filter { mayExtend($0, nominal) }
        return [Body(context: nominal.context, syntax: nominal.syntax)]
            + extensions.compactMap { body(of: $0, extending: nominal) }
    }

    /// Its own body and all of its extensions.
    func bodies(of nominal: NominalType) -> [Body] {
        let extensions = modules.flatMap { $0.extensions(ofTypeNamed: nominal.name) }
        return [Body(context: nominal.context, syntax: nominal.syntax)]
            + extensions.compactMap { body(of: $0, extending: nominal) }
    }

    /// Nil if there is no such type, as for one of a framework that scenes lack.
    func context(of found: Project.Extension) -> DeclarationContext? {
        let key = ObjectIdentifier(found.declaration)
        if let known = extensionContexts[key] { return known }
        let file = context(of: found.declaration.span.file)
        let extended = guardingAgainstCycles(else: nil) { try? type(found.extended, in: file) }
        let nominal =
            if case .existential(let constraints)? = extended { constraints.first?.nominal } else { extended?.nominal }
        guard let extended, let nominal else { return nil }
        let context = DeclarationContext(found.body.generics, in: file)
        context.declaredType = nominal
        // As in `extension [Int]`.
        context.impliedRequirements = zip(nominal.parameters, extended.parts).filter { !$1.isPlaceholder }.map {
            .sameType(.parameter($0), $1)
        }
        extensionContexts[key] = context
        return context
    }

    /// A quick test by names alone. Any alias may stand for the type.
    private func mayExtend(_ found: Project.Extension, _ nominal: NominalType) -> Bool {
        guard let name = found.extended.baseName, name != nominal.name else { return true }
        return modules.flatMap { $0.declarations(named: name, seenFrom: found.declaration.span.file) }.contains {
            if case .typeAlias = $0.kind { true } else { false }
        }
    }

    private func body(of found: Project.Extension, extending nominal: NominalType) -> Body? {
        context(of: found).flatMap { $0.declaredType === nominal ? Body(context: $0, syntax: found.body) : nil }
    }
}

extension Dictionary {
    /// The closure must not use the dictionary.
    mutating func value(for key: Key, orMake make: () -> Value) -> Value {
        if let known = self[key] { return known }
        let made = make()
        self[key] = made
        return made
    }
}
