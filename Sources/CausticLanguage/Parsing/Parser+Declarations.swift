extension Parser {
    /// A declaration without its attributes and modifiers.
    struct Declared {
        let kind: DeclarationSyntax.Kind
        var name = ""
        let span: Span
    }

    private static let modifiers: [String: Modifiers] = [
        "static": .static, "class": .static, "mutating": .mutating, "nonmutating": .nonmutating, "private": .private,
        "fileprivate": .private, "lazy": .lazy, "weak": .weak, "unowned": .weak, "override": .override,
        "convenience": .convenience, "prefix": .prefix, "postfix": .postfix, "async": .async,
        // These matter only to a compiler.
        "public": [], "package": [], "internal": [], "open": [], "final": [], "required": [], "optional": [],
        "dynamic": [], "indirect": [], "infix": [], "nonisolated": [], "isolated": [], "distributed": [],
        "borrowing": [], "consuming": [], "__consuming": [],
    ]
    private static let keywords: Set = [
        "import", "struct", "enum", "class", "protocol", "extension", "func", "let", "var", "typealias", "subscript",
        "associatedtype", "operator", "precedencegroup", "deinit",
    ]

    var isAtDeclaration: Bool {
        if current.kind == .attribute { return !current.is("@unknown") }
        if current.kind == .directive { return current.isOneOf("#Preview", "#warning", "#sourceLocation") }
        var ahead = 0
        while let length = lengthOfModifier(at: ahead) { ahead += length }
        return isDeclarationKeyword(at: ahead)
    }

    /// One declaration, or those of a list of variables or cases.
    func declarations() throws -> [DeclarationSyntax] {
        var attributes = try attributes()
        let modifiers = modifiers()
        attributes += try self.attributes()
        if lacksSignatures, current.is("init") || current.is("func") && peek().kind != .operator {
            return [deferredFunction(attributes: attributes, modifiers: modifiers)]
        }
        return try declared().map {
            DeclarationSyntax($0.kind, named: $0.name, attributes: attributes, modifiers: modifiers, at: $0.span)
        }
    }

    private func deferredFunction(attributes: [AttributeSyntax], modifiers: Modifiers) -> DeclarationSyntax {
        let offset = current.offset
        _ = take("func")
        let name = advance()
        return DeclarationSyntax(function: name.text, attributes: attributes, modifiers: modifiers, at: span(of: name))
        { [file] in
            try Parser(Lexer.tokens(ofLineAt: offset, in: file), of: file).function().kind
        }
    }

    /// It has the name that the tokens seem to declare, so that a use of that name finds the mistake.
    func invalidDeclaration(_ error: Diagnostic, in tokens: ArraySlice<Token>) -> DeclarationSyntax {
        let heading = tokens.prefix { !$0.is("{") }
        let named = zip(heading, heading.dropFirst()).first { keyword, name in
            keyword.isOneOf("struct", "enum", "class", "actor", "protocol", "typealias", "func", "let", "var")
                && name.isName
        }
        return DeclarationSyntax(
            .invalid(error), named: named?.1.text ?? "", attributes: [], modifiers: [], at: error.span)
    }

    func attributes() throws -> [AttributeSyntax] {
        var attributes: [AttributeSyntax] = []
        while current.kind == .attribute {
            let start = span
            var name = String(advance().text.dropFirst())
            var type = TypeSyntax(.named(name, arguments: try genericArguments() ?? [], in: nil), at: start)
            while current.isLeftBound, take(".") {
                name = current.text
                type = try namedType(in: type)
                try addLink(at: start)
            }
            var arguments: [ArgumentSyntax]?
            // The compiler's own attributes start with a small letter, and each has a grammar of its own.
            if current.is("("), !current.startsLine, name.first?.isUppercase != true {
                skipBrackets()
            } else if !current.startsLine, take("(") {
                arguments = try self.arguments(until: ")")
            }
            attributes.append(AttributeSyntax(name: name, type: type, arguments: arguments, span: start))
        }
        return attributes
    }

    func modifiers() -> Modifiers {
        var modifiers: Modifiers = []
        while let length = lengthOfModifier(at: 0) {
            // `private(set)` leaves reading as it is.
            if !peek(2).is("set") || length == 1 { modifiers.formUnion(Self.modifiers[current.text] ?? []) }
            for _ in 0..<length { advance() }
        }
        return modifiers
    }

    /// In tokens. Most modifiers are also ordinary names, which what follows tells apart.
    private func lengthOfModifier(at ahead: Int) -> Int? {
        let token = peek(ahead)
        guard token.isWord, ahead < 32, Self.modifiers[token.text] != nil else { return nil }
        let hasDetail = peek(ahead + 1).is("(") && peek(ahead + 2).isOneOf("set", "safe", "unsafe", "nonsending")
        let next = peek(ahead + (hasDetail ? 4 : 1))
        if token.is("class"), next.isName, Self.modifiers[next.text] == nil { return nil }
        let isFollowed = token.kind == .keyword || next.isWord && !next.startsLine
        return isFollowed ? (hasDetail ? 4 : 1) : nil
    }

    private func isDeclarationKeyword(at ahead: Int) -> Bool {
        let token = peek(ahead)
        if token.kind == .keyword { return Self.keywords.contains(token.text) }
        return token.isOneOf("actor", "macro") && peek(ahead + 1).isName && !peek(ahead + 1).startsLine
    }

    private func declared() throws -> [Declared] {
        let start = span
        guard current.kind != .escapedWord else { throw expected("a declaration") }
        switch current.text {
        case "let", "var": return try variables()
        case "func", "init", "deinit": return [try function()]
        case "subscript": return [try subscriptDeclaration()]
        case "case": return try enumCases()
        case "typealias": return [try typeAlias()]
        case "associatedtype": return [try associatedType()]
        case "import", "operator", "precedencegroup", "macro":
            let module = current.is("import") ? peek().text : ""
            repeat {
                if current.nestingStep > 0 { skipBrackets() } else { advance() }
            } while !current.isOneOf(";", "}") && (!current.startsLine || current.isOneOf("=", "{", "->"))
            return [Declared(kind: .other, name: module, span: start)]
        case _ where current.kind == .directive:
            let name = advance().text
            return [Declared(kind: .macro(try macroArguments()), name: name, span: start)]
        default:
            guard let keyword = NominalSyntax.Keyword(rawValue: current.text) else { throw expected("a declaration") }
            advance()
            return [try nominal(keyword)]
        }
    }

    private func nominal(_ keyword: NominalSyntax.Keyword) throws -> Declared {
        let start = span
        let extended = keyword == .extension ? try type() : nil
        let name = extended == nil ? try name(of: "a type") : ""
        var generics = try genericParameters()
        let inherited = try inheritedTypes()
        generics.requirements += try whereClause()
        let opening = span
        try expect("{")
        let members = try untilClosingBrace(openedAt: opening, member)
        if keyword != .enum, members.contains(where: { if case .enumCase = $0.kind { true } else { false } }) {
            throw Diagnostic("only an enum can have cases", at: start)
        }
        let nominal = NominalSyntax(keyword: keyword, generics: generics, inherited: inherited, members: members)
        return Declared(kind: extended.map { .extension($0, nominal) } ?? .type(nominal), name: name, span: start)
    }

    private func member() throws -> [DeclarationSyntax] {
        try recovering {
            let members = try declarations()
            try endStatement()
            return members
        } fallback: {
            [invalidDeclaration($0, in: $1)]
        }
    }

    private func inheritedTypes() throws -> [TypeSyntax] {
        guard take(":") else { return [] }
        var types: [TypeSyntax] = []
        repeat {
            _ = take("nonisolated")
            types.append(try type())
        } while take(",")
        return types
    }

    private func typeAlias() throws -> Declared {
        advance()
        let start = span
        let name = try name(of: "a type")
        var generics = try genericParameters()
        try expect("=")
        let type = try type()
        generics.requirements += try whereClause()
        return Declared(kind: .typeAlias(generics, type), name: name, span: start)
    }

    private func associatedType() throws -> Declared {
        advance()
        let start = span
        let name = try name(of: "a type")
        let subject = TypeSyntax(.named(name, arguments: [], in: nil), at: start)
        var generics = GenericsSyntax(requirements: try inheritedTypes().map { .conformance(subject, to: $0) })
        let fallback = take("=") ? try type() : nil
        generics.requirements += try whereClause()
        return Declared(kind: .associatedType(generics, default: fallback), name: name, span: start)
    }

    private func enumCases() throws -> [Declared] {
        var cases: [Declared] = []
        repeat {
            advance()
            let start = span
            let name = try name(of: "a case")
            let payload = take("(") ? try list(until: ")", payloadElement) : []
            let rawValue = take("=") ? try expression() : nil
            cases.append(Declared(kind: .enumCase(payload: payload, rawValue: rawValue), name: name, span: start))
        } while current.is(",")
        return cases
    }

    private func payloadElement() throws -> ParameterSyntax {
        if current.isWord, peek().is(":") || peek().isWord && peek(2).is(":") { return try parameter(isLabelled: true) }
        var element = ParameterSyntax(name: "_", span: span)
        element.type = try type()
        if take("=") { element.defaultValue = try expression() }
        return element
    }
}
