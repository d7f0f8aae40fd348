import Caustic
import CausticJob
import CausticScene

/// The options about a scene and its data.
struct SceneOptions {
    private(set) var dataFile: Location?
    private var rowsKey: String?
    private var groupKey: String?
    private var assignments: [(key: String, text: String)] = []
    private var allowedFolders: [String] = []
    private var projectFolder: String?
    private var view: String?
    private var scale: Double?
    private var seed: Int?
    private var colorScheme: ColorScheme?
    private var taps: [Tap] = []

    var areGiven: Bool {
        dataFile != nil || !assignments.isEmpty || projectFolder != nil || view != nil || scale != nil || seed != nil
            || colorScheme != nil || !taps.isEmpty || rowsKey != nil || groupKey != nil
    }

    static var options: [Option<Self>] {
        [
            Option(
                "data", value: "FILE", "The scene's data: JSON, JSON Lines, CSV or TSV, with a picture for each record"
            ) {
                guard $0.dataFile == nil else { throw CausticError(.usage, "--data takes one file, once") }
                $0.dataFile = Location(argument: $1)
            },
            Option("rows", value: "KEY", "Gives all the data's records to one picture, as an array with this name") {
                $0.rowsKey = $1
            },
            Option("group", value: "KEY", "With --rows, makes a picture or a page for each value of this key") {
                $0.groupKey = $1
            },
            Option("set", value: "KEY=VALUE", "One value, over the data") {
                let sides = $1.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
                guard sides.count == 2, !sides[0].isEmpty else {
                    throw CausticError(.usage, "--set takes KEY=VALUE, not '\($1)'")
                }
                $0.assignments.append((String(sides[0]), String(sides[1])))
            },
            Option(
                "allow-folder", value: "DIR", "A folder whose files the data may name, beside its own and the scene's"
            ) {
                guard FileStatus(path: $1)?.isFolder == true else {
                    throw CausticError(.usage, "--allow-folder names no folder", at: $1)
                }
                $0.allowedFolders.append($1)
            },
            Option("project", value: "DIR", "A folder whose Swift files, assets, pictures and fonts the scene may use")
            {
                $0.projectFolder = $1
            },
            Option(
                "view", value: "NAME", "The root view or #Preview; by default a #Preview, ContentView or the last view"
            ) {
                $0.view = $1
            },
            Option("scale", value: "N", "Pixels to a point of the scene (default 1)") {
                $0.scale = try Double(
                    option: "scale", value: $1, within: ViewLimits.scales, expecting: "a number from 0.001 to 1000")
            },
            Option("seed", value: "N", "For the scene's random numbers (default 0)") {
                $0.seed = try Int(option: "seed", value: $1, within: .min ... .max)
            },
            Option("appearance", value: "light|dark", "The scene's colour scheme (default light)") {
                $0.colorScheme = try ColorScheme(name: $1)
            },
            Option(
                "tap", value: "LABEL@S", "Presses the control with that text, or at X,Y, at S seconds; may be repeated"
            ) {
                $0.taps.append(try Tap(parsing: $1))
            },
        ]
    }

    /// The scene's pictures, fonts and shaders are beside it, or in its project.
    func setup(for location: Location) throws -> SceneSetup {
        let project = try project(around: location)
        let file = try SceneFile(at: location, in: project)
        let folder = FileName(location.path ?? "").folder
        var resources = Resources(folder: folder)
        if let project { resources.add(project.folder) }
        resources.confinement = confinement(of: file, in: folder)
        var setup = SceneSetup(LoadedScene(file), resources: resources)
        setup.view = view
        setup.scale = scale ?? 1
        setup.seed = seed ?? 0
        setup.colorScheme = colorScheme ?? .light
        setup.taps = taps
        return setup
    }

    private func project(around scene: Location) throws -> SceneProject? {
        try projectFolder.map { try SceneProject(ProjectFolder(at: $0, around: scene.path)) }
    }

    /// What the scene spells out, and what is typed on the command line, may lead anywhere.
    private func confinement(of scene: SceneFile, in folder: String) -> Confinement? {
        guard let dataFile else { return nil }
        let typed = assignments.flatMap { _, text in
            [text] + text.split { ",[]\"".contains($0) }.map { $0.trimmingCharacters(in: .whitespaces) }
        }
        // Through /dev/stdin, the data has no folder.
        let dataFolder = dataFile.path.flatMap {
            $0.hasPrefix("/dev/") && !$0.hasPrefix("/dev/shm/") ? nil : FileName($0).folder
        }
        return Confinement(
            to: [folder] + [dataFolder, projectFolder].compactMap(\.self) + allowedFolders,
            trusting: scene.literals.union(typed))
    }

    /// The data file's records, or else one, with `--set` over each.
    func records(for setup: SceneSetup?, output: String) throws -> [SceneData] {
        let scene = setup?.scene.file
        let outputKeys = OutputTemplate(output).keys
        for (key, _) in assignments { scene?.complaint(aboutKey: key, outputKeys: outputKeys).map(Console.warn) }
        var records = [SceneData()]
        if let dataFile {
            let name = dataFile.nameAsInput
            let reader = DataFile(for: scene, outputKeys: outputKeys) { Console.warn("\(name): \($0)") }
            records = try blaming(name) { try reader.records(in: dataFile.read(limit: SceneLimits.dataSize)) }
        }
        if let rowsKey {
            guard dataFile != nil else { throw CausticError(.usage, "--rows needs --data") }
            records = try SceneData.gathering(records, under: rowsKey, by: groupKey)
        } else if groupKey != nil {
            throw CausticError(.usage, "--group needs --rows")
        }
        for index in records.indices {
            records[index].outputKeys = outputKeys
            for (key, text) in assignments { records[index].set(key, to: text) }
        }
        return records
    }
}
