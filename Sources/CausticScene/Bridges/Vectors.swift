import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

// A value is animated by way of the real numbers in it.
extension Runtime {
    func vector(of value: Value) throws -> NumberVector {
        var numbers: [Double] = []
        _ = try changingNumbers(in: value) {
            numbers.append($0)
            return $0
        }
        return NumberVector(numbers)
    }

    func value(like model: Value, from vector: NumberVector) throws -> Value {
        var rest = vector.numbers[...]
        return try changingNumbers(in: model) { rest.popFirst() ?? $0 }
    }

    private func changingNumbers(in value: Value, _ change: (Double) -> Double) throws -> Value {
        func all(_ values: [Value]) throws -> [Value] { try values.map { try changingNumbers(in: $0, change) } }
        return try descending {
            switch value {
            case .real(let real): return .real(change(real))
            case .float(let real): return .float(Float(change(Double(real))))
            case .number(let number): return .real(change(number.real))
            case .array(let elements): return .array(try all(elements))
            case .record, .native:
                if let data = type(of: value).property("animatableData"), type(of: value).hasAnimatableData {
                    var changed = value
                    try data.modify(&changed, [], self) { $0 = try changingNumbers(in: $0, change) }
                    return changed
                }
                guard case .record(let record) = value, !record.type.isEnum else { return value }
                return .record(Record(record.type, fields: try all(record.fields)))
            default: return value
            }
        }
    }
}

extension RuntimeType {
    /// Whether its numbers are in a property, and it is not itself a vector.
    fileprivate var hasAnimatableData: Bool {
        conforms(to: "Animatable") && !conforms(to: "VectorArithmetic")
            && (!isDeclaredInCode || property("animatableData", isOwn: true) != nil)
    }
}

/// The prelude declares the pair that scenes use.
extension AnimatablePair: SceneArgument, SceneResult where First: Bridged, Second: Bridged {
    static var typeName: String { "AnimatablePair" }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard case .record(let pair) = value, pair.type.name == Self.typeName else { return nil }
        self.init(
            try runtime.require(value.field(0), as: First.self), try runtime.require(value.field(1), as: Second.self))
    }

    func sceneValue(in runtime: Runtime) throws -> Value {
        let parts = [try first.sceneValue(in: runtime), try second.sceneValue(in: runtime)]
        return .record(Record(runtime.program.type(named: Self.typeName), fields: parts))
    }
}
