/// A type, as it is written.
package final class TypeSyntax: Sendable {
    package enum Kind: Sendable {
        /// With the type that it is nested in, if that is written.
        case named(String, arguments: [TypeSyntax], in: TypeSyntax?)
        /// With `?`, or implicitly unwrapped with `!`.
        case optional(TypeSyntax, isImplicit: Bool)
        case array(TypeSyntax)
        case dictionary(TypeSyntax, TypeSyntax)
        /// Any number of elements but one.
        case tuple([Element])
        case function([Element], TypeSyntax, Effects)
        /// `some P`.
        case opaque(TypeSyntax)
        /// `any P`.
        case existential(TypeSyntax)
        /// `P & Q`.
        case composition([TypeSyntax])
        /// `T.Type`.
        case metatype(TypeSyntax)
        case inOut(TypeSyntax)
        /// A parameter's type with `@autoclosure`.
        case autoclosure(TypeSyntax)
        /// A part of Swift that is parsed and no more, by its name.
        case unsupported(String)
    }

    package struct Element: Sendable {
        package let label: String?
        package let type: TypeSyntax
    }

    package let kind: Kind
    package let span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }

    /// The names of a plain or nested type, from the outermost. Nil for any other kind.
    package var path: [String]? {
        guard case .named(let name, _, let outer) = kind else { return nil }
        return outer == nil ? [name] : outer?.path.map { $0 + [name] }
    }
}

package struct Effects: OptionSet, Hashable, Sendable {
    package static let `throws` = Effects(rawValue: 1 << 0)
    package static let `rethrows` = Effects(rawValue: 1 << 1)
    package static let async = Effects(rawValue: 1 << 2)

    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }
}

/// The parameters in angle brackets, and the `where` clause.
package struct GenericsSyntax: Sendable {
    package enum Requirement: Sendable {
        case conformance(TypeSyntax, to: TypeSyntax)
        case sameType(TypeSyntax, TypeSyntax)
    }

    package var parameters: [String] = []
    /// Those written in the brackets come first.
    package var requirements: [Requirement] = []
}

extension ExpressionSyntax {
    /// The type that it spells, as `[Int]` does in `[Int]()`. Nil if it spells none.
    package var spelledType: TypeSyntax? { spelledKind.map { TypeSyntax($0, at: span) } }

    private var spelledKind: TypeSyntax.Kind? {
        switch kind {
        case .name(let name): return .named(name, arguments: [], in: nil)
        case .member(let base, "Type"): return base.spelledType.map { .metatype($0) }
        case .member(let base, let name): return base.spelledType.map { .named(name, arguments: [], in: $0) }
        case .specialized(let base, let arguments):
            guard case .named(let name, _, let outer)? = base.spelledKind else { return nil }
            return .named(name, arguments: arguments, in: outer)
        case .type(let type): return type.kind
        case .parenthesized(let inner), .chain(let inner): return inner.spelledKind
        case .chainLink(let wrapped): return wrapped.spelledType.map { .optional($0, isImplicit: false) }
        case .array(let elements) where elements.count == 1: return elements[0].spelledType.map { .array($0) }
        case .dictionary(let pairs) where pairs.count == 1:
            guard let key = pairs[0].key.spelledType, let value = pairs[0].value.spelledType else { return nil }
            return .dictionary(key, value)
        case .tuple(let arguments):
            let elements = arguments.compactMap { argument in
                argument.value.spelledType.map { TypeSyntax.Element(label: argument.label, type: $0) }
            }
            return elements.count == arguments.count ? .tuple(elements) : nil
        default: return nil
        }
    }
}
