import CausticSupport

/// A whole file, as it is written.
package final class FileSyntax: Sendable {
    package let source: SourceFile
    /// Declarations, and at the top level of a script other statements too.
    package let statements: [StatementSyntax]
    /// All of its mistakes of syntax. Each also stands in the tree, in place of what could not be parsed.
    package let errors: [Diagnostic]

    init(source: SourceFile, statements: [StatementSyntax], errors: [Diagnostic]) {
        self.source = source
        self.statements = statements
        self.errors = errors
    }

    package var declarations: [DeclarationSyntax] {
        statements.compactMap { if case .declaration(let declaration) = $0.kind { declaration } else { nil } }
    }
}

package final class DeclarationSyntax: Sendable {
    package enum Kind: Sendable {
        case type(NominalSyntax)
        case `extension`(TypeSyntax, NominalSyntax)
        case typeAlias(GenericsSyntax, TypeSyntax)
        case associatedType(GenericsSyntax, default: TypeSyntax?)
        /// A function, an initialiser or a deinitialiser.
        case function(FunctionSyntax)
        /// The function has its parameters and result, and no body.
        case `subscript`(FunctionSyntax, AccessorsSyntax)
        /// One of those that a `let` or a `var` declares.
        case variable(VariableSyntax)
        /// One of those that a `case` declares.
        case enumCase(payload: [ParameterSyntax], rawValue: ExpressionSyntax?)
        /// A macro that stands alone, such as `#Preview`.
        case macro([ArgumentSyntax])
        /// An import, an operator, a precedence group or the definition of a macro. An import's name is its module's.
        case other
        /// What could not be parsed. It is an error only if it is reached.
        case invalid(Diagnostic)
    }

    private enum Content {
        case parsed(Kind)
        case deferredFunction(Deferred<Kind>)
    }

    /// An initialiser's is `init`, and a macro's has its `#`. It is empty where there is none, as for an extension.
    package let name: String
    package let attributes: [AttributeSyntax]
    package let modifiers: Modifiers
    package let span: Span
    private let content: Content

    package var kind: Kind {
        switch content {
        case .parsed(let kind): return kind
        case .deferredFunction(let kind):
            do { return try kind.value() } catch {
                return .invalid(error as? Diagnostic ?? Diagnostic("\(error)", at: span))
            }
        }
    }

    /// Whether it is a function that is no operator, and is parsed only when its kind is asked for.
    var isDeferred: Bool { if case .deferredFunction = content { true } else { false } }

    init(
        function name: String, attributes: [AttributeSyntax], modifiers: Modifiers, at span: Span,
        parse: @escaping @Sendable () throws -> Kind
    ) {
        self.name = name
        content = .deferredFunction(Deferred(parse))
        self.attributes = attributes
        self.modifiers = modifiers
        self.span = span
    }

    init(_ kind: Kind, named name: String, attributes: [AttributeSyntax], modifiers: Modifiers, at span: Span) {
        self.name = name
        content = .parsed(modifiers.contains(.private) ? kind.withPrivateMembers : kind)
        self.attributes = attributes
        self.modifiers = modifiers
        self.span = span
    }

    package var declaresType: Bool {
        switch kind {
        case .type, .typeAlias: true
        default: false
        }
    }

    /// The name and the body of a `#Preview`.
    package var preview: (title: String?, body: FunctionSyntax)? {
        guard name == "#Preview", case .macro(let arguments) = kind,
            case .closure(let body)? = arguments.last?.value.kind
        else { return nil }
        guard case .string(let segments)? = arguments.first?.value.kind, case .text(let title)? = segments.first else {
            return (nil, body)
        }
        return (title, body)
    }

    package func attribute(_ name: String) -> AttributeSyntax? { attributes.first { $0.name == name } }
}

extension DeclarationSyntax.Kind {
    /// An extension passes `private` on to its members.
    fileprivate var withPrivateMembers: Self {
        guard case .extension(let extended, let body) = self else { return self }
        let members = body.members.map {
            DeclarationSyntax(
                $0.kind, named: $0.name, attributes: $0.attributes, modifiers: $0.modifiers.union(.private), at: $0.span
            )
        }
        return .extension(
            extended,
            NominalSyntax(keyword: body.keyword, generics: body.generics, inherited: body.inherited, members: members))
    }
}

package struct AttributeSyntax: Sendable {
    /// Without its `@`, or any module's name.
    package let name: String
    /// The wrapper or the builder that it may name.
    package let type: TypeSyntax
    /// Nil without brackets. Those of the compiler's own attributes, such as `@available`, are not kept.
    package let arguments: [ArgumentSyntax]?
    package let span: Span
}

/// Those that change what a program means.
package struct Modifiers: OptionSet, Sendable {
    /// Also `class`.
    package static let `static` = Modifiers(rawValue: 1 << 0)
    package static let mutating = Modifiers(rawValue: 1 << 1)
    package static let nonmutating = Modifiers(rawValue: 1 << 2)
    /// Also `fileprivate`.
    package static let `private` = Modifiers(rawValue: 1 << 3)
    package static let lazy = Modifiers(rawValue: 1 << 4)
    /// Also `unowned`.
    package static let weak = Modifiers(rawValue: 1 << 5)
    package static let override = Modifiers(rawValue: 1 << 6)
    package static let convenience = Modifiers(rawValue: 1 << 7)
    package static let prefix = Modifiers(rawValue: 1 << 8)
    package static let postfix = Modifiers(rawValue: 1 << 9)
    /// As in `async let`.
    package static let async = Modifiers(rawValue: 1 << 10)

    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }
}

/// The heading and the members of a type, a protocol or an extension.
package struct NominalSyntax: Sendable {
    package enum Keyword: String, Sendable {
        case `struct`, `enum`, `class`, actor, `protocol`, `extension`
    }

    package let keyword: Keyword
    /// A protocol's parameters are its primary associated types.
    package let generics: GenericsSyntax
    package let inherited: [TypeSyntax]
    package let members: [DeclarationSyntax]
}

package struct VariableSyntax: Sendable {
    package let pattern: PatternSyntax
    package let isMutable: Bool
    package var type: TypeSyntax?
    package let initial: ExpressionSyntax?
    /// The place of the first value's text in its file.
    var initialRange: Range<Int>?
    package let accessors: AccessorsSyntax

    var initialText: String? {
        guard let initial, let initialRange else { return nil }
        return String(decoding: initial.span.file.bytes[initialRange], as: UTF8.self)
    }
}

/// All are nil for a plain stored variable. In a protocol they have no bodies.
package struct AccessorsSyntax: Sendable {
    package var getter: FunctionSyntax?
    package var setter: FunctionSyntax?
    package var willSet: FunctionSyntax?
    package var didSet: FunctionSyntax?
    /// Those written before `get` and `set`.
    package var getterModifiers: Modifiers = []
    package var setterModifiers: Modifiers = []

    package var hasObservers: Bool { self.willSet != nil || didSet != nil }
}

/// A function, an initialiser, an accessor or a closure.
package final class FunctionSyntax: Sendable {
    package struct Signature: Sendable {
        package var generics = GenericsSyntax()
        /// A closure that names none has as many as it uses of `$0`, `$1` and so on.
        package var parameters: [ParameterSyntax] = []
        package var effects: Effects = []
        package var result: TypeSyntax?
        /// As in `init?`.
        package var isFailable = false
        /// A closure's.
        package var captures: [Capture] = []
    }

    package struct Capture: Sendable {
        package let name: String
        /// For `[x]`, that name.
        package let value: ExpressionSyntax
        package let isWeak: Bool
    }

    package let signature: Signature
    /// Nil for a requirement of a protocol.
    package let body: [StatementSyntax]?
    /// A `return` turns a result builder off.
    package let hasReturn: Bool
    package let span: Span

    init(_ signature: Signature, body: [StatementSyntax]?, hasReturn: Bool = false, at span: Span) {
        self.signature = signature
        self.body = body
        self.hasReturn = hasReturn
        self.span = span
    }
}

package struct ParameterSyntax: Sendable {
    package var label: String?
    package var name: String
    package var span: Span
    package var type: TypeSyntax?
    package var defaultValue: ExpressionSyntax?
    package var isVariadic = false
    package var attributes: [AttributeSyntax] = []
}
