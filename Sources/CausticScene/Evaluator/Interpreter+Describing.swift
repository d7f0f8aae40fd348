import CausticViews

extension Interpreter {
    /// As `String(describing:)` gives it. Strings inside other values are quoted.
    func describe(_ value: Value, quoting: Bool = false) throws -> String {
        func list(_ values: [Value], labels: [String?] = []) throws -> String {
            try values.indices.map { index in
                try (labels.indices.contains(index) ? labels[index].map { $0 + ": " } ?? "" : "")
                    + describe(values[index], quoting: true)
            }.joined(separator: ", ")
        }
        let text = try descending {
            switch value {
            case .void: "()"
            case .null: "nil"
            case .bool(let flag): flag.description
            case .int(let integer): integer.description
            case .number(let number): try number.integer().description
            case .real(let real): real.description
            case .string(let text), .datum(let text, _): quoting ? text.debugDescription : text
            case .literal(let literal): literal.text
            case .array(let elements): "[\(try list(elements))]"
            case .dictionary(let table):
                table.entries.isEmpty
                    ? "[:]"
                    : "[\(try list(table.entries.map(\.value), labels: table.entries.map { try describe($0.key, quoting: true) }))]"
            case .tuple(let parts, let labels): "(\(try list(parts, labels: labels)))"
            case .range(let range):
                try (range.lower.map { try describe($0) } ?? "") + (range.isClosed ? "..." : "..<")
                    + (range.upper.map { try describe($0) } ?? "")
            case .instance(let instance) where instance.type.kinds.contains("CustomStringConvertible"):
                try require(member("description", of: value), as: String.self)
            case .instance(let instance):
                if let item = instance.caseIndex.map({ instance.type.cases[$0] }) {
                    item.name
                        + (item.payload.isEmpty
                            ? "" : "(\(try list(instance.fields, labels: item.payload.map(\.label))))")
                } else {
                    "\(instance.type.name)(\(try list(instance.fields, labels: instance.type.fields.map(\.name))))"
                }
            case .implicit(let links):
                try cast(value, to: .real).map { try describe($0) } ?? links.map(\.name).joined(separator: ".")
            case .native(let native) where !value.mayHoldOthers && Storage(of: value).size == 0:
                // Swift would spell out the private parts of any other.
                native is any CustomStringConvertible || native is any CustomDebugStringConvertible
                    || Mirror(reflecting: native).children.isEmpty ? String(describing: native) : value.typeName
            case .type(let name): name
            default: value.typeName
            }
        }
        try budget.allocate(text.utf8.count)
        return text
    }

    /// What `\(…)` adds to a string. With a second argument it takes the forms that `Text` has.
    func interpolation(of arguments: [Argument]) throws -> StringLiteral.Piece {
        let value = arguments[0].value
        switch arguments.map(\.label) {
        case [nil]:
            if let text = Text(value, in: self) { return .interpolated("", rich: text) }
            return .interpolated(try describe(value), rich: Image(value, in: self).map(Text.init))
        case [nil, "default"]: return .interpolated(try describe(value.isNull ? arguments[1].value : value))
        case [nil, "specifier"]:
            return .interpolated(
                try require(
                    instantiate(
                        "String", with: [Argument(label: "format", value: arguments[1].value), arguments[0]], at: nil),
                    as: String.self))
        case [nil, "formatter"]:
            return .interpolated(
                try require(
                    call("string", of: arguments[1].value, with: [Argument(label: "from", value: value)]),
                    as: String.self))
        default:
            return .interpolated("", rich: try require(instantiate("Text", with: arguments, at: nil), as: Text.self))
        }
    }
}
