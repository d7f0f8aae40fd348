import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func customAnimations(_ key: String) -> Routine? { animations(key) ?? contexts(key) ?? anyVectors(key) }

    private static func animations(_ key: String) -> Routine? {
        switch key {
        case "Animation.init(_:)": { try $0.give(Animation(DeclaredAnimation($0[0], in: $0.runtime))) }
        case "Animation.base":
            { call in
                guard let declared = try call.animation.base as? DeclaredAnimation else {
                    throw CausticError.unsupported("the base of a built-in animation")
                }
                return declared.owner
            }
        case "Animation.animate(value:time:context:)":
            { call in
                var context = try call[2, SceneAnimationContext.self]
                let made = try call.animation.animate(
                    value: call.change(0), time: call[1, Double.self], context: &context)
                call.arguments[2] = .native(context)
                return try call.give(made, like: call[0])
            }
        case "Animation.velocity(value:time:context:)":
            { call in
                let velocity = try call.animation.velocity(
                    value: call.change(0), time: call[1, Double.self], context: call[2, SceneAnimationContext.self])
                return try call.give(velocity, like: call[0])
            }
        case "Animation.shouldMerge(previous:value:time:context:)":
            { call in
                var context = try call[3, SceneAnimationContext.self]
                let merges = try call.animation.shouldMerge(
                    previous: call[0, Animation.self], value: call.change(1), time: call[2, Double.self],
                    context: &context)
                call.arguments[3] = .native(context)
                return .bool(merges)
            }
        case "CustomAnimation.velocity(value:time:context:)": { _ in .nil }
        case "CustomAnimation.shouldMerge(previous:value:time:context:)": { _ in .bool(false) }
        default: nil
        }
    }

    private static func contexts(_ key: String) -> Routine? {
        switch key {
        case "AnimationContext.environment": { try $0.give($0.animationContext.environment) }
        case "AnimationContext.isLogicallyComplete": { .bool(try $0.animationContext.isLogicallyComplete) }
        case "AnimationContext.isLogicallyComplete=":
            { call in
                try call.changeReceiver(as: SceneAnimationContext.self) {
                    $0.isLogicallyComplete = try $1[0, Bool.self]
                    return .void
                }
            }
        case "AnimationContext.state": { .native(try $0.animationContext.state) }
        case "AnimationContext.state=":
            { call in
                try call.changeReceiver(as: SceneAnimationContext.self) {
                    $0.state = try $1[0, SceneAnimationState.self]
                    return .void
                }
            }
        case "AnimationContext.withState(_:)":
            { try $0.give($0.animationContext.withState($0[0, SceneAnimationState.self])) }
        case "AnimationState.init()": { try $0.give(SceneAnimationState()) }
        case "AnimationState.subscript(_:)": { try $0.keyedValue(in: SceneAnimationState.self) }
        case "AnimationState.subscript(_:)=": { try $0.setKeyedValue(in: SceneAnimationState.self) }
        default: nil
        }
    }
}

/// Animations are run on the thread that runs the scene.
private struct DeclaredAnimation: CustomAnimation, @unchecked Sendable {
    let owner: Value
    private let runtime: Runtime
    private let fingerprint: Fingerprint

    init(_ owner: Value, in runtime: Runtime) throws {
        self.owner = owner
        self.runtime = runtime
        fingerprint = try runtime.fingerprint(of: owner)
    }

    static func == (left: Self, right: Self) -> Bool { left.fingerprint == right.fingerprint }
    func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        ask("_animate(_:_:_:)", value, time, &context, as: AnyVector?.self).map { $0.unwrapped() }
    }

    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
        var context = context
        return ask("_velocity(_:_:_:)", value, time, &context, as: AnyVector?.self).map { $0.unwrapped() }
    }

    func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool {
        ask("_shouldMerge(_:_:_:_:)", value, time, &context, .native(previous), as: Bool?.self) == true
    }

    private func ask<V: VectorArithmetic, Answer: CallbackResult>(
        _ signature: String, _ value: V, _ time: Double, _ context: inout AnimationContext<V>, _ more: Value...,
        as _: Answer.Type
    ) -> Answer {
        let answer = runtime.attempt(on: owner) {
            let erased = context.withState(context.state[ErasedStateKey.self])
            let arguments: [Value] = [.native(AnyVector(value)), .real(time), .native(erased)]
            var call = Call(receiver: owner, arguments: arguments + more, runtime: runtime)
            let result = try runtime.ownMethod(signature, of: owner)(&call)
            let changed = try call[2, SceneAnimationContext.self]
            context.state[ErasedStateKey.self] = changed.state
            context.isLogicallyComplete = changed.isLogicallyComplete
            return try runtime.require(result, as: Answer.self)
        }
        return answer ?? .standIn(in: runtime)
    }
}

private typealias SceneAnimationContext = AnimationContext<AnyVector>
private typealias SceneAnimationState = AnimationState<AnyVector>

private enum ErasedStateKey: AnimationStateKey {
    static var defaultValue: SceneAnimationState { SceneAnimationState() }
}

private enum SceneStateKey: AnimationStateKey {
    static var defaultValue: [ObjectIdentifier: SceneValue] { [:] }
}

extension AnimationContext: SceneArgument, SceneResult, Native where Value == AnyVector {
    static var typeName: String { "AnimationContext" }

    var mayHoldOthers: Bool { true }
}

extension AnimationState: SceneArgument, SceneResult, Native, KeyedValues where Value == AnyVector {
    static var typeName: String { "AnimationState" }

    var mayHoldOthers: Bool { true }

    var sceneValues: [ObjectIdentifier: SceneValue] {
        get { self[SceneStateKey.self] }
        set { self[SceneStateKey.self] = newValue }
    }
}

extension Call {
    fileprivate var animation: Animation {
        get throws { try receiver(as: Animation.self) }
    }

    fileprivate var animationContext: SceneAnimationContext {
        get throws { try receiver(as: SceneAnimationContext.self) }
    }

    /// An argument that the library has given the scene, or one of the scene's own vectors.
    fileprivate func change(_ index: Int) throws -> AnyVector {
        try self[index].native(AnyVector.self) ?? AnyVector(runtime.vector(of: self[index]))
    }

    fileprivate func give(_ vector: AnyVector?, like model: Value) throws -> Value {
        guard let vector, model.native(AnyVector.self) == nil else { return try give(vector) }
        let count = try runtime.vector(of: model).numbers.count
        let numbers: NumberVector = vector.unwrapped()
        return try runtime.value(like: model, from: NumberVector((0..<count).map { numbers[$0] }))
    }
}
