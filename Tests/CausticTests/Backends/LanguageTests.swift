import Caustic
import Testing

/// A shader that leaves a whole number below 65,536 in `n`, and the same in Swift.
struct Procedure: CustomTestStringConvertible {
    let testDescription: String
    let declarations: String
    let body: String
    /// Nil for a pixel that is discarded.
    let expected: @Sendable (_ x: Int, _ y: Int) -> Int?

    init(_ name: String, declarations: String = "", _ body: String, expected: @escaping @Sendable (Int, Int) -> Int?) {
        (testDescription, self.declarations, self.body, self.expected) = (name, declarations, body, expected)
    }
}

private let controlFlow: [Procedure] = [
    Procedure(
        "a switch of many cases",
        "switch (p.x * 19 + p.y) { \((0..<500).map { "case \($0): n = \($0 * 3); break;" }.joined()) }"
    ) { x, y in
        x * 19 + y < 500 ? (x * 19 + y) * 3 : 0
    },
    Procedure(
        "loops that end at different times",
        "for (int v = p.x + p.y + 1; v != 1; n++) v = v % 2 == 0 ? v / 2 : 3 * v + 1;"
    ) { x, y in
        sequence(first: x + y + 1) { $0 == 1 ? nil : $0 % 2 == 0 ? $0 / 2 : 3 * $0 + 1 }.count { $0 != 1 }
    },
    Procedure(
        "values that rotate in a loop",
        "int a = 1, b = 2, c = 3; for (int i = 0; i < p.x; i++) { int t = a; a = b; b = c; c = t; } n = a * 10 + c;"
    ) { x, _ in
        (x % 3 + 1) * 10 + (x + 2) % 3 + 1
    },
    Procedure(
        "break and continue",
        "for (int i = 0; i < 500; i++) { if (i % 3 == 0) continue; if (i > p.x + p.y) break; n += i; }"
    ) { x, y in
        (0...x + y).filter { $0 % 3 != 0 }.reduce(0, +)
    },
    Procedure("a loop too long to unroll", "for (int i = 0; i < 3000; i++) n += (i + p.x) & 3;") { _, _ in 4500 },
    Procedure("do-while runs once at least", "do { n += 2; } while (n < p.y);") { _, y in max(2, (y + 1) / 2 * 2) },
    Procedure(
        "a return from nested loops",
        declarations:
            "int find(int v) { for (int a = 1; a < 9; a++) for (int b = 1; b <= a; b++) if (a * b == v) return a * 10 + b; return 7; }",
        "n = find(p.x);"
    ) { x, _ in (1..<9).lazy.flatMap { a in (1...a).filter { a * $0 == x }.map { a * 10 + $0 } }.first ?? 7 },
    Procedure(
        "a switch that falls through",
        "switch (p.x % 5) { case 0: n += 1; default: n += 10; case 2: n += 100; break; case 3: n = 5; }"
    ) { x, _ in
        [111, 110, 100, 5, 110][x % 5]
    },
    Procedure(
        "a discard in a function in a loop", declarations: "void check(int v) { if (v == 11) discard; }",
        "for (int i = 0; i < p.x; i++) { check(i + p.y); n++; }"
    ) { x, y in
        (y..<x + y).contains(11) ? nil : x
    },
    Procedure("short circuits skip their effects", "if (p.x > 9 && ++n > 0 || (n += 4) > 9) n += 16;") { x, _ in
        x > 9 ? 17 : 4
    },
    Procedure(
        "out and inout parameters", declarations: "void f(int a, out int b, inout int c) { b = a + c; c *= 2; a = 0; }",
        "int c = p.y; f(p.x, n, c); n += 100 * c;"
    ) { x, y in
        x + y + 200 * y
    },
]

private let variables: [Procedure] = [
    Procedure("a short array", "int a[4] = int[](1, 2, 3, 4); a[p.y & 3] = 9; n = a[p.x & 3];") { x, y in
        x & 3 == y & 3 ? 9 : x & 3 + 1
    },
    Procedure(
        "a long array",
        "int a[300]; for (int i = 0; i < 300; i++) a[i] = i * 2; if (p.y > 5) a[p.x * 7] = 1; n = a[p.x * 7] + a[299];"
    ) { x, y in
        (y > 5 ? 1 : x * 14) + 598
    },
    Procedure(
        "a constant table", declarations: "const int squares[8] = int[](0, 1, 4, 9, 16, 25, 36, 49);",
        "n = squares[p.x & 7];"
    ) { x, _ in (x & 7) * (x & 7) },
    Procedure(
        "a uniform array", declarations: "uniform ivec2 u_pairs[3] = ivec2[](ivec2(1, 2), ivec2(3, 4), ivec2(5, 6));",
        "n = u_pairs[p.x % 3][p.y & 1];"
    ) { x, y in
        x % 3 * 2 + y & 1 + 1
    },
    Procedure(
        "arrays in structures in arrays", declarations: "struct Row { int tag; ivec2 cells[3]; };",
        "Row rows[2]; rows[p.y & 1].cells[p.x % 3].y = 5; rows[1].tag = 30; Row copy = rows[1]; n = copy.cells[2].y + copy.tag;"
    ) { x, y in
        y & 1 == 1 && x % 3 == 2 ? 35 : 30
    },
    Procedure("a matrix's column", "mat3 m = mat3(1, 2, 3, 4, 5, 6, 7, 8, 9); n = int(m[p.x % 3][p.y % 3]);") { x, y in
        x % 3 * 3 + y % 3 + 1
    },
    Procedure(
        "an index out of range is clamped",
        "int a[3] = int[](4, 5, 6), b[99]; b[98] = 10; n = a[p.x - 5] + b[p.y * 1000];"
    ) { x, y in
        min(max(x - 5, 0), 2) + 4 + (y > 0 ? 10 : 0)
    },
    Procedure(
        "variables start at zero", declarations: "int total; struct S { int a; }; int f() { int own; return ++own; }",
        "for (int i; i < 3; i++) { int a, b[2]; S s; mat2x3 m;\n#if 1\nint c;\n#endif\nn += ++a + ++b[1] + ++s.a + int(++m[1][2]) + ++c + f(); } n += total;"
    ) { _, _ in 18 },
    Procedure("frexp", "n = int(frexp(float(p.x + 1), n) * 256.0); int e; frexp(float(p.x + 1), e); n += 1000 * e;") {
        x, _ in
        Int(Double(x + 1).significand * 128) + 1000 * (Double(x + 1).exponent + 1)
    },
    Procedure(
        "derivatives",
        "float v = float(p.x * p.x + p.y * p.y * 3); n = int(dFdx(v) + 100.0 * dFdy(v) + fwidth(float(p.y - 2 * p.x)));"
    ) { x, y in
        (x & ~1) * 2 + 1 + 300 * ((y & ~1) * 2 + 1) + 3
    },
    Procedure(
        "a function's own overloads and GLSL's",
        declarations:
            "float mod(float a, float b) { return 7.0; }\nfloat min3(float a, float b, float c) { return a; }",
        "n = int(mod(1.0, 2.0) + min3(20.0, 1.0, 1.0));\nn += int(mod(vec2(p), 4.0).x);"
    ) { x, _ in 27 + x % 4 },
]

struct LanguageTests {
    @Test(arguments: controlFlow + variables, TestBackend.allCases)
    func shadersComputeWhatSwiftDoes(procedure: Procedure, backend: TestBackend) throws {
        let picture = try backend.shade(
            "int n = 0; \(procedure.body)\ngl_FragColor = vec4(float(n) / 65535.0, 0, 0, 1);",
            before: procedure.declarations)
        let distance = picture.distanceFromBottom { x, y in
            procedure.expected(x, y).map { SIMD4(Double($0) / 65535, 0, 0, 1) } ?? .zero
        }
        #expect(distance < 1e-6)
    }

    @Test(arguments: TestBackend.allCases)
    func anOutputOfTheShadersOwnIsChosenByThePreprocessor(backend: TestBackend) throws {
        for condition in ["1", "0"] {
            let preamble = "#if \(condition)\nout vec4 color;\n#else\n#define color gl_FragColor\n#endif"
            #expect(
                try backend.shade("color = vec4(0, 1, 0, 1);", before: preamble).distance { _, _ in [0, 1, 0, 1] } == 0)
        }
    }

    @Test(arguments: TestBackend.allCases)
    func uniformsOfEveryShapeArrive(backend: TestBackend) throws {
        let source = """
            struct Light { bool on; vec3 tint; };
            uniform mat2 u_turn; uniform Light u_light; uniform float u_weights[3]; uniform uint u_large;
            void main() {
                vec2 turned = u_turn * vec2(u_weights[2], u_time);
                gl_FragColor = vec4(turned, u_light.on ? u_light.tint.z : 0.0, float(u_large >> 31));
            }
            """
        let arguments: [String: any ShaderValue] = [
            "turn": [0, 1, 2, 0], "light.on": true, "light.tint": "#000033", "weights": [9, 9, 0.6],
            "large": 3_000_000_000,
        ]
        let picture = try backend.render(Shader(source: source, arguments: arguments), on: .gradient(), at: 0.2)
        #expect(picture.distance { _, _ in [0.4, 0.6, 0.2, 1] } < 0.01)
    }
}
