import CausticSupport
import CausticViews

extension NativeLibrary {
    static func animation(_ key: String) -> Routine? {
        transitions(key) ?? keyframes(key) ?? animators(key) ?? transactions(key) ?? customAnimations(key)
    }

    private static func transitions(_ key: String) -> Routine? {
        switch key {
        case "AnyTransition.init(_:)": { try $0.give($0.transition($0[0])) }
        case "Transition.combined(with:)":
            { try $0.give($0.transition($0.receiver).combined(with: $0.transition($0[0]))) }
        case "Transition.animation(_:)": { try $0.give($0.transition($0.receiver).animation($0[0, Animation?.self])) }
        case "View.transition(_:)": { call in try call.modifyView { try $0.transition(call.transition(call[0])) } }
        case "AnyTransition.modifier(active:identity:)":
            { call in
                try call.give(
                    AnyTransition { [call] in
                        DeclaredView(modifier: call[$1.isIdentity ? 1 : 0], around: $0, in: call.runtime)
                    })
            }
        case "Animatable.animatableData":
            {
                $0.receiver.asReal != nil || $0.runtime.type(of: $0.receiver).conforms(to: "VectorArithmetic")
                    ? $0.receiver : .native(EmptyAnimatableData())
            }
        case "Animatable.animatableData=":
            { call in
                if call[0].native(EmptyAnimatableData.self) == nil { call.receiver = call[0] }
                return .void
            }
        case "Spring.value(target:initialVelocity:time:)": { try $0.spring($0.receiver(as: Spring.self).value) }
        case "Spring.velocity(target:initialVelocity:time:)": { try $0.spring($0.receiver(as: Spring.self).velocity) }
        default: nil
        }
    }

    private static func keyframes(_ key: String) -> Routine? {
        switch key {
        case "LinearKeyframe.init(_:duration:timingCurve:)":
            {
                try $0.step(
                    LinearKeyframe($0.vector(0), duration: $0[1, Double.self], timingCurve: $0[2, UnitCurve.self]))
            }
        case "CubicKeyframe.init(_:duration:startVelocity:endVelocity:)":
            {
                try $0.step(
                    CubicKeyframe(
                        $0.vector(0), duration: $0[1, Double.self], startVelocity: $0.velocity(2),
                        endVelocity: $0.velocity(3)))
            }
        case "SpringKeyframe.init(_:duration:spring:startVelocity:)":
            {
                try $0.step(
                    SpringKeyframe(
                        $0.vector(0), duration: $0[1, Double?.self], spring: $0[2, Spring.self],
                        startVelocity: $0.velocity(3)))
            }
        case "MoveKeyframe.init(_:)": { try $0.step(MoveKeyframe($0.vector(0))) }
        case "KeyframeTrack.init(_:content:)":
            { try $0.give(SceneKeyframes.track($0[0, PropertyPath.self], $0.runtime.steps(in: $0.callback(1)()))) }
        case "KeyframeTrack.init(content:)":
            { try $0.give(SceneKeyframes.track(nil, $0.runtime.steps(in: $0.callback(0)()))) }
        case "KeyframeTimeline.init(initialValue:content:)":
            { call in
                let tracks = try call.runtime.tracks(in: call.callback(1)(), startingAt: call[0])
                return try call.give(KeyframeTimeline(initialValue: call[0]) { tracks })
            }
        case "KeyframeTimeline.duration": { .real(try $0.timeline.duration) }
        case "KeyframeTimeline.value(time:)": { try $0.timeline.value(time: $0[0, Double.self]) }
        case "KeyframeTimeline.value(progress:)": { try $0.timeline.value(progress: $0[0, Double.self]) }
        default: nil
        }
    }

    private static func animators(_ key: String) -> Routine? {
        switch key {
        case "KeyframeAnimator.init(initialValue:repeating:content:keyframes:)",
            "View.keyframeAnimator(initialValue:repeating:content:keyframes:)":
            { call in
                let repeats = try call[1, Bool.self]
                return try call.keyframeAnimator {
                    KeyframeAnimator(initialValue: $0, repeating: repeats, content: $1, keyframes: $2)
                }
            }
        case "KeyframeAnimator.init(initialValue:trigger:content:keyframes:)",
            "View.keyframeAnimator(initialValue:trigger:content:keyframes:)":
            { call in
                let trigger = try call[1, EquatableValue.self]
                return try call.keyframeAnimator {
                    KeyframeAnimator(initialValue: $0, trigger: trigger, content: $1, keyframes: $2)
                }
            }
        case "View.phaseAnimator(_:content:animation:)", "View.phaseAnimator(_:trigger:content:animation:)":
            { call in
                let phases = try call[0, [EquatableValue].self]
                let trigger = try call.arguments.count == 4 ? call[1, EquatableValue.self] : nil
                let content = try call.callback(call.arguments.count - 2)
                let animation = try call.callback(call.arguments.count - 1)
                return try call.lendingReceiver { view in
                    let show = { (phase: EquatableValue) in content.result(view, phase, as: ViewBlock.self) }
                    let way = { (phase: EquatableValue) in animation.result(phase, as: Animation?.self) }
                    return trigger.map { PhaseAnimator(phases, trigger: $0, content: show, animation: way) }
                        ?? PhaseAnimator(phases, content: show, animation: way)
                }
            }
        default: nil
        }
    }
}

private enum SceneKeyframes: Native {
    typealias Steps = _KeyframeSteps<NumberVector>

    case step(Steps)
    /// Without a path, it is for the value itself.
    case track(PropertyPath?, Steps)

    static let typeName = "Keyframes"

    var mayHoldOthers: Bool { true }
}

extension KeyframeTimeline: SceneArgument, SceneResult, Native where Value == SceneValue {
    static var typeName: String { "KeyframeTimeline" }

    var mayHoldOthers: Bool { true }
}

extension Call {
    fileprivate func transition(_ value: Value) throws -> AnyTransition {
        if let blur = value.native(BlurReplaceTransition.self) { return AnyTransition(blur) }
        guard case .record = value else { return try runtime.require(value, as: AnyTransition.self) }
        return AnyTransition { [runtime] in
            DeclaredView(value, in: runtime, method: "body(content:phase:)", around: $0, with: [.native($1)])
        }
    }

    fileprivate var timeline: KeyframeTimeline<Value> {
        get throws { try receiver(as: KeyframeTimeline<Value>.self) }
    }

    fileprivate func vector(_ index: Int) throws -> NumberVector { try runtime.vector(of: self[index].plain) }
    fileprivate func velocity(_ index: Int) throws -> NumberVector? { self[index].isNull ? nil : try vector(index) }
    fileprivate func step(_ keyframe: some KeyframeTrackContent<NumberVector>) throws -> Value {
        try give(SceneKeyframes.step(keyframe._steps))
    }

    fileprivate func spring(_ formula: (NumberVector, NumberVector, Double) -> NumberVector) throws -> Value {
        try runtime.value(like: self[0], from: formula(vector(0), vector(1), self[2, Double.self]))
    }

    fileprivate func lendingReceiver(to animator: @escaping (SomeView) -> any View) throws -> Value {
        try give(SomeView(ViewBlock(receiver, in: runtime).lent { animator(SomeView($0)) }))
    }

    /// As a view, or as a modifier of the receiver.
    fileprivate func keyframeAnimator(
        _ make:
            @escaping (Value, @escaping (Value) -> ViewBlock, @escaping (Value) -> _KeyframeTracks<Value>) -> any View
    ) throws -> Value {
        let initial = self[0]
        let content = try callback(2)
        let keyframes = try callback(3)
        let tracks = { [runtime] (start: Value) in
            runtime.attempt { try runtime.tracks(in: keyframes(start), startingAt: start) }
                ?? _KeyframeTracks(joining: [])
        }
        if case .type = receiver {
            return try give(SomeView(make(initial, { content.result($0, as: ViewBlock.self) }, tracks)))
        }
        return try lendingReceiver { view in make(initial, { content.result(view, $0, as: ViewBlock.self) }, tracks) }
    }
}

extension Runtime {
    private func keyframes(in block: Value) throws -> [SceneKeyframes] {
        try ViewBlock(block, in: self).values.map { try require($0, as: SceneKeyframes.self) }
    }

    fileprivate func steps(in block: Value) throws -> SceneKeyframes.Steps {
        SceneKeyframes.Steps(
            joining: try keyframes(in: block).map { part in
                guard case .step(let steps) = part else { throw CausticError("a track cannot hold another") }
                return steps
            })
    }

    /// Keyframes outside any track are for the value itself.
    fileprivate func tracks(in block: Value, startingAt initial: Value) throws -> _KeyframeTracks<Value> {
        let tracks = try keyframes(in: block).compactMap { part -> _KeyframeTracks<Value>? in
            guard case .track(let path, let steps) = part else { return nil }
            return try track(steps, at: path, of: initial)
        }
        return tracks.isEmpty ? try track(steps(in: block), at: nil, of: initial) : _KeyframeTracks(joining: tracks)
    }

    private func track(_ steps: SceneKeyframes.Steps, at path: PropertyPath?, of initial: Value) throws
        -> _KeyframeTracks<Value>
    {
        let model = try path?.get(initial) ?? initial
        let start = try vector(of: model)
        guard !start.numbers.isEmpty else { throw CausticError("\(model.summary) cannot be animated") }
        return _KeyframeTracks(steps) { _ in
            start
        } set: { [self] whole, numbers in
            attempt {
                let part = try value(like: model, from: numbers)
                if let path { try path.modify(&whole) { $0 = part } } else { whole = part }
            }
        }
    }
}
