import CausticViews
import Foundation

extension Library {
    /// What apps use to make things happen later. Here they run on the scene's clock.
    @Bindings static var timers: [BuiltIn] {
        function("DispatchQueue.main") { MainQueue() }
        command("async(execute:)") { (_: MainQueue, action: Callback) in
            action.stage.schedule(at: action.stage.time) { action.perform() }
        }
        command("asyncAfter(deadline:execute:)") { (_: MainQueue, time: Double, action: Callback) in
            action.stage.schedule(at: time) { action.perform() }
        }
        // A `DispatchTime` is its seconds.
        function("Double.now()") { (interpreter: Interpreter) in interpreter.context.stage.time }
        function("Double.seconds(_:)") { (count: AnyNumber) in count.value }
        function("Double.milliseconds(_:)") { (count: AnyNumber) in count.value / 1000 }

        function("Timer.scheduledTimer(withTimeInterval:repeats:block:)") {
            (interval: Double, repeats: Bool, action: Callback) in
            let timer = SceneTimer(interval: interval)
            timer.start(repeating: repeats, on: action.stage) { action.perform(.native(timer)) }
            return timer
        }
        function("Timer.publish(every:tolerance:on:in:)") { (interval: Double, _: Double?, _: Value, _: Value) in
            SceneTimer(interval: interval)
        }
        member("autoconnect()") { (timer: SceneTimer) in timer }
        member("connect()") { (timer: SceneTimer) in timer }
        member("upstream") { (timer: SceneTimer) in timer }
        for name in ["invalidate()", "cancel()"] { command(name) { (timer: SceneTimer) in timer.isStopped = true } }
        modifier("onReceive(_:perform:)") { (view, publisher: SceneTimer, action: Callback) in
            view.acting { context in context.cell { Kept(Subscription()) }.value.renew(to: publisher, action) }
        }
    }
}

private struct MainQueue: Native {
    static let sceneName = "DispatchQueue"
}

private final class SceneTimer: Native {
    static let sceneName = "Timer"
    private static let shortestInterval = 0.001

    let interval: Double
    var isStopped = false

    init(interval: Double) { self.interval = max(interval.nonNegative, Self.shortestInterval) }

    func start(repeating: Bool, on stage: Stage, _ action: @escaping () -> Void) {
        func ring(_ count: Double, since start: Double) {
            stage.schedule(at: start + count * interval) { [self] in
                guard !isStopped else { return }
                if repeating { ring(count + 1, since: start) }
                action()
            }
        }
        ring(1, since: stage.time)
    }
}

/// A view is made again with a new publisher, which goes on in step if it has the same interval.
private final class Subscription {
    private var timer: SceneTimer?
    private var latest: (publisher: SceneTimer, action: Callback)?

    deinit { timer?.isStopped = true }

    func renew(to publisher: SceneTimer, _ action: Callback) {
        latest = (publisher, action)
        if publisher.isStopped || publisher.interval != timer?.interval { timer.take()?.isStopped = true }
        guard timer == nil, !publisher.isStopped else { return }
        timer = SceneTimer(interval: publisher.interval)
        timer?.start(repeating: true, on: action.stage) { [weak self] in
            guard let (publisher, action) = self?.latest, !publisher.isStopped else {
                self?.timer.take()?.isStopped = true
                return
            }
            action.perform(.native(Date(timeIntervalSinceReferenceDate: action.stage.time)))
        }
    }
}
