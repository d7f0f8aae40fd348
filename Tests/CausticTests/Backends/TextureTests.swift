import Caustic
import Testing

struct TextureTests {
    private static let identity = Shader(source: "void main() { gl_FragColor = texture2D(u_texture, v_tex_coord); }")

    /// Noise, whose every texel differs from its neighbours, taken as premultiplied so that it is left as it is.
    private func noise(width: Int = 13, height: Int = 9, depth: Bitmap.Depth) throws -> Bitmap {
        var picture = try Bitmap.noise(width: width, height: height, depth: depth)
        picture.alpha = .premultiplied
        return picture
    }

    @Test(arguments: TestBackend.allCases, EdgeMode.allCases)
    func samplesFollowTheSpecification(backend: TestBackend, edge: EdgeMode) throws {
        let source =
            "void main() { gl_FragColor = texture(u_other, (v_tex_coord + v_tex_coord.yx * 0.31) * 3.7 - 1.93); }"
        for (depth, size) in [(Bitmap.Depth.eight, 13), (.sixteen, 13), (.eight, 1), (.sixteen, 2), (.eight, 64)] {
            for filter in SampleFilter.allCases {
                let other = try noise(width: size, height: (size + 1) / 2, depth: depth)
                let shader = Shader(source: source, arguments: ["other": .image(other)]).with(
                    edge: edge, filter: filter)
                let drawn = try backend.render(shader, on: .gradient(width: 61, height: 23, depth: .sixteen))
                // A device places a sample only to a 256th of a texel, so on a border it may take either side.
                let slack = backend.isVulkan && filter == .nearest ? 1 / 256.0 / Double(other.height) : 0
                let distance = drawn.distanceFromBottom { x, y in
                    let (u, v) = ((Double(x) + 0.5) / 61, (Double(y) + 0.5) / 23)
                    let place = SIMD2(u + v * 0.31, v + u * 0.31) * 3.7 - 1.93
                    let allowed = [SIMD2<Double>(-1, -1), [-1, 1], [1, -1], [1, 1]].map { place + $0 * slack }
                        .map { other.sample($0.x, $0.y, edge: edge, filter: filter) }
                    return allowed.first {
                        ($0 - drawn[x, 22 - y]).max() < 1e-4 && (drawn[x, 22 - y] - $0).max() < 1e-4
                    } ?? other.sample(place.x, place.y, edge: edge, filter: filter)
                }
                // Weights in 256ths, on both axes, and on some devices the sum in 8 bits.
                #expect(
                    distance <= (filter == .nearest ? 0.01 : backend.isVulkan ? 3 : 1.1),
                    "\(depth), \(size), \(filter)")
            }
        }
    }

    /// On the processor, it becomes one convolution.
    @Test(arguments: TestBackend.allCases, EdgeMode.allCases)
    func aWeightedSumOfNeighboursFollowsTheSpecification(backend: TestBackend, edge: EdgeMode) throws {
        let taps = [(0.0, 0.0, 0.4), (-1, 0, 0.2), (1.5, 0, 0.1), (0, 2.25, 0.15), (-3.5, -1.5, 0.1), (9, -4, 0.05)]
        let terms = taps.map { "\($2) * texture(u_other, (gl_FragCoord.xy + vec2(\($0), \($1))) / u_sprite_size)" }
        let source = "void main() { gl_FragColor = \(terms.joined(separator: " + ")); }"
        for (depth, width) in [(Bitmap.Depth.eight, 131), (.sixteen, 67), (.eight, 3)] {
            let other = try noise(width: width, height: 21, depth: depth)
            let shader = Shader(source: source, arguments: ["other": .image(other)]).with(edge: edge)
            let distance = try backend.render(shader, on: .gradient(width: width, height: 21, depth: .sixteen))
                .distanceFromBottom { x, y in
                    taps.reduce(.zero) { sum, tap in
                        let u = (Double(x) + 0.5 + tap.0) / Double(width)
                        let v = (Double(y) + 0.5 + tap.1) / 21
                        return sum + tap.2 * other.sample(u, v, edge: edge, filter: .linear)
                    }
                }
            #expect(distance <= (backend.isVulkan ? 3 : 1.1), "\(depth), \(width)")
        }
    }

    @Test(arguments: TestBackend.allCases, [(0.0, 0.0), (1.25, 0), (0, -2.75), (-3.5, 0.25)])
    func aShiftedCopyFollowsTheSpecification(backend: TestBackend, shift: (x: Double, y: Double)) throws {
        let position = "(gl_FragCoord.xy + vec2(\(shift.x), \(shift.y))) / u_sprite_size"
        let source = "void main() { gl_FragColor = texture(u_other, \(position)); }"
        for depth in [Bitmap.Depth.eight, .sixteen] {
            let other = try noise(width: 129, height: 21, depth: depth)
            let shader = Shader(source: source, arguments: ["other": .image(other)]).with(edge: .mirror)
            let distance = try backend.render(shader, on: .gradient(width: 129, height: 21, depth: .sixteen))
                .distanceFromBottom { x, y in
                    other.sample(
                        (Double(x) + 0.5 + shift.x) / 129, (Double(y) + 0.5 + shift.y) / 21, edge: .mirror,
                        filter: .linear)
                }
            #expect(distance <= (backend.isVulkan ? 3 : 0.05), "\(depth)")
        }
    }

    @Test(arguments: TestBackend.allCases, [(1, 1), (3, 1031), (541, 7), (2100, 1100)])
    func aCopyIsExact(backend: TestBackend, size: (Int, Int)) throws {
        let picture = try noise(width: size.0, height: size.1, depth: .eight)
        #expect(try backend.render(Self.identity, on: picture).bytes.elementsEqual(picture.bytes))
    }

    @Test(arguments: TestBackend.allCases)
    func sixteenBitsAndFaintColoursSurviveAChain(backend: TestBackend) throws {
        let deep = try Bitmap.gradient(width: 300, height: 20, depth: .sixteen)
        #expect(try backend.render([Self.identity, Self.identity], on: .picture(deep)).distance(to: deep) < 0.005)

        let faint = try Bitmap.flat([200, 100, 30, 2] / 255)
        #expect(try backend.render(Self.identity, on: faint).encoded(as: .rgba) == faint.bytes)
    }

    @Test(arguments: TestBackend.allCases)
    func everyFormOfReadGivesItsTexels(backend: TestBackend) throws {
        let picture = try noise(width: 16, height: 8, depth: .sixteen)
        func texel(_ x: Int, _ y: Int) -> SIMD4<Double> { picture.texel(x, y, edge: .wrap) }
        let forms: [(String, (Int, Int) -> SIMD4<Double>)] = [
            ("texture(u_texture, uv, -2.0)", texel),
            ("textureLod(u_texture, uv, 0.0)", texel),
            ("textureGrad(u_texture, uv, vec2(0.001), vec2(0.001))", texel),
            ("textureProj(u_texture, vec3(uv * 2.0, 2))", texel),
            ("textureProjLod(u_texture, vec4(uv * 4.0, 9, 4), 0.0)", texel),
            ("textureOffset(u_texture, uv, ivec2(-3, 2))", { texel($0 - 3, $1 + 2) }),
            ("textureLodOffset(u_texture, uv, 0.0, ivec2(7, -8))", { texel($0 + 7, $1 - 8) }),
            ("textureGradOffset(u_texture, uv, vec2(0), vec2(0), ivec2(1, 0))", { texel($0 + 1, $1) }),
            ("textureProjOffset(u_texture, vec3(uv, 1), ivec2(0, 1))", { texel($0, $1 + 1) }),
            ("texelFetch(u_texture, textureSize(u_texture, 0) - 1 - p, 0)", { texel(15 - $0, 7 - $1) }),
            ("texelFetchOffset(u_texture, p, 0, ivec2(2, -1))", { picture.texel($0 + 2, $1 - 1, edge: .clear) }),
            (
                "textureGather(u_texture, uv + 0.02, 1)",
                { [texel($0, $1 + 1).y, texel($0 + 1, $1 + 1).y, texel($0 + 1, $1).y, texel($0, $1).y] }
            ),
            ("textureGatherOffset(u_texture, uv + 0.02, ivec2(-1, 0)).wwww", { SIMD4(repeating: texel($0 - 1, $1).x) }),
        ]
        for (form, expected) in forms {
            let source =
                "void main() { vec2 uv = v_tex_coord; ivec2 p = ivec2(gl_FragCoord.xy); gl_FragColor = \(form); }"
            #expect(
                try backend.render(Shader(source: source), on: picture).distanceFromBottom(to: expected) < 0.01,
                "\(form)")
        }
    }

    @Test(arguments: TestBackend.allCases, [true, false])
    func onlyAFloatTargetKeepsValuesPastOne(backend: TestBackend, isFloat: Bool) throws {
        let source = """
            /*{"CAUSTIC": 1, "PASSES": [{"TARGET": "bright", "FLOAT": \(isFloat), "WIDTH": "$WIDTH / 2"}, {}]}*/
            void main() {
                if (PASSINDEX == 0) gl_FragColor = vec4(8.0 * v_tex_coord.y, -4, RENDERSIZE.x, 1);
                else gl_FragColor = texture(bright, v_tex_coord) / vec4(8, -8, 100, 1);
            }
            """
        let distance = try backend.render(Shader(source: source), on: .gradient(width: 42, height: 10))
            .distanceFromBottom { _, y in
                let up = (Double(y) + 0.5) / 10
                return isFloat ? [up, 0.5, 0.21, 1] : [min(up, 0.125), 0, 0.01, 1]
            }
        #expect(distance <= 0.51)
    }

    @Test(arguments: TestBackend.allCases)
    func effectsRunInOrderClampedAndAtMoreThanEightBits(backend: TestBackend) throws {
        func scale(_ factors: String) -> Shader {
            Shader(source: "void main() { gl_FragColor = SKDefaultShading() * vec4(\(factors), 1); }")
        }
        let picture = try Bitmap.gradient()
        let result = try backend.render([scale("0.02, 9, 1"), scale("50, 0.5, 1")], on: .picture(picture))
        #expect(result.distance { [picture[$0, $1].x, 0.5, picture[$0, $1].z, 1] } <= 0.51)
    }

    @Test(arguments: TestBackend.allCases)
    func aLevelOutOfRangeIsClamped(backend: TestBackend) throws {
        let sizes = "vec4(textureSize(u_texture, 2).x, textureSize(u_texture, 20).x, textureSize(u_texture, -1).x, 255)"
        let picture = try backend.shade("gl_FragColor = \(sizes) / 255.0;", width: 64, height: 64)
        #expect(picture.distance { _, _ in SIMD4(16, 1, 64, 255) / 255 } < 0.01)
    }
}
