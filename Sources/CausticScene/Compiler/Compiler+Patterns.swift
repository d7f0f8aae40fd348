import CausticLanguage
import CausticSupport
import CausticViews

/// Says whether a value fits a pattern, and gives the pattern's variables their values.
typealias Matcher = (Value, Frame) throws -> Bool

extension Compiler {
    func test(_ conditions: [TypedCondition]) -> Code<Bool> {
        guard let first = conditions.first else { return { _ in true } }
        let holds = test(first)
        guard conditions.count > 1 else { return holds }
        let rest = test(Array(conditions.dropFirst()))
        return { try holds($0) && rest($0) }
    }

    private func test(_ condition: TypedCondition) -> Code<Bool> {
        guard let pattern = condition.pattern else { return boolean(condition.value) }
        let subject = if case .unwrapped = pattern { optional(condition.value) } else { value(condition.value) }
        let matches = matcher(for: pattern)
        return located(at: condition.value.span) { try matches(subject($0), $0) }
    }

    func matcher(forCase typed: TypedCase) -> Matcher {
        let items = typed.items.map(matcher(forItem:))
        return items.count == 1 ? items[0] : { value, frame in try items.contains { try $0(value, frame) } }
    }

    func matcher(forItem item: TypedCase.Item) -> Matcher {
        let matches = matcher(for: item.pattern)
        guard let condition = item.condition else { return matches }
        let holds = boolean(condition)
        return { try matches($0, $1) && holds($1) }
    }

    func matcher(for pattern: TypedPattern) -> Matcher {
        switch pattern {
        case .wildcard: return { _, _ in true }
        case .binding(let variable):
            let slot = slot(of: variable)
            return { value, frame in
                try slot.declare(value, in: frame)
                return true
            }
        case .tuple(let parts):
            let matches = matcher(forParts: parts)
            return { value, frame in
                switch value {
                case .tuple(let values, _), .array(let values): try matches(values, frame)
                case .void: try matches(parts.map { _ in .void }, frame)
                default: throw value.mismatch(expecting: "a tuple")
                }
            }
        case .unwrapped(let inner):
            let matches = matcher(for: inner)
            return { value, frame in try value.unwrapped.map { try matches($0, frame) } ?? false }
        case .cast(let inner, let target):
            let matches = matcher(for: inner)
            let type = concrete(target)
            return { value, frame in try frame.runtime.cast(value, to: type).map { try matches($0, frame) } ?? false }
        case .test(let variable, let test):
            let slot = slot(of: variable)
            let holds = boolean(test)
            return { value, frame in
                try slot.declare(value, in: frame)
                return try holds(frame)
            }
        case .enumCase(let declaration, let parts):
            let payload = payload(of: declaration)
            let matches = matcher(forParts: parts)
            return { value, frame in try payload(value, frame.runtime).map { try matches($0, frame) } ?? false }
        case .namedCase(let name, let parts):
            let matches = matcher(forParts: parts)
            return { value, frame in
                guard case .record(let record) = value, record.caseName == name else { return false }
                return try matches(record.fields, frame)
            }
        }
    }

    /// No patterns fit any parts, and one may stand for them all.
    private func matcher(forParts patterns: [TypedPattern]) -> ([Value], Frame) throws -> Bool {
        let matchers = patterns.map(matcher)
        return { values, frame in
            if matchers.count == 1, values.count > 1 { return try matchers[0](.tuple(values, labels: []), frame) }
            guard matchers.isEmpty || matchers.count == values.count else {
                throw CausticError("the pattern has \(matchers.count) parts, and the value \(values.count)")
            }
            return try zip(matchers, values).allSatisfy { try $0($1, frame) }
        }
    }

    /// Gives what a value's case holds, or nil if it is of another case.
    private func payload(of item: ValueDeclaration) -> (Value, Runtime) throws -> [Value]? {
        if item.owner?.standard == .optional {
            return item.name == "some"
                ? { value, _ in value.unwrapped.map { [$0] } } : { value, _ in value.unwrapped == nil ? [] : nil }
        }
        guard item.isNative else {
            let index = item.owner.flatMap { checked.cases(of: $0).firstIndex(of: item) }
            return { value, _ in
                guard case .record(let record) = value, record.caseIndex == index else { return nil }
                return record.fields
            }
        }
        let run = program.native(item, as: item.isProperty ? .call : .pattern)
        return { value, runtime in
            var call = Call(receiver: value, arguments: [], runtime: runtime)
            let result = try run(&call)
            if case .array(let parts) = result { return parts }
            return item.isProperty && runtime.areSame(value, result) ? [] : nil
        }
    }
}
