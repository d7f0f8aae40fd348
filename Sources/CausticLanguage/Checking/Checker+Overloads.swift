// The choice among overloads.
extension Checker {
    struct Call {
        let name: String
        let candidates: [Candidate]
        /// Nil where a property is read.
        let arguments: [ArgumentSyntax]?
        let span: Span
        /// Whether labels are ignored, as they are where a function is passed by its name.
        var isByPosition = false

        var isOperator: Bool { name.first?.isOperatorCharacter == true }
    }

    /// One overload, applied to the arguments.
    struct Attempt {
        /// Each is worse than all that come after it.
        struct Rank: Comparable {
            /// Arguments of the wrong type, and requirements that are not met.
            var misfits = 0
            /// Mistakes inside the arguments, and a result of the wrong type.
            var score = Score()
            /// How general the declaration is. A lower one is more specific.
            var generality: [Int] = []

            static func < (first: Rank, second: Rank) -> Bool {
                guard first.misfits == second.misfits else { return first.misfits < second.misfits }
                return first.score == second.score
                    ? first.generality.lexicographicallyPrecedes(second.generality) : first.score < second.score
            }

            var isSound: Bool { misfits == 0 && score.errors == 0 }
        }

        let candidate: Candidate
        var arguments: [[TypedExpression]]
        var substitution: Substitution = [:]
        var result = StaticType.dynamic
        var unmet: Requirement?
        var isLiteral = false
        /// Whether it may fit with reals where it has integers.
        var mayBeReal = false
        var rank = Rank()
    }

    /// The order in which arguments are checked, once the values have been asked for their types. A key path then knows its
    /// root and may give a value its type, and a closure takes its parameters' types from both.
    private enum Turn: Comparable {
        case keyPath, value, closure
    }

    private struct Strategy {
        var usesExpectedType = true
        var prefersReals = false
        /// What the first argument is taken to be.
        var firstType: StaticType?
        /// Whether closures are checked even after another argument has not fitted.
        var isThorough = false
    }

    func resolveCall(_ call: Call, expecting expected: StaticType, in scope: Scope) -> TypedExpression {
        var best: (attempt: Attempt, arguments: [[ExpressionSyntax]], strategy: Strategy)?
        var results: Set<StaticType> = []
        for candidate in call.candidates where !isWithheld(candidate, among: call.candidates, in: scope) {
            guard
                let matched = callable(candidate.declaration, in: scope).match(
                    call.arguments ?? [], byPosition: call.isByPosition)
            else { continue }
            var strategies: ArraySlice = [Strategy()]
            while let current = strategies.popFirst() {
                let attempt = attempt(candidate, with: matched, current, expecting: expected, in: scope)
                if best.map({ attempt.rank < $0.attempt.rank }) ?? true { best = (attempt, matched, current) }
                if attempt.rank.isSound { results.insert(attempt.result) }
                if attempt.rank.isSound, attempt.rank.score < .betweenIntegers { break }
                strategies += next(after: current, attempt, expecting: expected, in: scope)
            }
        }
        guard var best else { return unmatched(call, in: scope) }
        if best.attempt.rank.misfits > 0 {
            best.strategy.isThorough = true
            best.attempt = attempt(
                best.attempt.candidate, with: best.arguments, best.strategy, expecting: expected, in: scope)
        }
        // Which overload the data will suit is not known yet. `Int(price)` gives an optional only if the price is text.
        if results.count > 1, best.attempt.arguments.joined().contains(where: \.isDynamic) {
            best.attempt.result = .dynamic
        }
        // `kind(1)` may mean the overload for a Double, if its result is wanted.
        if results.count > 1, best.attempt.arguments.joined().allSatisfy(\.isLiteral), call.arguments?.isEmpty == false
        {
            best.attempt.isLiteral = true
        }
        return expression(for: best.attempt, of: call, in: scope)
    }

    /// Templates are written apart, so none may change what the library's names mean to another.
    private func isWithheld(_ candidate: Candidate, among all: [Candidate], in scope: Scope) -> Bool {
        let declaration = candidate.declaration
        guard resolver.project.holdsTemplates, !declaration.isLibrary, declaration.owner?.isLibrary != false,
            declaration.span.file !== scope.context.file
        else { return false }
        let labels = signature(of: declaration).labels
        return all.contains { $0.declaration.isLibrary && signature(of: $0.declaration).labels == labels }
    }

    /// The root view's arguments may all be left to the data.
    private func callable(_ declaration: ValueDeclaration, in scope: Scope) -> Signature {
        var signature = signature(of: declaration)
        guard scope.function.isRoot, declaration.isInitializer, !declaration.isLibrary,
            declaration.owner.map(resolver.isView) == true
        else { return signature }
        for index in signature.parameters.indices where !signature.parameters[index].type.isFunction {
            signature.parameters[index].isOptional = true
        }
        return signature
    }

    /// First the expected type guides the generic parameters, then only the arguments do, and last literals are reals.
    private func next(after strategy: Strategy, _ attempt: Attempt, expecting expected: StaticType, in scope: Scope)
        -> [Strategy]
    {
        guard !attempt.substitution.isEmpty, !strategy.prefersReals, strategy.firstType == nil else { return [] }
        if strategy.usesExpectedType, expected != .unknown { return [Strategy(usesExpectedType: false)] }
        let real = attempt.mayBeReal ? [Strategy(usesExpectedType: false, prefersReals: true)] : []
        guard attempt.candidate.declaration.name == "reduce", let base = attempt.candidate.base else { return real }

        // Only the closure's body tells what the `0` of `reduce(0) { … }` is.
        let element = normalize(resolver.associatedType("Element", of: base.type, in: scope.context), in: scope)
        return real + [element, resolver.type(.float)].map { Strategy(usesExpectedType: false, firstType: $0) }
    }

    private func attempt(
        _ candidate: Candidate, with matched: [[ExpressionSyntax]], _ strategy: Strategy,
        expecting expected: StaticType, in scope: Scope
    ) -> Attempt {
        let signature = signature(of: candidate.declaration)
        let result = resultType(of: candidate, signature)
        var inference = Inference(for: candidate.member, by: self, in: scope)
        var attempt = Attempt(candidate: candidate, arguments: matched.map { _ in [] })
        let given = signature.parameters.indices.flatMap { index in matched[index].map { (index: index, syntax: $0) } }
        let turns = signature.parameters.map {
            $0.type.unwrapped.isFunction ? Turn.closure : $0.type.standard == .keyPath ? .keyPath : .value
        }

        if strategy.usesExpectedType { inference.bind(result: result, toExpected: expected) }
        if let type = strategy.firstType, let first = signature.parameters.first {
            inference.bind(first.type, to: type)
        }
        for argument in given where turns[argument.index] == .keyPath {
            let pattern = signature.parameters[argument.index].type
            let wanted = inference.expected(for: pattern)
            guard !wanted.parts[0].hasPlaceholder else { continue }
            let path = infer(argument.syntax, expecting: wanted, in: scope)
            if path.hasTellingType { inference.bind(pattern, to: path.type) }
        }
        let informative = given.filter {
            turns[$0.index] == .value && signature.parameters[$0.index].type.contains(where: inference.isOpen)
        }
        let suggestions = informative.compactMap { argument -> (pattern: StaticType, value: TypedExpression)? in
            let pattern = signature.parameters[argument.index].type
            let wanted = inference.expected(for: pattern)
            let value = infer(argument.syntax, expecting: wanted, in: scope)
            // A value that lacks a conformance would only give the parameter a type that it cannot have.
            let isUnfit = wanted.isPlaceholder && score(converting: value.type, to: wanted, in: scope) == nil
            return !value.hasTellingType || isUnfit ? nil : (pattern, value)
        }
        inference.bind(suggestions, preferringReals: strategy.prefersReals)
        attempt.mayBeReal = inference.hasOpenNumber || inference.literals.values.contains { $0.asReal(resolver) != nil }
        if strategy.prefersReals { inference.makeOpenNumbersReal() }
        let isHopeless =
            resolver.firstUnmet(of: inference.requirements, inference.substitution, in: scope.context) != nil

        for argument in given.sorted(by: { (turns[$0.index], $0.index) < (turns[$1.index], $1.index) }) {
            guard attempt.rank.misfits == 0 && !isHopeless || turns[argument.index] != .closure || strategy.isThorough
            else { break }
            let parameter = signature.parameters[argument.index]
            let (value, fits) = check(argument.syntax, for: parameter, inference, in: scope)
            if fits { inference.bind(parameter.type, to: value.type) } else { attempt.rank.misfits += 1 }
            attempt.arguments[argument.index].append(value)
            attempt.rank.score = attempt.rank.score + value.score
            if value.type == .dynamic, !couldBeData(inference.constraints(on: parameter.type), in: scope) {
                attempt.rank.score = attempt.rank.score + .fromDynamic(by: Self.distanceFromData(.dynamic))
            }
        }
        if attempt.rank.misfits == 0 { inference.makeOpenNumbersReal() }

        attempt.substitution = inference.substitution.mapValues(\.settled)
        attempt.unmet = resolver.firstUnmet(of: inference.requirements, attempt.substitution, in: scope.context)
        attempt.result = substitute(result, attempt.substitution, in: scope)
        attempt.isLiteral = result.contains {
            if case .parameter(let parameter) = $0 { inference.literals[parameter] != nil } else { false }
        }
        attempt.rank.misfits += attempt.unmet == nil && !isHopeless ? 0 : 1
        attempt.rank.score =
            attempt.rank.score + (score(converting: attempt.result, to: expected, in: scope) ?? Score(errors: 1))
        if candidate.declaration.isDisfavored {
            attempt.rank.score = attempt.rank.score + .disfavored
        }
        attempt.rank.generality = generality(of: candidate, signature, omitting: matched.count { $0.isEmpty })
        return attempt
    }

    /// An initialiser that a class inherits makes the subclass, and so does a method that gives `Self`.
    private func resultType(of candidate: Candidate, _ signature: Signature) -> StaticType {
        guard candidate.declaration.owner?.isClass == true, candidate.member.distance > 0,
            let base = candidate.base?.type
        else {
            return signature.result
        }
        let givesSelf =
            if case .function(let function) = candidate.declaration.kind {
                function.signature.result?.path == ["Self"]
            } else { false }
        guard givesSelf || candidate.declaration.isInitializer else { return signature.result }
        let made = if case .metatype(let instance) = base { instance } else { base }
        return signature.result.wrapped == nil ? made : signature.result.with(parts: [made])
    }

    /// It does not fit if its own type is wrong. A mistake further inside it is the same for every overload.
    private func check(
        _ syntax: ExpressionSyntax, for parameter: Signature.Parameter, _ inference: Inference, in scope: Scope
    ) -> (TypedExpression, fits: Bool) {
        let expected = inference.expected(for: parameter.type)
        let value = infer(
            syntax, Expectation(type: expected, builder: parameter.builder.map(inference.expected(for:))), in: scope)
        if let converted = convert(value, to: expected, in: scope) {
            return (converted, value.error == nil || !syntax.dependsOnContext)
        }
        return (
            .invalid(
                mismatch(value, expected, label: parameter.label), [value], type: value.type,
                adding: Score(cost: Self.distanceFromData(expected))), false
        )
    }

    /// Swift prefers what is concrete to what is generic, a type's own member to its protocol's, and more constraints to fewer.
    private func generality(of candidate: Candidate, _ signature: Signature, omitting omitted: Int) -> [Int] {
        let declaration = candidate.declaration
        let genericParameters = signature.parameters.count { $0.type.isAbstract && !$0.isOptional }
        let constraints = resolver.requirements(in: declaration.context).reduce(0) { total, requirement in
            guard case .conformance(_, let bound) = requirement else { return total + 100 }
            return total + resolver.ancestors(of: .existential([bound]), in: nil).count
        }
        let isOfProtocol = declaration.owner?.isProtocol == true
        return [
            candidate.member.distance >= 1000 ? 1 : 0, isOfProtocol ? 1 : 0, genericParameters,
            declaration.context.parameters.count,
            isOfProtocol ? 0 : candidate.member.distance, signature.parameters.count(where: \.isVariadic),
            declaration.isLibrary ? 1 : declaration.isRequirement ? -1 : 0, -constraints, omitted,
        ]
    }

    private func expression(for attempt: Attempt, of call: Call, in scope: Scope) -> TypedExpression {
        let declaration = attempt.candidate.declaration
        let reference = TypedExpression.Reference(declaration: declaration, substitution: attempt.substitution)
        var base = attempt.candidate.base
        if declaration.syntax.modifiers.contains(.mutating), let changed = base,
            let reason = obstacle(inside: changed, in: scope)
        {
            base = .invalid(Diagnostic(reason, at: call.span), [changed], type: changed.type)
        }
        // The library's `&&`, `||` and `??` are evaluated in place, so they need no closures.
        let arguments =
            call.isOperator && declaration.isLibrary
            ? attempt.arguments
            : zip(signature(of: declaration).parameters, attempt.arguments).map {
                $0.isAutoclosure ? $1.map(\.asAutoclosure) : $1
            }
        let kind: TypedExpression.Kind =
            call.arguments == nil ? .property(reference, of: base) : .call(reference, on: base, arguments)
        // In `1 - mistake`, the literal alone must not decide the type.
        let isInDoubt = attempt.isLiteral && attempt.arguments.joined().contains { $0.score.errors > 0 }
        let type = attempt.result.isTooLarge || isInDoubt ? .dynamic : attempt.result
        guard attempt.rank.misfits > 0 else {
            return TypedExpression(kind, type, at: call.span, isLiteral: attempt.isLiteral)
        }
        return misfit(attempt, of: call, as: TypedExpression(kind, type, at: call.span), in: scope)
    }
}

extension TypedExpression {
    /// What it throws is for whoever calls it.
    fileprivate var asAutoclosure: TypedExpression {
        let function = TypedFunction(returning: TypedExpression(.try(self, .plain), type, at: span))
        return TypedExpression(.closure(function), .function([], type), at: span, adding: Score(cost: score.cost))
    }

    fileprivate var isDynamic: Bool {
        if case .conversion(let inner) = kind { inner.type == .dynamic } else { type == .dynamic }
    }
}

extension ExpressionSyntax {
    /// Whether it may be a mistake for one expected type and fine for another.
    var dependsOnContext: Bool {
        switch kind {
        case .implicitMember, .closure, .keyPath: true
        case .call(let base, _), .member(let base, _):
            if case .closure = base.kind { false } else { base.dependsOnContext }
        default: false
        }
    }
}
