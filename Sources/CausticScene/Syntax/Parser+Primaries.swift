extension Parser {
    func primary() throws -> Expression {
        let token = current
        if token.is("{") { return try closure() }
        if token.is("if") || token.is("switch") { return Expression(.branch(try statement()), at: token.offset) }
        if take("(") {
            let elements = try arguments(until: ")")
            return elements.count == 1 && elements[0].label == nil
                ? elements[0].value : Expression(.tuple(elements), at: token.offset)
        }
        return Expression(try primaryKind(), at: token.offset)
    }

    func closure() throws -> Expression {
        let offset = advance().offset
        var (parameters, result): ([ParameterSyntax]?, TypeSyntax?)
        if isAtClosureSignature {
            while current.kind == .attribute { advance() }
            if take("["),
                try arguments(until: "]").contains(where: { if case .name = $0.value.kind { false } else { true } })
            {
                throw source.unsupported("a capture list that names new values", at: offset)
            }
            parameters = try closureParameters()
            if take("->") { result = try type() }
            try expect("in")
        }
        let (body, facts) = try functionBody(openedAt: offset, parameters: parameters ?? [])
        let anonymous = (0..<facts.anonymousParameters).map { ParameterSyntax(name: "$\($0)") }
        let function = FunctionSyntax(
            name: "closure", owner: owner, offset: offset, parameters: parameters ?? anonymous,
            result: result, body: body, traits: .anonymous, hasReturn: facts.hasReturn)
        return Expression(.closure(function), at: offset)
    }

    /// As in `Card<Text>(…)`. Values carry their own types, so the arguments say nothing that is needed.
    func skipGenericArguments(after name: Token) {
        guard name.text.first?.isUppercase == true, current.is("<"), current.isLeftBound else { return }
        var depth = 0
        for ahead in 0..<64 {
            let token = peek(ahead)
            guard token.isWord || token.text.allSatisfy("<>,.[]():?".contains) && !token.text.isEmpty else { return }
            depth += token.text.count { $0 == "<" } - token.text.count { $0 == ">" }
            guard depth <= 0 else { continue }
            for _ in 0...ahead { advance() }
            return
        }
    }

    private func noteLiteral(_ text: String, at offset: Int) {
        file.literals.insert(text)
        guard text.contains("{") else { return }
        let isMultiline = source.bytes[offset...].drop { $0 == UInt8(ascii: "#") }.starts(with: "\"\"\"".utf8)
        file.firstLinesOfStrings[text] = source.line(at: offset) + (isMultiline ? 1 : 0)
    }

    private func primaryKind() throws -> Expression.Kind {
        switch current.kind {
        case .integer, .real: return try number()
        case .string(let parts):
            let offset = advance().offset
            if parts.count == 1, case .text(let text) = parts[0] { noteLiteral(text, at: offset) }
            return .string(try parts.map(segment))
        case .directive: return try directive()
        case .word
        where ["try", "await", "super", "throw", "async"].contains(current.text)
            && (!current.isName || peek().isName && !peek().startsLine):
            throw unsupported("'\(current.text)'")
        default: break
        }
        if current.isName {
            let token = advance()
            if token.text.hasPrefix("$"), let number = UInt8(token.text.dropFirst()) {
                facts.anonymousParameters = max(facts.anonymousParameters, Int(number) + 1)
            }
            skipGenericArguments(after: token)
            file.names.insert(token.text)
            if !current.is("(") || current.startsLine { noteReference(to: token.text) }
            return .name(token.text)
        }
        if take("true") { return .boolean(true) }
        if take("false") { return .boolean(false) }
        if take("nil") { return .null }
        if take("[") { return try collection() }
        if take("\\") { return try keyPath() }
        guard take(".") else { throw expected("an expression") }
        if current.kind == .integer || current.kind == .real {
            throw source.error("write a 0 before the point, as in 0.\(current.text)", at: current.offset - 1)
        }
        guard current.isWord else { throw expected("a member's name") }
        return .implicitMember(advance().text)
    }

    private func number() throws -> Expression.Kind {
        let token = advance()
        let digits = token.text.filter { $0 != "_" }
        let radix = ["0x": 16, "0o": 8, "0b": 2][digits.prefix(2)]
        if token.kind == .integer, let value = Int(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) {
            return .integer(value)
        }
        if token.kind == .integer, let bits = UInt64(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) {
            let pattern = ArgumentSyntax(
                label: "bitPattern", value: Expression(.integer(Int(truncatingIfNeeded: bits)), at: token.offset))
            return .call(Expression(.name("UInt64"), at: token.offset), [pattern])
        }
        guard radix == nil, let value = Double(digits) else {
            throw source.error("'\(token.text)' is not a number that an Int or a Double can hold", at: token.offset)
        }
        return .real(value)
    }

    private func segment(_ part: Token.StringPart) throws -> StringSegment {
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

    private func directive() throws -> Expression.Kind {
        let token = advance()
        guard ["#available", "#unavailable", "#colorLiteral"].contains(token.text) else {
            throw source.unsupported("'\(token.text)'", at: token.offset)
        }
        try expect("(")
        if token.is("#colorLiteral") {
            return .call(Expression(.name("UIColor"), at: token.offset), try arguments(until: ")"))
        }
        while !take(")"), current.kind != .end { advance() }
        return .boolean(token.is("#available"))
    }

    private func collection() throws -> Expression.Kind {
        if current.is(":"), peek().is("]") {
            advance()
            advance()
            return .dictionary([])
        }
        var isDictionary: Bool?
        let pairs = try list(until: "]") {
            let key = try expression()
            isDictionary = isDictionary ?? current.is(":")
            guard isDictionary == true else { return (key: key, value: key) }
            try expect(":")
            return (key: key, value: try expression())
        }
        return isDictionary == true ? .dictionary(pairs) : .array(pairs.map(\.key))
    }

    private func keyPath() throws -> Expression.Kind {
        if current.isName { advance() }
        var names: [String] = []
        while current.is("."), names.isEmpty || current.isLeftBound, peek().isWord || peek().kind == .integer {
            advance()
            names.append(advance().text)
        }
        guard !names.isEmpty else { throw expected("a key path, such as \\.name") }
        return .keyPath(names)
    }

    /// Looks ahead for an `in` that no statement could own.
    private var isAtClosureSignature: Bool {
        var depth = 0
        for ahead in 0..<256 {
            let token = peek(ahead)
            if token.is("in"), depth == 0 { return true }
            if token.is("{") || token.is("}") || token.is("for") || token.kind == .end { return false }
            depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0
        }
        return false
    }

    private func closureParameters() throws -> [ParameterSyntax]? {
        func parameter(mayHaveType: Bool) throws -> ParameterSyntax {
            if mayHaveType, current.is("_"), peek().isName { advance() }
            return ParameterSyntax(name: try name(of: "a parameter"), type: mayHaveType && take(":") ? try type() : nil)
        }
        if take("(") { return try list(until: ")") { try parameter(mayHaveType: true) } }
        guard current.isName else { return nil }
        var parameters = [try parameter(mayHaveType: false)]
        while take(",") { parameters.append(try parameter(mayHaveType: false)) }
        return parameters
    }
}
