extension Parser {
    func topLevel() throws -> [StatementSyntax] {
        var statements: [StatementSyntax] = []
        while current.kind != .end {
            if take(";") { continue }
            statements += try line()
        }
        return statements
    }

    /// After its opening brace.
    func functionBody(openedAt opening: Span) throws -> (statements: [StatementSyntax], facts: BodyFacts) {
        let outer = facts
        facts = BodyFacts()
        defer { facts = outer }
        let statements = try untilClosingBrace(openedAt: opening, line)
        return (statements, facts)
    }

    func statement() throws -> StatementSyntax {
        let start = span
        return StatementSyntax(try statementKind(), at: start)
    }

    func endStatement() throws {
        guard take(";") || current.startsLine || current.is("}") || isAtCase else {
            throw expected("a new line or ';'")
        }
    }

    /// Items up to and with a closing brace.
    func untilClosingBrace<Item>(openedAt opening: Span, _ items: () throws -> [Item]) throws -> [Item] {
        try nested {
            try with(ExpressionContext()) {
                var all: [Item] = []
                while !take("}") {
                    guard current.kind != .end else { throw Diagnostic("this '{' has no closing '}'", at: opening) }
                    if !take(";") { all += try items() }
                }
                return all
            }
        }
    }

    private var isAtCase: Bool { current.isOneOf("case", "default", "@unknown") }

    private func block() throws -> [StatementSyntax] {
        let opening = span
        try expect("{")
        return try untilClosingBrace(openedAt: opening, line)
    }

    /// One statement, or those of a declaration of several variables.
    private func line() throws -> [StatementSyntax] {
        try recovering {
            guard !current.is("}") else { throw Diagnostic("this '}' has no opening '{'", at: span) }
            let statements =
                try isAtDeclaration
                ? declarations().map { StatementSyntax(.declaration($0), at: $0.span) } : [statement()]
            try endStatement()
            return statements
        } fallback: { error, tokens in
            let declaration = invalidDeclaration(error, in: tokens)
            return [
                StatementSyntax(declaration.name.isEmpty ? .invalid(error) : .declaration(declaration), at: error.span)
            ]
        }
    }

    private func statementKind() throws -> StatementSyntax.Kind {
        if current.isName, peek().is(":"), peek(2).isOneOf("for", "while", "repeat", "switch", "if", "do") {
            let label = advance().text
            advance()
            return .labelled(label, try statement())
        }
        // It is only in `_modify`, which scenes do not run.
        if current.is("yield"), peek().is("&"), !peek().isInfix { advance() }
        guard current.kind == .keyword else { return .expression(try expression()) }
        if take("if") { return try ifStatement() }
        if take("return") {
            facts.hasReturn = true
            let isBare =
                current.isOneOf("}", ";") || current.kind == .end || isAtCase || current.startsLine && isAtStatement
            return .return(isBare ? nil : try expression())
        }
        if take("switch") { return try switchStatement() }
        if take("for") { return .for(try forLoop()) }
        if take("guard") {
            let conditions = try conditions()
            try expect("else")
            return .guard(conditions, else: try block())
        }
        if take("while") { return .while(try conditions(), try block()) }
        if peek().is("{"), take("repeat") {
            let body = try block()
            try expect("while")
            return .repeat(body, while: try expression())
        }
        if take("do") { return try doStatement() }
        if take("defer") { return .defer(try block()) }
        if take("throw") { return .throw(try expression()) }
        if take("break") { return .break(label: label()) }
        if take("continue") { return .continue(label: label()) }

        return take("fallthrough") ? .fallthrough : .expression(try expression())
    }

    private var isAtStatement: Bool {
        isAtDeclaration
            || current.isOneOf("for", "while", "guard", "do", "defer", "throw", "return", "break", "continue")
    }

    private func label() -> String? { current.isName && !current.startsLine ? advance().text : nil }

    private func ifStatement() throws -> StatementSyntax.Kind {
        let conditions = try conditions()
        let body = try block()
        guard take("else") else { return .if(conditions, body, else: nil) }
        return .if(conditions, body, else: current.is("if") ? [try nested(statement)] : try block())
    }

    private func forLoop() throws -> ForSyntax {
        _ = take("try")
        let awaits = take("await")
        let pattern = take("case") ? try matchingPattern() : try bindingPattern(isMutable: take("var"))
        let type = take(":") ? try type() : nil
        try expect("in")
        let sequence = try subject()
        let condition = take("where") ? try subject() : nil
        return ForSyntax(
            pattern: pattern, type: type, sequence: sequence, condition: condition, body: try block(), awaits: awaits)
    }

    private func switchStatement() throws -> StatementSyntax.Kind {
        let value = try subject()
        let opening = span
        try expect("{")
        return .switch(value, try untilClosingBrace(openedAt: opening) { [try switchCase()] })
    }

    private func switchCase() throws -> CaseSyntax {
        _ = take("@unknown")
        let start = span
        var items: [CaseSyntax.Item] = []
        if !take("default") {
            try expect("case")
            items = try caseItems { try expression() }

        }
        try expect(":")
        var body: [StatementSyntax] = []
        while !isAtCase, !current.is("}"), current.kind != .end {
            if !take(";") { body += try line() }
        }
        return CaseSyntax(items: items, body: body, span: start)
    }

    private func caseItems(condition: () throws -> ExpressionSyntax) throws -> [CaseSyntax.Item] {
        var items: [CaseSyntax.Item] = []
        repeat {
            // In `catch where …`, the error has its usual name.
            let pattern = current.is("where") ? .binding("error", isMutable: false, span) : try matchingPattern()
            items.append(CaseSyntax.Item(pattern: pattern, condition: take("where") ? try condition() : nil))
        } while take(",")
        return items
    }

    private func doStatement() throws -> StatementSyntax.Kind {
        _ = effects()
        let body = try block()
        var catches: [CaseSyntax] = []
        while current.is("catch") {
            let start = span(of: advance())
            let items = current.is("{") ? [] : try caseItems(condition: subject)
            catches.append(CaseSyntax(items: items, body: try block(), span: start))
        }
        return .do(body, catches: catches)
    }

    /// An expression that a block follows.
    private func subject() throws -> ExpressionSyntax {
        try with(ExpressionContext(allowsTrailingClosure: false), operand)
    }

    private func conditions() throws -> [ConditionSyntax] {
        var conditions: [ConditionSyntax] = []
        repeat { conditions.append(try condition()) } while take(",")
        return conditions
    }

    private func condition() throws -> ConditionSyntax {
        if take("case") {
            let pattern = try matchingPattern()
            if take(":") { _ = try type() }
            try expect("=")
            return .pattern(pattern, try subject())
        }
        guard current.isOneOf("let", "var") else { return .boolean(try subject()) }
        let pattern = try bindingPattern(isMutable: advance().is("var"))
        let type = take(":") ? try type() : nil
        if case .binding(let name, _, let span) = pattern, !current.is("=") {
            return .optional(pattern, type, ExpressionSyntax(.name(name), at: span))
        }
        try expect("=")
        return .optional(pattern, type, try subject())
    }
}
