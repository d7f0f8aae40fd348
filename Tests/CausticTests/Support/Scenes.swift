import Caustic
import CausticJob
import CausticScene

let projectFolder = URL(filePath: #filePath).appending(path: "../../../..").standardized

/// Interprets a scene, which errors call `a.swift`.
func interpreted(
    _ source: String, json: String = "{}", set: KeyValuePairs<String, String> = [:], view: String? = nil, seed: Int = 0,
    at time: Double = 0, steps: Int? = nil, warn: @escaping WarningHandler = { _ in }
) throws -> Bitmap {
    try interpreted(source, data: record(json, set: set), view: view, seed: seed, at: time, steps: steps, warn: warn)
}

private func record(_ json: String, set: KeyValuePairs<String, String>) throws -> SceneData {
    var data = try DataFile().records(in: Array(json.utf8))[0]
    for (key, text) in set { data.set(key, to: text) }
    return data
}

func interpreted(
    _ source: String, data: SceneData, view: String?, seed: Int, at time: Double = 0, steps: Int? = nil,
    warn: @escaping WarningHandler
) throws -> Bitmap {
    var file = try SceneFile(Array(source.utf8), named: "a.swift")
    if let steps { file.stepLimit = steps }
    var setup = SceneSetup(LoadedScene(file), resources: Resources())
    (setup.view, setup.seed) = (view, seed)
    var settings = JobSettings()
    settings.backends = BackendPolicy(.cpu)
    settings.warn = warn
    return try setup.bitmap(data: data, at: time, settings: settings)
}

/// What a scene prints. It need not have a view.
func printed(
    by source: String, json: String = "{}", set: KeyValuePairs<String, String> = [:], view: String? = nil, seed: Int = 0
) throws -> [String] {
    try printed(by: source, data: record(json, set: set), view: view, seed: seed)
}

func printed(by source: String, data: SceneData, view: String? = nil, seed: Int = 0) throws -> [String] {
    let warnings = Warnings()
    let hasView = source.contains(": View")
    _ = try interpreted(
        hasView ? source : source + "\nColor.red", data: data, view: view, seed: seed, warn: warnings.handler)
    return warnings.messages.map { String($0.trimmingPrefix("a.swift prints: ")) }
}

func projectFile(_ path: String) throws -> String {
    try String(contentsOf: projectFolder.appending(path: path), encoding: .utf8)
}
