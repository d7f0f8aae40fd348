import Caustic
import Testing

struct ShadertoyTests {
    private static func pass(_ body: String) -> String {
        "void mainImage(out vec4 c, in vec2 p) { vec2 uv = p / iResolution.xy; \(body) }"
    }

    @Test(arguments: TestBackend.allCases)
    func theOriginIsAtTheBottomLeftAndAlphaIsIgnored(backend: TestBackend) throws {
        let result = try backend.render(
            source: Self.pass("c = vec4(uv, iTime + iMouse.x + float(iFrame) / 100.0, 0.2);"), at: 0.5)
        #expect(result.distanceByFraction { [$0, $1, 0.65, 1] } <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func channelsAreTheInputAndParameters(backend: TestBackend) throws {
        let source = Self.pass("c = texture(iChannel0, uv) * texture(iChannel1, uv) * iChannelResolution[1].x / 8.0;")
        let (picture, result) = try (
            Bitmap.gradient(), backend.render(source: source, ["iChannel1": Bitmap.flat([1, 0, 1, 1])])
        )
        #expect(result.distance { picture[$0, $1] * [1, 0, 1, 1] } <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func aFolderHasCommonCodeAndFloatBuffersThatFeedBack(backend: TestBackend) throws {
        let project = try ShaderProject([
            "toy/Common.glsl": "const float gain = 3.0;",
            "toy/Buffer A.glsl": Self.pass("c = texture(iChannel0, uv) + vec4(gain, -1, 0, 0);"),
            "toy/BufferB.GLSL": Self.pass("c = 2.0 * texture(iChannel0, uv);"),
            "toy/image.glsl": Self.pass("c = abs(texture(iChannel1, uv)) / 100.0;"),
        ])
        // Frames 0 to 9 have run.
        #expect(try project.render("toy", on: backend, at: 0.3).isFlat([0.6, 0.2, 0, 1]))
    }

    @Test func anExportIsWiredByItsIdentifiers() throws {
        let export = """
            {"info": {"name": "Wired"}, "renderpass": [
              {"type": "image", "code": "\(Self.pass("c = texture(iChannel2, uv) + texture(iChannel1, vec2(0.5, 0.75)).x * vec4(0, 0, 1, 0);"))",
               "inputs": [{"id": "x7", "channel": 2, "type": "buffer"}, {"id": "m", "channel": 1, "type": "music"}]},
              {"type": "buffer", "name": "Buffer A", "code": "\(Self.pass("c = vec4(uv, 0, 0);"))", "outputs": [{"id": "x7"}]}]}
            """
        #expect(
            try ShaderProject(["toy.json": export]).render("toy.json").distanceByFraction { [$0, $1, 0.5, 1] } <= 1)
        let cube = export.replacing("\"music\"", with: "\"cubemap\"")
        #expect(
            try failure { try ShaderProject(["toy.json": cube]).render("toy.json") }.description.contains("cube map"))
    }

    @Test func theDirectivesOfVSCode() throws {
        let project = try ShaderProject([
            "a.glsl": "#iChannel0 \"self\"\n" + Self.pass("c = texture(iChannel0, uv) + 0.125;"),
            "b.glsl": "#iChannel3 \"file://a.glsl\"\n#iUniform float tint = 0.5 in { 0.0, 1.0 }\n"
                + Self.pass("c = texture(iChannel3, uv) * vec4(1, tint, 0, 1);"),
        ])
        #expect(try project.render("b.glsl", at: 0.1).isFlat([0.5, 0.25, 0, 1]))
    }

    @Test(arguments: TestBackend.allCases)
    func theLastMipmapIsTheMean(backend: TestBackend) throws {
        let picture = try Bitmap(width: 32, height: 32) { x, y in [x < 8 ? 1 : 0, Double(y % 2), 0, 1] }
        #expect(
            try backend.render(source: Self.pass("c = textureLod(iChannel0, uv, 9.0);"), on: picture).isFlat([
                0.25, 0.5, 0, 1,
            ]))
        let first = try backend.render(source: Self.pass("c = textureLod(iChannel0, uv, 1.0).yyyy;"), on: picture)
        #expect(first.isFlat([0.5, 0.5, 0.5, 1]))
    }

    @Test(arguments: [
        pass("c = vec4(iTimeDelta * 15.0);"), pass("\u{a0}c\u{a0}= vec4(0.5);"),
        pass("c = vec4(0.5);") + "\n#ifdef SANDBOX\nvoid main() { mainImage(gl_FragColor, gl_FragCoord.xy); }\n#endif",
        "float round(float x) { return x / 2.0; } " + pass("c = vec4(round(1.0));"),
        "/*{\"INPUTS\": \"none\"}*/\n#ifdef GL_ES\n#define K 0.5\n#endif\n" + pass("c = vec4(K);"),
    ])
    func oddButValidShaders(source: String) throws {
        #expect(try TestBackend.cpu.render(source: source).isFlat([0.5, 0.5, 0.5, 1]))
    }

    @Test(arguments: [true, false])
    func anExportsTextureIsFoundAndFlipped(isUpright: Bool) throws {
        let project = try ShaderProject([
            "toy.json": """
            [{"renderpass": [{"type": "image", "code": "\(Self.pass("c = texture(iChannel0, uv);"))",
              "inputs": [{"channel": 0, "type": "texture", "filepath": "/media/a/t.png", "sampler": {"vflip": "\(isUpright)"}}]}]}]
            """
        ])
        let picture = try Bitmap.noise(width: 48, height: 32, isOpaque: true)
        try project.folder.write(picture.encoded(as: .png), to: "t.png")
        #expect(try project.render("toy.json").distance { picture[$0, isUpright ? $1 : 31 - $1] } <= 1)
    }

    @Test func aChannelInACommentIsAnError() throws {
        let project = try ShaderProject(["a.glsl": "#iChannel0 // \"file://b.png\"\n" + Self.pass("c = vec4(1);")])
        #expect(try failure { try project.render("a.glsl") }.description.contains("a.glsl:1: write it as"))
    }

    @Test(arguments: ["vec2(0), vec2(0, 2)", "vec2(-2, 0), vec2(0)"])
    func eitherGradientReachesTheMipmaps(gradients: String) throws {
        let picture = try Bitmap(width: 32, height: 32) { x, y in [x < 8 ? 1 : 0, Double(y % 2), 0, 1] }
        let source = Self.pass("c = textureGrad(iChannel0, uv, \(gradients));")
        #expect(try TestBackend.cpu.render(source: source, on: picture).isFlat([0.25, 0.5, 0, 1]))
    }

    @Test func aMissingBufferIsAnError() throws {
        let project = try ShaderProject([
            "a.glsl": "\n#iChannel0 \"file://b.glsl\"\n" + Self.pass("c = texture(iChannel0, uv);")
        ])
        #expect(try failure { try project.render("a.glsl") }.description.contains("a.glsl:2: there is no shader"))
    }

    @Test func feedbackHasALimit() throws {
        let project = try ShaderProject(["a.glsl": "#iChannel0 \"self\"\n" + Self.pass("c = texture(iChannel0, uv);")])
        #expect(try failure { try project.render("a.glsl", at: 1e9) }.description.contains("limit of 100000 frames"))
    }
}
