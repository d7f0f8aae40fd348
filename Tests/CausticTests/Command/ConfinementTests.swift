import Caustic
import Testing

/// What a data file may name.
struct ConfinementTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        for name in ["site/own.png", "data/near.png", "private/secret.png", "site-too/secret.png"] {
            try folder.write(Bitmap.flat([1, 0, 0, 1]).encoded(as: .png), to: name)
        }
        try folder.write("void main() { gl_FragColor = vec4(1); }".utf8, to: "private/white.glsl")
        try #require(symlink("../private/secret.png", folder["site/link.png"]) == 0)
    }

    private func render(_ scene: String, name: String, _ options: String = "") throws -> ProgramResult {
        try folder.write(scene.utf8, to: "site/a.swift")
        try folder.write(#"{"name": "\#(name)"}"#.utf8, to: "data/a.json")
        return try caustic("render site/a.swift --data data/a.json -o - \(options)", in: folder)
    }

    @Test(arguments: [
        ("Image(name)", "../private/secret.png"), ("Image(name)", "../site-too/secret"), ("Image(name)", "link"),
        (#"Image("./\(name).png")"#, "../private/secret"), ("Image(name.lowercased())", "../PRIVATE/SECRET"),
        (#"Color.red.effect("fade", ["to": name])"#, "../private/secret.png"),
        ("Color.red.effect(Shader(file: name))", "../private/white.glsl"),
    ])
    func aFileOutsideNeedsLeave(scene: String, name: String) throws {
        let refusal = try render(scene, name: name)
        #expect(refusal.status == 1 && refusal.errors.contains("--allow-folder"), "\(refusal.errors)")
        #expect(try render(scene, name: name, "--allow-folder private --allow-folder site-too").status == 0)
    }

    @Test(arguments: ["Image(name)", #"Text("a").font(.custom(name, size: 9))"#])
    func anErrorTellsNothingOfWhatLiesOutside(scene: String) throws {
        let errors = try render(scene, name: "../private/secre").errors
        #expect(errors.contains("--allow-folder") && !errors.contains("secret"))
    }

    @Test(arguments: [
        ("Image(name)", "own", ""), ("Image(name)", "../data/near.png", ""),
        (#"Image("../private/secret"); Text(name)"#, "a", ""), ("Image(name)", "own", "--set name=../private/secret"),
    ])
    func whatIsNearOrTypedIsAllowed(scene: String, name: String, options: String) throws {
        let result = try render(scene, name: name, options)
        #expect(result.status == 0, "\(result.errors)")
    }
}
