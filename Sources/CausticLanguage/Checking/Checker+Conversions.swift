// The conversions that need no syntax.
extension Checker {
    /// Nil if there is none. A placeholder takes any type that meets its constraints, as it is.
    func convert(_ value: TypedExpression, to target: StaticType, in scope: Scope) -> TypedExpression? {
        guard let score = score(converting: value.type, to: target, in: scope) else { return nil }
        guard score != Score() else { return value }
        // A chain that ends early, or a `try?` that catches, gives the outermost nil of what is wanted.
        if value.type.optionalDepth < target.optionalDepth {
            switch value.kind {
            case .chain(let inner):
                return convert(inner, to: target, in: scope).map {
                    TypedExpression(.chain($0), $0.type, at: value.span)
                }
            case .try(let inner, .optional):
                return convert(inner, to: target, in: scope).map {
                    TypedExpression(.try($0, .optional), $0.type, at: value.span)
                }
            default: break
            }
        }
        let source = target.wrapped != nil && value.type.wrapped == nil ? target.with(parts: [value.type]) : value.type
        return TypedExpression(
            .conversion(value), target.filled(from: source), at: value.span, adding: score, isLiteral: value.isLiteral)
    }

    func score(converting source: StaticType, to target: StaticType, in scope: Scope) -> Score? {
        if case .placeholder(let constraints) = target { return meets(source, constraints, in: scope) ? Score() : nil }
        if source == target || target == .dynamic { return Score() }
        if source == .dynamic { return .fromDynamic(by: Self.distanceFromData(target)) }
        if source.standard == .never { return .upcast }
        if let wrapped = target.wrapped {
            if let inner = source.wrapped, let score = score(converting: inner, to: wrapped, in: scope) { return score }
            return score(converting: source, to: wrapped, in: scope).map { $0 + .optional }
        }
        switch (source, target) {
        case (_, .existential(let constraints)):
            return meets(source, constraints, in: scope) ? (constraints.isEmpty ? .erasure : .upcast) : nil
        case (.inOut(let first), .inOut(let second)): return first.agrees(with: second) ? Score() : nil
        case (.tuple, .tuple), (.metatype, .metatype): return scoreOfParts(source, target, in: scope)
        case (.function(let given, let result), .function(let wanted, let wantedResult)):
            let takesTuple = wanted.count == 1 && given.count > 1 && wanted[0].parts.count == given.count
            let passed = takesTuple ? wanted[0].parts : wanted
            guard given.count == passed.count,
                zip(passed, given).allSatisfy({ $0.isPlaceholder || score(converting: $0, to: $1, in: scope) != nil })
            else { return nil }
            return score(converting: result, to: wantedResult, in: scope)
        default: return scoreOfNominal(source, target, in: scope)
        }
    }

    /// The type that both convert to. Nil if there is none.
    func join(_ first: StaticType, _ second: StaticType, in scope: Scope) -> StaticType? {
        if first == .dynamic || second == .dynamic { return first == .dynamic ? second : first }
        if first.agrees(with: second) { return first.filled(from: second) }
        if first.wrapped != nil || second.wrapped != nil {
            return join(first.wrapped ?? first, second.wrapped ?? second, in: scope).map {
                resolver.type(.optional, of: $0)
            }
        }
        if Set([first.standard, second.standard]) == [.double, .cgFloat] { return resolver.type(.double) }
        if score(converting: second, to: first, in: scope) != nil { return first }
        if score(converting: first, to: second, in: scope) != nil { return second }
        let shared = resolver.ancestors(of: first, in: scope.context).first {
            $0.nominal.isClass && resolver.conforms(second, to: $0.nominal, in: scope.context)
        }
        return shared.map { substitute($0.nominal.selfType, $0.substitution, in: scope) }
    }

    func meets(_ type: StaticType, _ constraints: [Constraint], in scope: Scope) -> Bool {
        constraints.allSatisfy { constraint in
            resolver.conforms(type, to: constraint.nominal, in: scope.context)
                && constraint.associatedTypes.allSatisfy { name, fixed in
                    normalize(resolver.associatedType(name, of: type, in: scope.context), in: scope).agrees(with: fixed)
                }
        }
    }

    func conforms(_ type: StaticType, to standard: StandardType, in scope: Scope) -> Bool {
        resolver.conforms(type, to: standard, in: scope.context)
    }

    private func scoreOfParts(_ source: StaticType, _ target: StaticType, in scope: Scope) -> Score? {
        guard source.hasShape(of: target) else { return nil }
        var total = Score()
        for (from, to) in zip(source.parts, target.parts) {
            guard let score = from.isPlaceholder ? Score() : score(converting: from, to: to, in: scope) else {
                return nil
            }
            total = total + score
        }
        guard case .tuple(let given) = source, case .tuple(let wanted) = target else { return total }
        // Labels may be added or dropped, but not changed.
        guard zip(given, wanted).allSatisfy({ $0.label == nil || $1.label == nil || $0.label == $1.label }) else {
            return nil
        }
        return given.map(\.label) == wanted.map(\.label) ? total : total + .upcast
    }

    private func scoreOfNominal(_ source: StaticType, _ target: StaticType, in scope: Scope) -> Score? {
        guard let wanted = target.nominal else { return nil }
        if source.nominal === wanted {
            guard [.array, .dictionary, .set, .keyPath].contains(wanted.standard) else {
                return source.agrees(with: target) ? Score() : nil
            }
            // A collection's elements may be cast upwards, but numbers in it do not convert.
            return scoreOfParts(source, target, in: scope).flatMap {
                $0 < .betweenDoubleAndCGFloat || source.agrees(with: target) ? $0 : nil
            }
        }
        if Set([source.standard, target.standard]) == [.double, .cgFloat] { return .betweenDoubleAndCGFloat }
        if wanted.standard == .anyHashable { return conforms(source, to: .hashable, in: scope) ? .erasure : nil }
        if source.nominal != nil, conforms(source, to: .binaryInteger, in: scope),
            conforms(target, to: .binaryInteger, in: scope)
        {
            return .betweenIntegers
        }
        let classes = resolver.ancestors(of: source, in: scope.context).filter(\.nominal.isClass)
        return classes.firstIndex { $0.nominal === wanted }.map { Score(cost: max($0, 1) * Score.upcast.cost) }
    }

    /// Whether the data could give a value that meets the constraints. It cannot give a range, for one.
    func couldBeData(_ constraints: [Constraint], in scope: Scope) -> Bool {
        let kinds = [.string, .double, .int, .bool].map { resolver.type($0) } + [resolver.type(.array, of: .dynamic)]
        return constraints.allSatisfy { constraint in
            constraint.nominal.name == "ShapeStyle"
                || kinds.contains { resolver.conforms($0, to: constraint.nominal, in: scope.context) }
        }
    }

    /// Data is most likely text, and next a number. So is what a wrong argument was meant to be.
    static func distanceFromData(_ type: StaticType) -> Int {
        [.string, .double, .cgFloat, .int, .bool, .localizedStringKey].firstIndex(of: type.unwrapped.standard) ?? 6
    }
}
