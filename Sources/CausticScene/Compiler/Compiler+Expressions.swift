import CausticLanguage
import CausticSupport

extension Compiler {
    func value(_ expression: TypedExpression) -> Code<Value> {
        countNode()
        if let slot = hoisted[ObjectIdentifier(expression)] { return { $0[slot] } }
        switch expression.kind {
        case .integer, .real, .boolean, .null, .text, .string, .array, .dictionary: return literal(expression)
        case .tuple(let parts):
            guard case .tuple(let elements) = expression.type, !parts.isEmpty else { return sequenceOfEffects(parts) }
            let labels = elements.map(\.label)
            let values = values(parts)
            return { frame in try frame.runtime.holding(values(frame)) { .tuple($0, labels: labels) } }
        case .closure(let function): return closure(function)
        case .keyPath(let function): return keyPath(function)
        case .local(let variable) where checked.accessors(of: variable) == nil:
            let slot = slot(of: variable)
            let index = slot.index
            return slot.isShared ? { slot.value(in: $0) } : { $0[index] }
        case .local, .property, .tupleElement, .forceUnwrap, .chainLink: return place(expression).get
        case .data(let name): return located(at: expression.span) { try $0.runtime.data.variable(named: name) }
        case .type: return constant(typeValue(expression.type))
        case .classOf(let object): return { [code = value(object)] in .type($0.runtime.type(of: try code($0))) }
        case .super(let receiver): return value(receiver)
        case .call(let reference, let base, let arguments):
            if case .subscript = reference.declaration.kind { return place(expression).get }
            return operation(expression) ?? call(concrete(reference), on: base, arguments, as: expression)
        case .apply(let function, let arguments): return application(of: function, to: arguments, at: expression.span)
        case .dynamicMember(let member, let base): return dynamicValue(member, of: base, at: expression.span)
        case .chain(let inner): return chain(inner)
        case .assignment(let target, let source): return assignment(of: source, to: target)
        case .discard(let inner): return sequenceOfEffects([inner])
        case .ternary(let condition, let first, let second):
            let holds = boolean(condition)
            let branches = (first: value(first), second: value(second))
            return { try holds($0) ? branches.first($0) : branches.second($0) }
        case .inOut(let place): return value(place)
        case .conversion(let inner): return converting(value(inner), from: inner, to: expression.type)
        case .cast(let inner, let target, let kind): return cast(inner, to: concrete(target), kind, at: expression.span)
        case .try(let inner, let kind): return trying(inner, kind, at: expression.span)
        case .branch(let statement):
            let slot = newSlot()
            let outer = exchange(&yieldSlot, with: slot)
            defer { yieldSlot = outer }
            let run = self.statement(statement)
            return { frame in
                _ = try run(frame)
                return frame[slot].take()
            }
        case .invalid(let error, _): return { _ in throw error }
        }
    }

    func values(_ expressions: [TypedExpression]) -> Code<[Value]> {
        values(expressions.map { Operand(value: value($0)) })
    }

    func values(_ operands: [Operand]) -> Code<[Value]> {
        switch operands.count {
        case 0: { _ in [] }
        case 1: { [only = operands[0].value] in [try only($0)] }
        case 2: { [first = operands[0].value, second = operands[1].value] in [try first($0), try second($0)] }
        default: { frame in try operands.map { try $0.value(frame) } }
        }
    }

    func constant(_ value: Value) -> Code<Value> { { _ in value } }

    func typeValue(_ metatype: StaticType) -> Value {
        guard case .metatype(let instance) = concrete(metatype) else { return .type(program.type(.dynamic)) }
        return .type(program.type(instance))
    }

    /// Where nil is expected, a key that the data lacks is nil, and so is an empty cell.
    func optional(_ expression: TypedExpression) -> Code<Value> {
        switch expression.kind {
        case .conversion(let inner): return converting(optional(inner), from: inner, to: expression.type)
        case .data(let name): return located(at: expression.span) { try $0.runtime.data.optionalVariable(named: name) }
        case .dynamicMember(let member, let base?) where !member.isCalled:
            return dynamicValue(member, of: base, at: expression.span, mayBeMissing: true)
        default:
            let code = value(expression)
            guard expression.type == .dynamic else { return code }
            return { frame in
                let value = try code(frame)
                return value.isBlank ? .nil : value
            }
        }
    }

    func converting(_ code: @escaping Code<Value>, from source: TypedExpression, to target: StaticType) -> Code<Value> {
        if case .null = source.kind { return code }
        guard let convert = program.conversion(from: concrete(source.type), to: concrete(target)) else { return code }
        return located(at: source.span) { try convert(code($0), $0.runtime) }
    }

    private func sequenceOfEffects(_ parts: [TypedExpression]) -> Code<Value> {
        let values = values(parts)
        return { frame in
            _ = try values(frame)
            return .void
        }
    }

    private func closure(_ typed: TypedFunction) -> Code<Value> {
        let captureList = typed.captureList.map { statement($0) }
        let (function, captured) = nested(typed)
        return { frame in
            for declare in captureList { _ = try declare(frame) }
            let values = try captured(frame)
            try frame.runtime.budget.allocate(holding: values)
            return .function(Closure { try function.run(&$0, captured: values) })
        }
    }

    private func keyPath(_ typed: TypedFunction) -> Code<Value> {
        let captures = checked.captures(of: typed)
        let path = PlaceFunction(typed, substitution: substitution, captures: captures, in: program)
        let steps = Fingerprint.list(typed.returnedValue.map(Self.steps) ?? [])
        let captured = values(of: captures)
        return { [unowned program] frame in
            let runtime = frame.runtime
            // Its indices keep the values that they have now.
            let indices = try captured(frame).map { if case .shared(let variable) = $0 { variable.value } else { $0 } }
            try runtime.budget.allocate(holding: indices)
            let keys = indices.map { (try? runtime.fingerprint(of: $0)) ?? .int(program.newSerialNumber()) }
            return .keyPath(
                PropertyPath(identity: keys.isEmpty ? steps : .list([steps] + keys)) { root in
                    try path.get(from: root, captured: indices, in: runtime)
                } modify: { root, change in
                    try path.modify(&root, captured: indices, in: runtime, change)
                })
        }
    }

    private static func steps(of path: TypedExpression) -> [Fingerprint] {
        let own: Fingerprint? =
            switch path.kind {
            case .property(let reference, _), .call(let reference, _, _): .text(reference.declaration.name)
            case .dynamicMember(let member, _): .text(member.name)
            case .tupleElement(_, let index): .int(index)
            case .integer(let index): .other(index)
            case .real(let real): .real(real)
            case .boolean(let flag): .other(flag)
            case .text(let text): .text(text)
            default: nil
            }
        return path.kind.parts.flatMap(steps) + (own.map { [$0] } ?? [])
    }

    private func chain(_ inner: TypedExpression) -> Code<Value> {
        let code = value(inner)
        let wraps = inner.type.wrapped == nil && inner.type != .dynamic
        return { frame in
            do { return wraps ? try code(frame).wrapped : try code(frame) } catch is ChainEnded { return .nil }
        }
    }

    private func cast(_ operand: TypedExpression, to type: StaticType, _ kind: ExpressionSyntax.Cast, at span: Span)
        -> Code<Value>
    {
        let code = value(operand)
        return located(at: span) { frame in
            let value = try code(frame)
            let result = try frame.runtime.cast(value, to: type)
            switch kind {
            case .test: return .bool(result != nil)
            case .conditional: return Value(optional: result)
            case .forced, .coercion:
                guard let result else { throw value.mismatch(expecting: "\(type)") }
                return result
            }
        }
    }

    private func trying(_ inner: TypedExpression, _ kind: ExpressionSyntax.Try, at span: Span) -> Code<Value> {
        let code = value(inner)
        let wraps = inner.type.wrapped == nil
        switch kind {
        case .plain: return code
        case .optional:
            return { frame in
                do { return wraps ? try code(frame).wrapped : try code(frame) } catch is ThrownError { return .nil }
            }
        case .forced:
            return located(at: span) { frame in
                do {
                    return try code(frame)
                } catch let error as ThrownError {
                    throw CausticError("'try!' met an error: \(try frame.runtime.describe(error.value))")
                }
            }
        }
    }
}
