import Caustic
import CausticCPU
import Foundation
import Testing

struct CompilerTests {
    private static let heavy = Shader(
        source: """
            void main() {
                vec2 z = v_tex_coord;
                for (int i = 0; i < 40 + int(u_time); i++) z = sin(z.yx * 1.3 + v_tex_coord);
                gl_FragColor = vec4(abs(z), 0, 1);
            }
            """)

    @Test func aLongAnimationIsHandedOverWithTheSamePixels() throws {
        let backend = CPUBackend(compiler: Compiler(.auto))
        let backdrop = Backdrop.clear(PixelSize(width: 96, height: 64))
        let chain = backend.chain([try EffectLoader().configuredEffect(for: Self.heavy)], limit: .standard)
        let expected = try TestBackend.cpu.render([Self.heavy], on: backdrop)
        var moment = Moment(time: 0)
        moment.framesLeft = 100_000_000
        let deadline = Deadline(seconds: 300)
        var framesAfterwards = 0
        while framesAfterwards < 5 {
            #expect(try chain.apply(to: backdrop, at: moment, deadline: deadline).distance(to: expected) == 0)
            framesAfterwards += backend.compiler.compilations
            Thread.sleep(forTimeInterval: 0.01)
        }
        #expect(backend.compiler.compilations == 1)
    }

    @Test func aLoopThatOutlastsItsFuelIsFinishedByTheInterpreter() throws {
        let body = """
            uint n = uint(p.x + p.y);
            for (int i = 0; i < 2000000; i++) n = n * 3u + 1u;
            gl_FragColor = unpackUnorm4x8(n) / 2.0 + vec4(0, 0, 0, 0.5);
            """
        let results = try [TestBackend.cpu, .compiled].map { try $0.shade(body, width: 4, height: 4) }
        #expect(results[0].distance(to: results[1]) == 0)
    }

    /// Each of these crosses a boundary between compiled code and the interpreter, or between the parts of a kernel.
    @Test(arguments: [
        // A loop that is the same in every row, before and inside code that is not.
        "for (int i = 0; i < p.x % 7; i++) x = x * 0.7 + 0.1; y += texture(u_texture, vec2(x, y)).r * x;",
        "if (p.y > 9) { for (int i = 0; i < int(u_time) + 3; i++) x = sin(x + float(i)); y *= x; }",
        // A loop that the interpreter steers.
        "for (int i = 0; i < (p.x ^ p.y) % 5; i++) { x = fract(x * 1.7 + y); if (x > 0.8) break; y += texture(u_texture, vec2(x)).g * 0.1; }",
        // Large angles, in the prologue and in a loop.
        "x = sin(x * 1e9); for (int i = 0; i < p.y % 4; i++) y = cos(y * 3e7 + x);",
        // Derivatives where the neighbours have gone another way.
        "if ((p.x + p.y / 3) % 3 > 0) { if (p.y % 16 > 7) y = sin(exp(x + y)); x = fwidth(y) * 9.0; }",
        "for (int i = 0; i < (p.x + p.y) % 4; i++) { for (int j = 0; j < p.y % 9; j++) y = fract(y * 1.3); x += dFdy(y) + dFdx(y); }",
        "if ((p.x + p.y) % 2 == 0) { if (p.y % 4 < 2 || p.x > 40) discard; x = sin(x) + cos(y * 3.0); } x = fract(dFdx(x) * 37.0);",
        // More than one kernel holds.
        String(repeating: "x = sin(x * 2.0 + y); y = abs(cos(y - x));", count: 60),
    ])
    func everyKindOfBackEndGivesTheSamePixels(body: String) throws {
        let shader = Shader(
            source: """
                void main() {
                    ivec2 p = ivec2(gl_FragCoord.xy);
                    float x = v_tex_coord.x, y = v_tex_coord.y;
                    \(body)
                    gl_FragColor = vec4(abs(x), abs(y), 0, 1);
                }
                """)
        let picture = Backdrop.picture(try .gradient(width: 67, height: 75, depth: .sixteen))
        let results = try CPUBackend.everyKind.map { try $0.render([shader], on: picture) }
        #expect(results.map { $0.distance(to: results[0]) }.allSatisfy { $0 == 0 })
    }
}
