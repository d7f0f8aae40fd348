import Caustic
import CausticScene

/// An output's name, in which `{key}` stands for a record's value. `{{` and `}}` are single braces.
struct OutputTemplate {
    private enum Piece {
        case text(String)
        case key(String)
    }

    /// A file's name may have 255 bytes, and this leaves some for the text around the values.
    private static let bytesForValues = 200

    let keys: [String]

    init(_ output: String) {
        keys = Self.pieces(of: output).compactMap { if case .key(let key) = $0 { key } else { nil } }
    }

    /// Throws if no record has one of the keys.
    func check(against records: [SceneData]) throws {
        for key in keys where try !records.contains(where: { try $0.text(for: key) != nil }) {
            let known = Set(records.prefix(100).flatMap(\.keys)).sorted()
            let suggestion = known.nearest(to: key).map { "; did you mean '\($0)'?" } ?? "."
            let listing = known.prefix(40).map { "'\($0.prefix(60))'" }.listed(with: "and")
            throw CausticError(
                .usage,
                "the output has {\(key)}, and the data has no such key\(suggestion) Its keys are \(listing). "
                    + "Write {{ and }} for braces in a name.")
        }
    }

    /// `part` is the output as it was typed, or a part of it.
    func filling(_ part: String, from record: SceneData) throws -> String {
        try Self.pieces(of: part).map { piece in
            switch piece {
            case .text(let text): text
            case .key(let key): Self.safeName(try record.text(for: key) ?? "", bytes: Self.bytesForValues / keys.count)
            }
        }.joined()
    }

    /// A brace that is not part of a key or of a pair is only text.
    private static func pieces(of output: String) -> [Piece] {
        var pieces: [Piece] = []
        var rest = output[...]
        while let first = rest.popFirst() {
            let key = rest.prefix { !"{}/".contains($0) }
            if first == "{", !key.isEmpty, rest[key.endIndex...].first == "}" {
                pieces.append(.key(String(key)))
                rest = rest[key.endIndex...].dropFirst()
            } else {
                if "{}".contains(first), rest.first == first { rest.removeFirst() }
                pieces.append(.text(String(first)))
            }
        }
        return pieces
    }

    /// A name that stays in its folder, and is not taken for a hidden file, an option or a numbered sequence.
    private static func safeName(_ value: String, bytes: Int) -> String {
        let scalars = Array(value.trimmingCharacters(in: .whitespacesAndNewlines).unicodeScalars.prefix(bytes))
        let leadingCount = scalars.prefix { $0 == "." || $0 == "-" }.count
        var name = ""
        for (index, scalar) in scalars.enumerated() {
            let startsNumber = scalar == "%" && scalars[(index + 1)...].first { !("0"..."9").contains($0) } == "d"
            name.unicodeScalars.append(index < leadingCount || startsNumber || isUnsafe(scalar) ? "_" : scalar)
        }
        while name.utf8.count > bytes { name.removeLast() }
        return name.isEmpty ? "_" : name
    }

    private static func isUnsafe(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "/" || scalar == "\\" || scalar.properties.isBidiControl
            || [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
    }
}
