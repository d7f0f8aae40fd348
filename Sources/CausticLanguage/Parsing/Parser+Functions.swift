extension Parser {
    /// A function, an initialiser or a deinitialiser, from its keyword.
    func function() throws -> Declared {
        let isNamed = take("func")
        guard current.isWord || current.kind == .operator else { throw expected("the name of a function") }
        let start = span
        let isOperator = current.kind == .operator
        let name = isOperator ? operatorName() : advance().text
        var signature = FunctionSyntax.Signature()
        if name != "deinit" || isNamed {
            let isFailable = !isNamed && (take(first: "?") || take(first: "!"))
            signature = try self.signature { try parameter(isLabelled: !isOperator) }
            signature.isFailable = isFailable
        }
        return Declared(kind: .function(try function(signature, at: start)), name: name, span: start)
    }

    func subscriptDeclaration() throws -> Declared {
        let start = span(of: advance())
        // A parameter has a label only if it has two names.
        let signature = try signature { try parameter(isLabelled: peek().isWord) }
        guard signature.result != nil else { throw expected("'->'") }
        guard current.is("{") else { throw expected("'{'") }
        let heading = FunctionSyntax(signature, body: nil, at: start)
        return Declared(kind: .subscript(heading, try accessors()), name: "subscript", span: start)
    }

    /// The `let` or `var` is next. One may declare several, and a type holds for the bare names before it.
    func variables() throws -> [Declared] {
        let isMutable = advance().is("var")
        var variables: [(syntax: VariableSyntax, span: Span)] = []
        repeat {
            let start = span
            let pattern = try bindingPattern(isMutable: isMutable)
            let type = take(":") ? try type() : nil
            let initialStart = peek().offset
            let initial = take("=") ? try expression() : nil
            let initialRange = initial == nil ? nil : initialStart..<max(current.precedingEnd, initialStart)
            for index in variables.indices.reversed() {
                guard initial == nil, type != nil, variables[index].syntax.type == nil,
                    variables[index].syntax.initial == nil
                else { break }
                variables[index].syntax.type = type
            }
            let accessors = current.is("{") && isMutable ? try accessors() : AccessorsSyntax()
            let variable = VariableSyntax(
                pattern: pattern, isMutable: isMutable, type: type, initial: initial, initialRange: initialRange,
                accessors: accessors)
            variables.append((variable, start))
        } while take(",")
        return variables.map { variable, start in
            let name = if case .binding(let name, _, _) = variable.pattern { name } else { "" }
            return Declared(kind: .variable(variable), name: name, span: start)
        }
    }

    func parameter(isLabelled: Bool) throws -> ParameterSyntax {
        let attributes = try attributes()
        guard current.isWord else { throw expected("the name of a parameter") }
        let start = span
        let label = advance().text
        let name = current.isWord ? advance().text : label
        var parameter = ParameterSyntax(label: isLabelled && label != "_" ? label : nil, name: name, span: start)
        parameter.attributes = attributes
        try expect(":")
        parameter.type = try type()
        parameter.isVariadic = take("...")
        if take("=") { parameter.defaultValue = try expression() }
        return parameter
    }

    /// In `func ==<T>`, the last character starts the generic parameters.
    private func operatorName() -> String {
        let text = current.text
        guard text.count > 1, text.hasSuffix("<"), peek().isName else { return advance().text }
        for character in text.dropLast() { _ = take(first: character) }
        return String(text.dropLast())
    }

    private func signature(_ parameter: () throws -> ParameterSyntax) throws -> FunctionSyntax.Signature {
        var signature = FunctionSyntax.Signature(generics: try genericParameters())
        try expect("(")
        signature.parameters = try list(until: ")", parameter)
        signature.effects = effects()
        if take("->") { signature.result = try type() }
        signature.generics.requirements += try whereClause()
        return signature
    }

    /// With the body, if one is next.
    private func function(_ signature: FunctionSyntax.Signature, at start: Span) throws -> FunctionSyntax {
        let opening = span
        guard take("{") else { return FunctionSyntax(signature, body: nil, at: start) }
        let (body, facts) = try functionBody(openedAt: opening)
        return FunctionSyntax(signature, body: body, hasReturn: facts.hasReturn, at: start)
    }

    private func accessors() throws -> AccessorsSyntax {
        let opening = span
        guard isAtAccessorList else {
            return AccessorsSyntax(getter: try function(FunctionSyntax.Signature(), at: opening))
        }
        advance()
        var accessors = AccessorsSyntax()
        let _: [Never] = try untilClosingBrace(openedAt: opening) {
            try accessor(into: &accessors)
            return []
        }
        guard accessors.getter != nil || accessors.setter == nil else {
            throw Diagnostic("a setter needs a getter beside it", at: opening)
        }
        return accessors
    }

    /// Whether the brace that is next holds accessors, and is not itself a getter's body.
    private var isAtAccessorList: Bool {
        var ahead = 1
        while peek(ahead).kind == .attribute || peek(ahead).isOneOf("mutating", "nonmutating", "borrowing") {
            ahead = peek(ahead + 1).is("(") ? distance(pastBracketAt: ahead + 1) : ahead + 1
        }
        guard peek(ahead).isOneOf("get", "set", "willSet", "didSet", "_read", "_modify") else { return false }
        let hasParameter = peek(ahead + 1).is("(") && !peek(ahead).is("get")
        let next = peek(ahead + (hasParameter ? 4 : 1))
        return next.isOneOf("{", "}", "get", "set", "throws", "async", "mutating", "nonmutating")
    }

    private func accessor(into accessors: inout AccessorsSyntax) throws {
        _ = try attributes()
        let modifiers = modifiers()
        guard current.isOneOf("get", "set", "willSet", "didSet", "_read", "_modify", "init") else {
            throw expected("'get' or 'set'")
        }
        let keyword = advance()
        let start = span(of: keyword)
        var signature = FunctionSyntax.Signature()
        if !keyword.isOneOf("get", "_read") {
            let written = take("(") ? try list(until: ")") { try self.name(of: "a parameter") }.first : nil
            let name = written ?? (keyword.is("didSet") ? "oldValue" : "newValue")
            signature.parameters = [ParameterSyntax(name: name, span: start)]
        }
        signature.effects = effects()
        let function = try function(signature, at: start)
        switch keyword.text {
        case "get", "_read":
            accessors.getter = function
            accessors.getterModifiers = modifiers
        case "set":
            accessors.setter = function
            accessors.setterModifiers = modifiers
        case "willSet": accessors.willSet = function
        case "didSet": accessors.didSet = function
        default: break
        }
    }
}
