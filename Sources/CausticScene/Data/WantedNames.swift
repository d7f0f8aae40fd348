import CausticViews

/// The names that a job may look for in its data.
struct WantedNames {
    private static let longestPath = 32

    /// As `DataKeys` folds them.
    private let ofScene: Set<String>
    private let ofOutput: Set<String>

    init(scene: SceneNames?, outputKeys: [String]) {
        ofOutput = Set(outputKeys.map(DataKeys.folded))
        ofScene = scene?.foldedInputs ?? []
    }

    /// Whether a column with this heading would be read.
    func contains(_ heading: String) -> Bool {
        let key = DataKeys.folded(path(of: heading)[0])
        return ofScene.contains(key) || ofOutput.contains(key)
    }

    /// How many different headings among these would be read.
    func count(among headings: [String]) -> Int { Set(headings.filter(contains).map(DataKeys.folded)).count }

    /// The keys that lead to a column's value. `author.name` reaches into an object if the scene has an `author`, and
    /// the dots of `No. of pages` or `name.1` are only punctuation.
    func path(of heading: String) -> [String] {
        let parts = heading.split(separator: ".", maxSplits: Self.longestPath, omittingEmptySubsequences: false)
            .map(String.init)
        let isPath = parts.count > 1 && parts.allSatisfy { $0.first?.isLetter == true || $0.first == "_" }
        guard isPath, ofScene.contains(DataKeys.folded(parts[0])), !ofScene.contains(DataKeys.folded(heading)) else {
            return [heading]
        }
        return parts
    }
}
