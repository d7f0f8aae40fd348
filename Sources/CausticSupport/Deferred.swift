/// A value that is made when it is first asked for, on whichever thread that is. A failure is kept too.
package final class Deferred<Value: Sendable>: Sendable {
    private enum State {
        case waiting(@Sendable () throws -> Value)
        case made(Result<Value, any Error>)
    }

    private let state: Locked<State>

    package init(_ make: @escaping @Sendable () throws -> Value) { state = Locked(.waiting(make)) }
    package init(value: Value) { state = Locked(.made(.success(value))) }

    package func value() throws -> Value {
        try state.withLock { state in
            switch state {
            case .made(let outcome): return try outcome.get()
            case .waiting(let make):
                let outcome = Result(catching: make)
                state = .made(outcome)
                return try outcome.get()
            }
        }
    }
}
