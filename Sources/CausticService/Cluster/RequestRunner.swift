/// Takes the cluster's waiting requests to this machine's workers, whenever one of those is free.
final class RequestRunner: Sendable {
    private static let secondsBetweenSigns = 0.5

    private let server: JetStream
    private let line: WorkStream
    private let depot: Depot
    private let pool: WorkerPool
    private let turns: Turns
    private let limits: RenderLimits

    init(on server: JetStream, depot: Depot, pool: WorkerPool, turns: Turns, limits: RenderLimits) {
        (self.server, line) = (server, WorkStream(server.layout.requests, on: server))
        (self.depot, self.pool, self.turns, self.limits) = (depot, pool, turns, limits)
    }

    func start() {
        onNewThread { [self] in
            while turns.awaitRoom(for: .request) {
                let request = Result { try pool.awaitReadiness() ? line.next(within: 1) : nil }
                turns.note(areRequestsWaiting: (try? request.get())?.followers ?? 0 > 0)
                switch request {
                case .success(let request?) where turns.begin(.request):
                    onNewThread { [self] in
                        request.end(serve(request))
                        turns.end(.request)
                    }
                case .success(let request): request?.end(.again)
                case .failure: Thread.sleep(forTimeInterval: 0.25)
                }
            }
        }
    }

    private func serve(_ request: WorkStream.Lent) -> DeliveryEnding {
        guard let ticket = try? JSONDecoder().decode(Ticket.self, from: request.data) else { return .superseded }
        let (sign, isAbandoned) = (News.working(worker: .randomIdentifier()), Locked(false))
        guard tell(sign, of: ticket) != false else { return .done }
        let outcome = Future { try self.render(ticket) { isAbandoned.withLock { $0 } } }
        while !outcome.wait(by: Deadline(seconds: Self.secondsBetweenSigns)) {
            if turns.isOverdue || tell(sign, of: ticket) == false { isAbandoned.withLock { $0 = true } }
        }

        let news: News
        do {
            news = try outcome.value()
        } catch {
            let problem = Problem(error)
            if problem.status == Problem.abandoned.status { return turns.isOverdue ? .again : .done }
            if problem.status == 500 { Log.error("a request has failed", error) }
            news = .failed(status: problem.status, detail: problem.detail)
        }
        guard let isTaken = tell(news, of: ticket) else { return .again }
        if !isTaken, case .succeeded(.stored(let key), _, _) = news { depot.store.discard([key]) }
        return .done
    }

    private func render(_ ticket: Ticket, isAbandoned: () -> Bool) throws -> News {
        var work = try depot.unpack(ticket.parcel, within: limits)
        (work.order.task, work.order.texts) = (ticket.task, ticket.texts)
        let rendered = try pool.render(work, isAbandoned: isAbandoned)
        // Base64 makes it a third longer.
        let room = min(try server.connection().largestMessage, 1 << 20) / 2
        if rendered.file.size <= room {
            let bytes = try Data(rendered.file.read(limit: room))
            return .succeeded(.bytes(bytes), rendered.report, usedAssets: rendered.usedAssets)
        }
        let key = FileKey(newFor: .randomIdentifier())
        try depot.store.put(rendered.file, at: key)
        return .succeeded(.stored(key), rendered.report, usedAssets: rendered.usedAssets)
    }

    /// Whether the front still waits. Nil if it does not say.
    private func tell(_ news: News, of ticket: Ticket) -> Bool? {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        do {
            return try !server.connection().request(NATSMessage(subject: ticket.inbox, data: encoder.encode(news))).data
                .isEmpty
        } catch {
            return error is NATSConnection.Unheard ? false : nil
        }
    }
}
