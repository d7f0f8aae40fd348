/// Passes a value into a closure that runs once, and keeps no reference, so the closure can reuse or free its memory.
/// A value that serves one thread at a time is not to be used again by the sender.
package struct Handover<Value>: Sendable {
    private let value: Locked<Value?>

    package init(_ value: consuming Value) { self.value = Locked(consume value) }

    package func take() -> Value {
        guard let taken = value.withLock({ $0.take() }) else { preconditionFailure("the value was taken twice") }
        return taken
    }
}
