import Caustic
import CausticCPU
import Testing

/// Effects that are drawn a strip at a time give the bytes that they give when drawn whole.
struct StripTests {
    /// So wide that a strip has few rows. The height is odd, and no multiple of a tile's.
    private static let size = PixelSize(width: 2048 * min(max(Parallel.coreCount, 2), 16), height: 523)
    private static let picture = Deferred { try Bitmap.noise(width: size.width, height: size.height, isOpaque: true) }

    /// Also gives how many rows of the picture had been made when the first strip of the result was.
    private func inStrips(_ shaders: [Shader], on picture: Bitmap) throws -> (result: Bitmap, firstNeed: Int) {
        var made = 0
        let input = Strips(size: picture.size, format: picture.format) { rows in
            made = rows.upperBound
            return picture.plane.cropped(toRows: rows)
        }
        let renderer = try EffectRenderer(shaders, backend: .cpu)
        let strips = try renderer.strips(of: input, size: picture.size, at: Moment(time: 0.7), deadline: .never)
        _ = try strips.buffer.rows(0..<1)
        let firstNeed = made
        return (try strips.whole(), firstNeed)
    }

    private func expectSamePixels(_ shaders: [Shader], streams: Bool? = nil, on given: Bitmap? = nil) throws {
        let picture = try given ?? Self.picture.value()
        let (result, firstNeed) = try inStrips(shaders, on: picture)
        let whole = try EffectRenderer(shaders, backend: .cpu).bitmap(of: picture, at: 0.7)
        #expect(result.format == whole.format)
        #expect(result.bytes.elementsEqual(whole.bytes) == true)
        if let streams { #expect((firstNeed < picture.height) == streams) }
    }

    @Test(arguments: ["sepia", "sharpen", "blur", "water", "edges", "emboss", "wave", "shadow", "glow"])
    func aBuiltInEffectOfKnownReachStreams(name: String) throws {
        try expectSamePixels([Shader(named: name)], streams: true)
    }

    @Test(arguments: ["pixellate", "swirl", "bloom", "glitch", "kaleidoscope", "zoomblur"])
    func anyOtherGetsWhatItNeeds(name: String) throws { try expectSamePixels([Shader(named: name)]) }

    @Test(
        arguments: [
            ("v.y + 0.05 * sin(v.x * 40.0)", true), ("floor(v.y * 16.0) / 16.0", true), ("v.y * 0.5 + 0.5", true),
            ("v.x < 0.5 ? v.y + 0.02 : v.y - 0.03", true), ("v.y + 0.1 * texture(u_texture, v).r", true),
            ("abs(v.y - 0.02)", true), ("clamp(v.y * 1.2, 0.1, 0.95)", true),
            ("mix(v.y, v.y + 0.1, fract(v.x * 9.0))", true),
            ("v.y + 30.0 * dFdy(v.y)", nil), ("1.0 - v.y", false), ("v.x", false), ("fract(v.y * 3.0)", nil),
            ("mod(v.y, 0.3)", false), ("v.y * 3.0 - 1.0", nil), ("0.1 / (v.y - 0.5)", nil),
            ("v.y + 0.02 * length(v - 0.5)", true), ("v.y + mod(v.x * 1e7, 0.01)", nil),
            // These are NaN in places.
            ("v.y + 0.02 * sqrt(0.16 - dot(v - 0.5, v - 0.5))", nil), ("v.y + 0.02 * sin(log(v.x - 0.5))", nil),
            ("v.y + 0.02 * fract(1.0 / floor(v.x * 2.0))", nil), ("v.y + 0.02 * clamp(log(v.x - 0.5), 0.0, 1.0)", true),
            ("max(v.y + 0.01 * sqrt(v.x - 0.5), 0.3)", nil),
        ] as [(String, Bool?)])
    func theReachFollowsTheArithmetic(row: String, streams: Bool?) throws {
        let shader = Shader(
            source: "void main() { vec2 v = v_tex_coord; gl_FragColor = texture(u_texture, vec2(v.x, \(row))); }")
        try expectSamePixels([shader.with(edge: .mirror)], streams: streams)
        try expectSamePixels([shader.with(edge: .wrap, filter: .nearest)])
        try expectSamePixels([shader.with(edge: .clear)])
    }

    @Test func aChainStreamsATranslucentPicture() throws {
        let picture = try Bitmap.noise(width: Self.size.width, height: Self.size.height)
        let fetch =
            "void main() { gl_FragColor = dFdy(texelFetch(u_texture, ivec2(gl_FragCoord.xy) + ivec2(1, 9), 0)); }"
        try expectSamePixels(
            [Shader(named: "sharpen"), Shader(source: fetch), Shader(named: "sepia")], streams: true, on: picture)
    }

    @Test func aLoopOfUnknownLengthGetsTheWholePicture() throws {
        let source = """
            void main() {
                vec2 v = v_tex_coord;
                for (int step = 0; step < 6 && texture(u_texture, v).r > 0.3; step++) v.y -= 0.1;
                gl_FragColor = texture(u_texture, v);
            }
            """
        try expectSamePixels([Shader(source: source)], streams: false)
    }
}
