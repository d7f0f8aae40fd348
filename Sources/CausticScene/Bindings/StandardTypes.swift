import CausticSupport
import CausticViews
import Foundation

extension Value: Bridged, CallbackResult {
    static let typeName = "Any"

    init(_ value: Value, in runtime: Runtime) { self = value }

    static func standIn(in runtime: Runtime) -> Value { .void }
    func sceneValue(in runtime: Runtime) -> Value { self }
}

extension Bool: Bridged, CallbackResult {
    static let typeName = "Bool"

    init?(_ value: Value, in runtime: Runtime) {
        guard case .bool(let flag) = value else { return nil }
        self = flag
    }

    static func standIn(in runtime: Runtime) -> Bool { false }
    func sceneValue(in runtime: Runtime) -> Value { .bool(self) }
}

protocol SceneInteger: Bridged, FixedWidthInteger {
    static var format: IntegerFormat { get }
}

extension SceneInteger {
    static var typeName: String { format.rawValue }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let integer = try value.integer()?.value else { return nil }
        guard let exact = Self(exactly: integer) else { throw CausticError.overflow }
        self = exact
    }

    func sceneValue(in runtime: Runtime) -> Value { Self.format.truncating(Int128(self)) }
}

extension Int: SceneInteger { static var format: IntegerFormat { .int } }
extension Int8: SceneInteger { static var format: IntegerFormat { .int8 } }
extension UInt: SceneInteger { static var format: IntegerFormat { .uint } }
extension UInt8: SceneInteger { static var format: IntegerFormat { .uint8 } }
extension UInt32: SceneInteger { static var format: IntegerFormat { .uint32 } }
extension UInt64: SceneInteger { static var format: IntegerFormat { .uint64 } }

protocol SceneReal: Bridged, CallbackResult, BinaryFloatingPoint {}

extension SceneReal {
    static var typeName: String { "Double" }

    init?(_ value: Value, in runtime: Runtime) {
        guard let real = value.asReal else { return nil }
        self.init(real)
    }

    static func standIn(in runtime: Runtime) -> Self { 0 }
    func sceneValue(in runtime: Runtime) -> Value { .real(Double(self)) }
}

extension Double: SceneReal {}
extension CGFloat: SceneReal {}

extension Float: SceneReal {
    func sceneValue(in runtime: Runtime) -> Value { .float(self) }
}

extension String: Bridged {
    static let typeName = "String"

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .string(let text), .datum(let text, _): self = text
        case .substring(let text): self.init(text)
        default: return nil
        }
    }

    func sceneValue(in runtime: Runtime) -> Value { .string(self) }
}

extension Character: Bridged {
    static let typeName = "Character"

    init?(_ value: Value, in runtime: Runtime) {
        guard let text = value.text, let first = text.first, text.dropFirst().isEmpty else { return nil }
        self = first
    }

    func sceneValue(in runtime: Runtime) -> Value { .string(String(self)) }
}

extension Optional: SceneResult where Wrapped: SceneResult {
    func sceneValue(in runtime: Runtime) throws -> SceneValue {
        SceneValue(optional: try self?.sceneValue(in: runtime))
    }
}

extension Optional: SceneArgument, CallbackResult where Wrapped: SceneArgument {
    static var typeName: String { Wrapped.typeName }

    init?(_ value: SceneValue, in runtime: Runtime) throws {
        guard let inner = value.unwrapped, !inner.isBlank else {
            self = .none
            return
        }
        guard let converted = try runtime.convert(inner, as: Wrapped.self) else { return nil }
        self = .some(converted)
    }

    static func standIn(in runtime: Runtime) -> Self { nil }
}

extension Array: SceneResult where Element: SceneResult {
    func sceneValue(in runtime: Runtime) throws -> Value { .array(try map { try $0.sceneValue(in: runtime) }) }
}

/// From any sequence.
extension Array: SceneArgument where Element: SceneArgument {
    static var typeName: String { "Array" }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard !value.isOpen else { return nil }
        let elements = try runtime.elements(of: value)
        try runtime.budget.spend(elements.count)
        self = try elements.map { try runtime.require($0, as: Element.self) }
    }
}

extension Set: SceneArgument where Element: SceneArgument {
    static var typeName: String { "Set" }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let elements = try [Element](value, in: runtime) else { return nil }
        self.init(elements)
    }
}

extension Set: SceneResult where Element: SceneResult {
    func sceneValue(in runtime: Runtime) throws -> Value {
        .set(try runtime.set(of: map { try $0.sceneValue(in: runtime) }))
    }
}

extension Interval: SceneArgument {
    static let typeName = "Range"

    init?(_ value: Value, in runtime: Runtime) {
        guard case .range(let range) = value else { return nil }
        self = range
    }

    /// The integers in it. A bound that it lacks is taken from `whole`.
    func integers(within whole: Range<Int>, in runtime: Runtime) throws -> Range<Int> {
        let start = try lower.map { try runtime.require($0, as: Int.self) } ?? whole.lowerBound
        let last = try upper.map { try runtime.require($0, as: Int.self) }
        let end = try last.map { try Arithmetic.add.apply($0, isClosed ? 1 : 0) } ?? whole.upperBound
        guard start <= end else { throw CausticError.outOfRange(lower == nil ? end : start, whole) }
        return start..<end
    }
}

extension Range<Int>: Bridged {
    static let typeName = "Range"

    init?(_ value: Value, in runtime: Runtime) throws {
        guard case .range(let range) = value else { return nil }
        self = try range.integers(within: 0..<Int.max, in: runtime)
    }

    func sceneValue(in runtime: Runtime) -> Value {
        .range(Interval(lower: .int(lowerBound), upper: .int(upperBound), isClosed: false))
    }
}

extension ClosedRange: SceneArgument where Bound: SceneArgument {
    static var typeName: String { "ClosedRange" }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard case .range(let range) = value, range.isClosed, let lower = range.lower, let upper = range.upper else {
            return nil
        }
        let start = try runtime.require(lower, as: Bound.self)
        let end = try runtime.require(upper, as: Bound.self)
        guard start <= end else { return nil }
        self = start...end
    }
}

extension PartialRangeFrom<Int>: SceneArgument {
    static let typeName = "PartialRangeFrom"

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let lower = Interval(value, in: runtime)?.lower else { return nil }
        self.init(try runtime.require(lower, as: Int.self))
    }
}

extension PartialRangeThrough<Int>: SceneArgument {
    static let typeName = "PartialRangeThrough"

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let upper = Interval(value, in: runtime)?.upper else { return nil }
        self.init(try runtime.require(upper, as: Int.self))
    }
}

extension Fingerprint: Native {
    static let typeName = "AnyHashable"

    init(_ value: Value, in runtime: Runtime) throws {
        self = try value.native(Self.self) ?? runtime.fingerprint(of: value)
    }
}

/// Any value, for what tells values apart and may hand them back.
struct HashableValue: Bridged, Hashable {
    static let typeName = "Hashable"

    let value: Value
    private let fingerprint: Fingerprint

    init(_ value: Value, in runtime: Runtime) throws {
        self.value = value
        fingerprint = try Fingerprint(value, in: runtime)
    }

    func sceneValue(in runtime: Runtime) -> Value { value }
    func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }
    static func == (left: Self, right: Self) -> Bool { left.fingerprint == right.fingerprint }
}

struct IdentifiableValue: Bridged, Identifiable {
    static let typeName = "Identifiable"

    let value: Value
    let id: HashableValue

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let id = try runtime.identifier(of: value) else { return nil }
        self.value = value
        self.id = try HashableValue(id, in: runtime)
    }

    func sceneValue(in runtime: Runtime) -> Value { value }
}

extension AnyHashable: Bridged {
    static let typeName = "AnyHashable"

    init(_ value: Value, in runtime: Runtime) throws { self.init(try HashableValue(value, in: runtime)) }

    func sceneValue(in runtime: Runtime) -> Value {
        (base as? HashableValue)?.value ?? .native(Fingerprint.other(self))
    }
}

extension RuntimeType: SceneArgument {
    static let typeName = "a type"
}

extension SceneArgument where Self == RuntimeType {
    init?(_ value: Value, in runtime: Runtime) {
        guard case .type(let type) = value else { return nil }
        self = type
    }
}

extension PropertyPath: SceneArgument {
    static let typeName = "KeyPath"
}

extension SceneArgument where Self == PropertyPath {
    init?(_ value: Value, in runtime: Runtime) {
        guard case .keyPath(let path) = value else { return nil }
        self = path
    }
}

/// Any value, for what only compares.
struct EquatableValue: Bridged, CallbackResult, Equatable {
    static let typeName = "Equatable"

    var value: Value
    private let runtime: Runtime

    init(_ value: Value, in runtime: Runtime) {
        self.value = value
        self.runtime = runtime
    }

    static func standIn(in runtime: Runtime) -> Self { Self(.void, in: runtime) }
    func sceneValue(in runtime: Runtime) -> Value { value }

    /// Values whose types have no `==` are equal only if they are the same.
    static func == (left: Self, right: Self) -> Bool {
        let runtime = left.runtime
        if runtime.areSame(left.value, right.value) { return true }
        if left.value.declaredType?.equality != nil {
            return runtime.attempt { try runtime.areEqual(left.value, right.value) } == true
        }
        return !runtime.isFinished && (try? runtime.areEqual(left.value, right.value)) == true
    }
}

/// A count of elements, which cannot be negative.
struct Count: SceneArgument {
    static let typeName = "Int"

    let value: Int

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let count = try Int(value, in: runtime) else { return nil }
        guard count >= 0 else { throw CausticError("a count cannot be \(count)") }
        self.value = count
    }
}
