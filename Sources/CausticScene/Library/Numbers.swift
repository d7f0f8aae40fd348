import CausticSupport
import CausticViews
import Foundation

extension Library {
    @Bindings static var numbers: [BuiltIn] {
        function("Int(_:)") { (integer: Int) in integer }
        function("Int(_:)") { (real: Double) in
            guard let integer = Int(exactly: real.rounded(.towardZero)) else {
                throw CausticError("overflow: \(real) does not fit in an Int")
            }
            return integer
        }
        function("Int(_:radix:)") { (text: String, radix: Int?) in Int(text, radix: try checked(radix: radix)) }
        function("Int(exactly:)") { (real: Double) in Int(exactly: real) }
        function("Int()") { 0 }
        constants(of: Int.self, ["zero": .zero, "min": .min, "max": .max])
        member("isMultiple(of:)") { (integer: Int, other: Int) in integer.isMultiple(of: other) }
        member("signum()") { (integer: Int) in integer.signum() }
        member("magnitude") { (integer: Int) in try Operator.multiply.applied(to: integer, integer.signum()) }
        member("description") { (integer: Int) in integer.description }
        member("quotientAndRemainder(dividingBy:)") { (integer: Int, divisor: Int) in
            Value.tuple(
                try [Operator.divide, .remainder].map { .int(try $0.applied(to: integer, divisor)) },
                labels: ["quotient", "remainder"])
        }

        function("Double(_:)") { (integer: AnyInteger) in Double(integer.value) }
        function("Double(_:)") { (real: Double) in real }
        function("Double(_:)") { (text: String) in Double(text) }
        function("Double()") { 0.0 }
        constants(
            of: Double.self,
            [
                "zero": .zero, "pi": .pi, "infinity": .infinity, "nan": .nan,
                "greatestFiniteMagnitude": .greatestFiniteMagnitude, "leastNonzeroMagnitude": .leastNonzeroMagnitude,
                "ulpOfOne": .ulpOfOne,
            ])
        properties(["isNaN": \Double.isNaN, "isFinite": \.isFinite, "isInfinite": \.isInfinite, "isZero": \.isZero])
        member("magnitude") { (real: Double) in real.magnitude }
        member("description") { (real: Double) in real.description }
        member("rounded(_:)") { (real: Double, rule: FloatingPointRoundingRule?) in
            real.rounded(rule ?? .toNearestOrAwayFromZero)
        }
        mutator("round(_:)") { (real: inout Double, rule: FloatingPointRoundingRule?) in
            real.round(rule ?? .toNearestOrAwayFromZero)
        }
        member("squareRoot()") { (real: Double) in real.squareRoot() }
        member("truncatingRemainder(dividingBy:)") { (real: Double, divisor: Double) in
            real.truncatingRemainder(dividingBy: divisor)
        }
        member("remainder(dividingBy:)") { (real: Double, divisor: Double) in real.remainder(dividingBy: divisor) }
        constants(
            of: FloatingPointRoundingRule.self,
            [
                "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
                "toNearestOrEven": .toNearestOrEven, "toNearestOrAwayFromZero": .toNearestOrAwayFromZero,
            ])

        function("Bool(_:)") { (text: String) in Bool(text) }
        mutator("toggle()") { (flag: inout Bool) in flag.toggle() }
        member("description") { (flag: Bool) in flag.description }

        for (name, apply) in oneArgument { function("\(name)(_:)") { (x: Double) in apply(x) } }
        for (name, apply) in twoArguments { function("\(name)(_:_:)") { (x: Double, y: Double) in apply(x, y) } }
        function("abs(_:)") { (x: Value, interpreter: Interpreter) in
            try interpreter.compare(x, .less, .number(OpenNumber(0))) ? interpreter.apply(prefix: "-", to: x) : x.plain
        }
        function("min(_:_:_:)") { (x: Value, y: Value, rest: Several, interpreter: Interpreter) in
            try interpreter.unified(([x, y] + rest.values).map(\.plain)).min { try interpreter.compare($0, .less, $1) }
        }
        function("max(_:_:_:)") { (x: Value, y: Value, rest: Several, interpreter: Interpreter) in
            try interpreter.unified(([x, y] + rest.values).map(\.plain)).max { try interpreter.compare($0, .less, $1) }
        }

        function("Bool.random(using:)") { (generator: Generator?, interpreter: Interpreter) in
            try interpreter.drawing(from: generator) { Bool.random(using: &$0) }
        }
        function("Int.random(in:using:)") { (range: Interval, generator: Generator?, interpreter: Interpreter) in
            let (low, high) = try range.bounds(as: Int.self, interpreter)
            return try interpreter.drawing(from: generator) {
                range.isClosed ? Int.random(in: low...high, using: &$0) : Int.random(in: low..<high, using: &$0)
            }
        }
        function("Double.random(in:using:)") { (range: Interval, generator: Generator?, interpreter: Interpreter) in
            let (low, high) = try range.bounds(as: Double.self, interpreter)
            guard (high - low).isFinite else { throw CausticError("a random number needs a finite range") }
            return try interpreter.drawing(from: generator) {
                range.isClosed ? Double.random(in: low...high, using: &$0) : Double.random(in: low..<high, using: &$0)
            }
        }
        function("UUID()") { (interpreter: Interpreter) in interpreter.newIdentifier() }
        member("uuidString") { (id: UUID) in id.uuidString }
    }

    static func checked(radix: Int?) throws -> Int {
        guard (2...36).contains(radix ?? 10) else { throw CausticError("a radix is from 2 to 36") }
        return radix ?? 10
    }

    private static let oneArgument: [(String, @Sendable (Double) -> Double)] = [
        ("sin", { sin($0) }), ("cos", { cos($0) }), ("tan", { tan($0) }), ("asin", { asin($0) }),
        ("acos", { acos($0) }), ("atan", { atan($0) }),
        ("sinh", { sinh($0) }), ("cosh", { cosh($0) }), ("tanh", { tanh($0) }), ("exp", { exp($0) }),
        ("exp2", { exp2($0) }), ("log", { log($0) }),
        ("log2", { log2($0) }), ("log10", { log10($0) }), ("sqrt", { sqrt($0) }), ("cbrt", { cbrt($0) }),
        ("floor", { floor($0) }),
        ("ceil", { ceil($0) }), ("round", { round($0) }), ("trunc", { trunc($0) }), ("fabs", { fabs($0) }),
    ]
    private static let twoArguments: [(String, @Sendable (Double, Double) -> Double)] = [
        ("pow", { pow($0, $1) }), ("atan2", { atan2($0, $1) }), ("hypot", { hypot($0, $1) }),
        ("fmod", { fmod($0, $1) }), ("copysign", { copysign($0, $1) }),
    ]
}

extension Interval {
    /// Those of a range that is not empty.
    fileprivate func bounds<Bound: SceneArgument & Comparable>(as type: Bound.Type, _ interpreter: Interpreter) throws
        -> (Bound, Bound)
    {
        let (low, high) = (
            try interpreter.require(lower ?? .null, as: type), try interpreter.require(upper ?? .null, as: type)
        )
        guard isClosed ? low <= high : low < high else { throw CausticError("an empty range has no random number") }
        return (low, high)
    }
}
