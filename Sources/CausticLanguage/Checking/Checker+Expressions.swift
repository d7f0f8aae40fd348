extension Checker {
    func typedExpression(_ syntax: ExpressionSyntax, _ expectation: Expectation, in scope: Scope) -> TypedExpression {
        let expected = expectation.type
        let span = syntax.span
        switch syntax.kind {
        case .integer, .real, .boolean, .null, .string: return literal(syntax, expecting: expected, in: scope)
        case .array(let elements):
            return typeValue(syntax, in: scope) ?? array(elements, at: span, expecting: expected, in: scope)
        case .dictionary(let pairs):
            return typeValue(syntax, in: scope) ?? dictionary(pairs, at: span, expecting: expected, in: scope)
        case .tuple(let elements): return tuple(elements, at: span, expecting: expected, in: scope)
        case .parenthesized(let inner), .await(let inner): return infer(inner, expectation, in: scope)
        case .closure(let closure):
            return self.closure(closure, expecting: expected, builder: expectation.builder, in: scope)
        case .keyPath(let root, let steps): return keyPath(root: root, steps, at: span, expecting: expected, in: scope)
        case .name, .member, .implicitMember, .compoundName, .specialized, .super, .type:
            // Data holds no functions, so the name in `map(sqrt)` is no key of it.
            let meaning = lookUp(syntax, expectation, isCalled: expected.unwrapped.isFunction, in: scope)
            return value(of: meaning, at: span, expecting: expected, in: scope)
        case .call(let callee, let arguments): return call(callee, arguments, expectation, in: scope)
        case .subscript(let base, let arguments):
            return element(
                of: self.base(base, expectation, in: scope), arguments, at: span, expecting: expected, in: scope)
        case .forceUnwrap(let base), .chainLink(let base): return unwrapping(base, as: syntax, expectation, in: scope)
        case .chain(let inner):
            if let type = typeValue(syntax, in: scope) { return type }
            let value = infer(
                inner, Expectation(type: .unknown, implicitBase: expectation.implicitBase ?? expected), in: scope)
            return TypedExpression(.chain(value), optional(value.type), at: span)
        case .prefix(let name, let operand), .postfix(let name, let operand):
            return operation(name, on: [operand], as: syntax, expecting: expected, in: scope)
        case .infix(let name, let left, let right):
            return infix(name, left, right, as: syntax, expecting: expected, in: scope)
        case .assignment(let target, let value): return assignment(of: value, to: target, at: span, in: scope)
        case .ternary(let condition, let first, let second):
            let test = check(condition, against: resolver.type(.bool), in: scope)
            let (branches, type) = checkAlike([first, second], expecting: expected, in: scope)
            return TypedExpression(
                .ternary(test, branches[0], branches[1]), type, at: span, isLiteral: branches.allSatisfy(\.isLiteral))
        case .cast(let value, let target, let cast): return self.cast(value, to: target, cast, at: span, in: scope)
        case .inOut(let place):
            let wanted = if case .inOut(let inner) = expected { inner } else { expected }
            let value = requiringAssignable(infer(place, expecting: wanted, in: scope), in: scope)
            return TypedExpression(.inOut(value), value.type == .dynamic ? .dynamic : .inOut(value.type), at: span)
        case .try(let inner, let kind):
            let value = infer(inner, expecting: kind == .optional ? expected.unwrapped : expected, in: scope)
            if kind == .plain, !scope.handlesErrors, value.callsThrowingFunction {
                return .invalid(
                    unhandledError(at: span), [TypedExpression(.try(value, kind), value.type, at: span)],
                    type: value.type)
            }
            return TypedExpression(.try(value, kind), kind == .optional ? optional(value.type) : value.type, at: span)
        case .branch(let statement): return branch(statement, expecting: expected, in: scope)
        case .macro(let name, let arguments): return macro(name, arguments, at: span, expecting: expected, in: scope)
        case .regex: return .invalid(.unsupported("a regular expression", at: span))
        case .binding: return .invalid(Diagnostic("'let' goes only in a pattern", at: span))
        }
    }

    /// What a member, a call or a subscript applies to. An implicit member at its start takes the whole chain's type.
    func base(_ syntax: ExpressionSyntax, _ expectation: Expectation, in scope: Scope) -> TypedExpression {
        let implicitBase = syntax.startsWithImplicitMember ? expectation.implicitBase ?? expectation.type : nil
        let value = infer(
            syntax, Expectation(implicitBase: implicitBase, startsWithReals: expectation.startsWithReals), in: scope)
        guard expectation.startsWithReals, value.isLiteral else { return value }
        return infer(
            syntax, expecting: value.type.replacing { $0.standard == .int ? resolver.type(.double) : nil }, in: scope)
    }

    /// Checks expressions that must share a type, as an array's elements do, and gives that type.
    func checkAlike(_ all: [ExpressionSyntax], expecting expected: StaticType, in scope: Scope) -> (
        [TypedExpression], StaticType
    ) {
        func attempt(_ type: StaticType) -> [TypedExpression] { all.map { check($0, against: type, in: scope) } }
        func isSound(_ values: [TypedExpression]) -> Bool { values.allSatisfy { $0.score.errors == 0 } }
        if !expected.hasPlaceholder, expected != .dynamic, case let values = attempt(expected), isSound(values) {
            return (values, expected)
        }

        var proposal = Proposal()
        let suggestions = all.map { infer($0, expecting: expected, in: scope) }.filter(\.hasTellingType)
        for value in suggestions {
            proposal.add(value.type, isLiteral: value.isLiteral) { join($0, $1, in: scope) }
        }
        let type = proposal.type ?? expected
        let values = attempt(type)
        guard !isSound(values) else { return (values, type) }
        // The `.pi` of `[0, .pi]` is no member of Int, and the `.primary` of `flag ? .primary : .red` is a colour.
        for other in [proposal.asReal(resolver), suggestions.first { $0.type != type }?.type].compactMap(\.self) {
            if case let converted = attempt(other), isSound(converted) { return (converted, other) }
        }
        return (values, type)
    }

    /// Optionals of optionals are made only on purpose, and not by `?.` or `try?`.
    private func optional(_ type: StaticType) -> StaticType {
        type.wrapped != nil || type == .dynamic ? type : resolver.type(.optional, of: type)
    }

    private func unwrapping(
        _ operand: ExpressionSyntax, as syntax: ExpressionSyntax, _ expectation: Expectation, in scope: Scope
    ) -> TypedExpression {
        var value = base(operand, expectation, in: scope)
        if value.type.wrapped == nil, case .forceUnwrap(let implicit) = value.kind, implicit.span == value.span {
            value = implicit
        }
        guard let wrapped = value.type == .dynamic ? .dynamic : value.type.wrapped else {
            return .invalid(
                Diagnostic("\(value.type) is no optional, so it cannot be unwrapped", at: syntax.span), [value],
                type: value.type)
        }
        let kind: TypedExpression.Kind =
            if case .chainLink = syntax.kind { .chainLink(value) } else { .forceUnwrap(value) }
        return TypedExpression(kind, wrapped, at: syntax.span)
    }

    private func cast(
        _ operand: ExpressionSyntax, to written: TypeSyntax, _ cast: ExpressionSyntax.Cast, at span: Span,
        in scope: Scope
    ) -> TypedExpression {
        do {
            let target = try resolve(written, in: scope)
            if cast == .coercion, target.nominal?.name == "NSNumber" {
                let type = TypedExpression(.type, .metatype(target), at: span)
                return call(type, [ArgumentSyntax(label: "value", value: operand)], expecting: target, in: scope)
            }
            guard cast != .coercion else {
                let value = check(operand, against: target, in: scope)
                return TypedExpression(.conversion(value), value.type, at: span)
            }
            let result =
                cast == .test
                ? resolver.type(.bool) : cast == .conditional ? resolver.type(.optional, of: target) : target
            return TypedExpression(.cast(infer(operand, in: scope), to: target.settled, cast), result.settled, at: span)
        } catch {
            return .invalid(error, [infer(operand, in: scope)])
        }
    }

    private func branch(_ syntax: StatementSyntax, expecting expected: StaticType, in scope: Scope) -> TypedExpression {
        guard let values = syntax.branchValues else {
            return .invalid(
                Diagnostic("each branch must be one expression, and an 'if' needs its 'else'", at: syntax.span))
        }
        let inner = Scope(inside: scope)
        let result = Scope.Function(result: expected)
        inner.purpose = .yield(result)
        var statement = self.statement(syntax, in: inner)
        // The first branch has chosen the type, which may be too narrow for the others, as in `1` and `2.5`.
        if statement.errorCount > 0, expected.hasPlaceholder, values.count > 1, result.result.standard == .int {
            result.result = resolver.type(.double)
            let real = self.statement(syntax, in: inner)
            if real.errorCount == 0 { statement = real } else { result.result = resolver.type(.int) }
        }
        return TypedExpression(.branch(statement), result.result.settled, at: syntax.span)
    }

    /// The library declares a macro as a function whose name has the `#`.
    private func text(_ text: String, at span: Span) -> TypedExpression {
        TypedExpression(.text(text), resolver.type(.string), at: span)
    }

    private func macro(
        _ name: String, _ arguments: [ArgumentSyntax], at span: Span, expecting expected: StaticType, in scope: Scope
    ) -> TypedExpression {
        switch name {
        case "#file", "#fileID", "#filePath":
            return text(String(span.file.name.split(separator: "/").last ?? ""), at: span)
        case "#function": return text(scope.chain.lazy.compactMap(\.title).first ?? "", at: span)
        case "#line":
            return infer(ExpressionSyntax(.integer(Int128(span.line)), at: span), expecting: expected, in: scope)
        default: break
        }
        let candidates = globalCandidates(named: name, in: scope)
        guard !candidates.isEmpty else { return .invalid(.unsupported("'\(name)'", at: span)) }
        return resolveCall(
            Call(name: name, candidates: candidates, arguments: arguments, span: span), expecting: expected, in: scope)
    }
}

extension TypedExpression {
    fileprivate var callsThrowingFunction: Bool {
        if case .call(let reference, _, _) = kind, reference.declaration.throwsErrors { return true }
        if case .try = kind { return false }
        return kind.parts.contains(where: \.callsThrowingFunction)
    }
}

extension ExpressionSyntax {
    /// Whether it is a chain whose start may be made of literals alone.
    var isMemberOfLiteral: Bool {
        switch startOfChain.kind {
        case .integer, .array, .dictionary, .parenthesized: startOfChain !== self
        default: false
        }
    }

    fileprivate var startsWithImplicitMember: Bool {
        if case .implicitMember = startOfChain.kind { true } else { false }
    }

    /// What its members, calls and subscripts first apply to.
    private var startOfChain: ExpressionSyntax {
        var current = self
        while true {
            switch current.kind {
            case .member(let base, _), .call(let base, _), .subscript(let base, _), .forceUnwrap(let base),
                .chainLink(let base):
                current = base
            default: return current
            }
        }
    }
}

extension StatementSyntax {
    /// The expression of each branch, if it is an `if` or a `switch` that can give a value.
    var branchValues: [ExpressionSyntax]? {
        let branches: [[StatementSyntax]]
        switch kind {
        case .if(_, let body, let otherwise?): branches = [body, otherwise]
        case .switch(_, let cases): branches = cases.map(\.body)
        default: return nil
        }
        var values: [ExpressionSyntax] = []
        for branch in branches {
            guard branch.count == 1 else { return nil }
            switch branch[0].kind {
            case .expression(let value): values.append(value)
            case .throw: break
            default:
                guard let nested = branch[0].branchValues else { return nil }
                values += nested
            }
        }
        return values
    }
}
