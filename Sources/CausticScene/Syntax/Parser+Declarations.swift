extension Parser {
    /// What comes before a declaration's keyword.
    struct DeclarationPrefix {
        var traits: DeclarationTraits = []
        /// What a property wrapper puts in place of a stored value.
        var storage: PropertySyntax.Storage?
    }

    private static let keywords: Set = ["import", "struct", "enum", "extension", "func", "let", "var", "typealias"]
    private static let unsupportedKeywords: Set = [
        "class", "actor", "protocol", "deinit", "infix", "prefix", "postfix", "precedencegroup", "lazy",
        "weak",
        "unowned", "macro",
    ]
    /// These matter to a compiler, and change nothing that is drawn.
    private static let inertModifiers: Set = [
        "public", "package", "internal", "fileprivate", "private", "final", "nonisolated", "indirect", "nonmutating",
    ]
    private static let inertAttributes: Set = [
        "@MainActor", "@available", "@inlinable", "@inline", "@usableFromInline", "@discardableResult", "@frozen",
        "@preconcurrency", "@testable", "@Sendable",
    ]

    func topLevel() throws {
        while current.kind != .end {
            if take(";") { continue }
            let word = current.kind == .word ? current.text : ""
            let isModifier = Self.inertModifiers.contains(word) || Self.unsupportedKeywords.contains(word)
            if current.kind == .attribute || current.is("#Preview") || Self.keywords.contains(word)
                || isModifier && !peek().startsLine && (peek().isWord || peek().is("(") && peek(2).is("set"))
            {
                try declaration()
            } else {
                file.script.append(try statement())
            }
            if current.is("}") { throw source.error("this '}' has no opening '{'", at: current.offset) }
            try endStatement()
        }
    }

    func declarationPrefix() throws -> DeclarationPrefix {
        var prefix = DeclarationPrefix()
        let traits: [String: DeclarationTraits] = [
            "static": .static, "mutating": .mutating, "@ViewBuilder": .viewBuilder, "@State": .state,
            "@Binding": .binding,
        ]
        while true {
            if let trait = traits[current.text] {
                prefix.traits.insert(trait)
                advance()
            } else if take("@Environment") {
                try expect("(")
                prefix.storage = .environment(keyPath: try expression())
                try expect(")")
            } else if take("@Namespace") {
                prefix.storage = .namespace
            } else if Self.inertAttributes.contains(current.text) || Self.inertModifiers.contains(current.text) {
                advance()
                if current.isLeftBound, take("(") { while !take(")"), current.kind != .end { advance() } }
            } else if current.kind == .attribute || Self.unsupportedKeywords.contains(current.text) {
                throw unsupported("'\(current.text)'")
            } else {
                return prefix
            }
        }
    }

    /// A function or an initialiser, from its keyword.
    func function(traits: DeclarationTraits) throws -> FunctionSyntax {
        let isInitializer = !take("func")
        guard current.isWord || current.kind == .operator else { throw expected("the name of a function") }
        let (token, isOperator) = (current, advance().kind == .operator)
        if isInitializer { _ = take("?") }
        try genericParameters()
        try expect("(")
        let parameters = try list(until: ")") { try parameter(isLabelled: !isOperator) }
        if ["throws", "rethrows", "async"].contains(where: current.is) { throw unsupported("'\(current.text)'") }
        let result = take("->") ? try type() : nil
        skipWhereClause()
        let isBody = ["body", "makeBody"].contains(token.text) && !owner.isEmpty
        return try function(
            named: token.text, at: token.offset, parameters: parameters, result: result,
            traits: traits.union(isInitializer || isOperator ? .static : isBody ? .viewBuilder : []))
    }

    /// From its opening brace.
    private func function(
        named name: String, at offset: Int, parameters: [ParameterSyntax] = [], result: TypeSyntax?,
        traits: DeclarationTraits,
        isOpen: Bool = false
    ) throws -> FunctionSyntax {
        let opening = isOpen ? offset : current.offset
        if !isOpen { try expect("{") }
        let (body, facts) = try nested { try functionBody(openedAt: opening, parameters: parameters) }
        return FunctionSyntax(
            name: name, owner: owner, offset: offset, parameters: parameters, result: result, body: body,
            traits: traits, hasReturn: facts.hasReturn)
    }

    /// A parameter has a label only if it has two names.
    private func subscriptGetter(traits: DeclarationTraits) throws -> FunctionSyntax {
        let offset = advance().offset
        try genericParameters()
        try expect("(")
        let parameters = try list(until: ")") { try parameter(isLabelled: peek().isWord) }
        try expect("->")
        let result = try type()
        skipWhereClause()
        guard current.is("{") else { throw expected("'{'") }
        guard case .computed(let getter, nil) = try accessors(of: "subscript", type: result, traits: traits) else {
            throw source.unsupported("a subscript with a setter", at: offset)
        }
        return FunctionSyntax(
            name: getter.name, owner: owner, offset: offset, parameters: parameters, result: result, body: getter.body,
            traits: traits, hasReturn: getter.hasReturn)
    }

    private func parameter(isLabelled: Bool) throws -> ParameterSyntax {
        let isViewBuilder = take("@ViewBuilder")
        guard current.isWord else { throw expected("the name of a parameter") }
        let label = advance().text
        let name = current.isWord ? advance().text : label
        try expect(":")
        let (type, isVariadic) = (try type(), take("..."))
        return ParameterSyntax(
            label: isLabelled && label != "_" ? label : nil, name: name, type: type,
            defaultValue: take("=") ? try expression() : nil,
            isVariadic: isVariadic, isViewBuilder: isViewBuilder)
    }

    /// Returns any cases of an enum that it declares.
    @discardableResult
    private func declaration() throws -> [TypeDeclaration.Case] {
        var prefix = try declarationPrefix()
        if owner.isEmpty { prefix.traits.insert(.static) }
        switch current.text {
        case "import": repeat { advance() } while !current.startsLine && !current.is(";")
        case "struct", "enum", "extension": try nested(typeDeclaration)
        case "func", "init": file.functions.append(try function(traits: prefix.traits))
        case "subscript": file.functions.append(try subscriptGetter(traits: prefix.traits))
        case "let", "var": try properties(prefix)
        case "case": return try cases()
        case "#Preview": try preview()
        case "typealias":
            advance()
            let name = qualified(try name(of: "a type"))
            try genericParameters()
            try expect("=")
            file.aliases[name] = try type()
        default: throw expected("a declaration")
        }
        return []
    }

    private func qualified(_ name: String) -> String { owner.isEmpty ? name : "\(owner).\(name)" }

    private func preview() throws {
        let offset = advance().offset
        // A name or traits, which are for Xcode's canvas.
        if take("(") { _ = try arguments(until: ")") }
        file.previews.append(try function(named: "#Preview", at: offset, result: nil, traits: [.static, .viewBuilder]))
    }

    private func typeDeclaration() throws {
        let (keyword, offset) = (advance().text, current.offset)
        let name = keyword == "extension" ? try extendedType() : qualified(try name(of: "a type"))
        try genericParameters()
        while take(":") || take(",") {
            while current.kind == .attribute { advance() }
            file.conformances.append((name, try typeName().name))
        }
        skipWhereClause()
        let (opening, firstProperty) = (current.offset, file.properties.count)
        try expect("{")
        var cases: [TypeDeclaration.Case] = []
        try with(\.owner, name) {
            try untilClosingBrace(openedAt: opening) {
                cases += try declaration()
                try endStatement()
            }
        }
        let fields = file.properties[firstProperty...].filter { $0.owner == name && $0.isField }
        if keyword != "struct", let field = fields.first {
            throw source.error("an \(keyword) cannot have a stored property", at: field.offset)
        }
        guard keyword == "enum" || cases.isEmpty else { throw source.error("only an enum can have cases", at: offset) }
        guard keyword != "extension" else { return }
        file.types.append(
            TypeDeclaration(name: name, offset: offset, fields: fields, cases: keyword == "enum" ? cases : nil))
    }

    private func extendedType() throws -> String {
        switch try type().kind {
        case .named(let name): name
        case .array: "Array"
        case .dictionary: "Dictionary"
        default: throw unsupported("an extension of this type")
        }
    }

    private func cases() throws -> [TypeDeclaration.Case] {
        var cases: [TypeDeclaration.Case] = []
        repeat {
            advance()
            let name = try name(of: "a case")
            let payload =
                try !take("(")
                ? []
                : list(until: ")") {
                    current.isWord && peek().is(":")
                        ? try parameter(isLabelled: true) : ParameterSyntax(name: "_", type: try type())
                }
            cases.append(
                TypeDeclaration.Case(name: name, rawValue: take("=") ? try expression() : nil, payload: payload))
        } while current.is(",")
        return cases
    }

    private func properties(_ prefix: DeclarationPrefix) throws {
        for statement in try variables() {
            guard case .variable(.binding(let name, _), let type, let initial, let isMutable) = statement.kind else {
                guard owner.isEmpty else {
                    throw source.unsupported("a property that is a tuple of names", at: statement.offset)
                }
                file.script.append(statement)
                continue
            }
            var storage =
                prefix.storage
                ?? .stored(initial: initial, isMutable: isMutable)
            if current.is("{") {
                let traits = prefix.traits.union(
                    ["body", "previews"].contains(name) && type?.isAbstract == true ? .viewBuilder : [])
                storage = try accessors(of: name, type: type, traits: traits)
            }
            file.properties.append(
                PropertySyntax(
                    name: name, owner: owner, offset: statement.offset, type: type, storage: storage,
                    traits: prefix.traits))
        }
    }

    private func accessors(of name: String, type: TypeSyntax?, traits: DeclarationTraits) throws
        -> PropertySyntax.Storage
    {
        let opening = advance().offset
        if current.is("didSet") || current.is("willSet") { throw unsupported("a property observer") }
        guard current.is("get") || current.is("set"), peek().is("{") || peek().is("(") && peek(4).is("{") else {
            return .computed(
                getter: try function(named: name, at: opening, result: type, traits: traits, isOpen: true), setter: nil)
        }
        var (getter, setter): (FunctionSyntax?, FunctionSyntax?)
        try untilClosingBrace(openedAt: opening) {
            _ = take("nonmutating")
            let offset = current.offset
            if take("get") {
                getter = try function(named: name, at: offset, result: type, traits: traits)
                return
            }
            try expect("set")
            let parameter = take("(") ? try list(until: ")") { try self.name(of: "a parameter") }.first : nil
            setter = try function(
                named: name, at: offset, parameters: [ParameterSyntax(name: parameter ?? "newValue", type: type)],
                result: nil, traits: traits.union(.mutating))
        }
        guard let getter else { throw source.error("'\(name)' has a setter and no getter", at: opening) }
        return .computed(getter: getter, setter: setter)
    }
}

extension TypeSyntax {
    fileprivate var isAbstract: Bool { if case .abstract = kind { true } else { false } }
}
