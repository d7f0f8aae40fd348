import CausticLanguage
import CausticSupport

// How the data fills the properties of the root, and of the structs in it.
extension DataSource {
    /// Makes the root view. The data replaces the arguments of its initialiser, and then its properties.
    func makeRoot(by initializer: Reference, _ run: Routine, _ call: inout Call) throws -> Value {
        if case .initializer = initializer.declaration.kind { try fillArguments(of: initializer, in: &call) }
        var root = try run(&call)
        guard let type = root.declaredType else { return root }
        for (index, field) in type.fields.enumerated() where field.declaration.takesData && !field.isLazy {
            offer(field.name)
            let isUnset = try root.field(index).isVoid
            // A key that the root's own expression has read is already where the scene wants it.
            guard isUnset || variables[field.name] == nil else { continue }
            let current = { [root] in isUnset ? .void : try field.property.get(root, [], self.runtime) }
            if let given = try replacement(for: field, current: current) {
                let stored = try field.storing(given, in: runtime)
                try root.modifyField(index, in: runtime) { $0 = stored }
            } else if isUnset {
                throw missingKey(field.name, at: field.declaration.span)
            }
        }
        return root
    }

    /// The data's value in a variable's type. A null stands for nothing, unless the variable can be nil.
    func replacement(for variable: StoredVariable, current: () throws -> Value) throws -> Value? {
        guard let field = try field(named: variable.name) else { return nil }
        do {
            let given = try value(of: field)
            return try converting(field.isAllText ? completing(given, from: current) : given, for: variable)
        } catch { throw ErrorPlace(variable.declaration.span).locating(error) }
    }

    func instance(of type: RuntimeType, from record: Table) throws -> Value {
        let outer = exchange(&rowPlace, with: record.place ?? rowPlace)
        defer { rowPlace = outer }
        let fields = try type.fields.map { field in
            do {
                if let given = try value(of: field, of: type, in: record).flatMap({ try converting($0, for: field) }) {
                    return try field.storing(given, in: runtime)
                }
                guard field.hasDefault else {
                    let shown = try runtime.describe(.dictionary(record)).prefix(120)
                    throw CausticError(
                        "'\(field.name)' has no default, and an object in the data has no such key: \(shown)")
                }
                return try field.initialValue(in: runtime)
            } catch { throw ErrorPlace(field.declaration.span).locating(error) }
        }
        return try runtime.instance(of: type, fields: fields)
    }

    private func fillArguments(of initializer: Reference, in call: inout Call) throws {
        let checked = runtime.program.checked
        for (index, parameter) in checked.signature(of: initializer.declaration).parameters.enumerated() {
            offer(parameter.name)
            let type = checked.substitute(parameter.type, initializer.substitution)
            let wanted = parameter.isVariadic ? checked.libraryType(named: "Array").with(parts: [type]) : type
            let given = try value(named: parameter.name).flatMap {
                try converting($0, to: wanted, named: parameter.name, hasDefault: !call.arguments[index].isVoid)
            }
            call.arguments[index] = given ?? call.arguments[index]
            guard !call.arguments[index].isVoid else {
                throw missingKey(parameter.name, at: initializer.declaration.span)
            }
        }
    }

    /// Single values, such as `author.name`, change a property's default and leave the rest of it.
    private func completing(_ value: Value, from current: () throws -> Value) throws -> Value {
        guard !value.isBlank, case .dictionary(var table) = value, case let standard = try current(),
            let type = standard.declaredType
        else { return value }
        for field in type.fields where try self.value(of: field, of: type, in: table)?.isBlank ?? true {
            let key = try type.codingKey(of: field, in: runtime) ?? field.name
            table.set(try field.property.get(standard, [], runtime), for: .string(key), .text(key))
        }
        return .dictionary(table)
    }

    private func value(of field: StoredVariable, of type: RuntimeType, in record: Table) throws -> Value? {
        let key = try type.codingKey(of: field, in: runtime) ?? field.name
        if let value = try value(named: key, in: record) { return value }
        try checkForSlip(of: key, in: record, properties: type.fields.map(\.name))
        return nil
    }

    private func converting(_ value: Value, for variable: StoredVariable) throws -> Value? {
        try converting(value, to: variable.type, named: variable.name, hasDefault: variable.hasDefault)
    }

    private func converting(_ value: Value, to type: StaticType, named name: String, hasDefault: Bool) throws -> Value?
    {
        if value.isNull || value.isBlank, type.wrapped != nil { return .nil }
        if value.isNull || value.isBlank && hasDefault { return nil }
        let canBeEmpty = type == .dynamic || [.array, .set, .string, .localizedStringKey].contains(type.standard)
        if case .datum = value, value.isBlank, !canBeEmpty {
            throw CausticError("'\(name)' is \(type) and has no default, and its cell\(inRecord) is empty")
        }
        if let converted = try runtime.convert(value, to: type) { return converted }
        let shown = value.mayHoldOthers ? value.summary : try runtime.describe(value, quoting: true)
        let advice =
            type.unwrapped.nominal?.name == "Date" ? ", which is not one clear date; write it as in 2026-02-03" : ""
        throw CausticError(
            "'\(name)' is \(type.unwrapped), and the data gives \(shown.prefix(100))\(inRecord)\(advice)")
    }
}
