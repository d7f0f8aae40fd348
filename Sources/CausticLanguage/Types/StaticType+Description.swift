extension StaticType: CustomStringConvertible {
    /// As Swift would write it.
    package var description: String {
        switch self {
        case .nominal(let nominal, let arguments): Self.describing(nominal, arguments)
        case .tuple(let elements):
            "(\(elements.map { ($0.label.map { "\($0): " } ?? "") + "\($0.type)" }.joined(separator: ", ")))"
        case .function(let parameters, let result):
            "(\(Self.list(parameters))) -> \(result == .void ? "Void" : "\(result)")"
        case .metatype(let instance): "\(instance).Type"
        case .existential(let constraints), .placeholder(let constraints):
            constraints.isEmpty
                ? (isPlaceholder ? "_" : "Any") : constraints.map(\.nominal.fullName).joined(separator: " & ")
        case .parameter(let parameter): parameter.name
        case .associated(let base, let name): "\(base).\(name)"
        case .inOut(let inner): "inout \(inner)"
        case .dynamic: "Any"
        }
    }

    /// As a running program prints it: without the types around it, and with `Array<Int>` for `[Int]`.
    package var printed: String {
        guard case .nominal(let nominal, let arguments) = self else { return description }
        let own = arguments.suffix(nominal.context.parameters.count).map(\.printed)
        return nominal.name + (own.isEmpty ? "" : "<\(own.joined(separator: ", "))>")
    }

    private static func describing(_ nominal: NominalType, _ arguments: [StaticType]) -> String {
        switch nominal.standard {
        case .optional: return arguments[0].isFunction ? "(\(arguments[0]))?" : "\(arguments[0])?"
        case .array: return "[\(arguments[0])]"
        case .dictionary: return "[\(arguments[0]): \(arguments[1])]"
        default:
            let own = Array(arguments.suffix(nominal.context.parameters.count))
            return nominal.fullName + (own.isEmpty ? "" : "<\(list(own))>")
        }
    }

    private static func list(_ types: [StaticType]) -> String { types.map(\.description).joined(separator: ", ") }
}
