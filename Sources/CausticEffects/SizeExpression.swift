import CausticShaders
import CausticSupport
import Glibc

/// Arithmetic in a shader's header, such as `floor($HEIGHT / 2)` or `$radius >= 5`.
package struct SizeExpression: Sendable {
    fileprivate typealias Formula = @Sendable ([String: Double]) -> Double

    private static let maximumLength = 1000

    private let formula: Formula

    package init(_ text: String, variables: [String]) throws {
        guard text.utf8.count <= Self.maximumLength else {
            throw CausticError(.limit, "an expression is past the limit of \(Self.maximumLength) characters")
        }
        var parser = Parser(text: text, tokens: GLSLToken.scan(text)[...], variables: variables)
        formula = try parser.comparison()
        try parser.expect("")
    }

    package func value(with variables: [String: Double]) -> Double { formula(variables) }
}

private struct Parser {
    typealias Formula = SizeExpression.Formula
    typealias Operator = (symbol: String, apply: @Sendable (Double, Double) -> Double)

    private static let comparisons: [Operator] = [
        ("<=", { $0 <= $1 ? 1 : 0 }), (">=", { $0 >= $1 ? 1 : 0 }), ("==", { $0 == $1 ? 1 : 0 }),
        ("!=", { $0 != $1 ? 1 : 0 }), ("<", { $0 < $1 ? 1 : 0 }), (">", { $0 > $1 ? 1 : 0 }),
    ]
    private static let sums: [Operator] = [("+", { $0 + $1 }), ("-", { $0 - $1 })]
    private static let products: [Operator] = [("*", { $0 * $1 }), ("/", { $0 / $1 })]
    private static let unaryFunctions: [String: @Sendable (Double) -> Double] = [
        "floor": { floor($0) }, "ceil": { ceil($0) }, "round": { round($0) }, "abs": { abs($0) }, "sqrt": { sqrt($0) },
    ]
    private static let binaryFunctions: [String: @Sendable (Double, Double) -> Double] = [
        "min": { min($0, $1) }, "max": { max($0, $1) }, "pow": { pow($0, $1) },
    ]

    let text: String
    var tokens: ArraySlice<GLSLToken>
    let variables: [String]

    mutating func comparison() throws -> Formula {
        try chain(Self.comparisons) { try $0.chain(Self.sums) { try $0.chain(Self.products) { try $0.factor() } } }
    }

    mutating func expect(_ symbol: String) throws {
        guard symbol.isEmpty ? tokens.first?.kind == .end : take(symbol) else { throw unexpected }
    }

    private mutating func chain(_ operators: [Operator], of operand: (inout Parser) throws -> Formula) throws -> Formula
    {
        var result = try operand(&self)
        while let apply = operators.first(where: { take($0.symbol) })?.apply {
            let (left, right) = (result, try operand(&self))
            result = { apply(left($0), right($0)) }
        }
        return result
    }

    private mutating func factor() throws -> Formula {
        if take("-") {
            let operand = try factor()
            return { -operand($0) }
        }
        if tokens.first?.text == "(" { return try arguments(count: 1)[0] }
        let hasSign = take("$")
        guard let token = tokens.first else { throw unexpected }
        let name = token.text
        let isVariable = hasSign || variables.contains(name) && tokens.dropFirst().first?.text != "("

        if isVariable {
            guard variables.contains(name) else {
                throw failure("unknown variable '$\(name)'; \(variables.hint(for: name))")
            }
            tokens.removeFirst()
            return { $0[name] ?? 0 }
        } else if token.kind == .number, let number = Double(name) {
            tokens.removeFirst()
            return { _ in number }
        } else if let function = Self.unaryFunctions[name] {
            tokens.removeFirst()
            let operands = try arguments(count: 1)
            return { function(operands[0]($0)) }
        } else if let function = Self.binaryFunctions[name] {
            tokens.removeFirst()
            let operands = try arguments(count: 2)
            return { function(operands[0]($0), operands[1]($0)) }
        }
        throw unexpected
    }

    private mutating func arguments(count: Int) throws -> [Formula] {
        let operands = try (0..<count).map { position in
            try expect(position == 0 ? "(" : ",")
            return try comparison()
        }
        try expect(")")
        return operands
    }

    private mutating func take(_ symbol: String) -> Bool {
        guard tokens.prefix(symbol.count).map(\.text) == symbol.map(String.init) else { return false }
        tokens.removeFirst(symbol.count)
        return true
    }

    private var unexpected: CausticError {
        failure(tokens.first.flatMap { $0.kind == .end ? nil : "unexpected '\($0.text)'" } ?? "it ends too soon")
    }

    private func failure(_ cause: String) -> CausticError {
        CausticError(.failure, "in the expression '\(text)': \(cause)")
    }
}
