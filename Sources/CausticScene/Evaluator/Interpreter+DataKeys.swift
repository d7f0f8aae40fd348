import CausticViews

// Which key of the data fills which name, and which keys are mistakes.
extension Interpreter {
    func datum(named name: String) throws -> Datum? {
        try data[name] ?? key(for: name, among: data.keys).flatMap { data[$0] }
    }

    func value(named name: String, in record: Table) throws -> Value? {
        try record[.text(name)] ?? key(for: name, among: keys(of: record)).flatMap { record[.text($0)] }
    }

    /// For a name that goes on without a value. The record is nil for the data itself.
    func checkForSlip(of name: String, in record: Table?, properties: [String] = []) throws {
        let keys = record.map(keys) ?? data.keys
        try budget.spend(keys.count)
        let unused = keys.lazy.filter { [program] in !program.foldedNames.contains(DataKeys.folded($0)) }
        try DataKeys.checkForSlip(of: name, among: unused, properties: properties)
    }

    /// For when the root has been made, and has shown its properties.
    func checkDataKeys() throws {
        let properties = rootProperties + program.globals.map(\.name)
        let usable = program.foldedVariables.union(properties.map(DataKeys.folded))
        let unused = data.keys.filter { !usable.contains(DataKeys.folded($0)) }
        for name in properties where try !unused.isEmpty && datum(named: name) == nil {
            try DataKeys.checkForSlip(of: name, among: unused, properties: properties)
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

    /// A key that is exactly another property's name belongs to that one.
    private func key(for name: String, among keys: [String]) throws -> String? {
        try budget.spend(keys.count)
        return try DataKeys.match(
            for: name, among: keys.lazy.filter { [program] in !program.propertyNames.contains($0) })
    }

    private func keys(of record: Table) -> [String] { record.entries.compactMap { String($0.key, in: self) } }
}
