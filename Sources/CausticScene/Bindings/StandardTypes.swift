import CausticSupport
import CausticViews
import Foundation

extension Value: Bridged {
    static let sceneName = "Any"
    static let isNew = false

    var sceneValue: Value { self }

    init(_ value: Value, in interpreter: Interpreter) {
        if case .literal(let literal) = value { self = .string(literal.text) } else { self = value }
    }
}

extension Interpreter: SceneArgument {
    static let sceneName = ""

    static func omitted(in interpreter: Interpreter) -> Interpreter? { interpreter }

    convenience init?(_ value: Value, in interpreter: Interpreter) { nil }
}

extension Bool: Bridged {
    static let sceneName = "Bool"

    var sceneValue: Value { .bool(self) }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .bool(let flag) = value else { return nil }
        self = flag
    }
}

extension Int: Bridged {
    static let sceneName = "Int"

    var sceneValue: Value { .int(self) }

    init?(_ value: Value, in interpreter: Interpreter) throws {
        switch value {
        case .int(let integer): self = integer
        case .number(let number): self = try number.integer()
        case .native(let sized as SizedInteger):
            guard let integer = Int(exactly: sized.value) else { throw CausticError.overflow }
            self = integer
        default: return nil
        }
    }
}

protocol SceneReal: Bridged, BinaryFloatingPoint {}

extension SceneReal {
    static var sceneName: String { "Double" }

    var sceneValue: Value { .real(Double(self)) }

    init?(_ value: Value, in interpreter: Interpreter) {
        switch value {
        case .real(let real): self.init(real)
        case .number(let number): self.init(number.real)
        default: return nil
        }
    }
}

extension Double: SceneReal {}
extension CGFloat: SceneReal {}
extension Float: SceneReal {}

extension String: Bridged {
    static let sceneName = "String"

    var sceneValue: Value { .string(self) }

    init?(_ value: Value, in interpreter: Interpreter) {
        switch value {
        case .string(let text), .datum(let text, _): self = text
        case .literal(let literal): self = literal.text
        default: return nil
        }
    }
}

extension Optional: SceneType where Wrapped: SceneType {
    static var sceneName: String { Wrapped.sceneName }
}

extension Optional: SceneResult where Wrapped: SceneResult {
    static var isNew: Bool { Wrapped.isNew }
    static var mayBeNil: Bool { true }

    var sceneValue: CausticScene.Value { self?.sceneValue ?? .null }
}

extension Optional: SceneArgument where Wrapped: SceneArgument {
    static var parameter: Parameter { Parameter(isOptional: true, takesClosure: Wrapped.parameter.takesClosure) }

    static func omitted(in interpreter: Interpreter) -> Self? { .some(nil) }

    init?(_ value: CausticScene.Value, in interpreter: Interpreter) throws {
        guard let converted: Self = value.isNull ? .some(nil) : try Wrapped(value, in: interpreter).map(Self.some)
        else { return nil }
        self = converted
    }
}

extension Array: SceneType where Element: SceneType {
    static var sceneName: String { "[\(Element.sceneName)]" }
}

extension Array: SceneResult where Element: SceneResult {
    var sceneValue: Value { .array(map(\.sceneValue)) }
}

extension Array: SceneArgument where Element: SceneArgument {
    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard case .array(let elements) = try value.isOpen ? interpreter.cast(value, to: .array(.any)) : value else {
            return nil
        }
        try interpreter.budget.spend(elements.count)
        self = try elements.compactMap { try interpreter.convert($0, to: Element.self) }
        guard count == elements.count else { return nil }
    }
}

/// An array, as it is stored.
struct List: Bridged {
    static let sceneName = "Array"

    var elements: [Value]
    var sceneValue: Value { .array(elements) }

    init(_ elements: some Sequence<Value>) { self.elements = Array(elements) }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .array(let elements) = value else { return nil }
        self.elements = elements
    }

    /// Gives new elements the type of those that are there.
    func fitting(_ added: [Value], _ interpreter: Interpreter) throws -> [Value] {
        let type = try interpreter.type(of: elements.first ?? .void)
        if elements.isEmpty { try interpreter.budget.allocate(holding: added) }
        return try added.map { try interpreter.cast($0, to: type)?.lasting ?? $0 }
    }
}

/// The elements of an array, a range, a dictionary or a string.
struct Elements: SceneArgument {
    static let sceneName = "Sequence"

    let all: [Value]

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard value.kinds.contains(Self.sceneName) else { return nil }
        all = try interpreter.elements(of: value)
    }
}

/// A variadic parameter.
struct Several: SceneArgument {
    static let sceneName = "Any"
    static let parameter = Parameter(isVariadic: true)

    let values: [Value]

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .array(let values) = value else { return nil }
        self.values = values
    }
}

/// A count of elements, which cannot be negative.
struct Count: SceneArgument {
    static let sceneName = "Int"

    let value: Int

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard let count = try Int(value, in: interpreter) else { return nil }
        guard count >= 0 else { throw CausticError("a count cannot be \(count)") }
        self.value = count
    }
}

extension Table: Bridged {
    static let sceneName = "Dictionary"

    var sceneValue: Value { .dictionary(self) }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .dictionary(let table) = value else { return nil }
        self = table
    }
}

extension Interval: SceneArgument {
    static let sceneName = "Range"

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .range(let range) = value else { return nil }
        self = range
    }
}

extension Fingerprint: SceneArgument {
    static let sceneName = "Hashable"

    init(_ value: Value, in interpreter: Interpreter) throws { self = try interpreter.fingerprint(of: value) }
}

/// A closure, a function or a key path that the library calls.
struct Callback: SceneArgument {
    static let sceneName = "a closure"
    static let parameter = Parameter(takesClosure: true)

    let function: Value
    let interpreter: Interpreter

    private var offset: Int? { if case .closure(let closure) = function { closure.syntax.offset } else { nil } }

    var parameterCount: Int? {
        if case .closure(let closure) = function { closure.syntax.parameters.count } else { nil }
    }
    var stage: Stage { interpreter.context.stage }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard value.isCallable else { return nil }
        (function, self.interpreter) = (value, interpreter)
    }

    @discardableResult
    func callAsFunction(_ values: Value...) throws -> Value {
        try interpreter.budget.spend()
        return try interpreter.call(function, with: values)
    }

    func result<Wanted: SceneArgument>(for values: Value..., as type: Wanted.Type = Wanted.self) throws -> Wanted {
        try interpreter.budget.spend()
        return try interpreter.at(offset) {
            try interpreter.require(interpreter.call(function, with: values), as: type)
        }
    }

    /// Its first parameter is `inout`.
    func update<Subject: Bridged>(_ subject: inout Subject, _ values: Value...) throws {
        let box = Variable("", subject.sceneValue, isMutable: true)
        if let void = Value.void as? Subject { subject = void }
        _ = try interpreter.call(function, with: [.reference(box)] + values)
        subject = try interpreter.require(box.value, as: Subject.self)
    }

    /// For a call that the views make later, where nothing can be thrown.
    @discardableResult
    func attempt<Result>(_ body: (Callback) throws -> Result) -> Result? {
        interpreter.attempt(at: offset) { try body(self) }
    }

    /// As an action, which runs between passes.
    func perform(_ values: Value...) { attempt { _ in try interpreter.call(function, with: values) } }

    func views(for values: Value...) -> ViewBlock {
        attempt { _ in try ViewBlock(building: function, with: values, in: interpreter) } ?? ViewBlock(children: [])
    }
}

/// A key path that is followed, and never taken for a trailing closure.
struct MemberPath: SceneArgument {
    static let sceneName = "a key path"

    let path: [String]
    let offset: Int

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .keyPath(let path, let offset) = value else { return nil }
        (self.path, self.offset) = (path, offset)
    }
}

/// For what Swift also makes from integers, such as points and times.
struct AnyNumber: SceneArgument {
    static let sceneName = "Double"

    let value: Double

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard let number = try Double(value, in: interpreter) ?? Int(value, in: interpreter).map({ Double($0) }) else {
            return nil
        }
        self.value = number
    }
}
