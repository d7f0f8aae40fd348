import CausticSupport

extension Strips {
    /// The same rows, made on a thread of their own that stays up to so many strips ahead of the reader.
    package func readingAhead(by count: Int) throws -> Strips {
        guard !isResident, size.height > size.stripHeight else { return self }
        let readAhead = try ReadAhead(self, by: count)
        return Strips(size: size, format: format) { _ in try readAhead.next() }
    }
}

private final class ReadAhead {
    private let queue: BoundedQueue<Bitmap>
    private let producer: Future<Void>

    init(_ strips: Strips, by count: Int) throws {
        let queue = BoundedQueue<Bitmap>(capacity: count)
        let handover = Handover(strips)
        self.queue = queue
        producer = try Future.started {
            let strips = handover.take()
            queue.close(after: {
                while let strip = try strips.next() { try queue.send(strip) }
            })
        }
    }

    /// After a failure, no work goes on behind the reader's back.
    deinit {
        queue.close()
        try? producer.value()
    }

    func next() throws -> Plane {
        guard let strip = try queue.receive() else { preconditionFailure("a row past the last was asked for") }
        return strip.plane
    }
}
