import Caustic
import CausticJob

/// The embedded document, with the formats and the job's options filled in from their lists.
enum OpenAPIDocument {
    static let text: String = {
        let names = PictureFormat.allCases.map(\.codec).flatMap { [$0.format.rawValue] + $0.extensions }.filter {
            (try? PictureFormat(name: $0)) != nil
        }
        let formats = JSON.array(Set(names).sorted().map(JSON.string))
        let mediaTypes = PictureFormat.allCases.map { ($0.codec.mediaType, JSON.object([:])) }
        return embeddedFiles["openapi.json", default: ""]
            .replacing(#""$formats""#, with: contents(of: formats))
            .replacing(#""$mediaTypes": {}"#, with: contents(of: .object(Dictionary(mediaTypes) { first, _ in first })))
            .replacing(#""$options": {}"#, with: properties(for: JobOption.all))
            .replacing(#""$outputOptions": {}"#, with: properties(for: JobDocument.outputOptions))
    }()

    private static func properties(for options: [JobOption]) -> String {
        let schemas = options.map { option in
            (option.name, JSON.object(option.schema.merging(["description": .string(option.help + ".")]) { $1 }))
        }
        return contents(of: .object(Dictionary(uniqueKeysWithValues: schemas)))
    }

    /// Without the outer brackets.
    private static func contents(of json: JSON) -> String {
        String(((try? json.formatted(onOneLine: true)) ?? "").dropFirst().dropLast())
    }
}
