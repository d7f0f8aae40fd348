import Caustic
import Testing

struct PlainGLSLTests {
    @Test(arguments: [
        "#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution; uniform float u_time;\nvoid main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, u_time, 1); }",
        "#version 300 es\nprecision highp float; in vec2 vSpare, vUv; out vec4 colour; uniform float uTime;\nvoid main() { colour = vec4(vUv, uTime, 1); }",
        "uniform vec2 resolution; uniform float time; // mainImage(c, p)\nvoid main() { gl_FragColor = vec4(gl_FragCoord.xy / resolution, time, 0); }",
    ])
    func eachHostsNames(source: String) throws {
        #expect(try TestBackend.cpu.render(source: source, at: 0.25).distanceByFraction { [$0, $1, 0.25, 1] } <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func alphaIsStraightGoingInAndComingOut(backend: TestBackend) throws {
        let source =
            "uniform sampler2D u_tex0; varying vec2 v_texcoord; void main() { vec4 c = texture2D(u_tex0, v_texcoord); gl_FragColor = vec4(1.0 - c.rgb, c.a); }"
        #expect(try backend.render(source: source, on: .flat([1, 0.2, 0, 0.4])).isFlat([0, 0.32, 0.4, 0.4]))
    }

    @Test(arguments: TestBackend.allCases)
    func aDoubleBufferFeedsBack(backend: TestBackend) throws {
        let source = """
            uniform vec2 u_resolution; uniform sampler2D u_doubleBuffer0;
            void main() {
                vec4 before = texture2D(u_doubleBuffer0, gl_FragCoord.xy / u_resolution);
            #ifdef DOUBLE_BUFFER_0
                gl_FragColor = before + 1.0;
            #else
                gl_FragColor = vec4(before.rgb / 10.0, 1);
            #endif
            }
            """
        #expect(try backend.render(source: source, at: 0.1).isFlat([0.4, 0.4, 0.4, 1]))
    }

    @Test(arguments: ["texture", "textureLod", "textureProj", "sampler", "textureSize", "texelFetch"])
    func aSamplerMayHaveALaterFunctionsName(name: String) throws {
        let source =
            "uniform sampler2D \(name); varying vec2 vUv; void main() { gl_FragColor = texture2D(\(name), vUv); }"
        let shader = Shader(source: source, arguments: [name: try Bitmap.flat([1, 0, 0, 1])])
        #expect(try TestBackend.cpu.render(shader, on: .flat([0, 0, 1, 1])).isFlat([1, 0, 0, 1]))
    }

    @Test(arguments: ["texture", "sampler"])
    func soMayOneThatIsNotDeclared(name: String) throws {
        let source = "void main() { gl_FragColor = texture2D(\(name), v_tex_coord); }"
        let shader = Shader(source: source, arguments: [name: try Bitmap.flat([1, 0, 0, 1])])
        #expect(try TestBackend.cpu.render(shader, on: .flat([0, 0, 1, 1])).isFlat([1, 0, 0, 1]))
    }

    @Test(arguments: ["uSampler", "uTexture"])
    func aPixiFilterIsPremultiplied(sampler: String) throws {
        let source = """
            varying vec2 vTextureCoord; uniform sampler2D \(sampler);
            void main() { gl_FragColor = 0.5 * texture2D(\(sampler), vTextureCoord) + vec4(0, 0, 0.1, 0); }
            """
        #expect(try TestBackend.cpu.render(source: source, on: .flat([1, 0.5, 0, 0.8])).isFlat([0.4, 0.2, 0.1, 0.4]))
    }

    @Test func aShaderWithPixisNamesCanBeCalledPlain() throws {
        let folder = try TemporaryFolder()
        let source = """
            varying vec2 vTextureCoord; uniform sampler2D uSampler;
            void main() { gl_FragColor = vec4(0.75, 0.75, 0.75, 0.8) + texture2D(uSampler, vTextureCoord); }
            """
        try folder.write(source.utf8, to: "a.glsl")
        let result = try folder.succeed("caustic apply --size 1x1 -e a.glsl --dialect plain --format rgba -o -")
        #expect(result.output == [191, 191, 191, 204])
    }

    @Test(arguments: ["vec4", "vec3"], ["", "uniform vec2 u_resolution;"])
    func aColourInAnArrayArrivesAsASingleOneDoes(type: String, dialect: String) throws {
        let source = """
            \(dialect) uniform \(type) one; uniform \(type) many[2];
            void main() { gl_FragColor = vec4(vec3(one == many[1]), 1); }
            """
        for many: any ShaderValue in [["red", "#ff800080"], "red, #ff800080"] {
            let shader = Shader(source: source, arguments: ["one": "#ff800080", "many": many])
            #expect(try TestBackend.cpu.render(shader, on: .flat([0, 0, 0, 1])).isFlat([1, 1, 1, 1]))
        }
    }
}
