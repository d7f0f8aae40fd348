import CausticSupport

extension Runtime {
    /// As `String(describing:)` gives it, but an optional is shown bare. Strings inside other values are quoted.
    func describe(_ value: Value, quoting: Bool = false) throws -> String {
        let text: String
        switch value {
        case .void: text = "()"
        case .null: text = "nil"
        case .bool(let flag): text = flag.description
        case .int(let integer): text = integer.description
        case .sized(let integer): text = integer.value.description
        case .number(let number): text = try number.integer().description
        case .real(let real): text = real.description
        case .float(let real): text = real.description
        case .string(let string), .datum(let string, _): text = quoting ? string.debugDescription : string
        case .substring(let string): text = quoting ? string.debugDescription : String(string)
        case .array, .slice, .set: text = "[\(try list(elements(of: value)))]"
        case .dictionary(let table):
            let keys = try descending { try table.entries.map { try describe($0.key, quoting: true) } }
            text = keys.isEmpty ? "[:]" : "[\(try list(table.entries.map(\.value), labels: keys))]"
        case .tuple(let parts, let labels): text = "(\(try list(parts, labels: labels)))"
        case .range(let range):
            let bounds = try descending {
                try [range.lower, range.upper].map { try $0.map { try describe($0) } ?? "" }
            }
            text = bounds.joined(separator: range.isClosed ? "..." : "..<")
        case .record, .object: text = try describe(instance: value, isInside: quoting)
        case .type(let type): text = type.description
        case .implicit(let member):
            text = (try? describe(member.resolve(program.type(named: "Double").type))) ?? member.name
        case .native(let native) where !value.mayHoldOthers && native.storage.size == 0:
            // Swift would spell out the private parts of any other.
            let isPlain =
                native is any CustomStringConvertible || native is any CustomDebugStringConvertible
                || value.typeName.hasPrefix("CG") || Mirror(reflecting: native).children.isEmpty
            text = isPlain ? String(describing: native) : value.typeName
        case .function: text = "(Function)"
        default: text = value.typeName
        }
        try budget.allocate(text.utf8.count)
        return text
    }

    /// The parts are strings.
    func join(_ parts: [Value], separator: String = "") throws -> String {
        let strings = try parts.map { try require($0, as: String.self) }
        try budget.allocate(separator.utf8.count, times: strings.count)
        for string in strings { try budget.allocate(string.utf8.count) }
        return strings.joined(separator: separator)
    }

    private func describe(instance value: Value, isInside: Bool) throws -> String {
        let type = type(of: value)
        let descriptions = [
            ("CustomStringConvertible", "description"), ("CustomDebugStringConvertible", "debugDescription"),
        ]
        for (conformance, name) in isInside ? descriptions.reversed() : descriptions {
            if type.conforms(to: conformance), let property = type.property(name, isOwn: true) {
                return try require(property.get(value, [], self), as: String.self)
            }
        }
        guard case .record(let record) = value else { return type.name }
        guard let item = record.caseIndex.map({ type.cases[$0] }) else {
            let labels = type.fields.map { $0.wrapper == nil ? $0.name : "_" + $0.name }
            return "\(type.description)(\(try list(record.fields, labels: labels)))"
        }
        let labels = program.checked.signature(of: item).parameters.map(\.label)
        return item.name + (labels.isEmpty ? "" : "(\(try list(record.fields, labels: labels)))")
    }

    private func list(_ values: [Value], labels: [String?] = []) throws -> String {
        try values.indices.map { index in
            let label = index < labels.count ? labels[index].map { $0 + ": " } : nil
            return try (label ?? "") + descending { try describe(values[index], quoting: true) }
        }.joined(separator: ", ")
    }
}

extension RuntimeType: CustomStringConvertible {
    /// As Swift prints a type: without the types around it, and with `Array<Int>` for `[Int]`.
    var description: String { type.printed }
}
