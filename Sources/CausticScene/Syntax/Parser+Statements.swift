extension Parser {
    /// After its opening brace.
    func functionBody(openedAt offset: Int, parameters: [ParameterSyntax]) throws -> (
        statements: [Statement], facts: BodyFacts
    ) {
        try scoped {
            for parameter in parameters { locals.declare(parameter.name) }
            return try with(\.facts, BodyFacts()) { (try statements(openedAt: offset), facts) }
        }
    }

    func statement() throws -> Statement {
        let offset = current.offset
        return Statement(try statementKind(), at: offset)
    }

    func endStatement() throws {
        guard take(";") || current.startsLine || current.is("}") else { throw expected("a new line or ';'") }
    }

    /// Items up to and with a closing brace.
    func untilClosingBrace(openedAt offset: Int, _ item: () throws -> Void) throws {
        try with(\.allowsTrailingClosure, true) {
            while !take("}") {
                guard current.kind != .end else { throw source.error("this '{' has no closing '}'", at: offset) }
                if !take(";") { try item() }
            }
        }
    }

    /// A name, `_`, or a tuple of those.
    func bindingPattern(isMutable: Bool) throws -> Pattern {
        if take("(") {
            let parts = try nested { try list(until: ")") { try bindingPattern(isMutable: isMutable) } }
            return parts.count == 1 ? parts[0] : .tuple(parts)
        }
        return take("_") ? .wildcard : .binding(try name(of: "a variable"), isMutable: isMutable)
    }

    /// The `let` or `var` is next. One may declare several, and a type holds for the bare names before it.
    func variables() throws -> [Statement] {
        let isMutable = advance().is("var")
        var declared: [(pattern: Pattern, type: TypeSyntax?, value: Expression?, offset: Int)] = []
        repeat {
            let (offset, pattern) = (current.offset, try bindingPattern(isMutable: isMutable))
            let type = take(":") ? try type() : nil
            for index in declared.indices.reversed() {
                guard type != nil, declared[index].type == nil, declared[index].value == nil else { break }
                declared[index].type = type
            }
            let value = take("=") ? try expression() : nil
            locals.declare(pattern)
            // `var points = [CGPoint]()` is how an empty collection gets its type.
            if case .cast(_, let cast, false)? = value?.kind, type == nil {
                declared.append((pattern, cast, value, offset))
            } else {
                declared.append((pattern, type, value, offset))
            }
        } while take(",")
        return declared.map { Statement(.variable($0.pattern, $0.type, $0.value, isMutable: isMutable), at: $0.offset) }
    }

    private func block() throws -> [Statement] {
        let offset = current.offset
        try expect("{")
        return try nested { try statements(openedAt: offset) }
    }

    private func statements(openedAt offset: Int) throws -> [Statement] {
        var statements: [Statement] = []
        try scoped { try untilClosingBrace(openedAt: offset) { statements += try line() } }
        return statements
    }

    private func line() throws -> [Statement] {
        let statements = try current.is("let") || current.is("var") ? variables() : [statement()]
        if current.is("{"), !current.startsLine { throw unsupported("a local variable with accessors") }
        if !current.is("case"), !current.is("default") { try endStatement() }
        return statements
    }

    private func statementKind() throws -> Statement.Kind {
        if current.kind == .attribute || current.is("func") {
            let traits = try declarationPrefix().traits
            guard current.is("func") else { throw unsupported("an attribute on a local variable") }
            return .function(try function(traits: traits))
        }
        guard current.kind == .word else { return .expression(try expression()) }
        switch current.text {
        case "if": return try ifStatement()
        case "switch": return try switchStatement()
        case "for": return try scoped(forStatement)
        case "guard":
            let conditions = try conditions()
            try expect("else")
            return .guard(conditions, else: try block())
        case "while": return try scoped { .while(try conditions(), try block(), checksFirst: true) }
        case "repeat":
            advance()
            let body = try block()
            try expect("while")
            return .while([.boolean(try expression())], body, checksFirst: false)
        case "return":
            advance()
            facts.hasReturn = true
            return .return(["}", ";", "case", "default"].contains(where: current.is) ? nil : try expression())
        case "break", "continue": return advance().is("break") ? .break : .continue
        case "do", "defer", "throw", "fallthrough": throw unsupported("'\(current.text)'")
        case "struct", "enum", "class", "typealias", "protocol": throw unsupported("a type inside a function")
        case _ where peek().is(":") && ["for", "while", "repeat", "switch", "if"].contains(where: peek(2).is):
            throw unsupported("a labelled statement")
        default: return .expression(try expression())
        }
    }

    private func ifStatement() throws -> Statement.Kind {
        let (conditions, body) = try scoped { (try self.conditions(), try block()) }
        guard take("else") else { return .if(conditions, body, else: []) }
        return .if(conditions, body, else: current.is("if") ? [try nested(statement)] : try block())
    }

    private func forStatement() throws -> Statement.Kind {
        advance()
        if current.is("await") || current.is("try") { throw unsupported("'\(current.text)'") }
        let pattern = take("case") ? try pattern() : try bindingPattern(isMutable: take("var"))
        let type = take(":") ? try type() : nil
        try expect("in")
        let sequence = try subject()
        locals.declare(pattern)
        return .for(pattern, type, in: sequence, where: take("where") ? try subject() : nil, try block())
    }

    private func switchStatement() throws -> Statement.Kind {
        advance()
        let (value, offset) = (try subject(), current.offset)
        try expect("{")
        var cases: [SwitchCase] = []
        try untilClosingBrace(openedAt: offset) { cases.append(try scoped(switchCase)) }
        return .switch(value, cases)
    }

    private func switchCase() throws -> SwitchCase {
        var patterns: [(pattern: Pattern, where: Expression?)] = []
        _ = take("@unknown")
        if take("default") {
            patterns = [(.wildcard, nil)]
        } else {
            try expect("case")
            repeat {
                let pattern = try pattern()
                locals.declare(pattern)
                patterns.append((pattern, take("where") ? try operand() : nil))
            } while take(",")
        }
        try expect(":")
        var body: [Statement] = []
        while !["case", "default", "@unknown", "}"].contains(where: current.is) { body += try nested(line) }
        return SwitchCase(patterns: patterns, body: body)
    }

    /// An expression that a block follows.
    private func subject() throws -> Expression { try with(\.allowsTrailingClosure, false, operand) }

    /// After the keyword that is next.
    private func conditions() throws -> [Condition] {
        advance()
        var conditions: [Condition] = []
        repeat {
            let condition = try condition()
            if case .pattern(let pattern, _, _) = condition { locals.declare(pattern) }
            conditions.append(condition)
        } while take(",")
        return conditions
    }

    private func condition() throws -> Condition {
        if take("case") {
            let pattern = try pattern()
            try expect("=")
            return .pattern(pattern, nil, try subject())
        }
        guard current.is("let") || current.is("var") else { return .boolean(try subject()) }
        let (isMutable, name) = (advance().is("var"), current)
        let (pattern, type) = (try bindingPattern(isMutable: isMutable), take(":") ? try type() : nil)
        if take("=") { return .pattern(.some(pattern), type, try subject()) }
        noteReference(to: name.text)
        return .pattern(.some(pattern), type, Expression(.name(name.text), at: name.offset))
    }

    /// Under a `let` or a `var`, a bare name is a new variable.
    private func pattern(binding isMutable: Bool? = nil) throws -> Pattern {
        func parts() throws -> [Pattern] {
            try list(until: ")") {
                if current.isWord, peek().is(":") { _ = (advance(), advance()) }
                return try pattern(binding: isMutable)
            }
        }
        return try nested {
            if current.is("let") || current.is("var") { return try pattern(binding: advance().is("var")) }
            if take("_") { return take("?") ? .some(.wildcard) : .wildcard }
            if take("(") {
                let parts = try parts()
                return parts.count == 1 ? parts[0] : .tuple(parts)
            }
            if current.isName, peek().is("."), peek(3).is("("), current.text.first?.isUppercase == true { advance() }
            if current.is("."), peek(2).is("(") {
                let name = (advance(), advance(), advance()).1.text
                let parts = try parts()
                return name == "some" && parts.count == 1 ? .some(parts[0]) : .enumCase(name, parts)
            }
            guard let isMutable, current.isName else { return .expression(try subject()) }
            let binding = Pattern.binding(advance().text, isMutable: isMutable)
            return take("?") ? .some(binding) : binding
        }
    }
}
