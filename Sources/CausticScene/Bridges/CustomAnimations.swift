import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func customAnimations(_ key: String) -> Routine? { animations(key) ?? contexts(key) ?? vectors(key) }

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
                    try $1.give($0.isLogicallyComplete = $1[0, Bool.self])
                }
            }
        case "AnimationContext.state": { .native(try $0.animationContext.state) }
        case "AnimationContext.state=":
            { call in
                try call.changeReceiver(as: SceneAnimationContext.self) {
                    try $1.give($0.state = $1[0, SceneAnimationState.self])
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

    private static func vectors(_ key: String) -> Routine? {
        switch key {
        case "_AnyVector.zero": { _ in .native(AnyVector.zero) }
        case "_AnyVector.magnitudeSquared": { .real(try $0.receiver(as: AnyVector.self).magnitudeSquared) }
        case "_AnyVector.scale(by:)":
            { call in try call.changeReceiver(as: AnyVector.self) { try $1.give($0.scale(by: $1[0, Double.self])) } }
        case "_AnyVector.+(_:_:)": { try $0.give($0[0, AnyVector.self] + $0[1, AnyVector.self]) }
        case "_AnyVector.-(_:_:)": { try $0.give($0[0, AnyVector.self] - $0[1, AnyVector.self]) }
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

/// A vector of any type. Zero has none yet, and one of another type counts as zero.
struct AnyVector: VectorArithmetic, Native {
    static let typeName = "_AnyVector"
    static var zero: AnyVector { AnyVector(nil) }

    private var base: (any VectorArithmetic)?

    var magnitudeSquared: Double { base?.magnitudeSquared ?? 0 }

    init(_ base: (any VectorArithmetic)?) { self.base = base }

    func unwrapped<Vector: VectorArithmetic>() -> Vector { base as? Vector ?? .zero }

    mutating func scale(by factor: Double) { base?.scale(by: factor) }

    static func + (left: Self, right: Self) -> Self {
        func sum(_ own: some VectorArithmetic) -> AnyVector { AnyVector(own + right.unwrapped()) }
        guard let own = left.base else { return right }
        return sum(own)
    }

    static func - (left: Self, right: Self) -> Self { left + right.scaled(by: -1) }
    static func == (left: Self, right: Self) -> Bool { (left - right).magnitudeSquared == 0 }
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
