import CausticLanguage

extension Lowering {
    func expression(_ syntax: ExpressionSyntax) -> Expression {
        switch syntax.kind {
        case .parenthesized(let inner), .specialized(let inner, _): expression(inner)
        default: Expression(kind(of: syntax), at: offset(of: syntax.span))
        }
    }

    func unsupported(_ feature: String, at span: Span) -> Expression {
        Expression(.refused(.unsupported(feature, at: span)), at: offset(of: span))
    }

    private func arguments(_ all: [ArgumentSyntax]) -> [ArgumentNode] {
        all.map { ArgumentNode(label: $0.label, value: expression($0.value), isTrailing: $0.isTrailing) }
    }

    private func kind(of syntax: ExpressionSyntax) -> Expression.Kind {
        let span = syntax.span
        func refusing(_ feature: String) -> Expression.Kind { unsupported(feature, at: span).kind }
        switch syntax.kind {
        case .integer(let value): return integer(value, at: span)
        case .real(let value): return .real(value)
        case .boolean(let value): return .boolean(value)
        case .null: return .null
        case .string(let segments): return string(segments, at: span)
        case .name(let name): return self.name(name, at: span, isCalled: false)
        case .implicitMember(let name): return .implicitMember(reaching(name, at: span))
        case .member(let base, let name): return .member(expression(base), reaching(name, at: span))
        case .call(let callee, let given): return call(callee, with: given)
        case .subscript(let base, let given): return .index(expression(base), arguments(given))
        case .forceUnwrap(let base): return .forceUnwrap(expression(base))
        case .chainLink(let base): return .chainLink(expression(base))
        case .chain(let chain): return .chain(expression(chain))
        case .array(let elements): return .array(elements.map(expression))
        case .dictionary(let pairs): return .dictionary(pairs.map { (expression($0.key), expression($0.value)) })
        case .tuple(let elements): return .tuple(arguments(elements))
        case .closure(let closure):
            let renames = closure.signature.captures.contains { capture in
                if case .name(capture.name) = capture.value.kind { false } else { true }
            }
            guard !renames else { return refusing("a capture list that names new values") }
            return .closure(function(named: "closure", closure.signature, body: closure, traits: .anonymous))
        case .keyPath(_, let steps):
            let names = steps.compactMap { if case .member(let name, _) = $0 { reaching(name, at: span) } else { nil } }
            return names.count == steps.count ? .keyPath(names) : refusing("a key path with a subscript or an optional")
        case .prefix(let name, let operand) where name == "..." || name == "..<":
            return .partialRange(lower: nil, upper: expression(operand), isClosed: name == "...")
        case .prefix(let name, let operand) where ["-", "+", "!", "~"].contains(name):
            return .prefix(reaching(name, at: span), expression(operand))
        case .postfix("...", let operand): return .partialRange(lower: expression(operand), upper: nil, isClosed: true)
        case .infix(let name, let left, let right):
            if let known = Operator(rawValue: reaching(name, at: span)) {
                return .binary(known, expression(left), expression(right))
            }
            guard name.hasSuffix("="), let known = Operator(rawValue: String(name.dropLast())), known.isArithmetic
            else {
                return refusing("the operator '\(name)'")
            }
            reach(known.rawValue, at: span)
            return .assignment(known, expression(left), expression(right))
        case .prefix(let name, _), .postfix(let name, _): return refusing("the operator '\(name)'")
        case .assignment(let target, let value): return .assignment(nil, expression(target), expression(value))
        case .ternary(let test, let first, let second):
            return .ternary(expression(test), expression(first), expression(second))
        case .cast(_, _, .test): return refusing("a type test with 'is'")
        case .cast(let value, let target, let cast):
            return .cast(expression(value), type(target), isConditional: cast == .conditional)
        case .inOut(let place): return .reference(expression(place))
        case .branch(let statement): return .branch(statements([statement])[0])
        case .macro("#colorLiteral", let given):
            return .call(Expression(.name("UIColor"), at: offset(of: span)), arguments(given))
        case .macro(let name, _): return refusing("'\(name)'")
        case .parenthesized, .specialized: return expression(syntax).kind
        case .regex: return refusing("a regular expression")
        case .try: return refusing("'try'")
        case .await: return refusing("'await'")
        case .super: return refusing("'super'")
        case .compoundName: return refusing("a function's name with its labels")
        case .type, .binding: return .refused(Diagnostic("expected an expression", at: span))
        }
    }

    private func reaching(_ name: String, at span: Span) -> String {
        reach(name, at: span)
        return name
    }

    private func name(_ name: String, at span: Span, isCalled: Bool) -> Expression.Kind {
        if let known = Operator(rawValue: name) {
            reach(name, at: span)
            return .operatorFunction(known)
        }
        tree.names.insert(name)
        guard !locals.contains(name) else { return .name(name) }
        reach(name, at: span)
        if !isCalled { tree.references.insert(.init(name: name, owner: owner)) }
        return .name(treeName(for: name, at: span))
    }

    private func integer(_ value: Int128, at span: Span) -> Expression.Kind {
        if let fitting = Int(exactly: value) { return .integer(fitting) }
        guard value > 0 else { return .real(Double(value)) }
        let bits = Expression(.integer(Int(truncatingIfNeeded: value)), at: offset(of: span))
        return .call(Expression(.name("UInt64"), at: bits.offset), [ArgumentNode(label: "bitPattern", value: bits)])
    }

    private func string(_ segments: [ExpressionSyntax.Segment], at span: Span) -> Expression.Kind {
        if segments.count == 1, case .text(let text) = segments[0] {
            tree.literals.insert(text)
            if text.contains("{") {
                let isMultiline = span.file.bytes[span.offset...].drop { $0 == UInt8(ascii: "#") }.starts(
                    with: "\"\"\"".utf8)
                tree.originsOfStrings[text] = (span.file.name, span.line + (isMultiline ? 1 : 0))
            }
        }
        return .string(
            segments.map { segment in
                switch segment {
                case .text(let text): .text(text)
                case .interpolation(let given): .interpolation(arguments(given))
                }
            })
    }

    private func call(_ callee: ExpressionSyntax, with given: [ArgumentSyntax]) -> Expression.Kind {
        let start = offset(of: callee.span)
        switch callee.kind {
        case .name(let name):
            return .call(Expression(self.name(name, at: callee.span, isCalled: true), at: start), arguments(given))
        case .array, .dictionary:
            // As in `[Int]()`.
            guard let spelled = callee.spelledType else {
                return .refused(Diagnostic("expected a type", at: callee.span))
            }
            let made = Expression(
                .call(Expression(.name(spelled.baseName ?? ""), at: start), arguments(given)), at: start)
            return .cast(made, type(spelled), isConditional: false)
        default: return .call(expression(callee), arguments(given))
        }
    }
}

extension Expression {
    /// `var points = [CGPoint]()` is how an empty collection gets its type.
    var castType: TypeNode? { if case .cast(_, let type, false) = kind { type } else { nil } }
}
