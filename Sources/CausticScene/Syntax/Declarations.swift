/// All that a scene's file declares. An owner is a type's name, with dots if it is nested. The file itself is "".
struct FileSyntax {
    struct Reference: Hashable {
        let name: String
        let owner: String
    }

    var types: [TypeDeclaration] = []
    /// Those of types, of extensions and of the file.
    var properties: [PropertySyntax] = []
    var functions: [FunctionSyntax] = []
    var conformances: [(owner: String, name: String)] = []
    var aliases: [String: TypeSyntax] = [:]
    var genericParameters: Set<String> = []
    var previews: [FunctionSyntax] = []
    /// The statements at the top level that declare nothing.
    var script: [Statement] = []
    /// Every name that is read or declared.
    var names: Set<String> = []
    /// The names that are read on their own, and are not called or local.
    var references: Set<Reference> = []
    /// The string literals with nothing interpolated.
    var literals: Set<String> = []
    /// The line on which the text of each string literal starts, if it has a brace and so may be a shader.
    var firstLinesOfStrings: [String: Int] = [:]
}

final class TypeDeclaration: Sendable {
    struct Case {
        let name: String
        let rawValue: Expression?
        let payload: [ParameterSyntax]
    }

    let name: String
    let offset: Int
    let fields: [PropertySyntax]
    /// Nil for a struct.
    let cases: [Case]?

    init(name: String, offset: Int, fields: [PropertySyntax], cases: [Case]?) {
        (self.name, self.offset, self.fields, self.cases) = (name, offset, fields, cases)
    }
}

final class PropertySyntax: Sendable {
    enum Storage {
        case stored(initial: Expression?, isMutable: Bool)
        case computed(getter: FunctionSyntax, setter: FunctionSyntax?)
        case environment(keyPath: Expression)
        case namespace
    }

    let name: String
    let owner: String
    let offset: Int
    let type: TypeSyntax?
    let storage: Storage
    let traits: DeclarationTraits

    var isField: Bool { if case .computed = storage { false } else { !traits.contains(.static) } }

    init(name: String, owner: String, offset: Int, type: TypeSyntax?, storage: Storage, traits: DeclarationTraits) {
        (self.name, self.owner, self.offset, self.type, self.storage, self.traits) = (
            name, owner, offset, type, storage, traits
        )
    }
}

/// What a declaration's attributes and modifiers say.
struct DeclarationTraits: OptionSet {
    static let `static` = Self(rawValue: 1 << 0)
    static let mutating = Self(rawValue: 1 << 1)
    static let viewBuilder = Self(rawValue: 1 << 2)
    static let state = Self(rawValue: 1 << 3)
    static let binding = Self(rawValue: 1 << 4)
    static let anonymous = Self(rawValue: 1 << 5)

    let rawValue: Int
}

/// A function, an initialiser, an accessor or a closure.
final class FunctionSyntax: Sendable {
    let name: String
    let owner: String
    let offset: Int
    let parameters: [ParameterSyntax]
    let result: TypeSyntax?
    let body: [Statement]
    let traits: DeclarationTraits
    /// A `return` turns a view builder off.
    let hasReturn: Bool

    init(
        name: String, owner: String, offset: Int, parameters: [ParameterSyntax] = [], result: TypeSyntax? = nil,
        body: [Statement], traits: DeclarationTraits = [], hasReturn: Bool = false
    ) {
        (self.name, self.owner, self.offset, self.parameters, self.result) = (name, owner, offset, parameters, result)
        (self.body, self.traits, self.hasReturn) = (body, traits, hasReturn)
    }
}

struct ParameterSyntax {
    var label: String?
    var name: String
    var type: TypeSyntax?
    var defaultValue: Expression?
    var isVariadic = false
    var isViewBuilder = false
}
