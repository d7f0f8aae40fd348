import Caustic
import Foundation
import Testing

struct SizeExpressionTests {
    private let variables = ["WIDTH": 640.0, "radius": 2.5]

    @Test func randomExpressionsAgreeWithDirectEvaluation() throws {
        var generator = SeededGenerator(seed: 5)
        for _ in 0..<400 {
            let term = randomTerm(depth: 4, using: &generator)
            let value = try evaluate(term.text)
            #expect(value == term.value || (value.isNaN && term.value.isNaN), "\(term.text)")
        }
    }

    @Test(arguments: [
        ("10 - 3 - 2", 5), ("16 / 4 / 2", 2), ("1 + 2 * 3", 7), ("2 - -3", 5), ("1 + 1 >= 2", 1), ("round(2.5)", 3),
        ("1e2+.5", 100.5), ("floor($WIDTH/3.)", 213),
    ])
    func precedenceAndSpelling(text: String, expected: Double) throws {
        #expect(try evaluate(text) == expected)
    }

    @Test(arguments: [
        ("", "ends too soon"), ("1 +", "ends too soon"), ("(1", "ends too soon"), ("1 2", "unexpected '2'"),
        ("min(1)", "unexpected ')'"), ("abs(1, 2)", "unexpected ','"), ("depth", "'depth'"),
        ("$WITDH", "did you mean 'WIDTH'?"), ("$", "unknown variable"),
    ])
    func errorsQuoteTheExpression(text: String, cause: String) throws {
        let message = try failure { try evaluate(text) }.message
        #expect(message.contains("'\(text)'") && message.contains(cause))
    }

    @Test func nestingIsBoundedByLength() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "(", count: depth) + "1" + String(repeating: ")", count: depth)
        }
        #expect(try evaluate(nested(499)) == 1)
        #expect(try failure { try evaluate(nested(100_000)) }.kind == .limit)
    }

    private func evaluate(_ text: String) throws -> Double {
        try SizeExpression(text, variables: Array(variables.keys)).value(with: variables)
    }

    /// An expression with only the brackets that precedence needs, and its value.
    private struct Term {
        let text: String
        let value: Double
        var precedence = Int.max

        func text(needing needed: Int) -> String { precedence < needed ? "(\(text))" : text }
    }

    private func randomTerm(depth: Int, using generator: inout SeededGenerator) -> Term {
        guard depth > 0 else {
            let number = Double(generator.next() % 40) / 4
            let named = variables.sorted(by: <).map { Term(text: "$" + $0, value: $1) }
            return generator.pick(from: named + Array(repeating: Term(text: "\(number)", value: number), count: 3))
        }
        let (a, b) = (randomTerm(depth: depth - 1, using: &generator), randomTerm(depth: depth / 2, using: &generator))
        func infix(_ symbol: String, _ precedence: Int, _ apply: (Double, Double) -> Double) -> Term {
            let text = "\(a.text(needing: precedence)) \(symbol) \(b.text(needing: precedence + 1))"
            return Term(text: text, value: apply(a.value, b.value), precedence: precedence)
        }
        func comparison(_ symbol: String, _ holds: (Double, Double) -> Bool) -> Term {
            infix(symbol, 0) { holds($0, $1) ? 1 : 0 }
        }
        func call(_ name: String, _ apply: (Double) -> Double) -> Term {
            Term(text: "\(name)(\(a.text))", value: apply(a.value))
        }
        func call(_ name: String, of apply: (Double, Double) -> Double) -> Term {
            Term(text: "\(name)(\(a.text), \(b.text))", value: apply(a.value, b.value))
        }
        let arithmetic = [infix("+", 1, +), infix("-", 1, -), infix("*", 2, *), infix("/", 2, /)]
        let comparisons = [
            comparison("<", <), comparison("<=", <=), comparison(">", >), comparison(">=", >=), comparison("==", ==),
            comparison("!=", !=),
        ]
        let calls = [
            call("floor", floor), call("ceil", ceil), call("round", round), call("abs", abs), call("sqrt", sqrt),
            call("min", of: min), call("max", of: max), call("pow", of: pow),
            Term(text: "-" + a.text(needing: 3), value: -a.value),
        ]
        let family = generator.pick(from: [arithmetic, arithmetic, arithmetic, comparisons, calls, calls])
        return generator.pick(from: family)
    }
}
