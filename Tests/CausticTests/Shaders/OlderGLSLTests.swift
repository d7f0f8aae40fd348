import Caustic
import CausticShaders
import Testing

/// Each source ends up using `u_k`, so finding that parameter shows that it compiled.
struct OlderGLSLTests {
    private let main = "void main() { gl_FragColor = vec4(u_k); }"

    private func expectToCompile(_ source: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        #expect(try compile(source, ["k": 1]).parameterKinds == ["k": .float], sourceLocation: sourceLocation)
    }

    @Test(arguments: ["sample", "texture", "buffer", "smooth", "layout", "filter", "input", "flat", "half", "shared"])
    func laterKeywordsServeAsVariablesAndParameters(name: String) throws {
        try expectToCompile(
            """
            float twice(float \(name)) { return \(name) * 2.0; }
            void main() {
                vec4 \(name) = texture2D(u_texture, v_tex_coord);
                gl_FragColor = \(name) * twice(u_k) + texture2D(u_texture, \(name).xy);
            }
            """)
    }

    @Test(arguments: ["sample", "smooth", "layout", "texture"])
    func laterKeywordsServeAsFunctions(name: String) throws {
        try expectToCompile(
            """
            vec4 \(name)(vec2 place) { return texture2D(u_texture, place); }
            void main() { gl_FragColor = \(name)(v_tex_coord) * u_k; }
            """)
    }

    @Test func aRenamedUniformKeepsItsNameAsAParameter() throws {
        let effect = try compile("uniform float smooth = 2.0; void main() { gl_FragColor = vec4(smooth); }")
        #expect(effect.parameters.map(\.name) == ["smooth"])
        #expect(effect.parameters.map(\.defaultValue) == [[2]])
    }

    @Test(arguments: [
        ("float round(float x) { return floor(x + 0.5); }", "round(u_k)"),
        ("float round(float x);\nfloat round(float x)\n{ return x; }", "round(u_k)"),
        ("float distance(vec2 a, vec2 b) { return a.x - b.x; }", "distance(vec2(u_k), v_tex_coord)"),
        ("float trunc(float x) { return x; } float tanh(float x) { return x; }", "tanh(trunc(u_k))"),
        ("float max(float a, float b, float c) { return max(a, max(b, c)); }", "max(u_k, 1.0, max(u_time, 2.0))"),
    ])
    func aShaderMayDefineWhatGLSLHas(function: String, call: String) throws {
        try expectToCompile("\(function)\nvoid main() { gl_FragColor = vec4(\(call)); }")
    }

    @Test(arguments: [
        "\u{feff}", "\u{feff}#version 100\r\n", "#version 300 es\nprecision highp float;\n",
        "#extension GL_OES_standard_derivatives : enable\n", "#ifdef GL_ES\nprecision mediump float;\n#endif\n",
        "#ifndef GL_ES\n#define lowp\n#endif\nlowp float unused;\n", "varying vec2 v_tex_coord;\n",
        "varying lowp vec4 v_color_mix;\n", "// Größe: 😀\n", "vec2 early = v_tex_coord * u_time;\n",
    ])
    func preambles(preamble: String) throws {
        try expectToCompile(preamble + main)
    }

    @Test(arguments: [
        "void main() { gl_FragData[0] = vec4(u_k); }", "out vec4 colour; void main() { colour = vec4(u_k); }",
    ])
    func otherSpellingsOfTheOutput(source: String) throws {
        try expectToCompile(source)
    }

    @Test func aCommentInAnotherEncodingIsHarmless() throws {
        let folder = try TemporaryFolder()
        try folder.write([0x2f, 0x2f, 0xe9, 0xff, 0x0a] + Array(main.utf8), to: "latin.glsl")
        let shader = Shader(file: folder["latin.glsl"], arguments: ["k": 1])
        #expect(try EffectLoader(compiler: .uncached).effect(for: shader).parameterKinds == ["k": .float])
    }
}
