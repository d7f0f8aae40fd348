import Caustic
import CausticScene

struct CheckCommand: Command {
    static let name = "check"
    static let summary = "Find a scene's mistakes, in branches that are not taken too, without drawing it."
    static let usage = "SCENE [--project DIR] [--json]"
    static let examples = ["card.swift", "App/Views/Tile.swift --project App --json"]

    private var file: Location?
    private var projectFolder: String?
    private var view: String?
    private var wantsJSON = false

    static var options: [Option<Self>] {
        [
            Option("project", value: "DIR", "A folder whose Swift files and assets the scene may use") {
                $0.projectFolder = $1
            },
            Option("view", value: "NAME", "The root view or #Preview, whose properties --json lists") { $0.view = $1 },
            Option("json", "Print the errors and the scene's properties as JSON") { command, _ in
                command.wantsJSON = true
            },
        ]
    }

    mutating func addOperand(_ operand: String) throws {
        guard file == nil else { throw CausticError(.usage, "check takes one scene, and '\(operand)' is a second") }
        file = Location(argument: operand)
    }

    func run() throws {
        guard let file else {
            throw CausticError(.usage, "no scene given; name a .swift file, or - for standard input")
        }
        let project = try projectFolder.map { try SceneProject(ProjectFolder(at: $0, around: file.path)) }
        let report = try SceneReport(
            on: file.read(limit: SceneLimits.sourceSize), named: file.nameAsInput, in: project, view: view)
        let errors = report.errors
        if wantsJSON { try Console.print(report.json.formatted()) }
        for error in errors where !wantsJSON { Console.report(error) }
        if !errors.isEmpty { Termination.exit(1) }
    }
}
