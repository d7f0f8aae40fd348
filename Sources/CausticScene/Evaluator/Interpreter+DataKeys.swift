import CausticViews

// Which key of the data fills which name, and which keys are mistakes.
extension Interpreter {
    func datum(named name: String) throws -> DataField? {
        try dataFields[name] ?? keysOfData.match(for: name).flatMap { dataFields[$0] }
    }

    func value(named name: String, in record: Table) throws -> Value? {
        try record[.text(name)] ?? record.dataKeys?.match(for: name).flatMap { record[.text($0)] }
    }

    /// The keys are sorted.
    func dataKeys(_ keys: [String]) -> DataKeys {
        let shared = keysOfRecords[keys] ?? DataKeys(keys, for: program)
        keysOfRecords[keys] = shared
        return shared
    }

    /// For a variable that goes on without a value.
    func checkForSlip(of name: String) throws {
        try keysOfData.checkForSlip(
            of: name,
            usable: usableKeys(with: rootProperties + program.propertyNames),
            properties: [])
    }

    /// For a member that does. Any name in the scene may read a record.
    func checkForSlip(of name: String, in record: Table, properties: @autoclosure () -> [String] = []) throws {
        try record.dataKeys?.checkForSlip(of: name, usable: program.foldedNames, properties: properties())
    }

    /// For when the root has been made, and has shown its properties.
    func checkDataKeys() throws {
        let properties = rootProperties + program.globals.map(\.name)
        let usable = usableKeys(with: properties)
        for name in properties where try datum(named: name) == nil {
            try keysOfData.checkForSlip(of: name, usable: usable, properties: properties)
        }
        let exported = data.keysOfSource
        guard exported.isEmpty || exported.contains(where: { usable.contains(DataKeys.folded($0)) }) else {
            throw DataKeys.noneIsUsed(of: exported, properties: properties)
        }
    }

    /// The folded keys that fill something: a variable, one of these properties, or a place in the output's name.
    private func usableKeys(with properties: [String]) -> Set<String> {
        let outputObjects = data.outputKeys.map { String($0.prefix { $0 != "." }) }
        return program.foldedVariables.union((properties + data.outputKeys + outputObjects).map(DataKeys.folded))
    }

    /// Notes a name that the root would take from the data.
    func offer(_ name: String) {
        if !rootProperties.contains(name) { rootProperties.append(name) }
    }
}
