import Caustic
import CausticCPU
import CausticShaders
import Testing

/// One back end draws many frames from one lowering, and gives the pixels that a fresh one would.
struct LoweringOnceTests {
    private let backend = CPUBackend(compiler: Compiler(.never))
    private let loader = EffectLoader(compiler: ShaderCompiler(cache: DiskCache(folder: nil)))
    private let picture: Backdrop

    init() throws { picture = .picture(try .noise(width: 70, height: 40)) }

    private func expectFreshPixels(_ shader: Shader, at moment: Moment = Moment(time: 0)) throws {
        let effects = [try loader.configuredEffect(for: shader)]
        let results = try [backend, CPUBackend()].map {
            try $0.chain(effects, limit: .standard).apply(to: picture, at: moment, deadline: .never)
        }
        #expect(results[0].distance(to: results[1]) == 0)
    }

    private func shader(_ body: String, amount: Argument) -> Shader {
        let source = """
            uniform float u_amount;
            void main() { vec4 c = texture(u_texture, v_tex_coord); \(body) gl_FragColor = c; }
            """
        var shader = Shader(source: source)
        shader.arguments = [("amount", amount)]
        return shader
    }

    @Test func theClockLowersNothingAgain() throws {
        let body = "for (int i = 0; i < int(u_time); i++) c = c.gbra; if (u_time > 2.0) c.r = pow(c.r, u_time);"
        for time in 0..<5 { try expectFreshPixels(shader(body, amount: .numbers([0])), at: Moment(time: Double(time))) }
        #expect(backend.lowerings == 1)
    }

    @Test func aParameterThatRunsIsLoweredOnceForEachWayThatItSteers() throws {
        for phase in [0, 0.3, 0.6, 1] {
            var moment = Moment(time: 0)
            moment.phase = phase
            try expectFreshPixels(shader("if (u_amount > 0.5) c *= u_amount;", amount: .text("0..1")), at: moment)
        }
        #expect(backend.lowerings == 2)
    }

    @Test(arguments: [
        ("c = mix(c, c.bgra, u_amount);", 1), ("if (u_amount > 1.0) c = c.gbra;", 2),
        ("for (int i = 0; i < int(u_amount); i++) c = c.gbra;", 4), ("c.r = c[int(u_amount)];", 4),
        ("c = pow(c, vec4(u_amount));", 5), ("switch (int(u_amount) / 2) { case 0: c.r = 0.0; }", 2),
    ])
    func aParameterLowersAgainOnlyWhereItSteers(body: String, lowerings: Int) throws {
        for amount in [0, 0.25, 1, 2, 3, 1.75, 2, 0] { try expectFreshPixels(shader(body, amount: .numbers([amount]))) }
        #expect(backend.lowerings == lowerings)
    }

    @Test func aConvolutionFollowsItsWeightsAndDistances() throws {
        let body = """
            vec2 step = vec2(u_amount, 0) / u_sprite_size;
            c = c * 0.5 + (texture(u_texture, v_tex_coord + step) + texture(u_texture, v_tex_coord * u_amount)) * 0.25;
            """
        for amount in [2, 1, 0, 1.5, 1] { try expectFreshPixels(shader(body, amount: .numbers([amount]))) }
    }

    @Test(arguments: 0..<10 as Range<UInt64>)
    func randomShadersDoNotDependOnEarlierFrames(seed: UInt64) throws {
        for (count, gain) in [(0.0, 0.0), (3, 1), (1, -0.5), (3, 0), (0, 1)] {
            try expectFreshPixels(
                Shader(
                    source: RandomShader.source(seed: seed),
                    arguments: ["count": count, "gain": gain]))
        }
    }

    @Test(arguments: ["u_zero * infinity", "mix(1.0, infinity, u_zero)"], TestBackend.processors)
    func aZeroUniformHidesNoInfinity(expression: String, backend: TestBackend) throws {
        let body = "float infinity = 1.0 / float(p.x / 99); gl_FragColor = vec4(isnan(\(expression)));"
        #expect(try backend.shade(body, before: "uniform float u_zero = 0.0;").distance { _, _ in .one } == 0)
    }
}
