import Caustic
import CausticJob
import Testing

struct ScreenCommandTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func render(_ scene: String, _ options: String = "", as format: String = "png") throws -> Bitmap {
        try folder.write(scene.utf8, to: "a.swift")
        let result = try caustic("render a.swift --project . --format \(format) -o - \(options)", in: folder)
        try #require(result.status == 0, "\(result.errors)")
        return try Bitmap(data: Data(result.output))
    }

    @Test func tapsChangeAScenesStateInItsOwnTypes() throws {
        let scene = """
            enum Size: Int, CaseIterable { case small = 1, large = 5 }
            struct ContentView: View {
                @State var count = 2
                @State var size = Size.small
                var body: some View {
                    Color(red: 1, green: 0, blue: 0).frame(width: CGFloat(count * size.rawValue), height: 4)
                    Stepper("", value: $count)
                    Picker("", selection: $size) { ForEach(Size.allCases, id: \\.self) { Text("\\($0)") } }.pickerStyle(.segmented)
                }
            }
            """
        let picture = try render(scene, "--size 100x100 --tap Increment@1 --tap large@2 --time 3 --appearance light")
        let top = Int(picture.bounds().minY)
        #expect((0..<100).count { picture[$0, top + 1].w > 0.5 } == 15)
    }

    @Test func onlyAPreferredSchemeGivesAScreenItsBackground() throws {
        let dot = "Color.primary.frame(width: 2, height: 2)"
        #expect(try render(dot, "--size 20x20 --appearance dark").coverage == 4)
        #expect(try render(dot, "--size 40x40 --appearance dark", as: "jpeg").has([0, 0, 0, 1], at: 0, 0))
        #expect(try render(dot + ".preferredColorScheme(.dark)", "--size 20x20").has([0, 0, 0, 1], at: 0, 0))
        #expect(
            try render(dot + ".preferredColorScheme(.dark)", "--size 20x20 --background #f00").has(
                [1, 0, 0, 1], at: 0, 0))
    }

    @Test func aJobDocumentTakesOnlyTapsThatItCanRead() throws {
        func document(_ keys: String) throws -> JobDocument {
            try JobDocument(Array("{\"scene\": \"Circle()\", \(keys)}".utf8))
        }
        _ = try document(#""tap": ["a@1", "2,3@4"], "appearance": "dark""#)
        #expect(try failure { try document(#""tap": "a""#) }.message.contains("LABEL@SECONDS"))
        #expect(try failure { try document(#""tap": [1]"#) }.message.contains("array of strings"))
        #expect(try failure { try document(#""appearance": "dim""#) }.message.contains("light or dark"))
    }

    @Test func aProjectsOwnSymbolIsSizedByTheFontAndItsAccentIsTheTint() throws {
        let svg = #"<svg><g id="Regular-M" transform="translate(9 9)"><path d="M10,-60 h50 v20 l-50 0 Z"/></g></svg>"#
        try folder.write(svg.utf8, to: "A.xcassets/bar.symbolset/bar.svg")
        try folder.write(#"{"symbols": [{"filename": "bar.svg"}]}"#.utf8, to: "A.xcassets/bar.symbolset/Contents.json")
        let red = #"{"colors": [{"color": {"components": {"red": "1.0", "green": "0.0", "blue": "0.0"}}}]}"#
        try folder.write(red.utf8, to: "A.xcassets/AccentColor.colorset/Contents.json")
        let picture = try render(#"Button {} label: { Image("bar").font(.system(size: 200)) }"#)
        #expect(picture.bounds(channel: 0).size == size(100, 40))
    }

    @Test func aSceneIsOlderThanVersion26() throws {
        let source = "if #available(iOS 18.0, *) { print(18) }\nif #available(iOS 26.0, macOS 26.0, *) { print(26) }"
        #expect(try printed(by: source) == ["18"])
    }

    @Test func aKeyPathMatchesItsCase() throws {
        let source = """
            let path: KeyPath<CGSize, CGFloat> = \\.height
            switch path {
            case \\.width: print("width")
            case \\.height where [1].allSatisfy { $0 > 0 }: print("height")
            default: print("other")
            }
            """
        #expect(try printed(by: source) == ["height"])
    }

    @Test func durationsAndListsAreSpeltInEnglish() throws {
        let source = """
            let formatter = DateComponentsFormatter()
            print(formatter.string(from: 3725)!)
            formatter.unitsStyle = .full
            print(formatter.string(from: 7201)!)
            print(["a", "b", "c"].formatted(), ["a", "b"].formatted(.list(type: .or)))
            """
        #expect(try printed(by: source) == ["1:02:05", "2 hours, 1 second", "a, b, and c a or b"])
    }

    @Test func aPatternThatBacktracksForEverRunsOutOfSteps() throws {
        let source =
            #"print((String(repeating: "a", count: 60) + "!").range(of: "^(a+)+$", options: .regularExpression) == nil)"#
        #expect(try failure { try printed(by: source) }.message.contains("steps"))
    }
}
