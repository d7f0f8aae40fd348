import CausticSupport
import Foundation

/// Takes the cluster's waiting requests to this machine's workers, whenever one of those is free.
struct RequestRunner: Sendable {
    private static let secondsBetweenSigns = 0.5
    /// A front is not heard for a moment when it changes servers.
    private static let secondsToMissFront = 3.0

    private let server: JetStream
    private let line: WorkStream
    private let depot: Depot
    private let pool: WorkerPool
    private let turns: Turns
    private let limits: RenderLimits
    private let fitness: Fitness

    init(on server: JetStream, depot: Depot, pool: WorkerPool, turns: Turns, limits: RenderLimits, fitness: Fitness)
        throws
    {
        (self.server, line) = (server, try WorkStream(server.layout.requests, on: server))
        (self.depot, self.pool, self.turns, self.limits, self.fitness) = (depot, pool, turns, limits, fitness)
    }

    func start() throws {
        try onNewThread { [self] in
            while turns.awaitRoom(for: .request) {
                let request = Result { try pool.awaitReadiness() ? next() : nil }
                turns.note(areRequestsWaiting: (try? request.get())?.followers ?? 0 > 0)
                switch request {
                case .success(let request?) where turns.begin(.request): begin(request)
                case .success(let request): request?.end(.again)
                case .failure: Thread.sleep(forTimeInterval: 0.25)
                }
            }
        }
    }

    private func begin(_ request: WorkStream.Lent) {
        @Sendable func end(_ ending: DeliveryEnding) {
            request.end(ending)
            turns.end(.request)
        }
        do { try onNewThread { end(serve(request)) } } catch {
            Log.error("a request is handed back", error, atMostEvery: 10)
            end(.shortly)
        }
    }

    /// Without the store it takes only what others have left, since that may need no file, or else should hear why not.
    private func next() throws -> WorkStream.Lent? {
        try fitness.notice?.check()
        guard !fitness.reachesStore else { return try line.next(within: 1) }
        Thread.sleep(forTimeInterval: 0.5)
        return try line.counts.numPending > 0 ? line.next(within: 0) : nil
    }

    private func serve(_ request: WorkStream.Lent) -> DeliveryEnding {
        guard let ticket = try? JSONDecoder().decode(Ticket.self, from: request.data) else { return .superseded }
        let (sign, isAbandoned) = (News.working(worker: .randomIdentifier()), Locked(false))
        guard let isAwaited = tell(sign, of: ticket) else { return .shortly }
        guard isAwaited else { return .done }
        let outcome = Future { try render(ticket) { isAbandoned.withLock { $0 } } }
        var patience = Deadline(seconds: Self.secondsToMissFront)
        while !outcome.wait(by: Deadline(seconds: Self.secondsBetweenSigns)) {
            let answer = tell(sign, of: ticket)
            if answer != nil { patience = Deadline(seconds: Self.secondsToMissFront) }
            if turns.isOverdue || answer == false || patience.secondsLeft == 0 { isAbandoned.withLock { $0 = true } }
        }

        let news: News
        do {
            news = try outcome.value()
        } catch {
            let problem = Problem(error)
            if problem.isAbandoned {
                return turns.isOverdue || patience.secondsLeft == 0 ? .again : .done
            }
            if problem.isOutage { fitness.doubt() }
            if problem.isInternal { Log.error("a request has failed", error) }
            news = .failed(status: problem.status, detail: problem.detail)
        }
        guard let isTaken = tell(news, of: ticket) else { return .shortly }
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
        let answer = try? server.connection().request(NATSMessage(subject: ticket.inbox, data: encoder.encode(news)))
        return answer.map { !$0.data.isEmpty }
    }
}
