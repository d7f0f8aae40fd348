/// Carries values from a producer on a thread of its own, which runs one value ahead of whoever takes them.
package final class Conveyor<Element: Sendable>: Sendable {
    package typealias Emit = @Sendable (Element) throws -> Void

    private struct Stopped: Error {}

    private struct Belt {
        var waiting: Element?
        var ending: Result<Void, any Error>?
    }

    private let belt = Monitor(Belt())
    private let producer: Future<Void>
    private let deadline: Deadline

    package init(deadline: Deadline, _ produce: @escaping @Sendable (_ emit: @escaping Emit) throws -> Void) throws {
        self.deadline = deadline
        producer = try Future.started { [belt] in
            let ending = Result {
                try produce { element in
                    try belt.wait { belt -> Void? in
                        guard belt.ending == nil else { throw Stopped() }
                        guard belt.waiting == nil else { return nil }
                        belt.waiting = element
                        return ()
                    }
                }
            }
            belt.change { $0.ending = $0.ending ?? ending }
        }
    }

    /// Nil after the last. The producer's error comes after the values before it.
    package func next() throws -> Element? {
        let outcome = try belt.wait(by: deadline) { (belt: inout Belt) -> Element?? in
            if let element = belt.waiting.take() { return element }
            return try belt.ending?.get() == nil ? .none : .some(nil)
        }
        guard let outcome else { throw deadline.error }
        return outcome
    }

    /// Ends the producer at its next value, and waits for that.
    package func stop() {
        belt.change { $0.ending = .failure(Stopped()) }
        try? producer.value(by: deadline)
    }
}
