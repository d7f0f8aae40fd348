extension Checker {
    /// A number, a Boolean, a string or nil.
    func literal(_ syntax: ExpressionSyntax, expecting expected: StaticType, in scope: Scope) -> TypedExpression {
        func typed(_ kind: TypedExpression.Kind, _ family: StandardType, defaults: [StandardType]) -> TypedExpression {
            let plainest = resolver.type(defaults[0])
            let wanted = expected.unwrapped
            var type = plainest
            if case .placeholder(let constraints) = wanted {
                type = defaults.map { resolver.type($0) }.first { meets($0, constraints, in: scope) } ?? plainest
            } else if takes(literal: family, wanted, in: scope) {
                type = wanted.settled
            }
            // A literal is a key for `Text` by choice, so that its Markdown works.
            let isPlain = type == plainest || type.standard == .localizedStringKey
            return TypedExpression(
                kind, type, at: syntax.span, adding: isPlain ? Score() : .otherLiteralType, isLiteral: true)
        }
        switch syntax.kind {
        case .integer(let value):
            let literal = typed(.integer(value), .integerLiteral, defaults: [.int, .double])
            guard let range = literal.type.nominal?.integerRange, !range.contains(value) else { return literal }
            return .invalid(Diagnostic("\(value) does not fit in \(literal.type)", at: syntax.span), type: literal.type)
        case .real(let value): return typed(.real(value), .floatLiteral, defaults: [.double])
        case .boolean(let value): return typed(.boolean(value), .booleanLiteral, defaults: [.bool])
        case .string(let segments):
            let isCharacter =
                if segments.count == 1, case .text(let text) = segments[0] { text.count == 1 } else { false }
            let parts = segments.map { part($0, at: syntax.span, in: scope) }
            return typed(.string(parts), isCharacter ? .characterLiteral : .stringLiteral, defaults: [.string])
        default:
            let fits = expected == .dynamic || takes(literal: .nilLiteral, expected, in: scope)
            return TypedExpression(
                .null, fits ? expected : resolver.type(.optional, of: .unknown), at: syntax.span, isLiteral: true)
        }
    }

    func array(_ elements: [ExpressionSyntax], at span: Span, expecting expected: StaticType, in scope: Scope)
        -> TypedExpression
    {
        let wanted = expected.unwrapped
        let isOwn = takes(literal: .arrayLiteral, wanted, in: scope)
        let element = resolver.associatedType(isOwn ? "ArrayLiteralElement" : "Element", of: wanted, in: scope.context)
        let hint = isOwn || wanted.isPlaceholder || wanted == .dynamic ? normalize(element, in: scope) : .unknown
        let (values, type) = checkElements(elements, expecting: hint, inAny: wanted == .existential([]), in: scope)
        let isOther = isOwn && wanted.standard != .array
        let whole =
            isOther
            ? (wanted.parts.count == 1 ? wanted.filled(from: wanted.with(parts: [type])) : wanted)
            : resolver.type(.array, of: type)
        return TypedExpression(
            .array(values), whole, at: span, adding: isOther ? .otherLiteralType : Score(),
            isLiteral: values.allSatisfy(\.isLiteral))
    }

    func dictionary(
        _ pairs: [(key: ExpressionSyntax, value: ExpressionSyntax)], at span: Span, expecting expected: StaticType,
        in scope: Scope
    ) -> TypedExpression {
        let wanted = expected.unwrapped
        let isOwn = takes(literal: .dictionaryLiteral, wanted, in: scope)
        func hint(_ name: String) -> StaticType {
            isOwn || wanted == .dynamic ? resolver.associatedType(name, of: wanted, in: scope.context) : .unknown
        }
        let (keys, key) = checkElements(pairs.map(\.key), expecting: hint("Key"), inAny: false, in: scope)
        let (values, value) = checkElements(
            pairs.map(\.value), expecting: hint("Value"), inAny: wanted == .existential([]), in: scope)
        let parts = zip(keys, values).flatMap { [$0, $1] }
        guard conforms(key, to: .hashable, in: scope) else {
            return .invalid(Diagnostic("a dictionary's keys must be Hashable, and \(key) is not", at: span), parts)
        }
        let filled = wanted.parts.count == 2 ? wanted.filled(from: wanted.with(parts: [key, value])) : wanted
        let whole =
            isOwn && wanted.standard != .dictionary ? filled.settled : resolver.type(.dictionary, of: key, value)
        return TypedExpression(.dictionary(parts), whole, at: span, isLiteral: parts.allSatisfy(\.isLiteral))
    }

    func tuple(_ elements: [ArgumentSyntax], at span: Span, expecting expected: StaticType, in scope: Scope)
        -> TypedExpression
    {
        let wanted =
            if case .tuple(let parts) = expected.unwrapped, parts.count == elements.count { parts.map(\.type) } else {
                elements.map { _ in expected == .dynamic ? expected : .unknown }
            }
        let values = zip(elements, wanted).map { element, type in
            let value = infer(element.value, expecting: type, in: scope)
            return convert(value, to: type, in: scope) ?? value
        }
        let type = StaticType.tuple(zip(elements, values).map { .init(label: $0.label, type: $1.type) })
        return TypedExpression(.tuple(values), type, at: span, isLiteral: values.contains(where: \.isLiteral))
    }

    private func checkElements(_ all: [ExpressionSyntax], expecting hint: StaticType, inAny: Bool, in scope: Scope) -> (
        [TypedExpression], StaticType
    ) {
        let alike = checkAlike(all, expecting: hint, in: scope)
        guard alike.0.contains(where: { $0.error != nil }) else { return alike }
        // Unlike elements need `Any`, and against a known type the mistake is in the element that does not fit it.
        let type = inAny ? .existential([]) : hint.hasPlaceholder ? alike.1 : hint
        return (all.map { check($0, against: type, in: scope) }, type)
    }

    private func takes(literal family: StandardType, _ type: StaticType, in scope: Scope) -> Bool {
        (type.nominal != nil || type.isAbstract) && conforms(type, to: family, in: scope)
    }

    /// The library says what may be interpolated, by its overloads of one function.
    private func part(_ segment: ExpressionSyntax.Segment, at span: Span, in scope: Scope) -> TypedExpression {
        switch segment {
        case .text(let text): return TypedExpression(.text(text), resolver.type(.string), at: span)
        case .interpolation(let arguments):
            let name = "#interpolation"
            let call = Call(
                name: name, candidates: globalCandidates(named: name, in: scope), arguments: arguments,
                span: arguments[0].value.span)
            return resolveCall(call, expecting: .unknown, in: scope)
        }
    }
}

extension NominalType {
    /// Nil for any but the library's integers.
    fileprivate var integerRange: ClosedRange<Int128>? {
        guard context.isLibrary, name.hasPrefix("Int") || name.hasPrefix("UInt") else { return nil }
        let bits = Int(name.drop { !$0.isNumber }) ?? 64
        return name.hasPrefix("U") ? 0...(1 << bits - 1) : -(1 << (bits - 1))...(1 << (bits - 1) - 1)
    }
}
