import Caustic
import CausticCPU
import Testing

struct CPUBackendTests {
    private static let endless = Shader(
        source: "void main() { float x = v_tex_coord.y; while (x < 2.0) x += u_time; gl_FragColor = vec4(x); }")
    private static let small = Backdrop.clear(PixelSize(width: 8, height: 8))

    @Test(arguments: [1, 3, 16])
    func threadsDoNotChangeAPixel(threads: Int) throws {
        let shaders = [Shader(named: "water"), Shader(named: "blur"), Shader(source: RandomShader.source(seed: 1))]
        let picture = Backdrop.picture(try .noise(width: 301, height: 77))
        #expect(
            try CPUBackend(threads: threads).render(shaders, on: picture).distance(
                to: TestBackend.portableCPU.render(shaders, on: picture)) == 0)
    }

    @Test(arguments: 0..<12 as Range<UInt64>)
    func unrollingDoesNotChangeAResult(seed: UInt64) throws {
        // A larger picture earns more unrolling, and these shaders' integers depend only on the pixel's position.
        let shader = Shader(source: RandomShader.source(seed: seed))
        let pictures = try [(32, 16), (1280, 1024)].map { width, height in
            try TestBackend.cpu.render(
                shader, on: Bitmap(clear: PixelSize(width: width, height: height), depth: .sixteen))
        }
        #expect(
            (0..<32 * 16).allSatisfy {
                pictures[0][$0 % 32, $0 / 32].highHalf == pictures[1][$0 % 32, 1008 + $0 / 32].highHalf
            })
    }

    @Test(arguments: [TestBackend.cpu, .compiled])
    func anEndlessLoopIsAnErrorThatNamesTheShader(backend: TestBackend) throws {
        let error = try failure { try backend.render([Self.endless], on: Self.small) }
        #expect(error.description.hasPrefix("shader: a loop does not end"))
    }

    /// The random shaders found this one, in which Mesa 22's lavapipe reads `v` from one iteration too many.
    @Test(arguments: TestBackend.processors)
    func aValueLeavesALoopWithItsOwnPixel(backend: TestBackend) throws {
        let body = """
            vec3 v = vec3(1, 0, 0);
            int n = 0;
            do { v = cross(vec3(0, 0, 1), v); } while (++n < p.x);
            gl_FragColor = vec4(max(v, 0.0), 1);
            """
        let distance = try backend.shade(body).distance { x, _ in
            [max(x, 1) % 4 == 0 ? 1 : 0, max(x, 1) % 4 == 1 ? 1 : 0, 0, 1]
        }
        #expect(distance == 0)
    }

    @Test(arguments: [TestBackend.cpu, .compiled])
    func aLongLoopIsChargedOnlyForWhatItRuns(backend: TestBackend) throws {
        let body = """
            int n = 0;
            for (int i = 0; i < 3000000; i++) {
                n += p.y;
                if (n < 0) n = rarely(i);
            }
            gl_FragColor = vec4(n == p.y * 3000000);
            """
        let rarely = "int rarely(int v) { int large[4096]; large[v] = 1; return large[7]; }"
        #expect(try backend.shade(body, before: rarely, width: 4, height: 9).distance { _, _ in .one } == 0)
    }

    @Test(arguments: [TestBackend.cpu, .compiled])
    func aDeadlineStopsALoop(backend: TestBackend) throws {
        let error = try failure {
            try backend.render([Self.endless], on: Self.small, deadline: Deadline(seconds: 0.01))
        }
        #expect(error.kind == .timeout)
    }

    @Test(arguments: TestBackend.processors)
    func lanesOutsideThePictureOrABranchCannotHangALoop(backend: TestBackend) throws {
        let body =
            "int n = 0; if (p.y < 4) { for (int x = p.x; x != 5; x += 1 - p.y / 4) n++; } gl_FragColor = vec4(n, 0, 0, 8) / 8.0;"
        let picture = try backend.shade(body, width: 5, height: 7)
        #expect(picture.distanceFromBottom { x, y in [y < 4 ? Double(5 - x) / 8 : 0, 0, 0, 1] } < 0.01)
    }

    @Test(arguments: TestBackend.processors, EdgeMode.allCases)
    func wildPositionsReadOnlyThePicture(backend: TestBackend, edge: EdgeMode) throws {
        let source = """
            void main() {
                uvec2 bits = uvec2(gl_FragCoord.xy * 77.0) * 2654435761u;
                vec2 wild = uintBitsToFloat(bits | uvec2(gl_FragCoord.y < 9.0 ? 0x7f800000 : 0));
                gl_FragColor = max(max(texture(u_texture, wild), textureGather(u_texture, wild, 3).xxxx), texelFetch(u_texture, ivec2(bits), 0));
            }
            """
        for (depth, filter) in [(Bitmap.Depth.eight, SampleFilter.linear), (.sixteen, .linear), (.eight, .nearest)] {
            let picture = try Bitmap.flat(.one, width: 67, height: 33, depth: depth)
            let result = try backend.render(Shader(source: source).with(edge: edge, filter: filter), on: picture)
            #expect(result.distance { edge == .clear ? SIMD4(repeating: result[$0, $1].w) : .one } == 0)
        }
    }

    @Test(arguments: TestBackend.processors)
    func anInfiniteTexelDoesNotReachAPixelThatGivesItNoWeight(backend: TestBackend) throws {
        // One pixel lies between texels, so its whole vector blends.
        let source = """
            /*{"ISFVSN": "2", "PASSES": [{"TARGET": "spikes", "FLOAT": true}, {}]}*/
            void main() {
                int x = int(gl_FragCoord.x);
                vec2 place = gl_FragCoord.xy + vec2(x == 20 ? 0.5 : 0.0, 0);
                if (PASSINDEX == 0) gl_FragColor = vec4(x == 18 ? 1.0 / float(x - 18) : 1.0);
                else gl_FragColor = IMG_PIXEL(spikes, place);
            }
            """
        let result = try backend.render([Shader(source: source)], on: .clear(PixelSize(width: 64, height: 8)))
        #expect((0..<8).allSatisfy { result[17, $0] == .one })
    }

    @Test func whatItCannotDoIsRefusedByName() throws {
        let error = try failure {
            try TestBackend.cpu.shade("gl_FragColor = textureQueryLod(u_texture, v_tex_coord).xyxy;")
        }
        #expect(error.description.contains("textureQueryLod is not supported"))
    }

    @Test func aPictureWiderThanAnyGPUTakesRunsOnIt() throws {
        let wide = try Bitmap.gradient(width: 70000, height: 1)
        #expect(
            try EffectRenderer([Shader(named: "grayscale", arguments: ["amount": 0])]).bitmap(of: wide).distance(
                to: wide)
                == 0)
        let error = try failure { try TestBackend.vulkan.render(Shader(named: "grayscale"), on: wide) }
        let limit = try TestBackend.vulkan.open().maximumSide
        #expect(error.kind == .size && error.message.contains("\(limit) pixels a side"))
    }
}
