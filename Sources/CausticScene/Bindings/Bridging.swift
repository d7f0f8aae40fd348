import CausticSupport
import CausticViews

/// A Swift type that a scene's value can be passed as.
protocol SceneArgument: SendableMetatype {
    /// What the interfaces call it.
    static var typeName: String { get }

    /// Nil if the value is of another type.
    init?(_ value: Value, in runtime: Runtime) throws
}

/// A Swift type that can be handed to a scene.
protocol SceneResult {
    func sceneValue(in runtime: Runtime) throws -> Value
}

typealias Bridged = SceneArgument & SceneResult

/// What a scene's closure can give to the views.
protocol CallbackResult: SceneArgument {
    /// What they get instead after a failure.
    static func standIn(in runtime: Runtime) -> Self
}

extension SceneArgument where Self: SceneResult {
    /// The value is moved out meanwhile, so that changing it copies nothing.
    static func modify<Result>(_ value: inout Value, in runtime: Runtime, _ change: (inout Self) throws -> Result)
        throws
        -> Result
    {
        let before = Storage(of: value)
        var subject = try Self(value, in: runtime) ?? runtime.require(value, as: Self.self)
        value = .void
        let outcome = Swift.Result { try change(&subject) }
        value = try subject.sceneValue(in: runtime)
        try runtime.budget.pay(forChangeFrom: before, to: Storage(of: value))
        return try outcome.get()
    }
}

/// A type of the library's that a scene holds as it is.
protocol Native: Bridged {
    var storage: Storage { get }
    var asView: (any View)? { get }
    var asShape: (any Shape)? { get }
    var asStyle: (any ShapeStyle)? { get }
    var asHashable: AnyHashable? { get }
    /// Whether it may keep other values of the scene's alive.
    var mayHoldOthers: Bool { get }

    /// Throws if the library could not safely be given it.
    func checkLimits() throws
    /// These two are nil if the values cannot be compared.
    func isEqual(to other: any Native) -> Bool?
    func isLess(than other: any Native) -> Bool?
    /// Whether the other can stand for it in a view.
    func isSame(as other: any Native) -> Bool
}

extension Native {
    var storage: Storage { Storage() }
    var asView: (any View)? { nil }
    var asShape: (any Shape)? { nil }
    var asStyle: (any ShapeStyle)? { nil }
    var asHashable: AnyHashable? { nil }
    var mayHoldOthers: Bool { false }

    init?(_ value: Value, in runtime: Runtime) {
        guard let native = value.native(Self.self) else { return nil }
        self = native
    }

    func sceneValue(in runtime: Runtime) throws -> Value {
        try checkLimits()
        return .native(self)
    }

    func checkLimits() throws {}
    func isEqual(to other: any Native) -> Bool? { nil }
    func isLess(than other: any Native) -> Bool? { nil }
    func isSame(as other: any Native) -> Bool { isEqual(to: other) ?? (!mayHoldOthers && areSame(self, other)) }
}

extension Native where Self: Equatable {
    func isEqual(to other: any Native) -> Bool? { (other as? Self).map { self == $0 } }
}

extension Native where Self: Comparable {
    func isLess(than other: any Native) -> Bool? { (other as? Self).map { self < $0 } }
}

extension Native where Self: Hashable {
    var asHashable: AnyHashable? { self }
}

extension Native where Self: View {
    var asView: (any View)? { self }
    var mayHoldOthers: Bool { true }
}

extension Native where Self: Shape {
    var asShape: (any Shape)? { self }
}

extension Native where Self: ShapeStyle {
    var asStyle: (any ShapeStyle)? { self }
}

extension Runtime {
    /// The data's text and implicit members are looked up in the type. Reading something large costs steps.
    func convert<Wanted: SceneArgument>(_ value: Value, as type: Wanted.Type) throws -> Wanted? {
        switch value {
        case .string, .substring, .datum, .native: if type != Value.self { try budget.scan(Storage(of: value).size) }
        default: break
        }
        if let direct = try Wanted(value, in: self) { return direct }
        guard value.isOpen, case let named = program.type(named: type.typeName).type, named != .dynamic else {
            return nil
        }
        return try convert(value, to: named).flatMap { try Wanted($0, in: self) }
    }

    func require<Wanted: SceneArgument>(_ value: Value, as type: Wanted.Type) throws -> Wanted {
        guard let converted = try convert(value, as: type) else { throw value.mismatch(expecting: type.typeName) }
        return converted
    }

    /// Pays for what the library has made.
    func adopt(_ result: some SceneResult) throws -> Value {
        let value = try result.sceneValue(in: self)
        try budget.allocate(Storage(of: value).size + (value.mayHoldOthers ? Budget.link : 0))
        return value
    }
}
