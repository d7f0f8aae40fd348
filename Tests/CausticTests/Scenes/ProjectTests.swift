import Caustic
import Foundation
import Testing

struct ProjectTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func write(_ files: KeyValuePairs<String, String>) throws {
        for (path, text) in files { try folder.write(text.utf8, to: path) }
    }

    private func render(_ scene: String, _ options: String = "") throws -> ProgramResult {
        try caustic("render \(scene) --project App --format png -o - \(options)", in: folder)
    }

    private func bitmap(_ scene: String, _ options: String = "") throws -> Bitmap {
        let result = try render(scene, options)
        try #require(result.status == 0, "\(result.errors)")
        return try Bitmap(data: Data(result.output))
    }

    private func square(_ color: Color, side: Int) throws -> [UInt8] {
        Array(
            try ImageRenderer(content: color.frame(width: CGFloat(side), height: CGFloat(side))).bitmap().data(as: .png)
        )
    }

    @Test func theNearestFileGivesANameItsMeaning() throws {
        try write([
            "App/One/Views/Tile.swift": "#Preview { Color.red.framed() }",
            "App/One/Metrics.swift": "enum Metrics { static let side = 3.0 }",
            "App/One/Deep/Er/Frame.swift":
                "extension View { func framed() -> some View { frame(width: Metrics.side, height: 2) } }",
            "App/Metrics.swift": "enum Metrics { static let side = 9.0 }",
            "App/Another/Frame.swift": "extension View { func framed() -> some View { frame(width: 7, height: 7) } }",
        ])
        let picture = try bitmap("App/One/Views/Tile.swift")
        #expect(picture.width == 3 && picture.height == 2)
    }

    @Test func codeThatIsNotReachedIsNeverAnError() throws {
        try write([
            "App/Tile.swift": "final class Unused { deinit {} }\nstruct Tile: View { var body: some View { Dot() } }",
            "App/Dot.swift": """
            import AVFoundation
            actor Camera { let session = AVCaptureSession() }
            func broken() { let = }
            struct Dot: View {
                func load() async throws { try await fetch(/a+/) }
                var body: some View { Color.red.frame(width: 4, height: 4) }
            }
            """,
            "App/Unfinished.swift": "struct Half {",
        ])
        try folder.write([0xff, 0xfe, 0xfd], to: "App/Binary.swift")
        #expect(try bitmap("App/Tile.swift").width == 4)
    }

    @Test func aMistakeThatIsReachedIsShownInItsOwnFile() throws {
        try write([
            "App/Tile.swift": "Text(caption())", "App/Words.swift": "func caption() -> String {\n    \"a\" +\n}",
        ])
        let result = try render("App/Tile.swift")
        #expect(result.status == 1 && result.errors.contains("App/Words.swift:3:1: expected an expression"))
    }

    @Test func anotherFilesPrivateNamesAndScriptVariablesAreItsOwn() throws {
        try write([
            "App/Tile.swift": "Color.red.frame(width: side ?? 5, height: height ?? 6)",
            "App/Private.swift": "private let side = 1.0", "App/Script.swift": "let height = 2.0\nText(\"a\")",
        ])
        let picture = try bitmap("App/Tile.swift")
        #expect(picture.width == 5 && picture.height == 6)
    }

    @Test(arguments: [
        (
            "print(a(), b())", "private let n = 1\nfunc a() -> Int { n }", "private let n = 2\nfunc b() -> Int { n }",
            "1 2"
        ),
        (
            "print(a(), b())", "private extension Int { var z: Int { 1 } }\nfunc a() -> Int { 0.z }",
            "private extension Int { var z: Int { 2 } }\nfunc b() -> Int { 0.z }", "1 2"
        ),
        (
            "print(a(), b())", "private struct P { let n = 1 }\nfunc a() -> Int { P().n }",
            "private struct P { let n = 2 }\nfunc b() -> Int { P().n }", "1 2"
        ),
        (
            "struct Row { var n = 1 }\nprint(Row().n)", "struct Row { var k = 2 }\nextension Row { init() { k = 5 } }",
            "", "1"
        ),
        (
            "print(V(x: 1) != V(x: 2))", "struct V { var x: Int }",
            "extension V: Equatable { static func == (a: V, b: V) -> Bool { true } }", "false"
        ),
        ("print(f([\"a\"]))", "func f(_ a: [Int]) -> Int { 1 }", "func f(_ a: [String]) -> Int { 2 }", "2"),
        ("struct P { var name = 1 }\nprint(P().name)", "struct Q {}\nextension Q { var name = 3 }", "", "1"),
    ])
    func eachFileMeansWhatItWouldToTheCompiler(scene: String, first: String, second: String, expected: String) throws {
        try write(["App/Tile.swift": scene + "\nColor.red", "App/A.swift": first, "App/B.swift": second])
        #expect(try render("App/Tile.swift").errors.hasSuffix("prints: \(expected)\n"))
    }

    @Test func oneTemplateDoesNotChangeAnother() throws {
        let service = try RunningService()
        let card = "Color.teal.frame(width: side ?? 4, height: max(1, 2))"
        let sibling = """
            let side = 9.0
            extension Color { static let teal = Color.red }
            func max(_ a: Double, _ b: Double) -> Double { 7 }
            struct Other: View { var body: some View { Color.teal } }
            """
        try service.folder.write(card.utf8, to: "templates/card.swift")
        try service.folder.write(sibling.utf8, to: "templates/other.swift")
        let picture = try service.get("/v1/templates/card.png").picture
        let alone = try interpreted(card)
        #expect(picture.width == 4 && picture.height == 2 && picture[0, 0] == alone[0, 0])
    }

    @Test func aPreviewIsChosenByItsName() throws {
        try write([
            "App/Tile.swift": """
            #Preview("Small") { Color.red.frame(width: 1, height: 1) }
            #Preview("Large", traits: .sizeThatFitsLayout) { Color.red.frame(width: 8, height: 8) }
            """
        ])
        #expect(try bitmap("App/Tile.swift").width == 1)
        #expect(try bitmap("App/Tile.swift", "--view Large").width == 8)
        #expect(try render("App/Tile.swift", "--view Lagre").errors.contains("did you mean 'Large'?"))
    }

    @Test(arguments: ["Color(\"Brand Color\")", "Color.brand", "Color(.brand)", "Rectangle().fill(.brand)"])
    func aCatalogueGivesColoursInBothSchemes(spelling: String) throws {
        try write([
            "App/Tile.swift": """
            HStack(spacing: 0) { \(spelling); \(spelling).environment(\\.colorScheme, .dark) }.frame(width: 2, height: 1)
            """,
            "App/Assets.xcassets/Group/Brand Color.colorset/Contents.json": """
            {"colors": [
              {"idiom": "universal", "color": {"components": {"red": "0x33", "green": "0.400", "blue": "255", "alpha": "1.000"}}},
              {"idiom": "universal", "appearances": [{"appearance": "luminosity", "value": "dark"}],
               "color": {"color-space": "gray-gamma-22", "components": {"white": "0.200"}}}]}
            """,
        ])
        let picture = try bitmap("App/Tile.swift")
        #expect((picture[0, 0] * 255).rounded(.toNearestOrEven) == [0x33, 102, 255, 255])
        #expect((picture[1, 0] * 255).rounded(.toNearestOrEven) == [51, 51, 51, 255])
    }

    @Test(arguments: ["Image(\"Marks/logo\")", "Image(ImageResource.Marks.logo)"])
    func aCatalogueGivesItsFinestPictureAtItsScale(spelling: String) throws {
        let set = "App/Assets.xcassets/Marks/logo.imageset"
        try write([
            "App/Tile.swift": spelling,
            "App/Assets.xcassets/Marks/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
            "\(set)/Contents.json":
                #"{"images": [{"filename": "a.png", "scale": "1x"}, {"filename": "b.png", "scale": "3x"}, {"scale": "4x"}]}"#,
        ])
        try folder.write(square(.black, side: 4), to: "\(set)/a.png")
        try folder.write(square(.white, side: 12), to: "\(set)/b.png")
        let picture = try bitmap("App/Tile.swift")
        #expect(picture.width == 4 && picture[2, 2] == .one)
    }

    @Test func aCatalogueCannotNameAFileOutsideItsAsset() throws {
        try write([
            "App/Tile.swift": "Image(\"logo\")",
            "App/A.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "../../../secret.png"}]}"#,
        ])
        try folder.write(square(.white, side: 2), to: "secret.png")
        #expect(try render("App/Tile.swift").errors.contains("the picture 'logo' has no file"))
    }

    @Test func aLoosePictureIsFoundInAnyFolder() throws {
        try write(["App/Views/Tile.swift": "Image(\"photo\")"])
        try folder.write(square(.white, side: 6), to: "App/Resources/photo@2x.png")
        #expect(try bitmap("App/Views/Tile.swift").width == 3)
    }

    @Test func templatesShareTheirFolderAndFollowItsEdits() throws {
        let service = try RunningService()
        func width() throws -> Int { try service.get("/v1/templates/card.png").picture.width }
        try service.folder.write("Color.red.frame(width: Brand.side, height: 1)".utf8, to: "templates/card.swift")
        try service.folder.write("enum Brand { static let side = 3.0 }".utf8, to: "templates/shared/Brand.swift")
        #expect(try width() == 3)
        try service.folder.write("enum Brand { static let side = 12.0 }".utf8, to: "templates/shared/Brand.swift")
        try until { try width() == 12 }
    }
}
