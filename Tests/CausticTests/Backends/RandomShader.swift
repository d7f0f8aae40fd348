/// Writes a random fragment shader whose result is well conditioned.
///
/// Every decision is made on integers, which all back ends compute exactly. Floats stay within -1...1 and pass
/// only through continuous functions of gentle slope, so rounding errors add up and never multiply.
struct RandomShader {
    private var generator: SeededGenerator
    private var functionCount = 0
    private var counters: [String] = []
    private var isInSwitch = false
    private var isInMain = false
    private var statementsLeft = 0
    private var nameCount = 0

    static func source(seed: UInt64) -> String {
        var shader = RandomShader(generator: SeededGenerator(seed: seed))
        return shader.program()
    }

    private init(generator: SeededGenerator) {
        self.generator = generator
    }

    private mutating func program() -> String {
        var text = """
            struct Pair { vec2 place; int tag; };
            uniform int u_count = \(number(0...4));
            uniform float u_gain = \(literal());
            const int table[6] = int[](3, -1, 4, 1, -5, 9);
            float total;
            int trail;
            int long_[40];
            void finish(float x, int i) {
                int hash = (trail * 31 + i) * 31 + long_[i & 31];
                gl_FragColor = vec4(0.5 + 0.5 * vec2(x, total), unpackUnorm2x16(uint(hash)));
            }

            """
        for index in 0..<number(0...2) {
            text += "float f\(index)(float x, inout int i) {\n\(locals(j: "i * 3"))\(body(statements: 5))return x;\n}\n"
            functionCount += 1
        }
        isInMain = true
        return text + """
            void main() {
            float x = v_tex_coord.x;
            int i = int(gl_FragCoord.x);
            \(locals(j: "int(gl_FragCoord.y)"))\(body(statements: 12))\
            finish(0.25 * (x + y + v.z + short_[2]), i + 7 * j + 13 * k + pair.tag);
            }
            """
    }

    private func locals(j: String) -> String {
        """
        int j = \(j), k = 2;
        float y = v_tex_coord.y;
        vec3 v = vec3(x, 0.25, -y);
        float short_[4] = float[](0.1, -0.7, x, y);
        Pair pair = Pair(v.xz, j);

        """
    }

    private mutating func body(statements: Int) -> String {
        statementsLeft = statements
        var text = ""
        while statementsLeft > 0 { text += statement(depth: 0) }
        return text
    }

    private mutating func block(depth: Int) -> String {
        "{\n" + (0..<number(1...3)).map { _ in statement(depth: depth + 1) }.joined() + "}\n"
    }

    private mutating func statement(depth: Int) -> String {
        statementsLeft -= 1
        switch depth < 3 && statementsLeft > 0 ? number(0...13) : number(0...7) {
        case 0...5: return assignment() + ";\n"
        case 6, 7: return "if (\(condition())) \(jump())\n"
        case 8: return "if (\(condition())) " + block(depth: depth)
        case 9: return "if (\(condition())) " + block(depth: depth) + "else " + block(depth: depth)
        case 10: return switchStatement(depth: depth)
        default: return counters.count < 2 ? loop(depth: depth) : block(depth: depth)
        }
    }

    private mutating func assignment() -> String {
        switch number(0...11) {
        case 0, 1: "\(pick("x", "y", "total", "v.y", "pair.place.x")) = \(float())"
        case 2, 3: "\(pick("i", "j", "k", "pair.tag")) \(pick("=", "+=", "^=")) \(integer())"
        case 4: "trail = trail * 3 + \(integer())"
        case 5: "short_[\(integer()) & 3] = \(float())"
        case 6: "long_[\(integer()) & 31] += \(integer())"
        case 7: "v = \(vector())"
        case 8: "v[\(integer()) & 1] = \(float())"
        case 9: pick("{ int old = j; j = k; k = old; }", "{ float old = x; x = y; y = old; }", "v = v.zxy")
        default: functionCount == 0 ? "k++" : "y = \(call())"
        }
    }

    private mutating func call() -> String {
        "f\(number(0...functionCount - 1))(\(float(depth: 1)), \(pick("j", "k")))"
    }

    private mutating func jump() -> String {
        var jumps = [isInMain ? "{ finish(y, j); return; }" : "return \(float(depth: 1));", assignment() + ";"]
        if !counters.isEmpty { jumps += ["break;", "break;", "continue;"] }
        if isInSwitch { jumps.append("break;") }
        if number(0...5) == 0 { jumps.append("discard;") }
        return generator.pick(from: jumps)
    }

    private mutating func loop(depth: Int) -> String {
        nameCount += 1
        let counter = "n\(nameCount)"
        let bound = pick("\(number(1...9))", "u_count", "(\(integer(depth: 1)) & 3)", "(\(integer(depth: 1)) & 7)")
        counters.append(counter)
        defer { counters.removeLast() }
        let inside = block(depth: depth)
        return pick(
            "for (int \(counter) = 0; \(counter) < \(bound); \(counter)++) \(inside)",
            "{ int \(counter) = 0; while (\(counter)++ < \(bound)) \(inside)}\n",
            "{ int \(counter) = 0; do \(inside) while (++\(counter) < \(bound)); }\n",
            "for (int \(counter) = 0;; \(counter)++) { if (\(counter) >= \(bound)) break;\n\(inside)}\n")
    }

    private mutating func switchStatement(depth: Int) -> String {
        let wasInSwitch = exchange(&isInSwitch, with: true)
        defer { isInSwitch = wasInSwitch }
        let labels = ["case 0", "case 1", "case 3", "default"].shuffled(using: &generator).prefix(number(2...4))
        let cases = labels.map { "\($0): \(block(depth: depth + 1))\(pick("break;", "break;", ""))\n" }
        return "switch (\(integer(depth: 1)) & 3) {\n\(cases.joined())}\n"
    }

    private mutating func condition(depth: Int = 1) -> String {
        switch number(depth > 0 ? 0...6 : 0...3) {
        case 0: "(\(integer(depth: 1)) & \(pick("1", "3", "6"))) == 0"
        case 1: "\(integer(depth: 1)) \(pick("<", ">=", "!=")) \(integer(depth: 0))"
        case 2: "float(\(integer(depth: 1)) & 15) \(pick("<", ">", "<=")) \(number(1...14)).0"
        case 3: "uint(\(integer(depth: 1))) < \(number(1...30))u"
        case 4: "(\(condition(depth: 0)) \(pick("&&", "||", "^^")) \(condition(depth: 0)))"
        case 5: "(\(condition(depth: 0)) \(pick("&&", "||")) (++trail & 1) == 0)"
        default: "!(\(condition(depth: 0)))"
        }
    }

    private mutating func integer(depth: Int = 2) -> String {
        guard depth > 0 else {
            return generator.pick(
                from: ["i", "j", "k", "pair.tag", "u_count", "\(number(0...9))"] + counters + counters)
        }
        let (a, b) = (integer(depth: depth - 1), integer(depth: number(0...depth - 1)))
        return switch number(0...9) {
        case 0...3: "(\(a) \(pick("+", "-", "*", "&", "|", "^")) \(b))"
        case 4: "((\(a) & 1023) \(pick("/", "%")) ((\(b) & 7) + 1))"
        case 5: pick("(\(a) >> (\(b) & 7))", "(\(a) << (\(b) & 7))", "int(uint(\(a)) ^ uint(\(a)) >> 3)")
        case 6: "\(pick("min", "max"))(\(a), \(b))"
        case 7: pick("table[(\(a) & 3) + 1]", "long_[\(a) & 31]")
        case 8: "(\(a) > \(b) ? \(a) : \(integer(depth: 0)))"
        default: a
        }
    }

    private mutating func float(depth: Int = 2) -> String {
        guard depth > 0 else { return pick("x", "y", "total", "v.x", "v.z", "pair.place.x", "u_gain", literal()) }
        let (a, b) = (float(depth: depth - 1), float(depth: number(0...depth - 1)))
        return switch number(0...11) {
        case 0, 1: "((\(a) \(pick("+", "-")) \(b)) * 0.5)"
        case 2: "(\(a) * \(b) * 0.5 \(pick("+", "-")) \(float(depth: 0)) * \(pick("0.5", "0.25")))"
        case 3: "\(pick("sin", "cos", "abs", "-", "tanh", "atan"))(\(a) * 0.9)"
        case 4: "\(pick("min", "max"))(\(a), \(b))"
        case 5: pick("mix(\(a), \(b), 0.3)", "clamp(\(a), -0.4, 0.6)", "smoothstep(1.0, -1.0, \(a))")
        case 6:
            pick("exp(\(a) - 1.0)", "(log(\(a) + 2.0) * 0.9)", "(\(a) / (\(b) + 3.0))", "(pow(\(a) + 2.0, 1.3) * 0.2)")
        case 7:
            pick("(dot(\(vector()), v) * 0.16)", "(length(\(vector())) * 0.5)", "(distance(v.xy, pair.place) * 0.3)")
        case 8: "short_[\(integer(depth: 1)) & 3]"
        case 9: "(float(\(integer(depth: 1)) & 15) / 15.0)"
        case 10: "(\(condition(depth: 0)) ? \(a) : \(b))"
        default: "texture(u_texture, vec2(\(a), \(b)) * 0.7).\(pick("r", "g", "b"))"
        }
    }

    private mutating func vector() -> String {
        let parts = "vec3(\(float(depth: 0)), \(float(depth: 0)), \(float(depth: 0)))"
        return pick(
            parts, "(cross(v, \(parts)) * 0.25)", "(mat3(0.3, 0.2, 0.1, -0.4, 0.3, 0.2, 0.1, 0.4, -0.5) * \(parts))",
            "v.yzx")
    }

    private mutating func literal() -> String { "(\(Double(number(-8...8)) / 8))" }
    private mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }
    private mutating func pick(_ choices: String...) -> String { generator.pick(from: choices) }
}
