/// Steps of one value, one after another.
public protocol KeyframeTrackContent<Value> {
    associatedtype Value: Animatable

    var _steps: _KeyframeSteps<Value> { get }
}

public struct _KeyframeSteps<Value: Animatable>: KeyframeTrackContent {
    struct Step {
        enum Way {
            case line(UnitCurve)
            case cubic(endVelocity: Value.AnimatableData?)
            case spring(Spring)
        }

        let target: Value.AnimatableData
        let duration: Double
        let way: Way
        var startVelocity: Value.AnimatableData?
    }

    let all: [Step]

    public var _steps: Self { self }

    package init(joining parts: [Self]) { all = parts.flatMap(\.all) }

    fileprivate init(to value: Value, duration: Double, _ way: Step.Way, startVelocity: Value? = nil) {
        all = [
            Step(
                target: value.animatableData, duration: duration.nonNegative, way: way,
                startVelocity: startVelocity?.animatableData)
        ]
    }
}

public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _steps: _KeyframeSteps<Value>

    public init(_ to: Value, duration: Double, timingCurve: UnitCurve = .linear) {
        _steps = _KeyframeSteps(to: to, duration: duration, .line(timingCurve))
    }
}

/// Runs smoothly from the keyframe before it and into the one after.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _steps: _KeyframeSteps<Value>

    public init(_ to: Value, duration: Double, startVelocity: Value? = nil, endVelocity: Value? = nil) {
        _steps = _KeyframeSteps(
            to: to, duration: duration, .cubic(endVelocity: endVelocity?.animatableData), startVelocity: startVelocity)
    }
}

/// The next keyframe starts wherever the spring is after the duration, which by default lets it settle.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _steps: _KeyframeSteps<Value>

    public init(_ to: Value, duration: Double? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
        _steps = _KeyframeSteps(
            to: to, duration: duration ?? spring.settlingDuration, .spring(spring), startVelocity: startVelocity)
    }
}

/// Jumps.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let _steps: _KeyframeSteps<Value>

    public init(_ to: Value) { _steps = _KeyframeSteps(to: to, duration: 0, .line(.linear)) }
}

@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
    public typealias _Steps = _KeyframeSteps<Value>

    public static func buildExpression<Part: KeyframeTrackContent>(_ part: Part) -> _Steps where Part.Value == Value {
        part._steps
    }
    public static func buildBlock(_ parts: _Steps...) -> _Steps { _Steps(joining: parts) }
    public static func buildArray(_ parts: [_Steps]) -> _Steps { _Steps(joining: parts) }
    public static func buildOptional(_ part: _Steps?) -> _Steps { part ?? _Steps(joining: []) }
    public static func buildEither(first: _Steps) -> _Steps { first }
    public static func buildEither(second: _Steps) -> _Steps { second }
}

/// Tracks that run side by side.
public protocol Keyframes<Value> {
    associatedtype Value

    var _tracks: _KeyframeTracks<Value> { get }
}

public struct _KeyframeTracks<Value>: Keyframes {
    typealias Playing = (duration: Double, apply: (_ time: Double, inout Value) -> Void)

    /// Each starts from a value.
    let all: [(Value) -> Playing]

    public var _tracks: Self { self }

    package init(joining parts: [Self]) { all = parts.flatMap(\.all) }

    package init<Part: Animatable>(
        _ steps: _KeyframeSteps<Part>, get: @escaping (Value) -> Part, set: @escaping (inout Value, Part) -> Void
    ) {
        all = [
            { initial in
                let (first, curve) = (get(initial), KeyframeCurve(steps, from: get(initial).animatableData))
                return (
                    curve.duration,
                    { time, value in
                        var part = first
                        part.animatableData = curve.value(at: time)
                        set(&value, part)
                    }
                )
            }
        ]
    }
}

/// The keyframes of one property.
public struct KeyframeTrack<Root, Part: Animatable>: Keyframes {
    public let _tracks: _KeyframeTracks<Root>

    public init(
        _ keyPath: WritableKeyPath<Root, Part>, @KeyframeTrackContentBuilder<Part> content: () -> _KeyframeSteps<Part>
    ) {
        _tracks = _KeyframeTracks(content(), get: { $0[keyPath: keyPath] }, set: { $0[keyPath: keyPath] = $1 })
    }

    public init(@KeyframeTrackContentBuilder<Root> content: () -> _KeyframeSteps<Root>) where Root == Part {
        self.init(\.self, content: content)
    }
}

/// Takes tracks, or for a value that is animatable itself, keyframes alone.
@resultBuilder
public struct KeyframesBuilder<Value> {
    public typealias _Tracks = _KeyframeTracks<Value>

    public static func buildExpression<Part: Keyframes>(_ part: Part) -> _Tracks where Part.Value == Value {
        part._tracks
    }
    public static func buildBlock(_ first: _Tracks, _ rest: _Tracks...) -> _Tracks { _Tracks(joining: [first] + rest) }
    public static func buildArray(_ parts: [_Tracks]) -> _Tracks { _Tracks(joining: parts) }
    public static func buildFinalResult(_ tracks: _Tracks) -> _Tracks { tracks }
}

extension KeyframesBuilder where Value: Animatable {
    public typealias _Steps = _KeyframeSteps<Value>

    public static func buildExpression<Part: KeyframeTrackContent>(_ part: Part) -> _Steps where Part.Value == Value {
        part._steps
    }
    public static func buildBlock(_ first: _Steps, _ rest: _Steps...) -> _Steps { _Steps(joining: [first] + rest) }
    public static func buildArray(_ parts: [_Steps]) -> _Steps { _Steps(joining: parts) }
    public static func buildEither(first: _Steps) -> _Steps { first }
    public static func buildEither(second: _Steps) -> _Steps { second }
    public static func buildFinalResult(_ steps: _Steps) -> _Tracks { _Tracks(steps, get: { $0 }, set: { $0 = $1 }) }
}

/// Keyframes that can be asked for their value at any time.
public struct KeyframeTimeline<Value> {
    /// That of the longest track.
    public let duration: Double
    private let initial: Value
    private let tracks: [_KeyframeTracks<Value>.Playing]

    public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
        (initial, tracks) = (initialValue, content()._tracks.all.map { $0(initialValue) })
        duration = tracks.map(\.duration).max() ?? 0
    }

    public func value(time: Double) -> Value { tracks.reduce(into: initial) { $1.apply(time, &$0) } }
    public func value(progress: Double) -> Value { value(time: progress * duration) }
}
