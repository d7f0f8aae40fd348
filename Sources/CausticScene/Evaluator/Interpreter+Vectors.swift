import CausticDrawing
import CausticViews
import Foundation

/// `AnimatablePair`, of any two values.
struct ScenePair: Native {
    static let sceneName = "AnimatablePair"

    var first, second: Value
    var mayHoldOthers: Bool { true }
}

// A value is animated by way of the real numbers in it.
extension Interpreter {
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
        func size(_ size: CGSize) -> CGSize { CGSize(width: change(size.width), height: change(size.height)) }
        func point(_ point: CGPoint) -> CGPoint { CGPoint(x: change(point.x), y: change(point.y)) }
        return try descending {
            switch value {
            case .real(let real): .real(change(real))
            case .number(let number): .real(change(number.real))
            case .array(let elements): .array(try all(elements))
            case .instance(let instance) where !instance.type.isEnum:
                .instance(Instance(type: instance.type, fields: try all(instance.fields)))
            case .native(let pair as ScenePair):
                .native(ScenePair(first: try all([pair.first])[0], second: try all([pair.second])[0]))
            case .native(let angle as Angle): .native(Angle(radians: change(angle.radians)))
            case .native(let own as CGPoint): .native(point(own))
            case .native(let own as CGSize): .native(size(own))
            case .native(let own as CGRect): .native(CGRect(origin: point(own.origin), size: size(own.size)))
            case .native(let own as UnitPoint): .native(UnitPoint(x: change(own.x), y: change(own.y)))
            default: value
            }
        }
    }
}

/// Any value, for what only compares.
struct SceneEquatable: SceneArgument, Equatable {
    static let sceneName = "Equatable"

    let value: Value
    private let interpreter: Interpreter

    init(_ value: Value, in interpreter: Interpreter) {
        (self.value, self.interpreter) = (Value(value, in: interpreter), interpreter)
    }

    static func == (left: Self, right: Self) -> Bool {
        left.interpreter.areSame(left.value, right.value)
            || left.interpreter.attempt(at: nil) { try left.interpreter.areEqual(left.value, right.value) } ?? true
    }
}
