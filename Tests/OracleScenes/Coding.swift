import Caustic

private struct Trip: Codable {
    enum Kind: String, Codable { case walk, ride }

    let name: String
    let kind: Kind
    let startDate: Date
    let distances: [Double]
    var note: String?
}

private struct Stop: Decodable {
    enum CodingKeys: String, CodingKey {
        case title = "name"
        case height
    }

    let title: String
    let height: ClosedRange<Int>

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        title = try container.decode(String.self, forKey: .title).uppercased()
        height = try container.decodeIfPresent(ClosedRange<Int>.self, forKey: .height) ?? 0...0
    }
}

private func decoded<Value: Decodable>(_ type: Value.Type, from text: String) throws -> Value {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    decoder.dateDecodingStrategy = .iso8601
    return try decoder.decode(type, from: Data(text.utf8))
}

private func outcome(_ work: () throws -> String) -> String {
    do {
        return try work()
    } catch DecodingError.keyNotFound(let key, _) {
        return "no \(key.stringValue)"
    } catch DecodingError.typeMismatch(_, let context) {
        return "wrong \(context.codingPath.map(\.stringValue))"
    } catch {
        return "corrupt"
    }
}

enum Coding {
    static var results: [Any] {
        let trip = #"{"name": "Alps", "kind": "ride", "start_date": "2001-01-02T00:00:00Z", "distances": [1, 2.5]}"#
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: "de_DE")
        formatter.numberStyle = .decimal
        let run = Measurement(value: 5, unit: UnitLength.kilometers)
        return [
            outcome { String(data: try encoder.encode(decoded(Trip.self, from: trip)), encoding: .utf8) ?? "" },
            outcome {
                try decoded([Stop].self, from: #"[{"name": "a", "height": [1, 3]}, {"name": "b"}]"#).map {
                    "\($0.title) \($0.height)"
                }.joined()
            },
            outcome { try decoded(Trip.self, from: "{}").name },
            outcome { try decoded(Stop.self, from: #"{"name": 1}"#).title },
            outcome { "\(try decoded([String: [Int]].self, from: "{").count)" },
            formatter.string(from: NSNumber(value: 1234.5)) ?? "",
            run.converted(to: .meters), run + Measurement(value: 1, unit: .meters),
            URL(string: "https://example.com/a/b.png")?.pathExtension ?? "",
        ]
    }
}
