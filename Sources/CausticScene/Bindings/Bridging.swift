import CausticSupport
import CausticViews

protocol SceneType: SendableMetatype {
    /// What scenes and their errors call the type.
    static var sceneName: String { get }
}

/// A Swift type that a scene's value can be passed as.
protocol SceneArgument: SceneType {
    static var parameter: Parameter { get }

    /// What stands for an argument that is left out.
    static func omitted(in interpreter: Interpreter) -> Self?

    /// Nil if the value is of another type.
    init?(_ value: Value, in interpreter: Interpreter) throws
}

/// A Swift type that can be handed to a scene.
protocol SceneResult: SceneType {
    /// Whether the library has just made it, and has not merely picked it out of something else.
    static var isNew: Bool { get }
    static var mayBeNil: Bool { get }

    var sceneValue: Value { get }
}

typealias Bridged = SceneArgument & SceneResult

extension SceneArgument {
    static var parameter: Parameter { Parameter() }

    static func omitted(in interpreter: Interpreter) -> Self? { nil }
}

extension SceneResult {
    static var isNew: Bool { true }
    static var mayBeNil: Bool { false }
}

extension SceneArgument where Self: SceneResult {
    /// The value is moved out meanwhile, so that changing it copies nothing.
    static func modify<Result>(
        _ value: inout Value, in interpreter: Interpreter, _ change: (inout Self) throws -> Result
    ) throws -> Result {
        guard var subject = try Self(value, in: interpreter) else {
            throw CausticError("expected \(sceneName), not \(value.summary)")
        }
        value = .void
        defer { value = subject.sceneValue }
        return try change(&subject)
    }
}

/// A type of the library's that a scene holds as it is.
protocol Native: Bridged {
    var kinds: [String] { get }
    var storage: Storage { get }
    var asView: (any View)? { get }
    var asStyle: (any ShapeStyle)? { get }
    /// Whether it may keep other values of the scene's alive.
    var mayHoldOthers: Bool { get }

    /// Nil if the two cannot be compared.
    func isEqual(to other: any Native) -> Bool?
}

extension Native {
    var kinds: [String] { [Self.sceneName] }
    var storage: Storage { Storage() }
    var asView: (any View)? { nil }
    var asStyle: (any ShapeStyle)? { nil }
    var mayHoldOthers: Bool { false }
    var sceneValue: Value { .native(self) }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .native(let native as Self) = value else { return nil }
        self = native
    }

    func isEqual(to other: any Native) -> Bool? { nil }
}

extension Native where Self: Equatable {
    func isEqual(to other: any Native) -> Bool? { (other as? Self).map { self == $0 } }
}

extension Native where Self: View {
    var asView: (any View)? { self }
}

extension Native where Self: ShapeStyle {
    var asStyle: (any ShapeStyle)? { self }
}

/// An option set, which may also be written as an array.
protocol NativeOptions: Native, OptionSet where Element == Self {}

extension NativeOptions {
    init?(_ value: Value, in interpreter: Interpreter) throws {
        if case .native(let native as Self) = value {
            self = native
        } else {
            guard let members = try [Self](value, in: interpreter) else { return nil }
            self = Self(members)
        }
    }
}

extension Interpreter {
    /// Implicit members and the data's text are looked up on the type. Reading something large costs steps.
    func convert<Wanted: SceneArgument>(_ value: Value, to type: Wanted.Type) throws -> Wanted? {
        switch value {
        case .string, .datum, .native: if type != Value.self { try budget.scan(Storage(of: value).size) }
        default: break
        }
        if let direct = try Wanted(value, in: self) { return direct }
        return value.isOpen ? try cast(value, to: .named(type.sceneName)).flatMap { try Wanted($0, in: self) } : nil
    }

    func require<Wanted: SceneArgument>(_ value: Value, as type: Wanted.Type) throws -> Wanted {
        guard let converted = try convert(value, to: type) else {
            throw error(for: [Mismatch(argument: Argument(value: value), expected: type.sceneName)])
        }
        return converted
    }

    /// Pays for what the library has made.
    func adopt<Made: SceneResult>(_ result: Made) throws -> Value {
        let value = result.sceneValue
        if Made.isNew { try budget.allocate(Storage(of: value).size + (value.mayHoldOthers ? Budget.link : 0)) }
        return value
    }
}
