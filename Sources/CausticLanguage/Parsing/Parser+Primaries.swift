extension Parser {
    func primary() throws -> ExpressionSyntax {
        if current.is("{") { return try closure() }
        let start = span
        return ExpressionSyntax(try primaryKind(), at: start)
    }

    func number(isNegative: Bool) throws -> ExpressionSyntax.Kind {
        let token = advance()
        let digits = token.text.filter { $0 != "_" }
        let radix = digits.hasPrefix("0x") ? 16 : digits.hasPrefix("0o") ? 8 : digits.hasPrefix("0b") ? 2 : 10
        if token.kind == .integer, let value = UInt64(digits.dropFirst(radix == 10 ? 0 : 2), radix: radix) {
            return .integer(isNegative ? -Int128(value) : Int128(value))
        }
        guard radix == 10 || token.kind == .real, let value = Double(digits) else {
            throw Diagnostic("'\(token.text)' is not a number that an Int or a Double can hold", at: span(of: token))
        }
        return .real(isNegative ? -value : value)
    }

    /// The arguments of a macro whose name has been taken, with any trailing closures.
    func macroArguments() throws -> [ArgumentSyntax] {
        _ = try genericArguments()
        let bracketed = !current.startsLine && take("(") ? try arguments(until: ")") : []
        return try bracketed + trailingClosures()
    }

    private func primaryKind() throws -> ExpressionSyntax.Kind {
        switch current.kind {
        case .integer, .real: return try number(isNegative: false)
        case .string: return .string(try advance().stringParts.map(segment))
        case .regex:
            advance()
            return .regex
        case .directive: return try directive()
        case .attribute: return .type(try type())
        case .word where current.is("any") && peek().isName && !peek().startsLine: return .type(try type())
        case .word, .escapedWord: return name()
        default: break
        }
        if take("(") {
            let elements = try arguments(until: ")")
            return elements.count == 1 && elements[0].label == nil
                ? .parenthesized(elements[0].value) : .tuple(elements)
        }
        if take(".") { return try implicitMember() }
        if take("[") { return try collection() }
        if take("true") { return .boolean(true) }
        if take("false") { return .boolean(false) }
        if take("nil") { return .null }
        if take("super") { return .super }
        if take("\\") { return try keyPath() }
        guard current.isOneOf("if", "switch") else { throw expected("an expression") }
        return .branch(try statement())
    }

    private func name() -> ExpressionSyntax.Kind {
        let name = advance().text
        if name.utf8.first == UInt8(ascii: "$"), let number = UInt8(name.dropFirst()) {
            facts.anonymousParameters = max(facts.anonymousParameters, Int(number) + 1)
        }
        return .name(name)
    }

    private func implicitMember() throws -> ExpressionSyntax.Kind {
        guard current.kind != .integer, current.kind != .real else {
            let point = Span(file: file, offset: current.offset - 1)
            throw Diagnostic("write a 0 before the point, as in 0.\(current.text)", at: point)
        }
        guard current.isWord else { throw expected("a member's name") }
        return .implicitMember(advance().text)
    }

    private func segment(_ part: Token.StringPart) throws -> ExpressionSyntax.Segment {
        switch part {
        case .text(let text): .text(text)
        case .interpolation(let tokens):
            try reading(tokens) {
                advance()
                guard !current.is(")") else { throw expected("an expression") }
                return .interpolation(try arguments(until: ")"))
            }
        }
    }

    private func directive() throws -> ExpressionSyntax.Kind {
        let token = advance()
        guard token.isOneOf("#available", "#unavailable", "#selector") else {
            return .macro(token.text, try macroArguments())
        }
        guard current.is("(") else { throw expected("'('") }
        // A scene is drawn as on iOS 18, and the next version of every system is 26.
        let isTooNew = (0..<distance(pastBracketAt: 0)).contains { Double(peek($0).text) ?? 0 >= 26 }
        skipBrackets()
        return token.is("#selector") ? .macro(token.text, []) : .boolean(token.is("#available") != isTooNew)
    }

    private func collection() throws -> ExpressionSyntax.Kind {
        if current.is(":"), peek().is("]") {
            advance()
            advance()
            return .dictionary([])
        }
        var values: [ExpressionSyntax] = []
        var isDictionary: Bool?
        let keys = try list(until: "]") {
            let key = try element()
            isDictionary = isDictionary ?? current.is(":")
            if isDictionary == true {
                try expect(":")
                values.append(try element())
            }
            return key
        }
        return isDictionary == true ? .dictionary(zip(keys, values).map { (key: $0, value: $1) }) : .array(keys)
    }

    private func element() throws -> ExpressionSyntax {
        guard current.kind == .operator, peek().isOneOf(",", "]") else { return try expression() }
        let token = advance()
        return ExpressionSyntax(.name(token.text), at: span(of: token))
    }

    private func keyPath() throws -> ExpressionSyntax.Kind {
        var root: TypeSyntax?
        if current.isName {
            root = try namedType(in: nil)
            // A nested type is told from a property by its capital.
            while current.is("."), peek().text.first?.isUppercase == true, peek(2).is(".") {
                advance()
                root = try namedType(in: root)
                try addLink(at: span)
            }
        } else if current.isOneOf("[", "(") {
            root = try nested(primary).spelledType
        }
        var steps: [ExpressionSyntax.KeyPathStep] = []
        while current.isLeftBound || steps.isEmpty, let step = try keyPathStep() { steps.append(step) }
        guard !steps.isEmpty else { throw expected("a key path, such as \\.name") }
        return .keyPath(root: root, steps)
    }

    private func keyPathStep() throws -> ExpressionSyntax.KeyPathStep? {
        if take("."), current.isWord || current.kind == .integer {
            let name = advance()
            return .member(name.text, span(of: name))
        }
        if take("[") { return .subscript(try arguments(until: "]")) }
        return take("?") ? .chainLink : take("!") ? .forceUnwrap : nil
    }
}
