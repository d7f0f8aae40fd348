import CSPIRV
import Caustic
import CausticShaders
import Testing

struct DeviceShaderTests {
    private func shader(_ source: String) throws -> DeviceShader {
        let whole = "#version 450\nuniform sampler2D t; out vec4 c;\n#define P gl_FragCoord.xy\n" + source
        return DeviceShader(try ShaderCompiler.uncached.program(from: whole, named: "shader"), mayCountLoops: true)
    }

    @Test(arguments: [
        "void main() { c = vec4(dFdx(P.x)); }", "void main() { c = vec4(fwidth(P), 0, 1); }",
        "void f() { discard; } void g() { f(); } void main() { while (P.x > 0.0) g(); }",
        "float f() { if (P.x < 1.0) discard; return P.x; } void g(float a) { while (a < 9.0) a *= 2.0; } void main() { g(f()); }",
    ])
    func whatOnlyAFragmentCanDoStaysOne(source: String) throws {
        #expect(try !shader(source).suitsCompute(readingMipmaps: false))
    }

    @Test(arguments: [
        ("void main() {}", false), ("void main() { c = textureLod(t, P, 2.0); }", false),
        ("void main() { c = textureProjOffset(t, vec3(P, 2), ivec2(1), 0.5); }", true),
        ("vec2 f() { if (P.x > 3.0) discard; return P; } void main() { c.xy = f(); }", false),
        ("void main() { for (;;) if (P.x > 3.0) discard; else break; }", false),
    ])
    func theRestBecomesValidSPIRV(source: String, needsPlainTextures: Bool) throws {
        let shader = try shader(source)
        #expect(shader.suitsCompute(readingMipmaps: false))
        #expect(shader.suitsCompute(readingMipmaps: true) == !needsPlainTextures)
        #expect(try shader.computeWords(writing: SpvImageFormatRgba16).first == SpvMagicNumber)
    }

    @Test(arguments: [
        ("for (int i = 0; i < 100; i++) c += 1.0;", false), ("for (int i = 9; i >= 0; i -= 2) c += 1.0;", false),
        ("for (float x = -1.0; x <= 1.0; x += 0.25) { if (x > P.x) break; c += x; }", false),
        ("for (int i = 0; i < 9; i++) for (int j = 0; j < 9; j++) c += 1.0;", false),
        ("for (int i = 0; i < 999; i++) for (int j = 0; j < 999; j++) c += 1.0;", true),
        ("for (int i = 0; i < int(P.x); i++) c += 1.0;", true), ("for (int i = 0; i < 9; i--) c += 1.0;", true),
        ("for (int i = 0; i < 9; i++) i -= int(P.x);", true), ("for (int i = 0; i < 9; i += 0) c += 1.0;", true),
        ("for (float x = 0.0; x < 9.0; x++) modf(P.x, x);", true), ("for (uint i = 9u; i >= 0u; i--) c += 1.0;", true),
        ("for (float x = 6e4; x < 60000.01; x += 1e-5) c += 1.0;", true),
        ("for (float x = 0.0; x < 0.0 / 0.0; x++) c += 1.0;", true),
        ("int j = 0; for (int i = 0; i < 9; j++) c += 1.0;", true), ("while (true) { if (P.x > c.x++) return; }", true),
        ("do { c += 1.0; if (c.x > 9.0) discard; } while (c.x < P.x);", true),
    ])
    func onlyALoopThatMayBeLongIsCounted(body: String, isCounted: Bool) throws {
        let shader = try shader("void main() { \(body) }")
        #expect(shader.countsLoops == isCounted)
        #expect(try shader.fragmentWords().first == SpvMagicNumber)
    }

    @Test func aFunctionThatOnlyReturnsFromItsLoopStaysValid() throws {
        let shader = try shader(
            """
            struct Pair { uint a; uint b; };
            Pair f(float x) { for (;;) { x *= 2.0; if (x > 9.0) return Pair(1u, uint(x)); } }
            void main() { c = vec4(f(P.x).b); }
            """)
        #expect(shader.countsLoops)
        #expect(try shader.computeWords(writing: SpvImageFormatRgba8).first == SpvMagicNumber)
    }

    @Test(arguments: [TestBackend.vulkan, .vulkanDiscrete])
    func aPassOfSeveralSubmissionsHasNoSeam(backend: TestBackend) throws {
        let shader = Shader(
            source: "void main() { gl_FragColor = vec4(mod(floor(gl_FragCoord.xy), 251.0) / 255.0, 0, 1); }")
        let picture = try backend.render([shader], on: .clear(PixelSize(width: 8191, height: 523)))
        for x in [0, 8190] {
            #expect(
                (0..<523).allSatisfy { picture[x, 522 - $0] == SIMD4(Double(x % 251), Double($0 % 251), 0, 255) / 255 })
        }
    }
}
