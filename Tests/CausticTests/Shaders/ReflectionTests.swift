import Caustic
import Testing

struct ReflectionTests {
    private func effect(declaring declarations: String, using value: String) throws -> Effect {
        try compile("\(declarations)\nvoid main() { gl_FragColor = vec4(\(value)); }")
    }

    @Test func declaredUniformsAreParametersWithoutTheirPrefix() throws {
        let effect = try effect(
            declaring: """
                uniform float u_speed, plain; uniform int u_steps; uniform bool u_on; uniform highp vec2 a_centre;
                uniform vec3 u_axis; uniform vec4 u_tint; uniform sampler2D u_mask, u_unread;
                """,
            using: "texture2D(u_mask, a_centre) * u_speed * u_time")
        #expect(
            effect.parameterKinds == [
                "speed": .float, "plain": .float, "steps": .int, "on": .bool, "centre": .vec2, "axis": .vec3,
                "tint": .vec4, "mask": .image, "unread": .image,
            ])
    }

    @Test(
        arguments: [
            ("uniform float u_a = 0.1;", [0.1]), ("uniform int u_a = -3;", [-3]), ("uniform bool u_a = true;", [1]),
            ("uniform float u_a = 2;", [2]), ("uniform vec3 u_a = vec3(0.5);", [0.5, 0.5, 0.5]),
            ("uniform float u_b, u_a = 1.0 / 4.0, u_c = 3.0;", [0.25]),
            ("#define HALF 0.5\nconst float two = 2.0; uniform vec2 u_a = vec2(HALF, two * 3.0);", [0.5, 6]),
            ("uniform mat2 u_a = mat2(2.0);", [2, 0, 0, 2]), ("uniform float u_a[] = float[](1.0, 2.0);", [1, 2]),
        ] as [(String, [Double])])
    func initialisersAreDefaults(declaration: String, expected: [Double]) throws {
        let parameters = try effect(declaring: declaration + " uniform float u_z;", using: "u_z").parameters
        #expect(parameters.first { $0.name == "a" }?.defaultValue == expected)
    }

    @Test func arraysMatricesAndStructuresAreLaidOutByStd140() throws {
        let effect = try effect(
            declaring: """
                uniform float u_weights[2]; uniform mat2 u_turn;
                struct Light { vec3 colour; float power; }; uniform Light u_light;
                """,
            using: "u_light.colour, u_weights[1] * u_turn[0][0]")
        #expect(effect.parameters.map(\.name) == ["weights", "turn", "light.colour", "light.power"])
        #expect(effect.parameters.map(\.count) == [2, 2, 1, 1])
        let offsets = effect.stages[0].program.uniforms.filter { $0.name.hasPrefix("u_") }.flatMap(\.offsets)
        #expect(offsets.map { $0 - offsets[0] } == [0, 16, 32, 36, 48, 52, 64, 68, 72, 76])
    }

    @Test func namesThatWouldClashKeepTheirPrefix() throws {
        let effect = try effect(declaring: "uniform float u_size; uniform vec2 size;", using: "size, size * u_size")
        #expect(effect.parameterKinds == ["u_size": .float, "size": .vec2])
    }

    @Test(arguments: ["", "uniform float u_time; uniform sampler2D u_texture; uniform vec2 u_sprite_size;"])
    func whatTheHostSuppliesIsNoParameter(declarations: String) throws {
        let effect = try effect(declaring: declarations, using: "texture2D(u_texture, u_sprite_size) * u_time")
        #expect(effect.parameters.isEmpty)
        #expect(
            ["u_time", "u_texture", "u_sprite_size"].map { effect.stages[0].sources[$0] } == [
                .time, .picture, .pictureSize,
            ])
    }

    @Test func aDeclarationThatThePreprocessorDropsDoesNotCount() throws {
        let effect = try effect(
            declaring: "#ifndef OTHER\nuniform bool u_on;\n#else\nuniform int u_on;\nuniform vec4 u_time;\n#endif",
            using: "u_on ? u_time : 0.0")
        #expect(effect.parameterKinds == ["on": .bool])
    }

    @Test func samplersHaveBindingsOfTheirOwnAfterTheUniformBlock() throws {
        let samplers = try effect(
            declaring: "uniform sampler2D unread; layout(binding = 0) uniform sampler2D a; uniform sampler2D b;",
            using: "texture(a, vec2(0)) + texture(b, vec2(0)) + texture(u_texture, vec2(0))"
        ).stages[0].program.samplers
        #expect(Set(samplers.map(\.name)) == ["a", "b", "u_texture"])
        #expect(Set(samplers.map(\.binding)).subtracting([0]).count == 3)
    }
}
