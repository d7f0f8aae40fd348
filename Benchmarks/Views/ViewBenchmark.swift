import Caustic

/// Usage: view-benchmark card AVATAR OUTPUT | view-benchmark layout
///
/// Prints median seconds as JSON.
@main
enum ViewBenchmark {
    static func main() throws {
        let arguments = CommandLine.arguments
        print(try (arguments[1] == "card" ? card(avatar: arguments[2], output: arguments[3]) : layout()).formatted())
    }

    /// Each card has a renderer and a title of its own, as it would in a server.
    private static func card(avatar path: String, output: String) throws -> JSON {
        let avatar = try Bitmap(contentsOf: URL(filePath: path))
        var png = Data()
        let seconds = try medianSeconds(runs: 60, of: [avatar]) { avatar, run in
            png = try ImageRenderer(content: Card(number: run, avatar: avatar)).bitmap().data(as: .png)
        }
        try png.write(to: URL(filePath: output))
        return .number(seconds[0])
    }

    private static func layout() throws -> JSON {
        func times(_ sizes: [Int], _ view: (Int) -> some View) throws -> JSON {
            let proposal = ProposedViewSize(width: 3000, height: 20_000)
            let seconds = try medianSeconds(runs: 15, of: sizes) { size, _ in
                _ = try ViewGraph().displayList(of: view(size), proposal: proposal, environment: EnvironmentValues())
            }
            return .array(seconds.map(JSON.number))
        }
        return .object([
            "1,000 padded circles": try times([1000, 10_000]) {
                Cells(count: $0) { _ in Circle().fill(.blue).padding(1) }
            },
            "1,000 texts": try times([1000, 10_000]) { Cells(count: $0) { Text("Cell \(10_000 + $0)") } },
            "Stacks nested 30 deep": try times([30, 300]) { Nest(depth: $0) },
        ])
    }

    /// The cases take turns, so that a busy spell slows them all. The first run warms up and does not count.
    private static func medianSeconds<Case>(runs: Int, of cases: [Case], _ work: (Case, _ run: Int) throws -> Void)
        throws -> [Double]
    {
        let times = try (0...runs).map { run in
            try cases.map { one in try ContinuousClock().measure { try work(one, run) } }
        }
        return cases.indices.map { index in times.dropFirst().map { $0[index] }.sorted()[runs / 2] / .seconds(1) }
    }
}

private struct Card: View {
    let number: Int
    let avatar: Bitmap

    var body: some View {
        VStack(alignment: .leading) {
            Text("Why the bottom of a swimming pool is brighter than the sky above it, part \(number)")
                .font(.system(size: 64, weight: .bold))
            Spacer()
            HStack(spacing: 24) {
                Image(avatar).resizable().frame(width: 96, height: 96).clipShape(.circle)
                Text("The Optics Desk").font(.system(size: 32))
            }
        }
        .foregroundStyle(.white)
        .padding(72)
        .frame(width: 1200, height: 630, alignment: .leading)
        .background(
            .linearGradient(
                colors: [Color("#0b1437"), Color("#14537a")], startPoint: .topLeading, endPoint: .bottomTrailing))
    }
}

/// In rows of 25.
private struct Cells<Cell: View>: View {
    let count: Int
    let cell: (Int) -> Cell

    var body: some View {
        VStack(spacing: 0) {
            ForEach(0..<count / 25) { row in HStack(spacing: 0) { ForEach(0..<25) { cell(row * 25 + $0) } } }
        }
    }
}

/// Rows and columns in turn, each with flexible views on both sides of the next.
private struct Nest: View {
    let depth: Int

    var body: some View {
        let layout = depth.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 1)) : AnyLayout(VStackLayout(spacing: 1))
        layout {
            Text("Level \(depth)")
            if depth > 1 { Nest(depth: depth - 1) }
            Color.blue.frame(maxWidth: 20, maxHeight: 20)
        }
    }
}
