import Caustic
import Testing

struct ISFTests {
    @Test func inputsBecomeParameters() throws {
        let source = """
            /*{"INPUTS": [{"NAME": "level", "TYPE": "float", "MIN": 0, "MAX": 0.5}, {"NAME": "tint", "TYPE": "color", "DEFAULT": [0, 0.8, 0, 0.5]},
              {"NAME": "mode", "TYPE": "long", "VALUES": [1, 3], "LABELS": ["Low", "High"]}]}*/
            void main() { gl_FragColor = vec4(level, tint.g, float(mode) / 5.0, 1); }
            """
        #expect(try compile(source).parameterKinds == ["level": .float, "tint": .color, "mode": .int])
        #expect(try TestBackend.cpu.render(source: source).isFlat([0.25, 0.8, 0.2, 1]))
        #expect(try TestBackend.cpu.render(source: source, ["mode": "high"]).isFlat([0.25, 0.8, 0.6, 1]))
    }

    @Test(arguments: [
        "IMG_THIS_PIXEL(inputImage)", "IMG_NORM_PIXEL(inputImage, vv_FragNormCoord)",
        "IMG_PIXEL(inputImage, isf_FragNormCoord * IMG_SIZE(inputImage))",
    ])
    func eachWayToReadThePicture(expression: String) throws {
        let source =
            #"/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/ void main() { gl_FragColor = \#(expression); }"#
        #expect(try TestBackend.cpu.render(source: source).distance(to: .gradient()) <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func aPersistentFloatTargetOfItsOwnSize(backend: TestBackend) throws {
        let source = """
            /*{"PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true, "WIDTH": "floor($WIDTH / 5.0)", "HEIGHT": 2}, {}]}*/
            void main() {
                vec4 before = IMG_THIS_PIXEL(sum);
                gl_FragColor = PASSINDEX == 0 ? before + vec4(RENDERSIZE, 0, 0) : vec4(before.rgb / 40.0, 1);
            }
            """
        #expect(try backend.render(source: source, at: 0.1).isFlat([0.9, 0.2, 0, 1]))
    }

    @Test(arguments: TestBackend.allCases)
    func aVertexShadersOutputsAreInterpolated(backend: TestBackend) throws {
        let project = try ShaderProject([
            "a.fs": #"/*{"ISFVSN": "2"}*/ varying vec2 square; void main() { gl_FragColor = vec4(square, 0, 1); }"#,
            "a.vs":
                "varying vec2 square; void main() { isf_vertShaderInit(); square = isf_FragNormCoord * isf_FragNormCoord; }",
        ])
        // Squaring leaves the corners as they are.
        #expect(try project.render("a.fs", on: backend).distanceByFraction { [$0, $1, 0, 1] } <= 1)
    }

    @Test(arguments: [
        (#""INPUTS": [{"NAME": "sky", "TYPE": "cube"}]"#, "cube map"), ("\"INPUTS\": [\n\n{\"NAME\": }]", "shader:3"),
        ("\"INPUTS\": [\n{\"NAME\": \"a\", \"TYPE\": \"flaot\"}], \"CATEGORIES\": [\"Caustic\"]", "shader:2"),
        (#""PASSES": [\#(String(repeating: "{},", count: 999)){}]"#, "limit of 64"),
        (#""PASSES": [{"TARGET": "a", "WIDTH": 900000, "HEIGHT": 900000}, {}]"#, "limit"),
    ])
    func aBadHeaderNamesItsFault(header: String, cause: String) throws {
        #expect(
            try failure {
                try TestBackend.cpu.render(source: "/*{\(header)}*/ void main() { gl_FragColor = vec4(1); }")
            }.description.contains(cause))
    }
}
