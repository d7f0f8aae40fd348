import Caustic
import Testing

struct ApplyTests {
    private let folder: TemporaryFolder
    private let picture: Bitmap

    init() throws {
        folder = try TemporaryFolder()
        picture = try .noise(width: 24, height: 16)
        try folder.write(picture.encoded(as: .png), to: "in.png")
    }

    /// Runs a command that must succeed in silence, and reads `out.png`.
    private func apply(_ arguments: String, environment: [String: String] = [:]) throws -> Bitmap {
        let result = try caustic("apply \(arguments) -o out.png", environment: environment, in: folder)
        try #require(result.status == 0 && result.output.isEmpty && result.errors.isEmpty, "\(result.errors)")
        return try Bitmap(decoding: folder.read("out.png"))
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen])
    func aLosslessConversionIsExactInStraightAlpha(depth: Bitmap.Depth) throws {
        try folder.write(ImageMagick.encode(.noise(depth: depth), as: "png"), to: "theirs.png")
        #expect(try apply("theirs.png").distance(to: .noise(depth: depth)) == 0)
    }

    @Test(arguments: [("--size 12x", "12x8"), ("--size x4", "6x4"), ("--size=5x7 --fit fill", "5x7")])
    func sizes(options: String, expected: String) throws {
        #expect(try apply("in.png \(options)").size.description == expected)
    }

    @Test func theBackgroundFillsTheBarsOfContain() throws {
        let result = try apply("in.png --size 24x24 --fit contain --background #f00")
        #expect(result.alpha == .opaque)
        #expect([result[0, 0], result[23, 23]] == [[1, 0, 0, 1], [1, 0, 0, 1]])
    }

    @Test func eachEffectGetsItsOwnArgumentsAndTheTime() throws {
        try folder.write("void main() { gl_FragColor = vec4(u_k, u_time, 1.0, 1.0); }".utf8, to: "fill.glsl")
        try folder.write("void main() { gl_FragColor = SKDefaultShading() * u_k; }".utf8, to: "scale.glsl")
        let result = try apply("--size 3x2 -e fill.glsl -p k=0.2 -e scale.glsl -p u_k=1,1,0.6,1 --time 0.4")
        #expect(result.size == PixelSize(width: 3, height: 2))
        #expect(result.distance { _, _ in [0.2, 0.4, 0.6, 1] } < 0.5)
    }

    @Test func theCacheIsUnderXDGCacheHomeAndDamageToItIsHarmless() throws {
        let environment = ["XDG_CACHE_HOME": folder["cache"]]
        let cold = try apply("in.png -e water", environment: environment)
        let entries = try folder.contents.filter { $0.hasPrefix("cache/caustic/") && (try? folder.read($0)) != nil }
        try #require(!entries.isEmpty)
        for entry in entries { try folder.write(folder.read(entry).reversed(), to: entry) }
        #expect(try apply("in.png -e water", environment: environment).distance(to: cold) == 0)
    }

    @Test func aFileMayBeItsOwnOutput() throws {
        try folder.write(folder.read("in.png"), to: "out.png")
        #expect(try apply("out.png --size 6x").size == PixelSize(width: 6, height: 4))
    }

    @Test func picturesPassThroughPipes() throws {
        let result = try shell(
            "cat in.png | caustic apply - -o - --format webp --quality 100 | caustic apply - -o - --format rgba | cat",
            in: folder)
        #expect(result.status == 0)
        #expect(result.output == picture.bytes)
    }

    @Test func formatOverridesTheExtension() throws {
        #expect(try caustic("apply in.png -o out.png --format jpeg", in: folder).status == 0)
        #expect(try ImageMagick.describe(folder.read("out.png"), "%m") == "JPEG")
    }

    @Test func warningsStayOutOfThePicture() throws {
        let result = try caustic("apply - -o - --format rgba --quality 50", input: folder.read("in.png"))
        #expect(result.status == 0 && result.output == picture.bytes)
        #expect(result.errors.hasPrefix("warning: --quality"))
    }
}
