import CausticCPU
import Foundation
import Testing

/// A GLSL expression of the floats `a`, `b` and `c`, and the same in double precision.
struct Formula: CustomTestStringConvertible {
    let testDescription: String
    let range: ClosedRange<Double>
    /// The CPU back end's promise, as a share of the larger of the result and 1.
    let error: Double
    let exact: @Sendable (Double, Double, Double) -> Double

    init(
        _ glsl: String, in range: ClosedRange<Double> = -4...4, error: Double = 1e-6,
        _ exact: @escaping @Sendable (Double, Double, Double) -> Double
    ) {
        (testDescription, self.range, self.error, self.exact) = (glsl, range, error, exact)
    }

    func worstError(on backend: TestBackend) throws -> Double {
        var generator = SeededGenerator(seed: 7)
        let operands = (0..<2000).map { _ in (0..<3).map { _ in Float(Double.random(in: range, using: &generator)) } }
        return zip(try backend.evaluate(testDescription, for: operands), operands).reduce(0) { worst, pair in
            let expected = exact(Double(pair.1[0]), Double(pair.1[1]), Double(pair.1[2]))
            return pair.0.isNaN ? .infinity : max(worst, abs(Double(pair.0) - expected) / max(abs(expected), 1))
        }
    }
}

private func smoothstep(_ from: Double, _ to: Double, _ x: Double) -> Double {
    let t = min(max((x - from) / (to - from), 0), 1)
    return t * t * (3 - 2 * t)
}

private let transcendentals: [Formula] = [
    Formula("sin(a)", in: -100...100, error: 2.5e-7) { a, _, _ in sin(a) },
    Formula("cos(a)", in: -100...100, error: 2.5e-7) { a, _, _ in cos(a) },
    Formula("tan(a)", in: -1.5...1.5, error: 5e-7) { a, _, _ in tan(a) },
    Formula("asin(a)", in: -1...1, error: 4e-7) { a, _, _ in asin(a) },
    Formula("acos(a)", in: -1...1, error: 4e-7) { a, _, _ in acos(a) },
    Formula("atan(a)", in: -30...30, error: 4e-7) { a, _, _ in atan(a) },
    Formula("atan(a, b)", error: 4e-7) { a, b, _ in atan2(a, b) },
    Formula("exp2(a)", in: -20...127, error: 2.5e-7) { a, _, _ in exp2(a) },
    Formula("exp(a)", in: -10...10, error: 1e-6) { a, _, _ in exp(a) },
    Formula("log2(a)", in: 1e-6...8, error: 2.5e-7) { a, _, _ in log2(a) },
    Formula("log(a)", in: 1e-6...1e30, error: 2.5e-7) { a, _, _ in log(a) },
    Formula("pow(a, b)", in: 0.01...5, error: 2e-6) { a, b, _ in pow(a, b) },
    Formula("sinh(a)") { a, _, _ in sinh(a) },
    Formula("cosh(a)") { a, _, _ in cosh(a) },
    Formula("tanh(a)", in: -12...12) { a, _, _ in tanh(a) },
    Formula("asinh(a)") { a, _, _ in asinh(a) },
    Formula("acosh(a)", in: 1.1...9) { a, _, _ in acosh(a) },
    Formula("atanh(a)", in: -0.95...0.95) { a, _, _ in atanh(a) },
]

private let common: [Formula] = [
    Formula("floor(a) + ceil(b) * 16.0", error: 0) { a, b, _ in floor(a) + ceil(b) * 16 },
    Formula("trunc(a) + round(b) * 16.0", error: 0) { a, b, _ in trunc(a) + round(b) * 16 },
    Formula("roundEven(floor(a) + 0.5)", error: 0) { a, _, _ in (floor(a) + 0.5).rounded(.toNearestOrEven) },
    Formula("fract(a)") { a, _, _ in a - floor(a) },
    Formula("mod(a, 1.5)") { a, _, _ in a - 1.5 * floor(a / 1.5) },
    Formula("sign(a) + abs(b) - step(b, c)") { a, b, c in (a < 0 ? -1 : 1) + abs(b) - (c < b ? 0 : 1) },
    Formula("clamp(a, min(b, c), max(b, c))", error: 0) { a, b, c in min(max(a, min(b, c)), max(b, c)) },
    Formula("mix(a, b, c)", in: -1...1) { a, b, c in a + (b - a) * c },
    Formula("mix(a, b, c > 0.0)", error: 0) { a, b, c in c > 0 ? b : a },
    Formula("smoothstep(-1.0, 2.0, a)") { a, _, _ in smoothstep(-1, 2, a) },
    Formula("smoothstep(vec2(2.0), vec2(-1.0), vec2(b, a)).y") { a, _, _ in smoothstep(2, -1, a) },
    Formula("pow(a, 3.0) + pow(b, 2.0)", in: -1...1) { a, b, _ in a * a * a + b * b },
    Formula("pow(vec2(a), vec2(floor(b))).x", in: -3...(-0.5), error: 2e-6) { a, b, _ in pow(a, floor(b)) },
    Formula("pow(a, 0.5)") { a, _, _ in abs(a).squareRoot() },
    Formula("sqrt(a) + inversesqrt(b)", in: 0.01...9) { a, b, _ in sqrt(a) + 1 / sqrt(b) },
    Formula("radians(a) + degrees(b)", in: 0...4) { a, b, _ in a * .pi / 180 + b * 180 / .pi },
    Formula("fma(a, b, c)") { a, b, c in a * b + c },
    Formula("ldexp(a, int(b))", error: 0) { a, b, _ in a * exp2(trunc(b)) },
    Formula("modf(a, b) + b * 16.0") { a, _, _ in a - trunc(a) + trunc(a) * 16 },
    Formula("float(int(a)) + float(uint(abs(b)))", error: 0) { a, b, _ in trunc(a) + trunc(abs(b)) },
    Formula("float(uint(a))", in: 0...4e9, error: 0) { a, _, _ in trunc(a) },
    Formula("unpackHalf2x16(packHalf2x16(vec2(b, a))).y", error: 0) { a, _, _ in Double(Float16(a)) },
    Formula("unpackSnorm4x8(packSnorm4x8(vec4(b, c, a, b))).z", in: -1.2...1.2) { a, _, _ in
        (min(max(a, -1), 1) * 127).rounded() / 127
    },
    Formula("unpackSnorm2x16(packSnorm2x16(vec2(b, a))).y", in: -1...1, error: 2e-5) { a, _, _ in a },
    Formula("unpackUnorm2x16(packUnorm2x16(vec2(a, b))).x", in: 0...1, error: 1e-5) { a, _, _ in a },
]

private let geometric: [Formula] = [
    Formula("length(vec3(a, b, c))") { a, b, c in (a * a + b * b + c * c).squareRoot() },
    Formula("distance(vec2(a, b), vec2(c, 1))") { a, b, c in hypot(a - c, b - 1) },
    Formula("normalize(vec2(a, b)).y") { a, b, _ in b / hypot(a, b) },
    Formula("dot(vec4(a, b, c, a), vec4(c, 2, b, b))", in: -1...1) { a, b, c in a * c + 2 * b + c * b + a * b },
    Formula("cross(vec3(a, b, c), vec3(b, 1, a)).y", in: -1...1) { a, b, c in c * b - a * a },
    Formula("reflect(vec2(a, b), vec2(0.6, 0.8)).x", in: -1...1) { a, b, _ in a - 1.2 * (0.6 * a + 0.8 * b) },
    Formula("faceforward(vec2(1, 2), vec2(a, b), vec2(0, 1)).y") { _, b, _ in b < 0 ? 2 : -2 },
    Formula("refract(vec2(a, -sqrt(1.0 - a * a)), vec2(0, 1), 1.5).x", in: -1...1) { a, _, _ in
        abs(a) * 1.5 > 1 ? 0 : a * 1.5
    },
    Formula("(mat2x3(a, b, c, 1, 2, 3) * vec2(b, c)).z", in: -1...1) { _, b, c in c * b + 3 * c },
    Formula("(vec3(b, c, 1) * mat2x3(0, 0, 0, a, b, c)).y", in: -1...1) { a, b, c in b * a + c * b + c },
    Formula("(mat2(a, b, c, 1) * mat2(1, 2, b, c))[1][0]", in: -1...1) { a, b, c in a * b + c * c },
    Formula("transpose(outerProduct(vec2(a, b), vec3(1, 2, c)))[1][2]") { _, b, c in b * c },
    Formula("determinant(mat3(a, 1, 0, 0, b, 1, 1, 0, c))", in: -1...1) { a, b, c in a * b * c + 1 },
    Formula("inverse(mat2(3, a, b, 2))[0][1]", in: -1...1) { a, b, _ in -a / (6 - a * b) },
    Formula("(inverse(mat4(2, a, 0, b, c, 3, a, 0, 0, b, 4, c, a, 0, c, 5)) * vec4(c, 3, a, 0)).y", in: -1...1) {
        _, _, _ in 1
    },
]

struct MathTests {
    @Test(arguments: transcendentals + common + geometric, TestBackend.allCases)
    func functionsFollowTheirFormulas(formula: Formula, backend: TestBackend) throws {
        // Vulkan asks far less of a device: 2⁻¹¹ of a sine, and of a half that it rounds one way or the other.
        #expect(try formula.worstError(on: backend) <= (backend.isVulkan ? 1e-3 : formula.error))
    }

    @Test(arguments: [1e4, 2e6, 1e7, 1e9, 1e15, 1e25, 3e38], TestBackend.processors)
    func sinesOfLargeArgumentsAreAsAccurate(size: Double, backend: TestBackend) throws {
        #expect(try Formula("sin(a)", in: -size...size) { a, _, _ in sin(a) }.worstError(on: backend) <= 2.5e-7)
        #expect(try Formula("cos(a)", in: -size...size) { a, _, _ in cos(a) }.worstError(on: backend) <= 2.5e-7)
    }

    @Test(arguments: TestBackend.allCases)
    func specialValuesAreExact(backend: TestBackend) throws {
        // GPUs multiply by a reciprocal, and Vulkan allows them two and a half units in the last place.
        for (quotient, exact) in zip(try backend.evaluate("a / 41.0", for: [[41], [82], [123]]), [Float(1), 2, 3]) {
            #expect(abs(quotient - exact) <= (backend.isVulkan ? 2.5 * exact.ulp : 0))
        }
        #expect(try backend.evaluate("(a + 16777216.0) - 16777216.0", for: [[0.75]]) == [0])
        #expect(
            try backend.evaluate("pow(a, b)", for: [[0, 0], [0, 2], [1, 7.5], [2, 3], [-2, 0]]) == [1, 0, 1, 8, 1])
        if !backend.isVulkan {  // GLSL leaves it open, and drivers differ.
            #expect(try backend.evaluate("max(a, b) + min(b, a)", for: [[.nan, 1], [1, .nan]]) == [2, 2])
        }
        #expect(
            try backend.evaluate("float(isnan(a)) + 2.0 * float(isinf(a))", for: [[.nan], [-.infinity], [3]]) == [
                1, 2, 0,
            ])
        #expect(try backend.evaluate("exp2(a)", for: [[0], [-200], [200], [10]]) == [1, 0, .infinity, 1024])
        #expect(try backend.evaluate("log2(a)", for: [[1], [0.125]]) == [0, -3])
        if !backend.isVulkan {  // Vulkan promises neither.
            #expect(try backend.evaluate("log2(a)", for: [[0], [.infinity]]) == [-.infinity, .infinity])
        }
    }

    @Test(arguments: transcendentals + common + geometric)
    func allTiersAndInstructionsGiveTheSameBits(formula: Formula) throws {
        var generator = SeededGenerator(seed: 3)
        let special: [Float] = [
            0, -0.0, 1, -1, 0.5, .leastNonzeroMagnitude, 1e30, -1e30, 0x1p31, .infinity, -.infinity, .nan,
        ]
        let operands = (0..<1500).map { index in
            (0..<3).map { _ in index < 500 ? generator.pick(from: special) : Float.random(in: -9...9, using: &generator)
            }
        }
        let results = try CPUBackend.everyKind.map { backend in
            try TestBackend.cpu.evaluate(formula.testDescription, for: operands, on: backend)
                .map { $0.isNaN ? nil : $0.bitPattern }
        }
        #expect(results.indices.filter { results[$0] != results[0] } == [])
    }
}
