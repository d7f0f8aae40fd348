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
}
