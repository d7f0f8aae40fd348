import CausticSupport
import CausticViews

extension Interpreter {
    /// Declares what the conditions bind.
    func hold(_ conditions: [Condition], in scope: inout Scope) throws -> Bool {
        for condition in conditions {
            switch condition {
            case .boolean(let expression):
                guard try evaluate(expression, as: Bool.self, in: scope) else { return false }
            case .pattern(.some(let pattern), nil, let expression):
                let value = try inspect(expression, in: scope, mayLackData: true).value
                guard !value.isNull, !value.isBlank, try match(settled(value), to: pattern, in: &scope) else {
                    return false
                }
            case .pattern(let pattern, let type, let expression):
                guard try match(initialValue(expression, type: type, in: scope), to: pattern, in: &scope) else {
                    return false
                }
            }
        }
        return true
    }

    /// Declares what the pattern binds.
    func match(_ value: Value, to pattern: Pattern, in scope: inout Scope) throws -> Bool {
        switch pattern {
        case .wildcard: return true
        case .binding(let name, let isMutable):
            scope.declare(name, value, isMutable: isMutable)
            return true
        case .some(let wrapped): return try !value.isNull && match(value, to: wrapped, in: &scope)
        case .tuple(let patterns):
            guard case .tuple(let parts, _) = value, parts.count == patterns.count else {
                throw CausticError("\(value.summary) is not a tuple of \(patterns.count)")
            }
            return try match(parts, to: patterns, in: &scope)
        case .enumCase(let name, let patterns):
            guard case .instance(let instance) = value, instance.type.isEnum else {
                if value.isNull { return false }
                throw CausticError("matching what \(value.summary) holds is unsupported in a scene")
            }
            guard let index = instance.type.caseIndex(name) else { throw unknown(name, of: .type(instance.type.name)) }
            return try instance.caseIndex == index && match(instance.fields, to: patterns, in: &scope)
        case .expression(let expression):
            // A case's name alone matches whatever it holds.
            if case .implicitMember(let name) = expression.kind, case .instance(let instance) = value,
                let index = instance.type.caseIndex(name)
            {
                return instance.caseIndex == index
            }
            let expected = try evaluate(expression, in: scope)
            return try at(expression.offset) { try matches(expected, value) }
        }
    }

    func matches(_ pattern: Value, _ value: Value) throws -> Bool {
        guard case .range(let range) = pattern else { return try areEqual(pattern, value) }
        return try !value.isNull && contains(value, range)
    }

    private func match(_ values: [Value], to patterns: [Pattern], in scope: inout Scope) throws -> Bool {
        for (value, pattern) in zip(values, patterns) where try !match(value, to: pattern, in: &scope) { return false }
        return true
    }
}
