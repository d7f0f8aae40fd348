import CSPIRV
import Caustic
import CausticShaders
import Testing

struct ComputeVariantTests {
    private func variant(_ source: String) throws -> ComputeVariant? {
        let whole = "#version 450\nuniform sampler2D t; out vec4 c;\n#define P gl_FragCoord.xy\n" + source
        return ComputeVariant(try ShaderCompiler.uncached.program(from: whole, named: "shader"))
    }

    @Test(arguments: [
        "void main() { c = vec4(dFdx(P.x)); }", "void main() { c = vec4(fwidth(P), 0, 1); }",
        "void f() { discard; } void g() { f(); } void main() { while (P.x > 0.0) g(); }",
        "float f() { if (P.x < 1.0) discard; return P.x; } void g(float a) { while (a < 9.0) a *= 2.0; } void main() { g(f()); }",
    ])
    func whatOnlyAFragmentCanDoHasNone(source: String) throws {
        #expect(try variant(source) == nil)
    }

    @Test(arguments: [
        ("void main() {}", false), ("void main() { c = textureLod(t, P, 2.0); }", false),
        ("void main() { c = textureProjOffset(t, vec3(P, 2), ivec2(1), 0.5); }", true),
        ("vec2 f() { if (P.x > 3.0) discard; return P; } void main() { c.xy = f(); }", false),
        ("void main() { for (;;) if (P.x > 3.0) discard; else break; }", false),
    ])
    func theRestBecomesValidSPIRV(source: String, needsPlainTextures: Bool) throws {
        let variant = try #require(try variant(source))
        #expect(variant.needsPlainTextures == needsPlainTextures)
        #expect(try variant.words(writing: SpvImageFormatRgba16).first == SpvMagicNumber)
    }

    @Test(arguments: [TestBackend.vulkan, .vulkanCompute])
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
