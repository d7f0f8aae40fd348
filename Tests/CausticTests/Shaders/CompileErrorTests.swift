import CSPIRV
import Caustic
import CausticShaders
import Testing

struct CompileErrorTests {
    @Test(arguments: ["\n", "\r\n", "\r"])
    func errorsHaveTheUsersLineAndText(lineEnd: String) throws {
        let lines = [
            "\u{feff}#version 100", "precision mediump float;", "/* Two", "   lines. */", "uniform float u_k =",
            "    1.0;", "void main() {", "    float sample = vec2(u_k);", "}",
        ]
        let error = try failure { try compile(lines.joined(separator: lineEnd)) }
        #expect(error.kind == .failure)
        #expect(error.place == "shader:8")
        #expect(error.message.contains("float sample = vec2(u_k);"))
        #expect(!error.message.contains("caustic_"))
    }

    /// glslang 12 crashes on these if they reach it.
    @Test(arguments: [
        "uniform float a;\nuniform vec2 a;", "float a;\nuniform vec2 a;", "uniform sampler2D a;\nuniform float a;",
        "uniform float a;\nuniform sampler2D a;", "#define DECLARE(type) uniform type a;\nDECLARE(float) DECLARE(vec2)",
    ])
    func aUniformDeclaredTwiceIsAnError(declarations: String) throws {
        let error = try failure { try compile(declarations + "\nvoid main() { gl_FragColor = vec4(1.0); }") }
        #expect(error.description.hasPrefix("shader:2: 'a': redefinition"))
    }

    @Test(arguments: [
        ("struct S { sampler2D t; }; uniform S s;", "texture(s.t, vec2(0))", "a sampler inside a struct"),
        ("struct S { float f; sampler2D t; }; uniform S s;", "texture(s.t, vec2(s.f))", "a sampler inside a struct"),
        ("uniform sampler2D s[2];", "texture(s[1], vec2(0))", "an array of samplers"),
        ("uniform samplerCube s;", "textureCube(s, vec3(1))", "'s'"),
        ("uniform Block { float f; };", "f", "'Block'"),
        ("varying vec2 v_other;", "v_other.x", "'v_other'"),
        ("bool f() { return gl_FrontFacing; }", "f()", "'gl_FrontFacing'"),
        ("double f() { return double(u_time); }", "f()", "double precision"),
    ])
    func whatNoBackEndSuppliesIsRefusedByName(declaration: String, use: String, name: String) throws {
        let error = try failure { try compile("\n\(declaration)\nvoid main() { gl_FragColor = vec4(\(use)); }") }
        #expect(["shader:2", "shader:3"].contains(error.place), "the line of the declaration or of the use")
        #expect(error.message.contains(name) && error.message.contains("not supported"))
    }

    @Test func aHostUniformOfAnotherTypeIsAnErrorAtItsLine() throws {
        let error = try failure {
            try compile("\nuniform vec4 u_time;\nvoid main() { gl_FragColor = u_time * v_color_mix; }")
        }
        #expect(error.place == "shader:2")
        #expect(error.message.contains("'u_time' is supplied as float"))
    }

    @Test(arguments: [
        ("", "no main()"), ("float f() { return 1.0; }", "no main()"), ("void main() {", "syntax error"),
        ("void main() { é }", "only ASCII"), ("void main() {}\0", "not UTF-8 text"), ("#error stop here", "stop here"),
        ("float f(float x) { return f(x); } void main() { gl_FragColor = vec4(f(1.0)); }", "Recursion"),
    ])
    func brokenSources(source: String, cause: String) throws {
        #expect(try failure { try compile(source) }.description.contains(cause))
    }

    @Test func aSourceWithTokensDroppedOrRepeatedCompilesOrIsReported() throws {
        let tokens = GLSLToken.scan(
            """
            #define HALF(x) (x * 0.5)
            precision highp float; varying vec2 v_tex_coord; uniform vec2 u_a = vec2(1.0), u_b[2];
            float round(float x) { float sample; for (int i; i < 2; i++) { sample += x; } return sample; }
            void main() { gl_FragData[0] = texture2D(u_texture, HALF(u_a)) * round(u_b[1].x); }
            """)
        var generator = SeededGenerator(seed: 6)
        var refusals = 0
        for round in 0..<60 {
            var damaged = tokens
            let index = Int.random(in: tokens.indices, using: &generator)
            damaged[index].text = round.isMultiple(of: 2) ? "" : " \(generator.pick(from: tokens).text) "
            do {
                #expect(try compile(damaged.source).stages[0].program.words.first == SpvMagicNumber)
            } catch let error as CausticError {
                #expect(error.place?.hasPrefix("shader") == true)
                refusals += 1
            }
        }
        #expect(refusals > 0)
    }
}
