/// A value that is made when it is first asked for, on whichever thread that is.
package final class Deferred<Value: Sendable>: Sendable {
    private enum State {
        case waiting(@Sendable () throws -> Value)
        case made(Value)
    }

    private let state: Locked<State>

    package init(_ make: @escaping @Sendable () throws -> Value) { state = Locked(.waiting(make)) }
    package init(value: Value) { state = Locked(.made(value)) }

    package func value() throws -> Value {
        try state.withLock { state in
            switch state {
            case .made(let value): return value
            case .waiting(let make):
                let value = try make()
                state = .made(value)
                return value
            }
        }
    }
}
