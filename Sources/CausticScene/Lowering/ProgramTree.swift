import CausticLanguage

/// All that a scene reaches. An owner is a type's name, with dots if it is nested. The file itself is "".
struct ProgramTree {
    struct Reference: Hashable {
        let name: String
        let owner: String
    }

    var types: [TypeDeclaration] = []
    /// Those of types, of extensions and of the file.
    var properties: [PropertyNode] = []
    var functions: [FunctionNode] = []
    var conformances: [(owner: String, name: String)] = []
    var aliases: [String: TypeNode] = [:]
    /// Those of each type, which its extensions may use.
    var genericParameters: [String: [String]] = [:]
    /// Why each name that cannot be used cannot be.
    var refusals: [String: Diagnostic] = [:]
    var previews: [(title: String?, body: FunctionNode)] = []
    /// The statements at the top level that declare nothing.
    var script: [Statement] = []
    /// Every name that is read or declared.
    var names: Set<String> = []
    /// The names that are read on their own, and are not called or local.
    var references: Set<Reference> = []
    /// The string literals with nothing interpolated.
    var literals: Set<String> = []
    /// Where the text of each string literal starts, if it has a brace and so may be a shader.
    var originsOfStrings: [String: (file: String, line: Int)] = [:]
}

final class TypeDeclaration: Sendable {
    struct Case {
        let name: String
        let rawValue: Expression?
        let payload: [ParameterNode]
    }

    let name: String
    let offset: Int
    let fields: [PropertyNode]
    /// Nil for a struct.
    let cases: [Case]?

    init(name: String, offset: Int, fields: [PropertyNode], cases: [Case]?) {
        (self.name, self.offset, self.fields, self.cases) = (name, offset, fields, cases)
    }
}

final class PropertyNode: Sendable {
    enum Storage {
        case stored(initial: Expression?, isMutable: Bool)
        case computed(getter: FunctionNode, setter: FunctionNode?)
        case environment(keyPath: Expression)
        case namespace
        /// Making a value that has this property is an error.
        case refused(Diagnostic)
    }

    let name: String
    let owner: String
    let offset: Int
    let type: TypeNode?
    let storage: Storage
    let traits: DeclarationTraits

    var isField: Bool { if case .computed = storage { false } else { !traits.contains(.static) } }

    init(name: String, owner: String, offset: Int, type: TypeNode?, storage: Storage, traits: DeclarationTraits) {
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
    static let filePrivate = Self(rawValue: 1 << 6)

    let rawValue: Int
}

/// A function, an initialiser, an accessor or a closure.
final class FunctionNode: Sendable {
    let name: String
    let owner: String
    let offset: Int
    let parameters: [ParameterNode]
    let result: TypeNode?
    let body: [Statement]
    let traits: DeclarationTraits
    /// A `return` turns a view builder off.
    let hasReturn: Bool

    /// It keeps a prefix operator apart from the infix one.
    static func name(ofPrefix spelling: String) -> String { "prefix " + spelling }

    init(
        name: String, owner: String, offset: Int, parameters: [ParameterNode] = [], result: TypeNode? = nil,
        body: [Statement], traits: DeclarationTraits = [], hasReturn: Bool = false
    ) {
        (self.name, self.owner, self.offset, self.parameters, self.result) = (name, owner, offset, parameters, result)
        (self.body, self.traits, self.hasReturn) = (body, traits, hasReturn)
    }
}

struct ParameterNode {
    var label: String?
    var name: String
    var type: TypeNode?
    var defaultValue: Expression?
    var isVariadic = false
    var isViewBuilder = false
}
