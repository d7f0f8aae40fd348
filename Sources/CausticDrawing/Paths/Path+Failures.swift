import CausticSupport

// SwiftUI's methods that make one path from another cannot throw, so they leave their errors for the renderer.
extension Path {
    @TaskLocal private static var failure: Locked<(any Error)?>?

    /// Runs `body`, and then throws if such a method has failed in it.
    package static func checkingOutlines<Value>(_ body: () throws -> Value) throws -> Value {
        let kept = Locked<(any Error)?>(nil)
        let value = try $failure.withValue(kept, operation: body)
        if let error = kept.withLock({ $0 }) { throw error }
        return value
    }

    /// Empty if `make` throws. After one failure the picture is lost, so no more work is done for it.
    package static func reportingFailure(_ make: () throws -> Path) -> Path {
        guard failure?.withLock({ $0 == nil }) != false else { return Path() }
        do {
            return try make()
        } catch {
            failure?.withLock { $0 = error }
            return Path()
        }
    }
}
