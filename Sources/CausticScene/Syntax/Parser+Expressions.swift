extension Parser {
    func expression() throws -> Expression { try expression(atLeast: Precedence.assignment.rawValue) }

    /// Leaves out assignment, so that a pattern stops at its `=`.
    func operand() throws -> Expression { try expression(atLeast: Precedence.ternary.rawValue) }

    func arguments(until closing: String) throws -> [ArgumentSyntax] {
        try list(until: closing) {
            let label = current.isWord && peek().is(":") ? advance().text : nil
            if label != nil { advance() }
            if let function = Operator(rawValue: current.text), peek().is(",") || peek().is(closing) {
                return ArgumentSyntax(
                    label: label, value: Expression(.operatorFunction(function), at: advance().offset))
            }
            return ArgumentSyntax(label: label, value: try expression())
        }
    }

    private func expression(atLeast minimum: Int) throws -> Expression {
        try nested {
            var left = try prefixed()
            while let precedence = try infixPrecedence(), precedence.rawValue >= minimum {
                let token = advance()
                left = try wrapping(infix(token, precedence, after: left), at: token.offset)
            }
            return left
        }
    }

    private func infixPrecedence() throws -> Precedence? {
        if current.is("as") { return .casting }
        if current.is("is") { throw unsupported("a type test with 'is'") }
        guard current.isInfix else { return nil }
        if let known = Operator(rawValue: current.text) { return known.precedence }
        if current.is("?") { return .ternary }
        guard
            current.is("=")
                || current.text.hasSuffix("=")
                    && Operator(rawValue: String(current.text.dropLast()))?.isArithmetic == true
        else {
            throw unsupported("the operator '\(current.text)'")
        }
        return .assignment
    }

    private func infix(_ token: Token, _ precedence: Precedence, after left: Expression) throws -> Expression.Kind {
        if let known = Operator(rawValue: token.text) {
            return .binary(known, left, try expression(atLeast: precedence.rawValue + (known == .coalesce ? 0 : 1)))
        }
        switch precedence {
        case .casting:
            let isConditional = !take("!") && take("?")
            return .cast(left, try type(), isConditional: isConditional)
        case .ternary:
            let chosen = try with(\.allowsTrailingClosure, true, expression)
            try expect(":")
            return .ternary(left, chosen, try operand())
        default: return .assignment(Operator(rawValue: String(token.text.dropLast())), left, try expression())
        }
    }

    private func prefixed() throws -> Expression {
        guard current.kind == .operator else { return try postfixed() }
        if current.is("/") { throw unsupported("a regular expression") }
        guard ["-", "+", "!", "~", "&", "...", "..<"].contains(current.text) else { throw expected("an expression") }
        let token = advance()
        // The least integer has no positive twin to negate.
        if token.is("-"), current.kind == .integer, Int("-" + current.text) == .min {
            return Expression(.integer(.min), at: advance().offset)
        }
        let operand = try nested(prefixed)
        return switch token.text {
        case "&": Expression(.reference(operand), at: token.offset)
        case "...", "..<":
            Expression(.partialRange(lower: nil, upper: operand, isClosed: token.is("...")), at: token.offset)
        default: Expression(.prefix(token.text, operand), at: token.offset)
        }
    }

    private func postfixed() throws -> Expression {
        var result = try primary()
        var isChain = false
        while let (kind, offset) = try suffix(after: result) {
            if case .chainLink = kind { isChain = true }
            result = try wrapping(kind, at: offset)
        }
        return isChain ? Expression(.chain(result), at: result.offset) : result
    }

    /// A call is reported where the name of what it calls is.
    private func suffix(after base: Expression) throws -> (Expression.Kind, Int)? {
        let token = current
        if take(".") {
            guard current.isWord || current.kind == .integer else { throw expected("a member's name") }
            defer { skipGenericArguments(after: advance()) }
            return (.member(base, current.text), current.offset)
        }
        if !token.startsLine, take("(") { return (try call(of: base, with: arguments(until: ")")), base.offset) }
        if !token.startsLine, take("[") { return (.index(base, try arguments(until: "]")), token.offset) }
        if isAtTrailingClosure, base.mayBeCalled { return (try call(of: base, with: []), base.offset) }
        guard token.kind == .operator, token.isLeftBound else { return nil }
        if take("!") { return (.forceUnwrap(base), token.offset) }
        if !token.isRightBound || ["(", "[", "."].contains(where: peek().is), take("?") {
            return (.chainLink(base), token.offset)
        }
        if !token.isRightBound, take("...") {
            return (.partialRange(lower: base, upper: nil, isClosed: true), token.offset)
        }
        if !token.isRightBound {
            throw source.error("'\(token.text)' needs a space on both sides or on neither", at: token.offset)
        }
        return nil
    }

    private var isAtTrailingClosure: Bool {
        allowsTrailingClosure && current.is("{") && !peek().is("didSet") && !peek().is("willSet")
    }

    private func call(of callee: Expression, with bracketed: [ArgumentSyntax]) throws -> Expression.Kind {
        var arguments = bracketed
        if isAtTrailingClosure {
            arguments.append(ArgumentSyntax(label: nil, value: try closure(), isTrailing: true))
            while current.isName, peek().is(":"), peek(2).is("{") {
                let label = advance().text
                advance()
                arguments.append(ArgumentSyntax(label: label, value: try closure(), isTrailing: true))
            }
        }
        let collection: String
        switch callee.kind {
        case .array: collection = "Array"
        case .dictionary: collection = "Dictionary"
        default: return .call(callee, arguments)
        }
        // As in `[Int]()`.
        let made = Expression(.call(Expression(.name(collection), at: callee.offset), arguments), at: callee.offset)
        return .cast(made, try type(spelledBy: callee), isConditional: false)
    }
}

extension Operator {
    var isArithmetic: Bool { precedence.rawValue >= Precedence.addition.rawValue }
}

extension Expression {
    fileprivate var mayBeCalled: Bool {
        switch kind {
        case .name, .member, .implicitMember, .chainLink, .forceUnwrap: true
        default: false
        }
    }
}
