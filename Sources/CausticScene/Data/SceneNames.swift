import CausticLanguage

/// The names in a scene that the keys of its data may mean.
struct SceneNames: Sendable {
    /// The strings with nothing interpolated, and where each is written.
    let literals: [String: Span]
    let properties: Set<String>
    /// The variables that nothing declares, the properties, and the parameters of initialisers.
    let inputs: [String]
    let hasTimeline: Bool
    /// These three are as `DataKeys` folds them.
    let foldedVariables: Set<String>
    let foldedInputs: Set<String>
    /// With those that may be read of an object.
    let foldedNames: Set<String>

    init(_ vocabulary: Vocabulary) {
        func folded(_ names: some Sequence<String>) -> Set<String> { Set(names.map(DataKeys.folded)).subtracting([""]) }
        literals = vocabulary.literals
        properties = vocabulary.properties
        inputs = properties.union(vocabulary.dataNames).union(vocabulary.initializerParameters).sorted()
        hasTimeline = vocabulary.libraryTypes.contains("TimelineView")
        foldedVariables = folded(vocabulary.dataNames)
        foldedInputs = folded(inputs)
        foldedNames = foldedInputs.union(folded(vocabulary.dynamicMembers))
    }
}
