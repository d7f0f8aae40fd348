import CausticViews

// Which key of the data fills which name, and which keys are mistakes.
extension Interpreter {
    func datum(named name: String) throws -> DataField? {
        try data[name] ?? keysOfData.match(for: name).flatMap { data[$0] }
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
            usable: program.foldedVariables.union((rootProperties + program.propertyNames).map(DataKeys.folded)),
            properties: [])
    }

    /// For a member that does. Any name in the scene may read a record.
    func checkForSlip(of name: String, in record: Table, properties: @autoclosure () -> [String] = []) throws {
        try record.dataKeys?.checkForSlip(of: name, usable: program.foldedNames, properties: properties())
    }

    /// For when the root has been made, and has shown its properties.
    func checkDataKeys() throws {
        let properties = rootProperties + program.globals.map(\.name)
        let usable = program.foldedVariables.union(properties.map(DataKeys.folded))
        for name in properties where try datum(named: name) == nil {
            try keysOfData.checkForSlip(of: name, usable: usable, properties: properties)
        }
        let exported = data.keysOfSource
        guard exported.isEmpty || exported.contains(where: { usable.contains(DataKeys.folded($0)) }) else {
            throw DataKeys.noneIsUsed(of: exported, properties: properties)
        }
    }

    /// Notes a name that the root would take from the data.
    func offer(_ name: String) {
        if !rootProperties.contains(name) { rootProperties.append(name) }
    }
}
