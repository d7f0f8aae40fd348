/// A file, or the inside of a type, an extension or a function: the place from which names of types are looked up.
final class DeclarationContext: HashableByIdentity {
    let file: SourceFile
    let isLibrary: Bool
    let parent: DeclarationContext?
    /// The generic parameters that it adds. A function gains one for each parameter's `some P`.
    var parameters: [GenericParameter]
    let requirementSyntax: [GenericsSyntax.Requirement]
    /// Those that its syntax does not state in a `where` clause.
    var impliedRequirements: [Requirement] = []
    /// The type whose body or extension it is. The resolver keeps every type alive.
    weak var declaredType: NominalType?
    /// The types and aliases that a function's body declares.
    var localTypes: [String: DeclarationSyntax] = [:]

    /// The innermost type around it.
    var owner: NominalType? { declaredType ?? parent?.owner }
    /// All the types around it, from the innermost.
    var owners: [NominalType] { owner.map { Array(sequence(first: $0, next: \.outer)) } ?? [] }

    init(file: SourceFile, isLibrary: Bool) {
        self.file = file
        self.isLibrary = isLibrary
        parent = nil
        parameters = []
        requirementSyntax = []
    }

    init(_ generics: GenericsSyntax = GenericsSyntax(), in parent: DeclarationContext) {
        file = parent.file
        isLibrary = parent.isLibrary
        self.parent = parent
        parameters = generics.parameters.map(GenericParameter.init)
        requirementSyntax = generics.requirements
    }
}
