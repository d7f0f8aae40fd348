import Caustic
import Testing

struct TransitionDialectTests {
    @Test(arguments: TestBackend.allCases, ["", "void mainImage(out vec4 c, vec2 p) { c = vec4(ratio); }"])
    func itMixesTheInputWithTo(backend: TestBackend, helper: String) throws {
        let source = "\(helper)\nvec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }"
        let (picture, result) = try (
            Bitmap.gradient(), backend.render(source: source, ["to": Bitmap.flat([1, 0, 0, 1]), "progress": 0.25])
        )
        #expect(result.distance { EffectMath.mix(picture[$0, $1], [1, 0, 0, 1], 0.25) } <= 1)
    }

    @Test func commentsGiveDefaults() throws {
        let source = """
            uniform float a; // = -0.5 ;
            uniform vec2 b /* = vec2(0.25) */, c; // = vec2(1, 2)
            uniform bool d; //= true
            vec4 transition(vec2 uv) { return d ? vec4(b * a, c) : vec4(0); }
            """
        let parameters = try compile(source).parameters
        #expect(
            ["a", "b", "c", "d"].map { name in parameters.first { $0.name == name }?.defaultValue } == [
                [-0.5], [0.25, 0.25], [1, 2], [1],
            ])
    }
}
