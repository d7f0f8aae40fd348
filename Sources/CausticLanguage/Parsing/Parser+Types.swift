extension Parser {
    func type() throws -> TypeSyntax {
        try nested {
            let start = span
            if current.kind == .attribute {
                let isAutoclosure = advance().is("@autoclosure")
                if current.is("("), current.isLeftBound,
                    !peek(distance(pastBracketAt: 0)).isOneOf("->", "throws", "async")
                {
                    skipBrackets()
                }
                return isAutoclosure ? TypeSyntax(.autoclosure(try type()), at: start) : try type()
            }
            if take("inout") { return TypeSyntax(.inOut(try type()), at: start) }
            if current.is("nonisolated"), peek().is("(") {
                advance()
                skipBrackets()
                return try type()
            }
            guard current.isWord, !peek().startsLine,
                peek().isName || peek().isOneOf("(", "[") || peek().kind == .attribute
            else { return try composition() }
            if take("some") { return TypeSyntax(.opaque(try composition()), at: start) }
            if take("any") { return TypeSyntax(.existential(try composition()), at: start) }
            if take("each") || take("repeat") {
                _ = try type()
                return TypeSyntax(.unsupported("a parameter pack"), at: start)
            }
            guard current.isOneOf("borrowing", "consuming", "sending", "isolated", "__owned", "__shared", "_const")
            else {
                return try composition()
            }
            advance()
            return try type()
        }
    }

    func effects() -> Effects {
        var effects: Effects = []
        while true {
            if take("async") {
                effects.insert(.async)
            } else if take("rethrows") {
                effects.insert(.rethrows)
            } else if take("throws") {
                effects.insert(.throws)
                if current.is("("), current.isLeftBound { skipBrackets() }
            } else {
                return effects
            }
        }
    }

    /// Nil if no `<` is next.
    func genericArguments() throws -> [TypeSyntax]? {
        guard current.isLeftBound, take(first: "<") else { return nil }
        var arguments: [TypeSyntax] = []
        repeat { arguments.append(try type()) } while take(",") && !current.text.hasPrefix(">")
        guard take(first: ">") else { throw expected("'>'") }
        return arguments
    }

    func genericParameters() throws -> GenericsSyntax {
        var generics = GenericsSyntax()
        guard take(first: "<") else { return generics }
        repeat {
            if current.isOneOf("each", "let"), peek().isName { advance() }
            let start = span
            let name = try name(of: "a generic parameter")
            generics.parameters.append(name)
            if take(":") {
                let parameter = TypeSyntax(.named(name, arguments: [], in: nil), at: start)
                generics.requirements.append(.conformance(parameter, to: try type()))
            }
        } while take(",") && !current.text.hasPrefix(">")
        guard take(first: ">") else { throw expected("'>'") }
        return generics
    }

    func whereClause() throws -> [GenericsSyntax.Requirement] {
        guard take("where") else { return [] }
        var requirements: [GenericsSyntax.Requirement] = []
        repeat {
            let subject = try type()
            if take("==") {
                requirements.append(.sameType(subject, try type()))
            } else {
                try expect(":")
                requirements.append(.conformance(subject, to: try type()))
            }
        } while take(",")
        return requirements
    }

    /// A name with any generic arguments.
    func namedType(in outer: TypeSyntax?) throws -> TypeSyntax {
        let start = span
        let name = try name(of: "a type")
        return TypeSyntax(.named(name, arguments: try genericArguments() ?? [], in: outer), at: start)
    }

    private func composition() throws -> TypeSyntax {
        var parts = [try suffixedType()]
        while take("&") { parts.append(try suffixedType()) }
        return parts.count == 1 ? parts[0] : TypeSyntax(.composition(parts), at: parts[0].span)
    }

    private func suffixedType() throws -> TypeSyntax {
        var result = try primaryType()
        while current.isLeftBound || current.is(".") {
            let start = result.span
            if take(first: "?") {
                result = TypeSyntax(.optional(result, isImplicit: false), at: start)
            } else if take("!") {
                result = TypeSyntax(.optional(result, isImplicit: true), at: start)
            } else if current.is("."), peek().isName, !peek().isOneOf("self", "init") {
                advance()
                result =
                    take("Type") || take("Protocol")
                    ? TypeSyntax(.metatype(result), at: start) : try namedType(in: result)
            } else {
                break
            }
            try addLink(at: start)
        }
        return result
    }

    private func primaryType() throws -> TypeSyntax {
        let start = span
        if take("[") {
            let element = try type()
            let kind: TypeSyntax.Kind = take(":") ? .dictionary(element, try type()) : .array(element)
            try expect("]")
            return TypeSyntax(kind, at: start)
        }
        if take("(") { return try tupleOrFunctionType(at: start) }
        if take("class") { return TypeSyntax(.named("AnyObject", arguments: [], in: nil), at: start) }
        if take("~") { return TypeSyntax(.composition([]), at: try namedType(in: nil).span) }
        guard current.kind != .integer else {
            return TypeSyntax(.unsupported("a number as a type"), at: span(of: advance()))
        }
        return try namedType(in: nil)
    }

    private func tupleOrFunctionType(at start: Span) throws -> TypeSyntax {
        let elements = try list(until: ")") {
            if current.isWord, peek().isWord, peek(2).is(":") { advance() }
            let label = current.isWord && peek().is(":") ? advance().text : nil
            if label != nil { advance() }
            let type = try type()
            let isVariadic = take("...")
            return TypeSyntax.Element(label: label, type: isVariadic ? TypeSyntax(.array(type), at: type.span) : type)
        }
        if current.isOneOf("->", "throws") || current.is("async") && peek().isOneOf("->", "throws") {
            let effects = effects()
            try expect("->")
            return TypeSyntax(.function(elements, try type(), effects), at: start)
        }
        return elements.count == 1 ? elements[0].type : TypeSyntax(.tuple(elements), at: start)
    }
}
