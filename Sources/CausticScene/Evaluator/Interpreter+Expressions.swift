import CausticLanguage
import CausticSupport
import CausticViews

/// Thrown from a nil link to the end of its optional chain.
struct BrokenChain: Error {}

extension Interpreter {
    func evaluate(_ expression: Expression, in scope: Scope) throws -> Value {
        do {
            try budget.descend()
            let outer = place
            if program.source.hasSeveralFiles { place = expression.offset }
            defer {
                budget.ascend()
                place = outer
            }
            // A name is looked for in one variable after another.
            if let count = scope.innermost?.count, count > 32 { try budget.spend(count / 32) }
            return try value(of: expression, in: scope)
        } catch {
            throw source.locating(error, at: expression.offset)
        }
    }

    func evaluate<Result: SceneArgument>(_ expression: Expression, as type: Result.Type, in scope: Scope) throws
        -> Result
    {
        let value = try evaluate(expression, in: scope)
        return try at(expression.offset) { try require(value, as: type) }
    }

    func evaluate(_ arguments: [ArgumentNode], in scope: Scope) throws -> [Argument] {
        try arguments.map {
            Argument(
                label: $0.label, value: try evaluate($0.value, in: scope), isTrailing: $0.isTrailing,
                offset: $0.value.offset)
        }
    }

    func unwrap(_ value: Value) throws -> Value {
        guard !value.isNull else { throw CausticError("found nil while unwrapping an optional with '!'") }
        return value
    }

    private func value(of expression: Expression, in scope: Scope) throws -> Value {
        switch expression.kind {
        case .integer(let literal): .number(OpenNumber(literal))
        case .real(let literal): .real(literal)
        case .boolean(let literal): .bool(literal)
        case .null: .null
        case .string(let segments): .literal(StringLiteral(pieces: try segments.map { try piece($0, in: scope) }))
        case .name(let name): try value(named: name, in: scope)
        case .implicitMember(let name): .implicit([Value.Link(name: name)])
        case .member(let base, let name): try member(name, of: evaluate(base, in: scope))
        case .call(let callee, let arguments): try call(callee, with: arguments, in: scope)
        case .index(let base, let arguments):
            try element(of: evaluate(base, in: scope), at: evaluate(arguments, in: scope))
        case .forceUnwrap(let base): try unwrap(evaluate(base, in: scope))
        case .chainLink(let base): try link(evaluate(base, in: scope))
        case .chain(let chain): try completing { try evaluate(chain, in: scope) }
        case .array(let elements): try array(of: elements.map { try evaluate($0, in: scope) })
        case .dictionary(let pairs): try dictionary(of: pairs, in: scope)
        case .tuple(let elements): try tuple(of: evaluate(elements, in: scope))
        case .closure(let syntax): try closure(syntax, in: scope)
        case .keyPath(let names): .keyPath(names, offset: expression.offset)
        case .operatorFunction(let operation): function(for: operation)
        case .prefix(let spelling, let operand): try apply(prefix: spelling, to: evaluate(operand, in: scope))
        case .binary(let operation, let left, let right): try evaluate(left, operation, right, in: scope)
        case .partialRange(let lower, let upper, let isClosed):
            try range(
                from: lower.map { try evaluate($0, in: scope) }, to: upper.map { try evaluate($0, in: scope) },
                isClosed: isClosed)
        case .assignment(let operation, let target, let value):
            try assign(value, to: target, through: operation, in: scope)
        case .ternary(let condition, let first, let second):
            try evaluate(condition, as: Bool.self, in: scope)
                ? typed(evaluate(first, in: scope), beside: second, in: scope)
                : typed(evaluate(second, in: scope), beside: first, in: scope)
        case .cast(let value, let type, let isConditional):
            try isConditional
                ? cast(evaluate(value, in: scope), to: resolve(type)) ?? .null
                : conform(evaluate(value, in: scope), to: type)
        case .reference: throw CausticError("'&' goes only before an argument")
        case .branch(let statement): try result(of: [statement], in: scope)
        case .refused(let reason): throw CausticError(reason)
        }
    }

    func link(_ value: Value) throws -> Value {
        guard !value.isNull else { throw BrokenChain() }
        return value
    }

    func completing(_ chain: () throws -> Value) throws -> Value {
        do { return try chain() } catch is BrokenChain { return .null }
    }

    func array(of elements: [Value]) throws -> Value {
        try budget.allocate(holding: elements)
        return .array(try unified(elements))
    }

    func closure(_ syntax: FunctionNode, in scope: Scope) throws -> Value {
        try budget.allocate(Budget.link)
        return .closure(Closure(syntax, scope: scope, isViewBuilder: syntax.traits.contains(.viewBuilder)))
    }

    private func evaluate(_ left: Expression, _ operation: Operator, _ right: Expression, in scope: Scope) throws
        -> Value
    {
        switch operation {
        case .and:
            return .bool(try evaluate(left, as: Bool.self, in: scope) && evaluate(right, as: Bool.self, in: scope))
        case .or:
            return .bool(try evaluate(left, as: Bool.self, in: scope) || evaluate(right, as: Bool.self, in: scope))
        case .coalesce: return try coalesce(left, right, in: scope)
        default: return try apply(operation, evaluate(left, in: scope), evaluate(right, in: scope))
        }
    }

    private func tuple(of elements: [Argument]) throws -> Value {
        let values = try elements.map { try conform($0.value, to: .any) }
        try budget.allocate(holding: values)
        return values.isEmpty ? .void : .tuple(values, labels: elements.map(\.label))
    }

    private func dictionary(of pairs: [(key: Expression, value: Expression)], in scope: Scope) throws -> Value {
        let keys = try unified(pairs.map { try evaluate($0.key, in: scope) })
        let values = try unified(pairs.map { try evaluate($0.value, in: scope) })
        try budget.allocate(holding: keys + values)
        let table = try table(of: zip(keys, values))
        guard table.entries.count == pairs.count else { throw CausticError("the dictionary has the same key twice") }
        return .dictionary(table)
    }

    private func piece(_ segment: StringSegment, in scope: Scope) throws -> StringLiteral.Piece {
        let piece: StringLiteral.Piece =
            switch segment {
            case .text(let text): .written(text)
            case .interpolation(let arguments):
                try at(arguments[0].value.offset) { try interpolation(of: evaluate(arguments, in: scope)) }
            }
        switch piece {
        case .written(let text), .interpolated(let text, _): try budget.allocate(text.utf8.count)
        }
        return piece
    }
}
