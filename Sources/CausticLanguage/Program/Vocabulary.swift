/// The names and the strings in the code that a scene reaches. They decide which keys of its data are mistakes.
package struct Vocabulary: Sendable {
    /// The names that nothing declares, in the order of their first use.
    package private(set) var dataNames: [String] = []
    /// Those of stored and computed properties, and of variables at the top level.
    package private(set) var properties: Set<String> = []
    package private(set) var initializerParameters: Set<String> = []
    /// Those that are read of dynamic values.
    package private(set) var dynamicMembers: Set<String> = []
    /// The strings with nothing interpolated, and where each is written.
    package private(set) var literals: [String: Span] = [:]
    /// Those of the library's types of which values are made.
    package private(set) var libraryTypes: Set<String> = []

    private var knownDataNames: Set<String> = ["_"]

    mutating func add(_ declaration: ValueDeclaration) {
        switch declaration.kind {
        case .variable: properties.insert(declaration.name)
        case .initializer(let function): initializerParameters.formUnion(function.signature.parameters.map(\.name))
        default: break
        }
    }

    mutating func add(_ expression: TypedExpression) {
        switch expression.kind {
        case .data(let name): if knownDataNames.insert(name).inserted { dataNames.append(name) }
        case .dynamicMember(let member, _): dynamicMembers.insert(member.name)
        case .string(let parts) where parts.count == 1:
            if case .text(let text) = parts[0].kind { literals[text] = expression.span }
        case .call(let reference, _, _) where reference.declaration.isLibrary && reference.declaration.isInitializer:
            libraryTypes.insert(reference.declaration.fullName)
        default: break
        }
    }
}
