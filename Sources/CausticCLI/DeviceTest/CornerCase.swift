/// Something that GLSL leaves open and Caustic settles, or that drivers are known to get wrong.
struct CornerCase {
    let name: String
    var declarations = ""
    /// Statements that leave a whole number in `n`, for the pixel `p`. It must not depend on rounding.
    let body: String

    /// Each byte of the number fills a channel, which no rounding of the output can change.
    var source: String {
        """
        \(declarations)
        void main() {
            ivec2 p = ivec2(gl_FragCoord.xy);
            int n = 0;
            \(body)
            gl_FragColor = vec4((ivec3(n ^ n >> 24) >> ivec3(0, 8, 16) & 255) * 257, 65535) / 65535.0;
        }
        """
    }

    static let all = meanings + controlFlow + arithmetic

    private static let meanings = [
        CornerCase(
            name: "variables start at zero", declarations: "int total;",
            body: "for (int i; i < p.x % 4; i++) { int a; vec2 b; n += ++a + int(++b.y) + total++; }"),
        CornerCase(
            name: "indices are clamped",
            body: "int few[3] = int[](7, 8, 9), many[80]; many[79] = 50; n = few[p.x - 30] + many[p.y * 900];"),
        CornerCase(
            name: "smoothstep with reversed edges",
            body: "n = int(smoothstep(48.0, 16.0, float(p.x)) * 32768.0 + 0.25);"),
        CornerCase(
            name: "pow of a negative number",
            body: "n = int(floor(pow(float(p.x % 7 - 4) + 0.5, float(p.y % 4)) * 8.0 + 0.5));"),
        CornerCase(name: "pow to the power 0", body: "n = int(pow(float(p.x), float(p.y / 100)) + 0.5);"),
        CornerCase(
            name: "remainders of negative integers", body: "n = (p.x - 40) % (p.y - 50) + (p.y - 20) % 7 * 256;"),
        CornerCase(
            name: "sums are not reordered", body: "float big = 16777216.0 * float(p.y + 2); n = int(big + 0.5 - big);"),
        CornerCase(
            name: "products are not fused",
            body: """
                float a = 1.0 + float(p.x) / 8388608.0, b = 2.0 - a;
                n = int((a * b - 1.0) * 1e14);
                """),
    ]

    private static let controlFlow = [
        CornerCase(
            name: "loops of unlike lengths",
            body: "for (int rest = p.x * 37 + p.y; rest > 0; rest /= 2) n += rest & 3;"),
        CornerCase(
            name: "a value read after its loop",
            body: """
                int last = 0;
                for (int i = 0; i < 40; i++) { int next = last + i * p.y; if (i > p.x % 9) break; last = next; }
                n = last;
                """),
        CornerCase(name: "a long loop", body: "for (int i = 0; i < 30000; i++) n += (i ^ p.x) & 7;"),
        CornerCase(
            name: "returns from nested loops",
            declarations: """
                int divisor(int v) {
                    for (int a = 2; a < 12; a++) for (int b = a; b < 40; b++) if (a * b == v) return a;
                    return 1;
                }
                """,
            body: "n = divisor(p.x + p.y);"),
        CornerCase(
            name: "a switch that falls through",
            body: "switch (p.y % 4) { case 1: n += 3; case 2: n += 30; break; default: n = p.x; }"),
        CornerCase(
            name: "discard", declarations: "void keep(bool isKept) { if (!isKept) discard; }",
            body: "keep((p.x + p.y) % 3 != 0); n = p.x;"),
        CornerCase(
            name: "derivatives",
            body: "float v = float(3 * p.x + 50 * p.y); n = int(dFdx(v) + dFdy(v) * 10.0 + fwidth(v) * 1000.0);"),
    ]

    private static let arithmetic = [
        CornerCase(
            name: "an integer hash",
            body: "uint h = uint(p.x) * 2654435761u + uint(p.y); h ^= h >> 15; h *= 2246822519u; n = int(h % 1000003u);"
        ),
        CornerCase(
            name: "bit functions",
            body: "int v = p.x * 7919 - p.y * 104729; n = bitCount(v) + findMSB(v) * 64 + (bitfieldReverse(v) << 12);"),
        CornerCase(
            name: "rounding and conversion",
            body: "float v = float(p.x - 33) / 4.0; n = int(v) + 64 * int(roundEven(v)) + 4096 * int(floor(v));"),
        CornerCase(
            name: "matrices and structures", declarations: "struct Cell { mat2 turn; int weights[2]; };",
            body: """
                Cell cell = Cell(mat2(1, 2, 3, 4), int[](5, 6));
                cell.weights[p.x & 1] = p.y;
                vec2 turned = cell.turn * vec2(p);
                n = int(turned.x + 256.0 * turned.y) + cell.weights[0];
                """),
    ]
}
