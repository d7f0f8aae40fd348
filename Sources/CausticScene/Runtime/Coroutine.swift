import CausticSupport
import Foundation

/// Code that can wait in the middle, as a task does. It has a thread for its stack, but runs only while the thread that has
/// resumed it waits, so a scene stays as orderly as if it had one thread.
final class Coroutine: @unchecked Sendable {
    private(set) var hasEnded = false
    private var body: (() -> Void)?
    private let resumed = DispatchSemaphore(value: 0)
    private let paused = DispatchSemaphore(value: 0)

    var hasStarted: Bool { body == nil }

    init(_ body: @escaping () -> Void) { self.body = body }

    /// Returns when the code has paused or ended.
    func resume() throws {
        guard !hasEnded else { return }
        if hasStarted {
            resumed.signal()
        } else {
            _ = try Future.started(stackSize: SceneLimits.stackSize) { [self] in
                body.take()?()
                hasEnded = true
                paused.signal()
            }
        }
        paused.wait()
    }

    /// For the code itself to call.
    func pause() {
        paused.signal()
        resumed.wait()
    }
}
