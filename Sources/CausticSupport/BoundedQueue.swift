/// Carries values from one thread to another. The sender waits while the queue is full.
package final class BoundedQueue<Element: Sendable>: Sendable {
    private enum State {
        case open
        case finished
        case failed(any Error)
    }

    private struct Contents {
        var elements: [Element] = []
        var state = State.open
    }

    private enum Delivery {
        case element(Element)
        case endOfStream
    }

    private let capacity: Int
    private let deadline: Deadline
    private let contents = Monitor(Contents())

    package init(capacity: Int, deadline: Deadline = .never) {
        self.capacity = capacity
        self.deadline = deadline
    }

    /// Throws if the queue is closed: the error that closed it, or else `CancellationError`.
    package func send(_ element: Element) throws {
        let isSent = try contents.wait(by: deadline) { (contents: inout Contents) -> Bool? in
            switch contents.state {
            case .finished: throw CancellationError()
            case .failed(let error): throw error
            case .open:
                guard contents.elements.count < capacity else { return nil }
                contents.elements.append(element)
                return true
            }
        }
        guard isSent == true else { throw deadline.error }
    }

    /// Nil after the last value. The error that closed the queue comes after the values before it.
    package func receive() throws -> Element? {
        let delivery = try contents.wait(by: deadline) { (contents: inout Contents) -> Delivery? in
            guard contents.elements.isEmpty else { return .element(contents.elements.removeFirst()) }
            switch contents.state {
            case .open: return nil
            case .finished: return .endOfStream
            case .failed(let error): throw error
            }
        }
        guard let delivery else { throw deadline.error }
        guard case .element(let element) = delivery else { return nil }
        return element
    }

    /// Either end may close the queue. Only the first time counts.
    package func close(with error: (any Error)? = nil) {
        contents.change { contents in
            guard case .open = contents.state else { return }
            contents.state = error.map(State.failed) ?? .finished
        }
    }

    /// Runs one end's work, and then closes the queue with the error, if there is one.
    package func close(after work: () throws -> Void) {
        do {
            try work()
            close()
        } catch {
            close(with: error)
        }
    }
}
