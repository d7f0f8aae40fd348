import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// An object in a shader's JSON header, whose errors say where in the header they are.
struct HeaderObject {
    private static let maximumElements = 1024

    private let members: [String: JSON]
    private let path: String

    var isEmpty: Bool { members.keys.allSatisfy { $0 == "DESCRIPTION" } }

    init(parsing text: String) throws {
        do {
            try self.init(JSON(parsing: text), path: "the header")
        } catch let error as CausticError {
            throw CausticError(.failure, "the header is \(error.message)")
        }
    }

    private init(_ value: JSON, path: String) throws {
        guard case .object(let members) = value else { throw CausticError(.failure, "\(path) is not an object") }
        self.members = members
        self.path = path
    }

    func error(_ cause: String) -> CausticError { CausticError(.failure, "in \(path): \(cause)") }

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
    func identifier(_ key: String) throws -> String {
        let name = try string(key) ?? ""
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
                if let color = try? RGBA(parsing: text) { return color.straight.indices.map { color.straight[$0] } }
                fallthrough
            default: throw error("\"\(key)\" must be a number, numbers or a colour")
            }
        }
        return try members[key].map(numbers)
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
        return try elements.enumerated().map { try HeaderObject($1, path: "\(key)[\($0)]") }
    }
}
