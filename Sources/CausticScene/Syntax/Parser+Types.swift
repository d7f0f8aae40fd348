extension Parser {
    func type() throws -> TypeSyntax {
        try nested {
            while current.kind == .attribute || current.is("inout") { advance() }
            let offset = current.offset
            var result = TypeSyntax(try typeKind(), at: offset, owner: owner)
            if current.isLeftBound, take(first: "?") || take("!") {
                result = TypeSyntax(.optional(result), at: offset, owner: owner)
            }
            return result
        }
    }

    /// With dots, and without generic arguments.
    func typeName() throws -> (name: String, arguments: [TypeSyntax]) {
        var (names, arguments): ([String], [TypeSyntax]) = ([], [])
        repeat {
            names.append(try name(of: "a type"))
            guard current.isLeftBound, take(first: "<") else { continue }
            repeat { arguments.append(try type()) } while take(",")
            guard take(first: ">") else { throw expected("'>'") }
        } while current.isLeftBound && take(".")
        if names.count > 1, ["SwiftUI", "Caustic", "Swift", "Foundation"].contains(names[0]) { names.removeFirst() }
        return (names.joined(separator: "."), arguments)
    }

    /// A type that was read as an expression, as `[Int]` is in `[Int]()`.
    func type(spelledBy expression: Expression) throws -> TypeSyntax {
        let kind: TypeSyntax.Kind
        switch expression.kind {
        case .name(let name): kind = .named(name)
        case .member(let base, let name):
            guard case .named(let outer) = try type(spelledBy: base).kind else { fallthrough }
            kind = .named("\(outer).\(name)")
        default: kind = try compoundType(spelledBy: expression)
        }
        return TypeSyntax(kind, at: expression.offset, owner: owner)
    }

    /// Records their names. Their constraints are left to the compiler.
    func genericParameters() throws {
        guard take(first: "<") else { return }
        repeat {
            if current.is("each") { throw unsupported("a parameter pack") }
            file.genericParameters.insert(try name(of: "a generic parameter"))
            if take(":") { try composition() }
        } while take(",")
        guard take(first: ">") else { throw expected("'>'") }
    }

    func skipWhereClause() {
        guard current.is("where") else { return }
        while !current.is("{"), current.kind != .end { advance() }
    }

    private func compoundType(spelledBy expression: Expression) throws -> TypeSyntax.Kind {
        switch expression.kind {
        case .array(let elements) where elements.count == 1: .array(try type(spelledBy: elements[0]))
        case .dictionary(let pairs) where pairs.count == 1:
            .dictionary(try type(spelledBy: pairs[0].key), try type(spelledBy: pairs[0].value))
        case .tuple(let elements): .tuple(try elements.map { ($0.label, try type(spelledBy: $0.value)) })
        case .chain(let inner): try compoundType(spelledBy: inner)
        case .chainLink(let wrapped): .optional(try type(spelledBy: wrapped))
        default: throw source.error("expected a type", at: expression.offset)
        }
    }

    private func composition() throws {
        repeat { _ = try type() } while take("&")
    }

    private func typeKind() throws -> TypeSyntax.Kind {
        if current.is("some") || current.is("any"), peek().isName {
            advance()
            try composition()
            return .abstract
        }
        if take("[") {
            let element = try type()
            let kind: TypeSyntax.Kind = take(":") ? .dictionary(element, try type()) : .array(element)
            try expect("]")
            return kind
        }
        if take("(") { return try tupleOrFunctionType() }
        let (name, arguments) = try typeName()
        return switch (name, arguments.count) {
        case ("Array", 1), ("ArraySlice", 1): .array(arguments[0])
        case ("Dictionary", 2): .dictionary(arguments[0], arguments[1])
        case ("Optional", 1): .optional(arguments[0])
        default: .named(name)
        }
    }

    private func tupleOrFunctionType() throws -> TypeSyntax.Kind {
        let elements = try list(until: ")") {
            if current.is("_"), peek(2).is(":") { advance() }
            let label = current.isWord && peek().is(":") ? advance().text : nil
            if label != nil { advance() }
            return (label: label, type: try type())
        }
        if current.is("throws") || current.is("async") { throw unsupported("'\(current.text)'") }
        if take("->") {
            _ = try type()
            return .function
        }
        return elements.count == 1 ? elements[0].type.kind : .tuple(elements)
    }
}
