import CausticLanguage
import CausticSupport

// The standard operators that are evaluated in place. On `Int`, `Double` and `Bool` they make no `Value` on the way.
extension Compiler {
    private enum Primitive { case integer, real }

    /// Nil for a call of anything else.
    func operation(_ expression: TypedExpression) -> Code<Value>? {
        guard let (name, operands) = standardCall(expression) else { return nil }
        if let test = booleanOperation(name, operands) { return { .bool(try test($0)) } }
        if let code = integerOperation(expression) { return { .int(try code($0)) } }
        if let code = realOperation(expression) { return { .real(try code($0)) } }
        if name == "??" {
            return coalescing(operands[0], operands[1], keepsOptional: expression.type == operands[0].type)
        }
        guard let operation = Arithmetic(assigning: name), case .inOut(let target) = operands[0].kind,
            primitive(target) != nil, primitive(target) == primitive(operands[1])
        else { return nil }
        return located(at: expression.span, update(target, by: operation, operands[1]))
    }

    func boolean(_ expression: TypedExpression) -> Code<Bool> {
        if let (name, operands) = standardCall(expression), let test = booleanOperation(name, operands) { return test }
        let code = value(expression)
        return { frame in
            let value = try code(frame)
            return if case .bool(let flag) = value { flag } else { try frame.runtime.require(value, as: Bool.self) }
        }
    }

    func integer(_ expression: TypedExpression) -> Code<Int> {
        if let code = integerOperation(expression) { return code }
        if case .integer(let literal) = expression.kind, let integer = Int(exactly: literal) { return { _ in integer } }
        if let index = plainSlot(expression) {
            return {
                if case .int(let integer) = $0[index] {
                    integer
                } else {
                    try $0.runtime.require($0[index], as: Int.self)
                }
            }
        }
        let code = value(expression)
        return { frame in
            let value = try code(frame)
            return if case .int(let integer) = value { integer } else { try frame.runtime.require(value, as: Int.self) }
        }
    }

    private func real(_ expression: TypedExpression) -> Code<Double> {
        if let code = realOperation(expression) { return code }
        switch expression.kind {
        case .integer(let literal): return { [real = Double(literal)] _ in real }
        case .real(let real): return { _ in real }
        case .conversion(let inner) where primitive(inner) == .real && hoisted[ObjectIdentifier(expression)] == nil:
            return real(inner)
        default: break
        }
        if let index = plainSlot(expression) {
            return {
                if case .real(let real) = $0[index] { real } else { try $0.runtime.require($0[index], as: Double.self) }
            }
        }
        let code = value(expression)
        return { frame in
            let value = try code(frame)
            return if case .real(let real) = value { real } else { try frame.runtime.require(value, as: Double.self) }
        }
    }

    private func primitive(_ expression: TypedExpression) -> Primitive? {
        switch concrete(expression.type).standard {
        case .int: .integer
        case .double, .cgFloat: .real
        default: nil
        }
    }

    /// That of a local variable which is nothing more than its slot.
    private func plainSlot(_ expression: TypedExpression) -> Int? {
        guard case .local(let variable) = expression.kind, checked.accessors(of: variable) == nil,
            hoisted[ObjectIdentifier(expression)] == nil
        else { return nil }
        let slot = slot(of: variable)
        countNode()
        return slot.isShared ? nil : slot.index
    }

    /// The name and the arguments of a call of one of the standard library's operators, functions or initialisers.
    private func standardCall(_ expression: TypedExpression) -> (name: String, operands: [TypedExpression])? {
        guard case .call(let reference, let base, let arguments) = expression.kind,
            hoisted[ObjectIdentifier(expression)] == nil, reference.declaration.isNative,
            base == nil || reference.declaration.isInitializer,
            checked.signature(of: reference.declaration).parameters.allSatisfy({ $0.label == nil || base == nil })
        else { return nil }
        return (reference.declaration.name, Array(arguments.joined()))
    }

    private func booleanOperation(_ name: String, _ operands: [TypedExpression]) -> Code<Bool>? {
        if name == "!" { return { [holds = boolean(operands[0])] in try !holds($0) } }
        guard operands.count == 2 else { return nil }
        if name == "&&" || name == "||" {
            let first = boolean(operands[0])
            let second = boolean(operands[1])
            return name == "&&" ? { try first($0) && second($0) } : { try first($0) || second($0) }
        }
        guard let comparison = Comparison(rawValue: name == "~=" ? "==" : name) else { return nil }
        if let literal = operands.firstIndex(where: \.isNilLiteral) {
            let code = optional(operands[1 - literal])
            return { try (code($0).unwrapped == nil) == (comparison == .equal) }
        }
        switch (primitive(operands[0]), primitive(operands[1])) {
        case (.integer, .integer):
            return { [left = integer(operands[0]), right = integer(operands[1])] in
                try comparison.holds(left($0), right($0))
            }
        case (.real, .real):
            return { [left = real(operands[0]), right = real(operands[1])] in try comparison.holds(left($0), right($0))
            }
        default: return nil
        }
    }

    private func integerOperation(_ expression: TypedExpression) -> Code<Int>? {
        guard let (name, operands) = standardCall(expression), let operation = Arithmetic(rawValue: name),
            primitive(expression) == .integer, operands.count == 2, operands.allSatisfy({ primitive($0) == .integer })
        else { return nil }
        countNode()
        let left = integer(operands[0])
        let right = integer(operands[1])
        let place = ErrorPlace(expression.span)
        return { frame in
            do { return try operation.apply(left(frame), right(frame)) } catch { throw place.locating(error) }
        }
    }

    private func realOperation(_ expression: TypedExpression) -> Code<Double>? {
        guard let (name, operands) = standardCall(expression), primitive(expression) == .real else { return nil }
        if name == "init", operands.count == 1, let source = primitive(operands[0]) {
            return source == .real ? real(operands[0]) : { [code = integer(operands[0])] in Double(try code($0)) }
        }
        guard operands.allSatisfy({ primitive($0) == .real }) else { return nil }
        countNode()
        if operands.count == 1, let function = name == "-" ? { -$0 } : Mathematics.function(named: name) {
            return { [code = real(operands[0])] in function(try code($0)) }
        }
        guard operands.count == 2, let operation = Arithmetic(rawValue: name) else { return nil }
        let left = real(operands[0])
        let right = real(operands[1])
        return { try operation.apply(reals: left($0), right($0)) ?? .nan }
    }

    private func coalescing(_ optional: TypedExpression, _ fallback: TypedExpression, keepsOptional: Bool) -> Code<
        Value
    > {
        let first = self.optional(optional)
        let second = keepsOptional ? self.optional(fallback) : value(fallback)
        return { frame in
            let value = try first(frame)
            guard let unwrapped = value.unwrapped else { return try second(frame) }
            return keepsOptional ? value : unwrapped
        }
    }

    /// As `total += 1` does.
    private func update(_ target: TypedExpression, by operation: Arithmetic, _ operand: TypedExpression) -> Code<Value>
    {
        let prepare = operand.hasEffects ? evaluatingPath(to: target) : nil
        let code = value(operand)
        let apply = { (current: inout Value, operand: Value, runtime: Runtime) throws in
            switch (current, operand) {
            case (.int(let left), .int(let right)): current = .int(try operation.apply(left, right))
            case (.real(let left), .real(let right)): current = .real(operation.apply(reals: left, right) ?? .nan)
            default: current = try runtime.apply(operation, current, operand)
            }
        }
        if let index = plainSlot(target) {
            return { frame in
                let operand = try code(frame)
                try apply(&frame[index], operand, frame.runtime)
                return .void
            }
        }
        let place = place(target)
        return { frame in
            try prepare?(frame)
            let operand = try code(frame)
            try place.modify(frame) { try apply(&$0, operand, frame.runtime) }
            return .void
        }
    }
}

extension TypedExpression {
    fileprivate var isNilLiteral: Bool {
        switch kind {
        case .null: true
        case .conversion(let inner): inner.isNilLiteral
        default: false
        }
    }
}
