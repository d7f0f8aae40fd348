import FoundationEssentials

/// A JSON value: a job, a scene's data, a shader's header, or what the service writes.
package enum JSON: Equatable, Sendable {
    case null
    case bool(Bool)
    /// A number with neither a point nor an exponent. In a scene, 2 and 2.0 differ as literals do.
    case integer(Int)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    package init(_ date: Date) {
        self = .string(date.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true)))
    }
    package init(_ integer: Int) { self = .integer(integer) }
    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }

    package func formatted(onOneLine: Bool = false) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [onOneLine ? [] : .prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(self), as: UTF8.self)
    }
}

extension JSON: Codable {
    /// A decoder cannot tell 2 from 2.0, so every number is a `number`.
    package init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let flag = try? value.decode(Bool.self) {
            self = .bool(flag)
        } else if let text = try? value.decode(String.self) {
            self = .string(text)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([JSON].self))
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else {
            self = .object(try value.decode([String: JSON].self))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var value = encoder.singleValueContainer()
        switch self {
        case .null: try value.encodeNil()
        case .bool(let flag): try value.encode(flag)
        case .integer(let integer): try value.encode(integer)
        case .number(let number): try value.encode(number)
        case .string(let text): try value.encode(text)
        case .array(let elements): try value.encode(elements)
        case .object(let members): try value.encode(members)
        }
    }
}
