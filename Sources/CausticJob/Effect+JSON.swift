import Caustic

extension Effect {
    /// The effect as `caustic effects --json` describes it.
    package var json: JSON {
        let fields: [String: JSON?] = [
            "name": .string(name), "description": .string(description),
            "parameters": .array(listedParameters.map(\.json)), "category": category.map(JSON.string),
        ]
        return .object(fields.compactMapValues(\.self))
    }
}

extension Parameter {
    fileprivate var json: JSON {
        let optional: [String: JSON?] = [
            "description": (description ?? label).map(JSON.string), "label": label.map(JSON.string),
            "choices": choices.isEmpty
                ? nil : .array(choices.map { .object(["label": .string($0.label), "value": .number($0.value)]) }),
            "count": count == 1 ? nil : JSON(count),
            "min": suggestedMinimum.map(json), "max": suggestedMaximum.map(json),
        ]
        let always: [String: JSON] = [
            "name": .string(name), "type": .string(kind.rawValue), "required": .bool(isRequired),
            "default": defaultValue.map(json) ?? .null,
        ]
        return .object(always.merging(optional.compactMapValues { $0 }) { first, _ in first })
    }

    private func json(for numbers: [Double]) -> JSON {
        if kind == .color { return .string(spelling(of: numbers)) }
        let values = numbers.map { kind == .bool ? JSON.bool($0 != 0) : $0.isFinite ? .number($0) : .null }
        return values.count == 1 ? values[0] : .array(values)
    }

    /// Numbers as a user would type them for this parameter.
    package func spelling(of numbers: [Double]) -> String {
        switch kind {
        case .bool:
            return numbers.map { "\($0 != 0)" }.joined(separator: ",")
        case .color:
            let bytes = numbers.map { UInt8((min(max($0, 0), 1) * 255).rounded()) }
            let shown = bytes.count == 4 && bytes[3] == 255 ? bytes.dropLast() : bytes
            return "#" + shown.map(\.hex).joined()
        default:
            return numbers.map(\.compactDescription).joined(separator: ",")
        }
    }
}
