import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// An object in a shader's JSON header, whose errors say where in the header they are.
struct HeaderObject {
    private static let maximumElements = 1024

    private let members: [String: JSON]
    private let path: String
    private let header: ShaderSource.Header

    var isEmpty: Bool { members.keys.allSatisfy { $0 == "DESCRIPTION" } }

    /// An array stands for its one object, or else for an object that has it as `shaders`.
    init(parsing header: ShaderSource.Header, as role: String = "the header") throws {
        let json: JSON
        do {
            json = try JSON(parsingJSON5: header.text)
        } catch {
            throw CausticError(
                .failure, "\(role) is not valid JSON; look for a missing comma, quote or bracket",
                at: header.place(error.line))
        }
        if case .array(let elements) = json {
            try self.init(elements.count == 1 ? elements[0] : .object(["shaders": json]), path: role, in: header)
        } else {
            try self.init(json, path: role, in: header)
        }
    }

    private init(_ value: JSON, path: String, in header: ShaderSource.Header) throws {
        guard case .object(let members) = value else { throw CausticError(.failure, "\(path) is not an object") }
        (self.members, self.path, self.header) = (members.filter { $0.value != .null }, path, header)
    }

    /// At the line that names the input or the target.
    func error(_ cause: String) -> CausticError {
        let naming = ["NAME", "TARGET"].map { "\"\($0)\":\"\(scalarText($0))\"" }
        let line = header.text.split(separator: "\n", omittingEmptySubsequences: false).firstIndex {
            naming.contains(where: $0.filter { !$0.isWhitespace }.contains)
        }
        return CausticError(.failure, "in \(path): \(cause)", at: header.place((line ?? 0) + 1))
    }

    func allowOnly(_ keys: [String]) throws {
        guard let key = members.keys.sorted().first(where: { !keys.contains($0) }) else { return }
        throw error("the key \"\(key)\" is not supported; \(keys.hint(for: key))")
    }

    func string(_ key: String) throws -> String? {
        switch members[key] {
        case nil: nil
        case .string(let text): text
        default: throw error("\"\(key)\" must be a string")
        }
    }

    /// A name that can stand in GLSL as it is.
    func identifier(_ key: String, otherwise standard: String = "") throws -> String {
        let name = try string(key) ?? standard
        guard let token = GLSLToken.scan(name).first, token.kind == .identifier, token.text == name,
            name.allSatisfy(\.isASCII)
        else {
            throw error("\"\(key)\" must be a name of letters, digits and underscores")
        }
        return name
    }

    /// A number, a boolean, an array of numbers, or a colour as text.
    func numbers(_ key: String) throws -> [Double]? {
        func numbers(in value: JSON) throws -> [Double] {
            switch value {
            case .number(let number) where number.isFinite: return [number]
            case .bool(let isOn): return [isOn ? 1 : 0]
            case .array(let elements): return try elements.flatMap(numbers)
            case .string(let text):
                if let number = Double(text) ?? ["true": 1, "yes": 1, "false": 0, "no": 0][text.lowercased()],
                    number.isFinite
                {
                    return [number]
                }
                if let color = try? RGBA(parsing: text) { return color.straight.indices.map { color.straight[$0] } }
                fallthrough
            default: throw error("\"\(key)\" must be a number, numbers or a colour")
            }
        }
        return try members[key].map(numbers)
    }

    func flag(_ key: String) throws -> Bool { try numbers(key)?.first ?? 0 != 0 }

    /// A string, a number or a boolean as text. It is empty for anything else.
    func scalarText(_ key: String) -> String { Self.text(of: members[key] ?? .null) }

    func strings(_ key: String) -> [String] {
        if case .array(let elements) = members[key] { elements.map(Self.text) } else { [] }
    }

    func object(_ key: String) throws -> HeaderObject? {
        try members[key].map { try HeaderObject($0, path: key, in: header) }
    }

    /// An object of objects, or an array of names or of objects with a `NAME`.
    func namedObjects(_ key: String) throws -> [(name: String, object: HeaderObject)] {
        let entries: [(name: String?, value: JSON)] =
            switch members[key] {
            case .object(let inner): inner.sorted { $0.key < $1.key }.map { ($0, $1) }
            case .array(let elements):
                elements.map { if case .string(let name) = $0 { (name, .object([:])) } else { (nil, $0) } }
            case nil: []
            default: throw error("\"\(key)\" must be an object or an array")
            }
        guard entries.count <= Self.maximumElements else {
            throw CausticError(.limit, "\"\(key)\" is past the limit of \(Self.maximumElements) entries")
        }
        return try entries.map { name, value in
            let object = try HeaderObject(value, path: key, in: header)
            return (try object.identifier("NAME", otherwise: name ?? ""), object)
        }
    }

    private static func text(of value: JSON) -> String {
        switch value {
        case .string(let text): text
        case .number(let number): number.compactDescription
        case .bool(let flag): "\(flag)"
        default: ""
        }
    }

    func expression(_ key: String, variables: [String]) throws -> SizeExpression? {
        if case .number(let number) = members[key] { return try SizeExpression("\(number)", variables: []) }
        return try string(key).map { try SizeExpression($0, variables: variables) }
    }

    func objects(_ key: String) throws -> [HeaderObject] {
        guard case .array(let elements) = members[key] ?? .array([]) else { throw error("\"\(key)\" must be an array") }
        guard elements.count <= Self.maximumElements else {
            throw CausticError(.limit, "\"\(key)\" is past the limit of \(Self.maximumElements) entries")
        }
        return try elements.enumerated().map { try HeaderObject($1, path: "\(key)[\($0)]", in: header) }
    }
}
