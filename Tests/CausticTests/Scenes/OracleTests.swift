import Caustic
import CausticScene
import Testing

@testable import Animations
@testable import Gallery
@testable import OracleScenes
@testable import Templates

/// The Swift compiler says what a scene means.
struct OracleTests {
    private func expectSameResults(_ compiled: [Any], from name: String) throws {
        let source =
            try projectFile("Tests/OracleScenes/\(name).swift") + "for result in \(name).results { print(result) }"
        let lines = try printed(by: source)
        #expect(lines.count == compiled.count)
        for (index, (line, result)) in zip(lines, compiled).enumerated() {
            #expect(line == "\(result)", "result \(index)")
        }
    }

    private func expectSamePixels<Compiled: View>(
        _ view: Compiled, from folder: String, with others: [String] = [], at time: Double = 0
    ) throws {
        let name = "\(Compiled.self)"
        let compiled = try view.drawn(at: time)
        let scene = try interpreted((others + [projectFile("\(folder)/\(name).swift")]).joined(), view: name, at: time)
        try #require(scene.size == compiled.size, "\(name)")
        #expect(scene.distance(to: compiled) == 0, "\(name) at \(time)")
    }

    @Test func numbers() throws { try expectSameResults(Numbers.results, from: "Numbers") }
    @Test func strings() throws { try expectSameResults(Strings.results, from: "Strings") }
    @Test func collections() throws { try expectSameResults(Collections.results, from: "Collections") }
    @Test func statements() throws { try expectSameResults(Statements.results, from: "Statements") }
    @Test func subtleties() throws { try expectSameResults(Subtleties.results, from: "Subtleties") }
    @Test func declarations() throws { try expectSameResults(Declarations.results, from: "Declarations") }
    @Test func inferences() throws { try expectSameResults(Inferences.results, from: "Inferences") }
    @Test func coding() throws { try expectSameResults(Coding.results, from: "Coding") }

    @Test func composition() throws { try expectSamePixels(Composition(), from: "Tests/OracleScenes") }
    @Test func arrangements() throws { try expectSamePixels(Arrangements(), from: "Tests/OracleScenes") }
    @Test func drawings() throws { try expectSamePixels(Drawings(), from: "Tests/OracleScenes") }

    @Test func controls() throws { try expectSamePixels(Controls(), from: "Tests/OracleScenes", at: 0.25) }
    @Test func screens() throws { try expectSamePixels(Screens(), from: "Tests/OracleScenes") }

    @Test(arguments: [0, 0.3, 0.45])
    func symbols(time: Double) throws { try expectSamePixels(Symbols(), from: "Tests/OracleScenes", at: time) }

    @Test(arguments: [0, 1]) func charts(time: Double) throws {
        try expectSamePixels(Plots(), from: "Tests/OracleScenes", at: time)
    }

    @Test func templates() throws {
        for view: any View in [
            ArticleCard(), Quote(), ProductCard(), Certificate(), BarChart(), LineChart(), DonutChart(), SalesReport(),
        ] {
            try expectSamePixels(view, from: "Examples/Scenes")
        }
    }

    @Test func examples() throws {
        for view: any View in [WetBadge(), SocialCard(), Scripts(), ShaderText(), Metaballs(), BadgeSettings()] {
            try expectSamePixels(view, from: "Examples/Views")
        }
    }

    /// These use the layouts in the other files of their folders.
    @Test func examplesWithLayoutsAndAnchors() throws {
        let layouts = try ["EqualWidth", "Flow", "Masonry", "Radial", "RelativeWidth"].map {
            try projectFile("Examples/Views/Layouts/\($0)Layout.swift")
        }
        try expectSamePixels(FamilyOfShapes(), from: "Examples/Views")
        try expectSamePixels(LayoutSampler(), from: "Examples/Views", with: layouts)
        for time in [0.6, 1.4, 2.6] { try expectSamePixels(WheelAndWave(), from: "Examples/Animations", at: time) }
    }

    @Test(arguments: [0, 0.7, 1.3]) func modelsKeysAndStyles(time: Double) throws {
        try expectSamePixels(Models(), from: "Tests/OracleScenes", at: time)
    }

    @Test(arguments: [0.1, 0.55, 1.2, 2.3])
    func movements(time: Double) throws { try expectSamePixels(Movements(), from: "Tests/OracleScenes", at: time) }

    @Test(arguments: [0, 0.6, 1.3])
    func paints(time: Double) throws { try expectSamePixels(Paints(), from: "Tests/OracleScenes", at: time) }

    @Test func animations() throws {
        let pieces: [any View] = [
            Badge(), Embers(), Snow(), LavaLamp(), Blobs(), Confetti(), WrongPassword(), Counter(), Typewriter(),
            LineGraph(), GrowingCard(), LowerThird(),
        ]
        for view in pieces { try expectSamePixels(view, from: "Examples/Animations", at: 0.6) }
    }

    @Test func dataStandsForArguments() throws {
        let json =
            ##"{"title": "T", "tint": "#ff0000", "bars": [{"label": "a", "value": -2}, {"label": "b", "value": 0.5}]}"##
        let compiled = BarChart(
            title: "T", bars: [.init(label: "a", value: -2), .init(label: "b", value: 0.5)], tint: .pureRed)
        #expect(
            try interpreted(projectFile("Examples/Scenes/BarChart.swift"), json: json).distance(to: compiled.drawn())
                == 0)
    }

    @Test func theManualListsTheBindings() throws {
        let page = projectFolder.appending(path: "docs/scene-reference.md")
        if ProcessInfo.processInfo.environment["CAUSTIC_RECORD"] == "1" {
            try SceneReference.markdown().write(to: page, atomically: true, encoding: .utf8)
        }
        let isCurrent = try projectFile("docs/scene-reference.md") == SceneReference.markdown()
        #expect(isCurrent, "CAUSTIC_RECORD=1 swift test writes it again")
    }
}
