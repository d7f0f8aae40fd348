import Caustic
import Testing

struct IncludeTests {
    private static let main = "void main() { gl_FragColor = vec4(half_(), 0, 0, 1); }"
    private static let half = "float half_() { return 0.5; }"

    @Test func aFileIsFoundBesideItsIncluderAndReadOnce() throws {
        let project = try ShaderProject([
            "a.glsl": "#include \"lib/b.glsl\"\r\n#include \"lib/c.glsl\"\r\n// #include \"none\"\r\n" + Self.main,
            "lib/b.glsl": "\u{feff}#include \"c.glsl\"", "lib/c.glsl": Self.half,
        ])
        #expect(try project.render("a.glsl").isFlat([0.5, 0, 0, 1]))
    }

    @Test(arguments: [
        "#ifdef A\n#include \"b.glsl\"\n#else\n#include \"b.glsl\"\n#endif\n#include \"b.glsl\"",
        "#if 0\n#include NAME\n#include \"none\"\n#endif\n#include <b.glsl>",
        "/* a\n*/ #include \"b.glsl\" /* b\n c */",
    ])
    func conditionsAndCommentsKeepTheirMeaning(start: String) throws {
        #expect(
            try ShaderProject(["a.glsl": start + "\n" + Self.main, "b.glsl": Self.half]).render("a.glsl").isFlat([
                0.5, 0, 0, 1,
            ]))
    }

    @Test func anotherFolderMustBeNamed() throws {
        let project = try ShaderProject([
            "own/a.glsl": "#include \"../lib/b.glsl\"\n" + Self.main, "lib/b.glsl": Self.half,
        ])
        #expect(try failure { try project.render("own/a.glsl") }.description.contains("a.glsl:1"))
        #expect(try project.render("own/a.glsl", including: ["lib"]).isFlat([0.5, 0, 0, 1]))
    }

    @Test func errorsKeepTheirFileAndLine() throws {
        let project = try ShaderProject([
            "a.glsl": "#include \"bad.glsl\"\n" + Self.main, "bad.glsl": "\n\nfloat half_() { return 1 +; }",
            "b.glsl": "#include \"good.glsl\"\nvoid main() { 1 +; }", "good.glsl": "\n\n\n" + Self.half,
            "c.glsl": "#include \"d.glsl\"\n" + Self.main, "d.glsl": "\n#include \"c.glsl\"",
        ])
        for (name, cause) in [
            ("a.glsl", "bad.glsl:3"), ("b.glsl", "b.glsl:2"), ("c.glsl", "d.glsl:2: the includes form a cycle"),
        ] {
            #expect(try failure { try project.render(name) }.description.contains(cause))
        }
    }

    @Test func anEditedIncludeIsReadAgain() throws {
        let project = try ShaderProject(["a.glsl": "#include \"b.glsl\"\n" + Self.main, "b.glsl": Self.half])
        #expect(try project.render("a.glsl").isFlat([0.5, 0, 0, 1]))
        try project.folder.write("float half_() { return 0.25; }".utf8, to: "b.glsl")
        #expect(try project.render("a.glsl").isFlat([0.25, 0, 0, 1]))
    }
}
