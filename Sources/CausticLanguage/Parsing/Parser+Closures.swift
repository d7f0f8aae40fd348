extension Parser {
    func closure() throws -> ExpressionSyntax {
        let start = span(of: advance())
        var signature = FunctionSyntax.Signature()
        var namesParameters = false
        if isAtClosureSignature {
            try with(ExpressionContext()) {
                while current.kind == .attribute { advance() }
                if take("[") { signature.captures = try list(until: "]", capture) }
                namesParameters = !current.isOneOf("in", "->", "throws")
                if namesParameters { signature.parameters = try closureParameters() }
                signature.effects = effects()
                if take("->") { signature.result = try type() }
                try expect("in")
            }
        }
        let (body, facts) = try functionBody(openedAt: start)
        if !namesParameters {
            signature.parameters = (0..<facts.anonymousParameters).map { ParameterSyntax(name: "$\($0)", span: start) }
        }
        let function = FunctionSyntax(signature, body: body, hasReturn: facts.hasReturn, at: start)
        return ExpressionSyntax(.closure(function), at: start)
    }

    /// Looks ahead for an `in` that no statement could own.
    private var isAtClosureSignature: Bool {
        var openBrackets = 0
        for ahead in 0..<256 {
            let token = peek(ahead)
            if token.is("in"), openBrackets == 0, ahead == 0 || !peek(ahead - 1).is(".") { return true }
            if token.isOneOf("{", "}") || token.is("for") && openBrackets == 0 || token.kind == .end { return false }
            openBrackets += token.nestingStep
        }
        return false
    }

    private func capture() throws -> FunctionSyntax.Capture {
        let hasSpecifier = current.isOneOf("weak", "unowned") && (peek().isName || peek().is("("))
        let isWeak = hasSpecifier && advance().is("weak")
        if hasSpecifier, current.is("(") { skipBrackets() }
        let start = span
        let name = try name(of: "a variable")
        let value = take("=") ? try expression() : ExpressionSyntax(.name(name), at: start)
        return FunctionSyntax.Capture(name: name, value: value, isWeak: isWeak)
    }

    private func closureParameters() throws -> [ParameterSyntax] {
        if take("(") { return try list(until: ")") { try closureParameter(mayHaveType: true) } }
        var parameters = [try closureParameter(mayHaveType: false)]
        while take(",") { parameters.append(try closureParameter(mayHaveType: false)) }
        return parameters
    }

    private func closureParameter(mayHaveType: Bool) throws -> ParameterSyntax {
        let attributes = try attributes()
        if mayHaveType, current.isName, peek().isName { advance() }
        let start = span
        var parameter = ParameterSyntax(name: try name(of: "a parameter"), span: start, attributes: attributes)
        if mayHaveType, take(":") { parameter.type = try type() }
        parameter.isVariadic = mayHaveType && take("...")
        return parameter
    }
}
