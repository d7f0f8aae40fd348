import Caustic
import CausticJob

struct RenderCommand: Command {
    static let name = "render"
    static let summary = "Draw a scene, which is a SwiftUI view in a file, and pass it through effects."
    static let usage = "SCENE -o OUTPUT [-e EFFECT [-p NAME=VALUE]...]... [options]"
    static let examples = [
        "card.swift --data post.json --size 1200x630 -o card.png",
        "card.swift --set title='Hello, world' --scale 2 -o card.png -e water",
        "card.swift --data posts.jsonl -o card-%03d.png",
        "badge.swift --data guests.csv -o 'badges/{name}.png'",
        "certificate.swift --data people.csv -o certificates.pdf",
        "banner.swift -o banner.gif --duration 3",
        "card.swift -o card.png --watch",
    ]

    private var shared = JobOptions()
    private var scene = SceneOptions()
    private var file: Location?

    static var options: [Option<Self>] {
        JobOptions.outputOptions(several: "card-%03d.png or {key}.png for several records").scoped(to: \.shared)

            + SceneOptions.options.scoped(to: \.scene) + JobOptions.runningOptions.scoped(to: \.shared)
    }

    mutating func addOperand(_ operand: String) throws {
        guard file == nil else { throw CausticError(.usage, "render takes one scene, and '\(operand)' is a second") }
        file = Location(argument: operand)
    }

    func run() throws {
        guard let file else {
            throw CausticError(.usage, "no scene given; name a .swift file, or - for standard input")
        }
        let output = try shared.output
        try OutputPlan.check(output, format: shared.format)
        try shared.run(reading: [file, scene.dataFile].compactMap(\.self)) {
            var job = shared.job
            job.scene = try scene.setup(for: file)
            let records = try scene.records(for: job.scene, output: output)
            let plan = try OutputPlan(recordCount: records.count, of: file, output: output, format: shared.format)
            return (job, try plan.giving(records))
        }
    }
}
