import FoundationEssentials

/// JSON that Caustic writes, and shaders' headers. Jobs and data are read as a scene's `Datum`, which tells 2 from 2.0.
package enum JSON: Equatable, Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    package init(_ date: Date) {
        self = .string(date.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true)))
    }
    package init(_ integer: Int) { self = .number(Double(integer)) }
    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }

    /// Accepts comments and trailing commas, as people write them.
    package init(parsing text: String) throws {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        do {
            self = try decoder.decode(JSON.self, from: Data(text.utf8))
        } catch {
            // The decoder does not say where.
            throw CausticError(.failure, "not valid JSON; look for a missing comma, quote or bracket")
        }
    }

    package func formatted(onOneLine: Bool = false) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [onOneLine ? [] : .prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(self), as: UTF8.self)
    }
}

extension JSON: Codable {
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
        case .number(let number): try value.encode(number)
        case .string(let text): try value.encode(text)
        case .array(let elements): try value.encode(elements)
        case .object(let members): try value.encode(members)
        }
    }
}
