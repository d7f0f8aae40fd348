import Foundation

/// An animation of your own. `Animation(_:)` makes it one that views can use.
public protocol CustomAnimation: Hashable, Sendable {
    /// How much of `value`, the whole change, has been made at a time from its start. Nil once it has ended.
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?

    /// For a spring that interrupts it. With nil, which is the default, the velocity is measured.
    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?

    /// Whether it takes over the time, the state and the change of an animation that it interrupts. By default it does
    /// not, and the two run on and add up.
    func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool
}

extension CustomAnimation {
    public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }

    public func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool {
        false
    }
}

/// What a custom animation of one value keeps from frame to frame, and where it runs.
public struct AnimationContext<Value: VectorArithmetic> {
    public var state = AnimationState<Value>()
    /// Set it once the animation looks done, and a completion does not wait for the rest.
    public var isLogicallyComplete = false
    public internal(set) var environment: EnvironmentValues

    init(environment: EnvironmentValues) { self.environment = environment }

    /// The same context for a value of another type.
    public func withState<T: VectorArithmetic>(_ state: AnimationState<T>) -> AnimationContext<T> {
        var context = AnimationContext<T>(environment: environment)
        context.state = state
        context.isLogicallyComplete = isLogicallyComplete
        return context
    }
}

public protocol AnimationStateKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

public struct AnimationState<Value: VectorArithmetic> {
    private var values: [ObjectIdentifier: Any] = [:]

    public init() {}

    public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values.updateValue(newValue as Any, forKey: ObjectIdentifier(key)) }
    }
}

struct AnyCustomAnimation: Hashable {
    let base: any CustomAnimation

    static func == (left: Self, right: Self) -> Bool { AnyHashable(left.base) == AnyHashable(right.base) }
    func hash(into hasher: inout Hasher) { hasher.combine(base) }
}
