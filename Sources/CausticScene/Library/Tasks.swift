import CausticLanguage
import CausticSupport
import CausticViews

extension NativeLibrary {
    /// Tasks and timers, all on the scene's clock.
    static func tasks(_ key: String) -> Routine? {
        switch key {
        case "_time()": { .real($0.runtime.context.tree.time) }
        case "_schedule(at:_:)":
            { call in
                let action = try call.callback(1)
                try call.runtime.budget.allocate(Budget.link)
                call.runtime.context.tree.schedule(at: try call[0, Double.self]) { action.perform() }
                return .void
            }
        case "Task.init(priority:operation:)": { try $0.give(SceneTask(starting: $0.callback(1))) }
        case "Task._asChild()":
            { call in
                try call.runtime.tasks.current?.adopt(call.receiver(as: SceneTask.self))
                return call.receiver
            }
        case "Task.value": { try $0.receiver(as: SceneTask.self).value() }
        case "Task.cancel()": { try $0.give($0.receiver(as: SceneTask.self).cancel()) }
        case "Task.isCancelled":
            { .bool(($0.receiver.native(SceneTask.self) ?? $0.runtime.tasks.current)?.isCancelled == true) }
        case "_sleep(seconds:)": { try $0.give($0.runtime.tasks.running().sleep(for: $0[0, Double.self])) }
        default: nil
        }
    }
}

/// The tasks of one run.
final class TaskList {
    fileprivate var current: SceneTask?
    /// Those that have started and not ended.
    fileprivate var waiting: [ObjectIdentifier: SceneTask] = [:]

    /// Each stops where it waits, so that its thread ends.
    func abandonAll() {
        for task in exchange(&waiting, with: [:]).values { task.abandon() }
    }

    fileprivate func running() throws -> SceneTask {
        guard let current else { throw CausticError("only a task can wait; put this in Task { … } or .task { … }") }
        return current
    }
}

private final class SceneTask: Native, HashableByIdentity {
    static let typeName = "Task"

    private(set) var isCancelled = false
    private var outcome: Result<Value, ThrownError>?
    private var coroutine: Coroutine?
    /// Set while it sleeps.
    private var alarm: Alarm?
    /// Those that wait for its value.
    private var followers: [SceneTask] = []
    /// Those that are cancelled with it.
    private var children: [SceneTask] = []
    private let runtime: Runtime

    var mayHoldOthers: Bool { true }
    private var tree: ViewTree { runtime.context.tree }

    /// It starts after the code that has made it, at the same time on the clock.
    init(starting body: Callback) {
        runtime = body.runtime
        tree.schedule(at: tree.time) { [self] in
            coroutine = Coroutine { [self] in run(body) }
            resume()
        }
    }

    func adopt(_ child: SceneTask) {
        guard !isCancelled else { return child.cancel() }
        if children.count == children.capacity { children.removeAll { $0.outcome != nil } }
        children.append(child)
    }

    func cancel() {
        isCancelled = true
        for child in exchange(&children, with: []) { child.cancel() }
        guard let alarm = alarm.take(), !runtime.isFinished else { return }
        alarm.cancel()
        resumeSoon()
    }

    /// It ends early if the task is cancelled.
    func sleep(for seconds: Double) throws {
        guard !isCancelled else { return }
        alarm = tree.schedule(at: tree.time + seconds) { [self] in
            alarm = nil
            resume()
        }
        try pause()
    }

    func value() throws -> Value {
        while true {
            if let outcome { return try outcome.get() }
            let waiter = try runtime.tasks.running()
            followers.append(waiter)
            try waiter.pause()
        }
    }

    func abandon() {
        followers = []
        children = []
        try? coroutine.take()?.resume()
    }

    private func run(_ body: Callback) {
        runtime.budget.stack = CallStack(keepingFree: 0.5)
        runtime.budget.calls = 0
        runtime.attempt {
            do { outcome = .success(try body()) } catch let error as ThrownError { outcome = .failure(error) }
        }
        guard !runtime.isFinished else { return }
        for follower in exchange(&followers, with: []) { follower.resumeSoon() }
    }

    private func pause() throws {
        let stack = runtime.budget.stack
        let calls = runtime.budget.calls
        coroutine?.pause()
        runtime.budget.stack = stack
        runtime.budget.calls = calls
        guard !runtime.isFinished else { throw CausticError("the scene has ended") }
    }

    private func resumeSoon() { tree.schedule(at: tree.time) { [self] in resume() } }

    private func resume() {
        let tasks = runtime.tasks
        runtime.attempt {
            guard let coroutine else { return }
            tasks.waiting[ObjectIdentifier(self)] = self
            guard tasks.waiting.count <= SceneLimits.tasks else {
                throw CausticError(
                    .limit, "the scene is past the limit of \(SceneLimits.tasks) tasks that wait at one time")
            }
            let stack = runtime.budget.stack
            let calls = runtime.budget.calls
            tasks.current = self
            defer {
                tasks.current = nil
                runtime.budget.stack = stack
                runtime.budget.calls = calls
            }
            try coroutine.resume()
            if coroutine.hasEnded { tasks.waiting[ObjectIdentifier(self)] = nil }
        }
    }
}
