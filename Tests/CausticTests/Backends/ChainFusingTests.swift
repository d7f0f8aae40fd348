import Caustic
import CausticCPU
import Testing

struct ChainFusingTests {
    private static let names = [
        "sepia", "invert", "vignette", "hue", "posterize", "grain", "levels", "threshold", "water", "sharpen", "blur",
        "chromakey", "pixellate",
    ]

    @Test(arguments: 0..<24 as Range<UInt64>)
    func aChainGivesThePixelsOfItsEffectsOneByOne(seed: UInt64) throws {
        var generator = SeededGenerator(seed: seed)
        let shaders = (0..<4).map { _ in Shader(named: generator.pick(from: Self.names)) }
        let opaque = try Bitmap.gradient(width: 61, height: 35, depth: .sixteen)
        let fading = Shader(source: "void main() { gl_FragColor = texture(u_texture, v_tex_coord) * v_tex_coord.x; }")
        let picture = try seed.isMultiple(of: 2) ? opaque : TestBackend.cpu.render(fading, on: opaque)

        let oneByOne = try shaders.reduce(picture) { try TestBackend.cpu.render($1, on: $0) }
        let backend = seed.isMultiple(of: 3) ? TestBackend.compiled : .cpu
        #expect(try backend.render(shaders, on: .picture(picture)).distance(to: oneByOne) == 0)
    }

    @Test func effectsThatEachFitDoNotPassALimitTogether() throws {
        let source = """
            void main() {
                float large[60000];
                large[int(gl_FragCoord.x)] = 1.0;
                gl_FragColor = texture(u_texture, v_tex_coord) * large[int(gl_FragCoord.x)];
            }
            """
        let picture = try Bitmap.gradient(width: 8, height: 4)
        let shaders = Array(repeating: Shader(source: source), count: 5)
        #expect(try TestBackend.cpu.render(shaders, on: .picture(picture)).distance(to: picture) == 0)
    }

    @Test(arguments: [(["sepia", "invert", "vignette"], 1), (["water", "sepia"], 1), (["sepia", "water"], 2)])
    func onlyEffectsThatReadTheirOwnPixelJoinTheOneBefore(names: [String], passes: Int) throws {
        // Only a pass that is drawn is compiled.
        let backend = CPUBackend(compiler: Compiler(.always))
        _ = try backend.render(names.map { Shader(named: $0) }, on: .picture(.gradient(width: 61, height: 35)))
        #expect(backend.compiler.compilations == passes)
    }
}
