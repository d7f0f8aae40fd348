import CausticSupport
import CausticViews

extension Library {
    @Bindings static var animators: [BuiltIn] {
        view("PhaseAnimator(_:trigger:content:animation:)") {
            (phases: Elements, trigger: Trigger, content: Callback, animation: Callback?) in
            phaseAnimator(phases, trigger, animation, content.interpreter) { content.views(for: $0) }
        }
        modifier("phaseAnimator(_:trigger:content:animation:)") {
            (view, phases: Elements, trigger: Trigger, content: Callback, animation: Callback?) in
            SomeView(view).lent { view in
                phaseAnimator(phases, trigger, animation, content.interpreter) { content.views(for: .view(view), $0) }
            }
        }
        view("KeyframeAnimator(initialValue:trigger:repeating:content:keyframes:)") {
            (initial: Value, trigger: Trigger, repeats: Bool?, content: Callback, keyframes: Callback) in
            keyframeAnimator(initial, trigger, repeats, keyframes) { content.views(for: $0) }
        }
        modifier("keyframeAnimator(initialValue:trigger:repeating:content:keyframes:)") {
            (view, initial: Value, trigger: Trigger, repeats: Bool?, content: Callback, keyframes: Callback) in
            SomeView(view).lent { view in
                keyframeAnimator(initial, trigger, repeats, keyframes) { content.views(for: .view(view), $0) }
            }
        }

        function("KeyframeTrack(_:content:)") { (path: MemberPath?, content: ViewBlock) in
            SceneKeyframes.track(path?.path ?? [], try SceneKeyframes.all(in: content))
        }
        function("LinearKeyframe(_:duration:timingCurve:)") { (target: Value, duration: Double, curve: UnitCurve?) in
            SceneKeyframes.step {
                LinearKeyframe(try $0(target), duration: duration, timingCurve: curve ?? .linear)._steps
            }
        }
        function("CubicKeyframe(_:duration:startVelocity:endVelocity:)") {
            (target: Value, duration: Double, start: Value?, end: Value?) in
            SceneKeyframes.step {
                try CubicKeyframe(
                    $0(target), duration: duration, startVelocity: start.map($0), endVelocity: end.map($0)
                )._steps
            }
        }
        function("SpringKeyframe(_:duration:spring:startVelocity:)") {
            (target: Value, duration: Double?, spring: Spring?, start: Value?) in
            SceneKeyframes.step {
                try SpringKeyframe(
                    $0(target), duration: duration, spring: spring ?? Spring(), startVelocity: start.map($0)
                )._steps
            }
        }
        function("MoveKeyframe(_:)") { (target: Value) in SceneKeyframes.step { MoveKeyframe(try $0(target))._steps } }
        function("KeyframeTimeline(initialValue:content:)") { (initial: Value, content: Callback) in
            let tracks = try SceneKeyframes.tracks(from: content, startingAt: initial)
            return SceneTimeline(timeline: KeyframeTimeline(initialValue: initial) { tracks })
        }
        member("duration") { (own: SceneTimeline) in own.timeline.duration }
        member("value(time:)") { (own: SceneTimeline, time: Double) in own.timeline.value(time: time) }
        member("value(progress:)") { (own: SceneTimeline, progress: Double) in own.timeline.value(progress: progress) }
    }

    private static func phaseAnimator(
        _ phases: Elements, _ trigger: Trigger, _ animation: Callback?, _ interpreter: Interpreter,
        content: @escaping (Value) -> ViewBlock
    ) -> any View {
        let phases = phases.all.map { SceneEquatable($0, in: interpreter) }
        func way(to phase: SceneEquatable) -> Animation? {
            guard let animation else { return .default }
            return animation.attempt { try $0.result(for: phase.value, as: Animation?.self) } ?? nil
        }
        return trigger.value.map { PhaseAnimator(phases, trigger: $0, content: { content($0.value) }, animation: way) }
            ?? PhaseAnimator(phases, content: { content($0.value) }, animation: way)
    }

    private static func keyframeAnimator(
        _ initial: Value, _ trigger: Trigger, _ repeats: Bool?, _ keyframes: Callback,
        content: @escaping (Value) -> ViewBlock
    ) -> any View {
        func tracks(from value: Value) -> _KeyframeTracks<Value> {
            keyframes.attempt { try SceneKeyframes.tracks(from: $0, startingAt: value) } ?? _KeyframeTracks(joining: [])
        }
        return trigger.value.map {
            KeyframeAnimator(initialValue: initial, trigger: $0, content: content, keyframes: tracks)
        }
            ?? KeyframeAnimator(initialValue: initial, repeating: repeats ?? true, content: content, keyframes: tracks)
    }
}

/// It may be left out, which is not the same as nil.
private struct Trigger: SceneArgument {
    static let sceneName = "Equatable"
    static let parameter = Parameter(isOptional: true)

    var value: SceneEquatable?

    static func omitted(in interpreter: Interpreter) -> Trigger? { Trigger() }
}

extension Trigger {
    init(_ value: Value, in interpreter: Interpreter) { self.value = SceneEquatable(value, in: interpreter) }
}

private struct SceneTimeline: Native {
    static let sceneName = "KeyframeTimeline"

    let timeline: KeyframeTimeline<Value>
    var mayHoldOthers: Bool { true }
}

/// Keyframes pass for views, so that a view builder can collect them.
private enum SceneKeyframes: Native, PrimitiveView {
    /// It is given the way to turn a value of the track's type into numbers.
    case step((_ vector: (Value) throws -> NumberVector) throws -> _KeyframeSteps<NumberVector>)
    case track([String], [SceneKeyframes])

    static let sceneName = "Keyframes"

    var mayHoldOthers: Bool { true }

    func expand(into nodes: inout [Node], in context: Context) { context.fail(CausticError("keyframes are not views")) }

    static func all(in block: ViewBlock) throws -> [SceneKeyframes] {
        try block.children.flatMap { child in
            if let inner = child.view as? ViewBlock { return try all(in: inner) }
            guard let keyframes = child.view as? SceneKeyframes else {
                throw CausticError("only keyframes belong here")
            }
            return [keyframes]
        }
    }

    /// Keyframes outside any track are for the value itself.
    static func tracks(from builder: Callback, startingAt initial: Value) throws -> _KeyframeTracks<Value> {
        let parts = try all(in: ViewBlock(building: builder.function, with: [initial], in: builder.interpreter))
        let tracks = parts.compactMap { if case .track(let path, let steps) = $0 { (path, steps) } else { nil } }
        return _KeyframeTracks(
            joining: try (tracks.isEmpty ? [([], parts)] : tracks).map {
                try track($0, at: $1, of: initial, builder.interpreter)
            })
    }

    private static func track(
        _ path: [String], at steps: [SceneKeyframes], of initial: Value, _ interpreter: Interpreter
    ) throws -> _KeyframeTracks<Value> {
        let found = try interpreter.follow(path, from: initial)
        let model = try interpreter.value(like: found, from: interpreter.vector(of: found))
        let (start, type) = (try interpreter.vector(of: model), try interpreter.type(of: model))
        guard !start.numbers.isEmpty else { throw CausticError("\(model.summary) cannot be animated") }
        let joined = _KeyframeSteps(
            joining: try steps.map { part in
                guard case .step(let make) = part else { throw CausticError("a track cannot hold another") }
                return try make { try interpreter.vector(of: interpreter.conform($0, to: type)) }
            })
        return _KeyframeTracks(joined) { _ in
            start
        } set: { whole, numbers in
            let owner = Variable("value", whole, isMutable: true)
            interpreter.attempt(at: nil) {
                let place = Place(root: owner, steps: path.filter { $0 != "self" }.map(Place.Step.member))
                try interpreter.write(interpreter.value(like: model, from: numbers), to: place)
            }
            whole = owner.value
        }
    }
}
