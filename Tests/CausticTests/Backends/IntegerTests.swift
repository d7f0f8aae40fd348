import Testing

/// A GLSL expression of the integers `a`, `b` and `c`, and the same in Swift.
struct IntegerFormula: CustomTestStringConvertible {
    let testDescription: String
    let exact: @Sendable (Int32, Int32, Int32) -> any BinaryInteger

    init(_ glsl: String, _ exact: @escaping @Sendable (Int32, Int32, Int32) -> any BinaryInteger) {
        (testDescription, self.exact) = (glsl, exact)
    }
}

extension Int32 {
    fileprivate var unsigned: UInt32 { UInt32(bitPattern: self) }
}

private let formulas: [IntegerFormula] = [
    IntegerFormula("a * b + c - -a") { a, b, c in a &* b &+ c &+ a },
    IntegerFormula("(a >> 1) / (b | 1)") { a, b, _ in (a >> 1) / (b | 1) },
    IntegerFormula("uint(a) / uint(b | 1)") { a, b, _ in a.unsigned / (b | 1).unsigned },
    IntegerFormula("uint(a) % uint(b | 1) + uint(c) % 16u + uint(c) / 8u") { a, b, c in
        a.unsigned % (b | 1).unsigned &+ c.unsigned % 16 &+ c.unsigned / 8
    },
    IntegerFormula("a % 7 + b % 8 * 16 + c / 4") { a, b, c in a % 7 + b % 8 * 16 + c / 4 },
    IntegerFormula("(a << (b & 31)) ^ (a >> (c & 31))") { a, b, c in a &<< b ^ a &>> c },
    IntegerFormula("uint(a) ^ uint(b) >> (c & 31)") { a, b, c in a.unsigned ^ b.unsigned &>> c.unsigned },
    IntegerFormula("(a & ~b | c) * (a ^ b)") { a, b, c in (a & ~b | c) &* (a ^ b) },
    IntegerFormula("abs(a) + sign(b)") { a, b, _ in Int32(truncatingIfNeeded: a.magnitude) &+ b.signum() },
    IntegerFormula("clamp(a, min(b, c), max(b, c))") { a, b, c in min(max(a, min(b, c)), max(b, c)) },
    IntegerFormula("clamp(uint(a), min(uint(b), uint(c)), max(uint(b), uint(c)))") { a, b, c in
        min(max(a.unsigned, min(b.unsigned, c.unsigned)), max(b.unsigned, c.unsigned))
    },
    IntegerFormula("int(a <= b) + 2 * int(uint(a) > uint(c))") { a, b, c in
        (a <= b ? 1 : 0) + (a.unsigned > c.unsigned ? 2 : 0)
    },
    IntegerFormula("int(any(lessThan(ivec2(a, b), ivec2(c)))) + 2 * int(ivec2(a, b) == ivec2(b, c))") { a, b, c in
        (min(a, b) < c ? 1 : 0) + (a == b && b == c ? 2 : 0)
    },
    IntegerFormula("bitCount(a)") { a, _, _ in a.nonzeroBitCount },
    IntegerFormula("findLSB(a)") { a, _, _ in a == 0 ? -1 : a.trailingZeroBitCount },
    IntegerFormula("findMSB(a) * 64 + findMSB(uint(b))") { a, b, _ in
        (31 - (a < 0 ? ~a : a).leadingZeroBitCount) * 64 + 31 - b.leadingZeroBitCount
    },
    IntegerFormula("bitfieldReverse(a)") { a, _, _ in (0..<32).reduce(Int32(0)) { $0 << 1 | a >> $1 & 1 } },
    IntegerFormula("bitfieldExtract(uint(a), b & 15, c & 15)") { a, b, c in a >> (b & 15) & (1 << (c & 15) - 1) },
    IntegerFormula("bitfieldExtract(a, b & 15, 8)") { a, b, _ in Int8(truncatingIfNeeded: a >> (b & 15)) },
    IntegerFormula("bitfieldInsert(a, b, c & 15, 8)") { a, b, c in a & ~(255 << (c & 15)) | (b & 255) << (c & 15) },
    IntegerFormula("(imulExtended(a, b, c, a), c ^ a)") { a, b, _ in a.multipliedFullWidth(by: b).high ^ a &* b },
]

struct IntegerTests {
    private static var operands: [[Int32]] {
        var generator = SeededGenerator(seed: 5)
        let edges: [Int32] = [0, 1, -1, 2, 7, -8, .min, .max]
        return (0..<900).map { index in
            (0..<3).map { _ in index < 300 ? generator.pick(from: edges) : Int32(truncatingIfNeeded: generator.next()) }
        }
    }

    @Test(arguments: formulas, TestBackend.allCases)
    func operatorsMatchSwifts(formula: IntegerFormula, backend: TestBackend) throws {
        let operands = Self.operands
        let results = try backend.evaluate(
            "uint(\(formula.testDescription))", type: "int", for: operands.map { $0.map(\.unsigned) })
        let wrong = zip(operands, results).first {
            UInt32(truncatingIfNeeded: formula.exact($0[0], $0[1], $0[2])) != $1
        }
        #expect(wrong?.0 == nil)
    }

    @Test(arguments: TestBackend.allCases)
    func carriesBorrowsAndHighWordsComeOut(backend: TestBackend) throws {
        let operands: [[UInt32]] = [[.max, 2], [3, 5]]
        #expect(try backend.evaluate("uaddCarry(a, b, c) + 100u * c", type: "uint", for: operands) == [101, 8])
        #expect(try backend.evaluate("usubBorrow(b, a, c) + 100u * c", type: "uint", for: operands) == [103, 2])
        #expect(try backend.evaluate("(umulExtended(a, b, c, a), c)", type: "uint", for: operands) == [1, 0])
    }

    @Test(arguments: TestBackend.processors)
    func divisionsThatWouldTrapHaveAValue(backend: TestBackend) throws {
        let operands = [[5, 0], [Int32.min, -1]].map { $0.map(\.unsigned) }
        #expect(try backend.evaluate("uint(a / b)", type: "int", for: operands) == [0, 1 << 31])
        #expect(try backend.evaluate("a / b", type: "uint", for: operands) == [.max, 0])
    }
}
