extension Parser {
    func expression() throws -> ExpressionSyntax { try expression(atLeast: Precedence.assignment.level) }

    /// Leaves out assignment, so that a pattern stops at its `=`.
    func operand() throws -> ExpressionSyntax { try expression(atLeast: Precedence.ternary.level) }

    func arguments(until closing: StaticString) throws -> [ArgumentSyntax] {
        try list(until: closing) {
            let label = current.isWord && peek().is(":") ? advance().text : nil
            if label != nil { advance() }
            guard current.kind == .operator, peek().is(",") || peek().is(closing) else {
                return ArgumentSyntax(label: label, value: try expression())
            }
            let token = advance()
            return ArgumentSyntax(label: label, value: ExpressionSyntax(.name(token.text), at: span(of: token)))
        }
    }

    /// The closures that follow a call's brackets, if any.
    func trailingClosures() throws -> [ArgumentSyntax] {
        guard isAtTrailingClosure else { return [] }
        var closures = [ArgumentSyntax(label: nil, value: try closure(), isTrailing: true)]
        while current.isWord, !current.is("default"), peek().is(":"), peek(2).is("{") {
            let label = advance().text
            advance()
            closures.append(ArgumentSyntax(label: label == "_" ? nil : label, value: try closure(), isTrailing: true))
        }
        return closures
    }

    private func expression(atLeast minimum: Double) throws -> ExpressionSyntax {
        try nested {
            if let marked = try markedExpression(atLeast: minimum) { return marked }
            var left = try prefixed()
            while let precedence = infixPrecedence, precedence.level >= minimum {
                let token = advance()
                left = ExpressionSyntax(try infix(token, precedence, after: left), at: span(of: token))
                try addLink(at: left.span)
            }
            return left
        }
    }

    /// `try`, `await` and the like cover all that is to their right.
    private func markedExpression(atLeast minimum: Double) throws -> ExpressionSyntax? {
        guard current.isWord else { return nil }
        let start = span
        if take("try") {
            let kind: ExpressionSyntax.Try =
                !current.isLeftBound ? .plain : take("?") ? .optional : take("!") ? .forced : .plain
            return ExpressionSyntax(.try(try expression(atLeast: minimum), kind), at: start)
        }
        if take("await") { return ExpressionSyntax(.await(try expression(atLeast: minimum)), at: start) }
        if context.isPattern, current.isOneOf("let", "var") {
            let isMutable = advance().is("var")
            return ExpressionSyntax(.binding(try operand(), isMutable: isMutable), at: start)
        }
        if context.isPattern, take("is") {
            return ExpressionSyntax(.cast(ExpressionSyntax(.name("_"), at: start), try type(), .coercion), at: start)
        }
        guard
            current.isOneOf("consume", "copy", "unsafe", "each") && peek().isName && !peek().startsLine
                || current.is("repeat")
        else { return nil }
        let isPack = advance().isOneOf("each", "repeat")
        let inner = try expression(atLeast: minimum)
        return isPack
            ? ExpressionSyntax(.type(TypeSyntax(.unsupported("a parameter pack"), at: start)), at: start) : inner
    }

    private var infixPrecedence: Precedence? {
        if current.kind == .keyword {
            return current.isOneOf("as", "is") ? .casting : current.is("throws") ? .arrow : nil
        }
        if current.is("async"), peek().isOneOf("->", "throws") { return .arrow }
        return current.isInfix ? declaredOperators[current.text] ?? .standard(ofOperator: current.text) : nil
    }

    private func infix(_ token: Token, _ precedence: Precedence, after left: ExpressionSyntax) throws
        -> ExpressionSyntax.Kind
    {
        switch precedence {
        case .casting:
            let cast: ExpressionSyntax.Cast =
                token.is("is") ? .test : take("!") ? .forced : take("?") ? .conditional : .coercion
            return .cast(left, try type(), cast)
        case .ternary:
            let chosen = try with(ExpressionContext(), expression)
            try expect(":")
            return .ternary(left, chosen, try operand())
        case .arrow: return .type(try functionType(taking: left, from: token))
        default:
            let right = try expression(atLeast: precedence.ofRightOperand)
            return token.is("=") ? .assignment(left, right) : .infix(token.text, left, right)
        }
    }

    /// As in `[(Int) -> Void]()`. The token is the arrow, or the first of the effects before it.
    private func functionType(taking parameters: ExpressionSyntax, from token: Token) throws -> TypeSyntax {
        guard let spelled = parameters.spelledType else { throw Diagnostic("expected a type", at: parameters.span) }
        var effects: Effects = token.is("throws") ? .throws : token.is("async") ? .async : []
        if !effects.isEmpty {
            effects.formUnion(self.effects())
            try expect("->")
        }
        let elements =
            if case .tuple(let elements) = spelled.kind { elements } else {
                [TypeSyntax.Element(label: nil, type: spelled)]
            }
        return TypeSyntax(.function(elements, try type(), effects), at: spelled.span)
    }

    private func prefixed() throws -> ExpressionSyntax {
        guard current.kind == .operator else { return try postfixed(primary()) }
        guard current.isRightBound else { throw expected("an expression") }
        let token = advance()
        // A sign belongs to its literal, so `-2.5.rounded()` rounds a negative number.
        if token.is("-"), current.kind == .integer || current.kind == .real {
            return try postfixed(ExpressionSyntax(try number(isNegative: true), at: span(of: token)))
        }
        let operand = try nested(prefixed)
        return ExpressionSyntax(token.is("&") ? .inOut(operand) : .prefix(token.text, operand), at: span(of: token))
    }

    private func postfixed(_ primary: ExpressionSyntax) throws -> ExpressionSyntax {
        var result = primary
        var isChain = false
        while let longer = try suffix(after: result) {
            if case .chainLink = longer.kind { isChain = true }
            try addLink(at: longer.span)
            result = longer
        }
        if isChain { result = ExpressionSyntax(.chain(result), at: result.span) }
        guard current.kind == .operator, current.isLeftBound, !current.isRightBound else { return result }
        guard current.is("...") || Precedence.standard(ofOperator: current.text) == .default else {
            throw Diagnostic("'\(current.text)' needs a space on both sides or on neither", at: span)
        }
        let token = advance()
        return ExpressionSyntax(.postfix(token.text, result), at: span(of: token))
    }

    private func suffix(after base: ExpressionSyntax) throws -> ExpressionSyntax? {
        let start = span
        if take(".") {
            guard current.isWord || current.kind == .integer else { throw expected("a member's name") }
            let name = advance()
            return ExpressionSyntax(.member(base, name.text), at: span(of: name))
        }
        if current.is("("), !current.startsLine {
            if let labels = compoundLabels() {
                return ExpressionSyntax(.compoundName(base, labels: labels), at: base.span)
            }
            advance()
            return ExpressionSyntax(.call(base, try arguments(until: ")") + trailingClosures()), at: base.span)
        }
        if !current.startsLine, take("[") {
            return ExpressionSyntax(.subscript(base, try arguments(until: "]")), at: start)
        }
        if isAtTrailingClosure, base.takesTrailingClosure {
            return ExpressionSyntax(.call(base, try trailingClosures()), at: base.span)
        }
        guard current.kind == .operator, current.isLeftBound else { return nil }
        if take("!") { return ExpressionSyntax(.forceUnwrap(base), at: start) }
        // The `??` of `a??.b`, or of the pattern `a??`, is two links.
        let isDouble = current.is("??") && (context.isPattern || peek().is(".") && peek().precedingEnd == peek().offset)
        if take("?") || isDouble && take(first: "?") {
            return ExpressionSyntax(.chainLink(base), at: start)
        }
        guard base.isName, let arguments = speculating(genericArgumentsOfName) else { return nil }
        return ExpressionSyntax(.specialized(base, arguments), at: base.span)
    }

    /// Nil if what follows shows the brackets to be comparisons, as in `a<b, c>d`.
    private func genericArgumentsOfName() throws -> [TypeSyntax]? {
        guard let arguments = try genericArguments() else { return nil }
        let isPrefixOperator = !current.isLeftBound && current.isRightBound
        let isSymbol = current.kind == .punctuation || current.kind == .operator && !isPrefixOperator
        let mayFollow = current.startsLine || isSymbol || current.kind == .end
        return mayFollow ? arguments : nil
    }

    /// Takes brackets such as `(_:by:)`, if those are next.
    private func compoundLabels() -> [String?]? {
        guard peek().isWord, peek(2).is(":"), peek(3).is(")") || peek(4).is(":") else { return nil }
        return speculating {
            advance()
            var labels: [String?] = []
            while !take(")") {
                guard current.isWord else { return nil }
                let label = advance().text
                labels.append(label == "_" ? nil : label)
                try expect(":")
            }
            return labels
        }
    }

    private var isAtTrailingClosure: Bool {
        guard current.is("{"), !peek().isOneOf("didSet", "willSet") else { return false }
        return context.allowsTrailingClosure || isClosureInCondition
    }

    /// Swift warns of `if list.contains { … } { … }`, but takes it, since the line goes on after the first brace's partner.
    private var isClosureInCondition: Bool {
        guard !peek().startsLine else { return false }
        let next = peek(distance(pastBracketAt: 0))
        return next.isOneOf("{", "where", ",") || !next.startsLine && (next.is(".") || next.kind == .operator)
    }
}

extension ExpressionSyntax {
    fileprivate var isName: Bool {
        switch kind {
        case .name, .member, .implicitMember: true
        default: false
        }
    }

    fileprivate var takesTrailingClosure: Bool {
        switch kind {
        case .specialized, .chainLink, .forceUnwrap, .parenthesized, .subscript: true
        default: isName
        }
    }
}
