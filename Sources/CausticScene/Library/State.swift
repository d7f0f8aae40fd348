import CausticViews
import Foundation

extension Library {
    @Bindings static var state: [BuiltIn] {
        for name in ["State(initialValue:)", "State(wrappedValue:)"] { function(name) { (value: Value) in value } }
        function("Binding.constant(_:)") { (value: Value) in SceneBinding(constant: value) }
        function("Binding(get:set:)") { (get: Callback, set: Callback) in
            SceneBinding(get: { try get() }, set: { try set($0) })
        }
        member("wrappedValue") { (binding: SceneBinding, interpreter: Interpreter) in
            try interpreter.read(binding.place())
        }
        member("animation(_:)") { (binding: SceneBinding, animation: Animation?, interpreter: Interpreter) in
            SceneBinding(get: { try interpreter.read(binding.place()) }) { value in
                try withAnimation(animation ?? .default) { try interpreter.write(value, to: binding.place()) }
            }
        }

        modifier("onAppear(perform:)") { (view, action: Callback?) in view.onAppear { action?.perform() } }
        // A scene cannot await, so a task ends before it returns.
        modifier("task(_:)") { (view, action: Callback) in view.onAppear { action.perform() } }
        modifier("task(id:_:)") { (view, id: SceneEquatable, action: Callback) in
            view.onChange(of: id, initial: true) { action.perform() }
        }
        modifier("onDisappear(perform:)") { (view, action: Callback?) in view.onDisappear { action?.perform() } }
        modifier("onTime(_:perform:)") { (view, time: Double, action: Callback) in
            view.onTime(time) { action.perform() }
        }
        modifier("onChange(of:initial:_:)") { (view, value: SceneEquatable, initial: Bool?, action: Callback) in
            view.onChange(of: value, initial: initial ?? false) { old, new in
                action.parameterCount == 1 ? action.perform(new.value) : action.perform(old.value, new.value)
            }
        }
        modifier("onChange(of:perform:)") { (view, value: SceneEquatable, action: Callback) in
            view.onChange(of: value) { _, new in action.perform(new.value) }
        }
        modifier("onGeometryChange(for:of:action:)") { (view, _: Value, transform: Callback, action: Callback) in
            view.onGeometryChange(for: SceneEquatable?.self) { proxy in
                transform.attempt { try $0.result(for: .native(proxy), as: SceneEquatable.self) }
            } action: {
                action.perform($0?.value ?? .null)
            }
        }

        view("TimelineView(_:content:)") { (given: Value, content: Callback, interpreter: Interpreter) in
            // `.now` in a schedule is no reason to make the view again.
            let schedule = try interpreter.context.stage.ignoringReads {
                try interpreter.require(given, as: SceneSchedule.self)
            }
            return schedule.timeline { content.views(for: .native($0)) }
        }
        function("TimelineSchedule.animation") { SceneSchedule(.animation) }
        function("TimelineSchedule.everyMinute") { SceneSchedule(.everyMinute) }
        function("TimelineSchedule.animation(minimumInterval:paused:)") { (interval: Double?, isPaused: Bool?) in
            SceneSchedule(.animation(minimumInterval: interval, paused: isPaused ?? false))
        }
        function("TimelineSchedule.periodic(from:by:)") { (start: Date, interval: Double) in
            SceneSchedule(.periodic(from: start, by: interval))
        }
        function("TimelineSchedule.explicit(_:)") { (dates: [Date]) in SceneSchedule(.explicit(dates)) }
        properties(["date": \TimelineViewDefaultContext.date])
        properties(["cadence": \TimelineViewDefaultContext.cadence])
        constants(
            of: TimelineViewDefaultContext.Cadence.self, ["live": .live, "seconds": .seconds, "minutes": .minutes])
    }
}

private struct SceneSchedule: Native {
    static let sceneName = "TimelineSchedule"

    let timeline: (_ content: @escaping (TimelineViewDefaultContext) -> ViewBlock) -> any View

    init(_ schedule: some TimelineSchedule) { timeline = { TimelineView(schedule, content: $0) } }
}
