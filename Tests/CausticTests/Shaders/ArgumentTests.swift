import CausticDialects
import CausticImage
import CausticShaders
import Testing

@testable import CausticEffects

struct ArgumentTests {
    private func numbers(_ text: String, as kind: Parameter.Kind) throws -> [Double] {
        try Parameter(name: "p", uniformName: "u_p", kind: kind).numbers(for: .text(text))
    }

    private func configured(_ shader: Shader, warnings: Warnings = Warnings()) throws -> ConfiguredEffect {
        try EffectLoader(compiler: .uncached, warn: warnings.handler).configuredEffect(for: shader)
    }

    @Test(
        arguments: [
            ("-1.5e1", .float, [-15]), ("3", .int, [3]), ("TRUE", .bool, [1]), ("0", .bool, [0]),
            ("1, 2", .vec2, [1, 2]), ("#0f0", .vec3, [0, 1, 0]), ("1,0,0", .color, [1, 0, 0, 1]),
            ("#ff000033", .color, [0.2, 0, 0, 0.2]), ("#ff000033", .vec4, [0.2, 0, 0, 0.2]),
            ("1,0,0,0.5", .color, [0.5, 0, 0, 0.5]), ("1,0,0,0.5", .vec4, [1, 0, 0, 0.5]),
        ] as [(String, Parameter.Kind, [Double])])
    func valuesReachTheShaderWithColoursPremultiplied(text: String, kind: Parameter.Kind, expected: [Double]) throws {
        #expect(try numbers(text, as: kind) == expected)
    }

    @Test(arguments: [
        ("fast", Parameter.Kind.float, "a number"), ("nan", .float, "a number"), ("inf", .float, "a number"),
        ("1e39", .float, "a number"), ("1,2", .float, "a number"), ("1 2", .float, "a number"),
        ("1.5", .int, "a whole number"), ("3e9", .int, "a whole number"), ("2", .bool, "true or false"),
        ("1", .vec2, "2 numbers"), ("1,,2", .vec3, "3 numbers"), ("red", .vec2, "2 numbers"), ("1", .color, "a colour"),
    ])
    func aValueOfTheWrongKindIsWrongUsage(text: String, kind: Parameter.Kind, expected: String) throws {
        let error = try failure { try numbers(text, as: kind) }
        #expect(error.kind == .usage)
        #expect(error.message.hasPrefix("the parameter 'p' takes \(expected)") && error.message.hasSuffix("'\(text)'"))
    }

    @Test func defaultsFillInTheLaterArgumentWinsAndSuggestedRangesDoNotReject() throws {
        var water = Shader(named: "water")
        water.arguments = [("u_speed", .text("1")), ("speed", .text("2")), ("u_strength", .text("-7"))]
        #expect(try configured(water).numbers == ["speed": [2], "strength": [-7], "frequency": [10]])
    }

    @Test(arguments: [
        ("strenght", "did you mean 'strength'?"), ("u_sped", "did you mean 'speed'?"), ("time", "time sets"),
    ])
    func anUnknownParameterGetsAHint(name: String, hint: String) throws {
        let error = try failure { try configured(Shader(named: "water", arguments: [name: 1])) }
        #expect(error.kind == .usage)
        #expect(error.message.contains(hint))
    }

    @Test func everyMissingRequiredInputIsNamed() throws {
        let source = """
            /*{"CAUSTIC": 1, "INPUTS": [{"NAME": "a", "TYPE": "float"}, {"NAME": "b", "TYPE": "image"}]}*/
            void main() { gl_FragColor = texture(u_b, vec2(u_a)); }
            """
        #expect(try failure { try configured(Shader(source: source)) }.message == "needs a value for 'a' and 'b'")
    }

    @Test func aSamplerTakesAPictureOrWarns() throws {
        let source = "uniform sampler2D u_mask; void main() { gl_FragColor = texture(u_mask, v_tex_coord); }"
        let folder = try TemporaryFolder()
        try folder.write(Bitmap.flat([1, 0, 0, 0.2]).encoded(as: .png), to: "mask.png")
        func configured(mask: any ShaderValue) throws -> ConfiguredEffect {
            try self.configured(Shader(source: source, arguments: ["mask": mask]))
        }
        let picture = try #require(try configured(mask: "\(folder["mask.png"])").pictures["mask"])
        #expect(picture[0, 0] == [0.2, 0, 0, 0.2])
        #expect(try failure { try configured(mask: "\(folder["none.png"])") }.place == folder["none.png"])
        #expect(try failure { try configured(mask: 1) }.message.contains("takes a picture"))

        let warnings = Warnings()
        _ = try self.configured(Shader(source: source), warnings: warnings)
        #expect(warnings.messages == ["shader: 'mask' was given no picture, so it reads clear"])
    }
}
