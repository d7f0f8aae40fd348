import CausticScene
import CausticSupport

/// What `caustic check` finds in a scene, which errors call `a.swift`.
struct CheckedScene {
    /// As `LINE:COLUMN: MESSAGE`.
    let errors: [String]
    fileprivate let json: JSON

    /// That of a property of the root, or of a variable at the top level.
    func type(of name: String) -> String? {
        guard case .array(let properties) = json["properties"] else { return nil }
        return properties.first { $0["name"].text == name }?["type"].text
    }
}

func checked(_ source: String) throws -> CheckedScene {
    let report = try SceneReport(on: Array(source.utf8), named: "a.swift")
    let errors = report.errors.map { String($0.description.prefix { $0 != "\n" }.trimmingPrefix("a.swift:")) }
    return CheckedScene(errors: errors, json: report.json)
}
