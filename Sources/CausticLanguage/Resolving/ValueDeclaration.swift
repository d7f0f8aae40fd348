/// A property, a function, an initialiser, a subscript or a case, of a type or of a file.
package final class ValueDeclaration: HashableByIdentity {
    package enum Kind {
        case variable(VariableSyntax)
        /// `_name`, the wrapper of a property.
        case wrapper(of: ValueDeclaration)
        /// `$name`.
        case projection(of: ValueDeclaration)
        case function(FunctionSyntax)
        case initializer(FunctionSyntax)
        /// One that Swift writes: a struct's memberwise initialiser, or a class's with no parameters.
        case implicitInitializer
        case `subscript`(FunctionSyntax, AccessorsSyntax)
        case enumCase([ParameterSyntax])
        case invalid(Diagnostic)
    }

    package let name: String
    package let kind: Kind
    package let syntax: DeclarationSyntax
    /// Its own, which has its generic parameters.
    let context: DeclarationContext

    package var span: Span { syntax.span }
    package var isLibrary: Bool { context.isLibrary }
    /// Nil at the level of a file, and for a local function.
    package var owner: NominalType? { context.parent?.declaredType }

    /// Whether it stands in a protocol's own body, and not in an extension.
    package var isRequirement: Bool { owner?.isProtocol == true && context.parent === owner?.context }

    /// A function that is declared in another's body.
    package var isLocal: Bool { owner == nil && context.parent?.parent != nil }

    /// Whether it is reached through its type, and not through a value.
    package var isStatic: Bool {
        switch kind {
        case .initializer, .implicitInitializer, .enumCase: true
        default: syntax.modifiers.contains(.static)
        }
    }

    package var isInitializer: Bool {
        switch kind {
        case .initializer, .implicitInitializer: true
        default: false
        }
    }

    /// Whether its name alone gives a value, with no brackets.
    package var isProperty: Bool {
        switch kind {
        case .variable, .wrapper, .projection, .invalid: true
        case .enumCase(let payload): payload.isEmpty
        default: false
        }
    }

    var isDisfavored: Bool { syntax.attribute("_disfavoredOverload") != nil }

    var throwsErrors: Bool {
        switch kind {
        case .function(let function), .initializer(let function): function.signature.effects.contains(.throws)
        default: false
        }
    }

    /// That of a stored property of a type's instances.
    package var field: VariableSyntax? {
        guard case .variable(let variable) = kind, !isStatic, variable.accessors.getter == nil,
            !syntax.modifiers.contains(.override)
        else { return nil }
        return variable
    }

    /// As a call has it, which for an initialiser is its type's name.
    package var fullName: String { isInitializer ? owner?.fullName ?? name : name }

    init(_ kind: Kind, named name: String, _ syntax: DeclarationSyntax, in context: DeclarationContext) {
        self.name = name
        self.kind = kind
        self.syntax = syntax
        self.context = context
    }

    /// Nil if the syntax declares no value.
    convenience init?(_ syntax: DeclarationSyntax, in parent: DeclarationContext) {
        let kind: Kind
        var generics = GenericsSyntax()
        switch syntax.kind {
        case .variable(let variable): kind = .variable(variable)
        case .enumCase(let payload, _): kind = .enumCase(payload)
        case .invalid(let error): kind = .invalid(error)
        case .function(let function):
            kind = syntax.name == "init" ? .initializer(function) : .function(function)
            generics = function.signature.generics
        case .subscript(let heading, let accessors):
            kind = .subscript(heading, accessors)
            generics = heading.signature.generics
        default: return nil
        }
        self.init(kind, named: syntax.name, syntax, in: DeclarationContext(generics, in: parent))
    }
}

/// What a declaration takes and gives, in terms of its generic parameters.
package struct Signature {
    package struct Parameter {
        package let label: String?
        package let name: String
        /// For a variadic one, that of each argument.
        package let type: StaticType
        package var defaultValue: ExpressionSyntax?
        package var isOptional = false
        package var isVariadic = false
        package var isAutoclosure = false
        /// The result builder that its closure goes through.
        package var builder: StaticType?
    }

    package var parameters: [Parameter] = []
    package var result = StaticType.dynamic
    /// Mistakes in its types, which stand in it as dynamic. They are reported if the declaration is reached.
    var errors: [Diagnostic] = []

    /// As in `(width:height:)`.
    package var labels: String { "(" + parameters.map { ($0.label ?? "_") + ":" }.joined() + ")" }
}
