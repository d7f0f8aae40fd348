import CausticLanguage
import CausticSupport
import CausticViews

extension Compiler {
    func literal(_ expression: TypedExpression) -> Code<Value> {
        let type = program.type(concrete(expression.type))
        switch expression.kind {
        case .integer(let integer):
            if let number = type.number(exactly: integer) { return constant(number) }
            return initializing(
                type, "integerLiteral", with: constant(IntegerFormat.int.truncating(integer)), expression)
        case .real(let real):
            if let number = type.real(real) { return constant(number) }
            return initializing(type, "floatLiteral", with: constant(.real(real)), expression)
        case .boolean(let flag): return initializing(type, "booleanLiteral", with: constant(.bool(flag)), expression)
        case .text(let text): return constant(.string(text))
        case .string(let parts) where type.type.standard == .localizedStringKey: return localizedStringKey(parts)
        case .string(let parts): return initializing(type, "stringLiteral", with: string(parts), expression)
        case .array(let elements): return array(values(elements), of: type, expression)
        case .dictionary(let parts): return dictionary(values(parts), of: type, expression)
        default: return initializing(type, "nilLiteral", with: constant(.nil), expression)
        }
    }

    /// A type that is declared in code is made from a literal by one of its initialisers.
    private func initializing(
        _ type: RuntimeType, _ label: String, with code: @escaping Code<Value>, _ expression: TypedExpression
    ) -> Code<Value> {
        guard type.isDeclaredInCode || type.isDecimal else { return code }
        return located(at: expression.span) { try $0.runtime.make(type, "init(\(label):)", code($0)) }
    }

    private func string(_ parts: [TypedExpression]) -> Code<Value> {
        if parts.count == 1, case .text(let text) = parts[0].kind { return constant(.string(text)) }
        let pieces = parts.map { Operand(value: piece($0)) }
        return { frame in
            var text = ""
            for piece in pieces { text += try frame.runtime.describe(piece.value(frame)) }
            return .string(text)
        }
    }

    /// What a part of a string shows. A plain `\(value)` needs no call.
    private func piece(_ part: TypedExpression) -> Code<Value> {
        guard case .call(_, _, let arguments) = part.kind, arguments.count == 1, let only = arguments[0].first else {
            return value(part)
        }
        return value(only)
    }

    /// Only the literal's own text is Markdown, and a `Text` formats some values by its environment.
    private func localizedStringKey(_ parts: [TypedExpression]) -> Code<Value> {
        typealias Interpolation = LocalizedStringKey.StringInterpolation
        if parts.count == 1, case .text(let text) = parts[0].kind { return constant(.native(LocalizedStringKey(text))) }
        let appenders = parts.map { part -> (inout Interpolation, Frame) throws -> Void in
            if case .text(let text) = part.kind { return { key, _ in key.appendLiteral(text) } }
            guard case .call(let reference, _, let arguments) = part.kind else {
                let code = value(part)
                return { key, frame in key.appendInterpolation(try frame.runtime.text(showing: code(frame))) }
            }
            let label = checked.signature(of: reference.declaration).parameters.last?.label
            let values = values(Array(arguments.joined()))
            let text = located(at: part.span) { frame in
                try Call(arguments: values(frame), runtime: frame.runtime).interpolatedText(label: label)
            }
            return { key, frame in key.appendInterpolation(try text(frame)) }
        }
        return { frame in
            var interpolation = Interpolation(literalCapacity: 0, interpolationCount: 0)
            for append in appenders { try append(&interpolation, frame) }
            return .native(LocalizedStringKey(stringInterpolation: interpolation))
        }
    }

    private func array(_ elements: @escaping Code<[Value]>, of type: RuntimeType, _ expression: TypedExpression)
        -> Code<Value>
    {
        let array: Code<Value> = { try $0.runtime.holding(elements($0), Value.array) }
        if type.type.parts == [.dynamic], type.type.standard == .array {
            // In `[1, price]`, a real from the data makes the literal one too.
            return { frame in
                let values = try elements(frame)
                let areReals =
                    values.allSatisfy { $0.plain.asReal != nil }
                    && values.contains { if case .real = $0.plain { true } else { false } }
                return try frame.runtime.holding(
                    areReals ? values.compactMap(\.plain.asReal).map(Value.real) : values, Value.array)
            }
        }
        if type.conforms(to: "OptionSet") {
            return located(at: expression.span) { try $0.runtime.make(type, "init(arrayLiteral:)", array($0)) }
        }
        switch type.name {
        case "Set" where !type.isDeclaredInCode:
            return located(at: expression.span) { .set(try $0.runtime.set(of: elements($0))) }
        case "ArraySlice" where !type.isDeclaredInCode:
            return { try $0.runtime.holding(elements($0)) { .slice($0[...]) } }
        default: return initializing(type, "arrayLiteral", with: array, expression)
        }
    }

    private func dictionary(_ parts: @escaping Code<[Value]>, of type: RuntimeType, _ expression: TypedExpression)
        -> Code<Value>
    {
        let isCustom = type.isDeclaredInCode
        let code = located(at: expression.span) { frame -> Value in
            let values = try parts(frame)
            let pairs = stride(from: 0, to: values.count, by: 2).map { (key: values[$0], value: values[$0 + 1]) }
            if isCustom { return .array(pairs.map { .tuple([$0.key, $0.value], labels: []) }) }
            let table = try frame.runtime.table(of: pairs)
            guard table.count == pairs.count else { throw CausticError("this dictionary has the same key twice") }
            return .dictionary(table)
        }
        return initializing(type, "dictionaryLiteral", with: code, expression)
    }
}
