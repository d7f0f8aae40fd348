import Animations
import Caustic
import CausticJob
import CausticScene

/// Usage: view-benchmark card AVATAR OUTPUT | charts | layout | play PIECE FRAMES SCALE OUTPUT
///
/// Prints median seconds as JSON. The views beside this file are both compiled in and read as scenes.
@main
enum ViewBenchmark {
    private typealias Work = (_ run: Int) throws -> Void

    static func main() throws {
        let arguments = CommandLine.arguments
        switch arguments[1] {
        case "card": print(try card(avatar: arguments[2], output: arguments[3]).formatted())
        case "charts": print(try charts().formatted())
        case "play":
            try play(
                arguments[2], frames: Double(arguments[3]) ?? 0, scale: Double(arguments[4]) ?? 0, to: arguments[5])
        default: print(try layout().formatted())
        }
    }

    /// It prints nothing, as the whole process is timed.
    private static func play(_ name: String, frames: Double, scale: Double, to output: String) throws {
        guard let piece = AnimationGallery.pieces.first(where: { $0.key == name }) else {
            throw CausticError(.usage, "the gallery has no piece '\(name)'")
        }
        let renderer = ImageRenderer(content: AnyView(piece.value))
        (renderer.scale, renderer.backend) = (scale, .cpu)
        try renderer.writeAnimation(to: URL(filePath: output), duration: frames / 30)
    }

    /// Compiled, and then as a scene. Each card has a title of its own, as it would in a server.
    private static func card(avatar: String, output: String) throws -> JSON {
        let (compiled, scene) = (ImageRenderer(content: Card(number: 0, avatar: avatar)), try scene(named: "Card"))
        let drawCompiled: Work = { run in
            compiled.content = Card(number: run, avatar: avatar)
            _ = try compiled.bitmap().data(as: .png)
        }
        let drawScene: Work = { run in _ = try scene(["number": "\(run)", "avatar": avatar]).data(as: .png) }
        try compiled.bitmap().write(to: URL(filePath: output))
        return try medianSeconds(runs: 60, of: [drawCompiled, drawScene])
    }

    /// Each is compiled, and then a scene. A view with no fixed value gets the number of its run.
    private static func charts() throws -> JSON {
        func times<Content: View>(
            runs: Int, key: String, value fixed: Int? = nil, _ make: @escaping (Int) -> Content
        ) throws -> JSON {
            let scene = try scene(named: "\(Content.self)")
            let drawCompiled: Work = { _ = try ImageRenderer(content: make(fixed ?? $0)).bitmap().data(as: .png) }
            let drawScene: Work = { _ = try scene([key: "\(fixed ?? $0)"]).data(as: .png) }
            return try medianSeconds(runs: runs, of: [drawCompiled, drawScene])
        }
        func line(_ count: Int) throws -> JSON {
            try times(runs: 5, key: "count", value: count) { LongLine(count: $0) }
        }
        return .object([
            "A report's chart": try times(runs: 60, key: "number") { ReportChart(number: $0) },
            "A line of 10,000 points": try line(10_000),
            "A line of 100,000 points": try line(100_000),
        ])
    }

    private static func layout() throws -> JSON {
        func times(_ sizes: [Int], _ work: @escaping (_ size: Int) throws -> Void) throws -> JSON {
            try medianSeconds(runs: 15, of: sizes.map { size in { _ in try work(size) } })
        }
        func layOut(_ view: some View) throws {
            let proposal = ProposedViewSize(width: 3000, height: 20_000)
            let graph = ViewGraph()
            graph.show(view, proposal: proposal, environment: EnvironmentValues())
            _ = try graph.picture(at: Moment(time: 0))
        }
        let cells = try scene(named: "Cells")
        return .object([
            "1,000 framed circles": try times([1000, 10_000]) { try layOut(Cells(count: $0)) },
            "1,000 texts": try times([1000, 10_000]) { try layOut(Cells(count: $0, hasText: true)) },
            "Stacks nested 30 deep": try times([30, 300]) { try layOut(Nest(depth: $0)) },
            "The circles as a scene, drawn too": try times([1000, 10_000]) { _ = try cells(["count": "\($0)"]) },
        ])
    }

    private static func scene(named name: String) throws -> (_ values: [String: String]) throws -> Bitmap {
        let path = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "\(name).swift").path
        let setup = SceneSetup(
            LoadedScene(try SceneFile(at: Location(argument: path))), resources: Resources(folder: ""))
        return { values in
            try setup.bitmap(data: values.reduce(into: SceneData()) { $0.set($1.key, to: $1.value) })
        }
    }

    /// The cases take turns, so that a busy spell slows them all. The first run warms up and does not count.
    private static func medianSeconds(runs: Int, of cases: [Work]) throws -> JSON {
        let times = try (0...runs).map { run in
            try cases.map { work in try ContinuousClock().measure { try work(run) } }
        }
        return .array(
            cases.indices.map { index in .number(times.dropFirst().map { $0[index] }.sorted()[runs / 2] / .seconds(1)) }
        )
    }
}
