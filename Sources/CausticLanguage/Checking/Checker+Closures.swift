// Closures, key paths, and functions that are passed by name.
extension Checker {
    func closure(_ syntax: FunctionSyntax, expecting expected: StaticType, builder: StaticType?, in scope: Scope)
        -> TypedExpression
    {
        let written = syntax.signature.parameters
        var given = written.map { _ in StaticType.dynamic }
        var result = expected == .dynamic ? StaticType.dynamic : .unknown
        switch expected.unwrapped {
        case .function(let parameters, let wanted):
            given = parameters
            result = wanted
        case .dynamic, .unknown, .existential([]): break
        // Its body would be checked in vain, and for each such overload again.
        default:
            return TypedExpression(
                .closure(TypedFunction(body: [], result: .dynamic)), .function(given, .dynamic),
                at: syntax.span)
        }
        let isAnonymous = written.allSatisfy { $0.name.hasPrefix("$") && Int($0.name.dropFirst()) != nil }
        let namesParts =
            given.count == 1 && written.count > 1 && (given[0] == .dynamic || given[0].isTuple(of: written.count))
        guard
            namesParts || written.count == given.count || isAnonymous && !written.isEmpty && written.count < given.count
        else {
            let noun = given.count == 1 ? "parameter" : "parameters"
            return .invalid(
                Diagnostic("the closure needs \(given.count) \(noun), and has \(written.count)", at: syntax.span))
        }
        do {
            if let declared = syntax.signature.result { result = try resolve(declared, in: scope) }
            let inner = Scope(inside: scope, function: Scope.Function(result: result))
            let captures = syntax.signature.captures.map { declare($0, in: inner, from: scope) }
            var types = namesParts ? (given[0] == .dynamic ? written.map { _ in .dynamic } : given[0].parts) : given
            var patterns = types.map { _ in TypedPattern.wildcard }
            for (index, parameter) in written.enumerated() {
                if let declared = parameter.type {
                    types[index] = try resolve(declared, in: scope).filled(from: types[index])
                }
                types[index] = types[index].settled
                patterns[index] = declare(parameter: parameter.name, types[index], in: inner)
            }
            let body = self.body(of: syntax, builder: builder, in: inner)
            let function = TypedFunction(
                parameters: namesParts ? [.tuple(patterns)] : patterns, captureList: captures, body: body,
                result: inner.function.result.settled, collectsElements: inner.function.collectsElements)
            let parameters =
                namesParts ? [given[0] == .dynamic ? .dynamic : given[0].with(parts: types)] : types.map(\.settled)
            // As in Swift, only a closure of one expression has a say in the choice of overloads.
            let cost = body.count == 1 && builder == nil ? body[0].kind.expressions.reduce(0) { $0 + $1.score.cost } : 0
            return TypedExpression(
                .closure(function), .function(parameters, function.result), at: syntax.span, adding: Score(cost: cost))
        } catch {
            return .invalid(error)
        }
    }

    func declare(parameter name: String, _ type: StaticType, in scope: Scope) -> TypedPattern {
        if case .inOut(let inner) = type { return .binding(scope.declare(name, inner, isAssignable: true)) }
        // `$item` is given a binding, and `item` is its value.
        guard name != "_" else { return .wildcard }
        let variable = scope.declare(name, type)
        if name.hasPrefix("$"), Int(name.dropFirst()) == nil {
            scope.declare(String(name.dropFirst()), .dynamic).source = (variable, "wrappedValue")
        }
        return .binding(variable)
    }

    /// It may stand for a function, as in `map(\.name)`.
    func keyPath(
        root written: TypeSyntax?, _ steps: [ExpressionSyntax.KeyPathStep], at span: Span,
        expecting expected: StaticType, in scope: Scope
    ) -> TypedExpression {
        let wanted = expected.unwrapped
        let isFunction = wanted.isFunction && wanted.parts.count == 2
        var root = isFunction || wanted.standard == .keyPath ? wanted.parts[0] : .unknown
        do {
            if let written { root = try resolve(written, in: scope).filled(from: root) }
        } catch {
            return .invalid(error)
        }
        let inner = Scope(inside: scope)
        let variable = inner.declare("$root", root.settled, isAssignable: true)
        var path = ExpressionSyntax(.name(variable.name), at: span)
        var isChain = false
        for step in steps {
            switch step {
            case .member(let name, let place): path = ExpressionSyntax(.member(path, name), at: place)
            case .subscript(let arguments): path = ExpressionSyntax(.subscript(path, arguments), at: span)
            case .forceUnwrap: path = ExpressionSyntax(.forceUnwrap(path), at: span)
            case .chainLink:
                path = ExpressionSyntax(.chainLink(path), at: span)
                isChain = true
            }
        }
        let value = infer(isChain ? ExpressionSyntax(.chain(path), at: span) : path, in: inner)
        let type =
            isFunction ? .function([variable.type], value.type) : resolver.type(.keyPath, of: variable.type, value.type)
        let function = TypedFunction(parameters: [.binding(variable)], returning: value)
        return TypedExpression(.keyPath(function), type, at: span, adding: Score(cost: value.score.cost))
    }

    /// A closure that passes its parameters on to one of the overloads.
    func functionValue(
        named name: String, _ candidates: [Candidate], labels: [String?]?, at span: Span,
        expecting expected: StaticType, in scope: Scope
    ) -> TypedExpression {
        let fitting = candidates.filter {
            labels == nil || signature(of: $0.declaration).parameters.map(\.label) == labels
        }
        var given: [StaticType]
        var result = StaticType.unknown
        if case .function(let parameters, let wanted) = expected.unwrapped {
            given = parameters.map(\.settled)
            result = wanted
        } else if expected == .dynamic, let first = fitting.first,
            fitting.count > 1 || !first.declaration.context.parameters.isEmpty
        {
            given = signature(of: first.declaration).parameters.map { _ in .dynamic }
        } else if expected == .unknown || expected == .dynamic, fitting.count == 1,
            fitting[0].declaration.context.parameters.isEmpty
        {
            given = signature(of: fitting[0].declaration).parameters.map {
                substitute($0.type, fitting[0].member.substitution, in: scope).settled
            }
        } else {
            return .invalid(
                Diagnostic("'\(name)' is a function; call it with brackets, as in \(name)()", at: span),
                [fitting.first?.base].compactMap(\.self))
        }
        // In `zip(a, b).map(+)`, the function takes the parts of a tuple.
        let takesOne = fitting.contains { signature(of: $0.declaration).parameters.count == 1 }
        let namesParts =
            !takesOne && given.count == 1 && given[0].isTuple(of: given[0].parts.count) && given[0].parts.count > 1
        let inner = Scope(inside: scope)
        let types = namesParts ? given[0].parts : given
        let patterns = types.enumerated().map { declare(parameter: "$\($0)", $1, in: inner) }
        let arguments = types.enumerated().map { index, type in
            let read = ExpressionSyntax(.name("$\(index)"), at: span)
            return ArgumentSyntax(
                value: { if case .inOut = type { ExpressionSyntax(.inOut(read), at: span) } else { read } }())
        }
        // An overload without labels comes first, as `Int.init` means `Int(text)`.
        // A method is bound to the value that its receiver has now.
        var captureList: [TypedStatement] = []
        var bound = fitting
        if let receiver = fitting.first?.base, receiver.isBindable {
            let variable = inner.declare("$receiver", receiver.type)
            captureList = [TypedStatement(.variable(.binding(variable), receiver), at: span)]
            bound = fitting.map {
                $0.base === receiver ? Candidate(member: $0.member, base: local(variable, at: span)) : $0
            }
        }
        var call = Call(name: name, candidates: bound, arguments: arguments, span: span)
        var made = resolveCall(call, expecting: result, in: inner)
        if made.score.errors > 0 {
            call.isByPosition = true
            made = resolveCall(call, expecting: result, in: inner)
        }
        // What it throws is for the closure's caller.
        let value = TypedExpression(.try(made, .plain), made.type, at: span)
        let function = TypedFunction(
            parameters: namesParts ? [.tuple(patterns)] : patterns, captureList: captureList,
            body: [TypedStatement(.return(value), at: span)], result: value.type)
        return TypedExpression(
            .closure(function), .function(given, value.type), at: span, adding: Score(cost: value.score.cost))
    }

    private func declare(_ capture: FunctionSyntax.Capture, in inner: Scope, from outer: Scope) -> TypedStatement {
        let value = infer(capture.value, in: outer)
        let type = capture.isWeak && value.type.wrapped == nil ? resolver.type(.optional, of: value.type) : value.type
        return TypedStatement(
            .variable(.binding(inner.declare(capture.name, type)), convert(value, to: type, in: outer) ?? value),
            at: value.span)
    }
}

extension StaticType {
    func isTuple(of count: Int) -> Bool {
        if case .tuple(let elements) = self { elements.count == count } else { false }
    }
}

extension TypedExpression {
    fileprivate var isBindable: Bool {
        switch kind {
        case .type, .super: false
        default: true
        }
    }
}
