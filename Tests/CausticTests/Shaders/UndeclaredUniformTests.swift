import Caustic
import Testing

struct UndeclaredUniformTests {
    /// This compiles whatever the type, so only the value can decide it.
    private let anyType = "void main() { gl_FragColor = vec4(float(u_value)); }"

    @Test(arguments: [
        ("2", Parameter.Kind.float), ("1,2", .vec2), ("1,2,3", .vec3), ("1,2,3,4", .vec4), ("#f80", .vec4),
        ("white", .vec4), ("true", .bool),
    ])
    func theValueGivesTheType(value: String, kind: Parameter.Kind) throws {
        #expect(try compile(anyType, ["value": "\(value)"]).parameterKinds == ["value": kind])
    }

    @Test func theFullNameServesToo() throws {
        #expect(try compile(anyType, ["u_value": [1, 2]]).parameterKinds == ["value": .vec2])
    }

    @Test func whatIsSampledIsAPictureWhateverItsFileIsCalled() throws {
        let source = "void main() { gl_FragColor = texture2D(u_mask, v_tex_coord); }"
        #expect(try compile(source, ["mask": "red"]).parameterKinds == ["mask": .image])
    }

    @Test func aLocalOfTheSameNameElsewhereDoesNotHideIt() throws {
        let source = "float f(float u_k) { return u_k; } void main() { gl_FragColor = vec4(f(u_k)); }"
        #expect(try compile(source, ["k": 1]).parameterKinds == ["k": .float])
    }

    @Test func everyMissingNameIsListedOnceWithItsLine() throws {
        let source = """
            void main() {
                vec2 place = u_centre.xy * u_given;
                gl_FragColor = u_tint * u_centre.x;
            }
            """
        let lines = try failure { try compile(source, ["given": 1]) }.description.split(separator: "\n")
        #expect(lines.map { $0.split(separator: " is ")[0] } == ["shader:2: 'u_centre'", "shader:3: 'u_tint'"])
    }

    @Test(arguments: [("valeu", "1", "did you mean 'value'?"), ("value", "1,2,3,4,5", "1 to 4"), ("value", "x", "'x'")])
    func aWrongArgumentIsWrongUsage(name: String, value: String, cause: String) throws {
        let error = try failure { try compile(anyType, [name: "\(value)"]) }
        #expect(error.kind == .usage)
        #expect(error.message.contains(cause))
    }
}
