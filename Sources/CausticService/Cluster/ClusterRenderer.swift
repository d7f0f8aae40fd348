import CausticSupport
import Foundation

/// A front's way to have a picture made by any worker of the cluster, while its client waits.
final class ClusterRenderer: Renderer {
    private struct Progress {
        var workers: Set<String> = []
        /// Starts again with every sign of life.
        var patience: Deadline
        var outcome: News?
    }

    /// Longer than it takes JetStream to give a silent worker's request to another.
    private static let secondsOfSilence = 4 * StreamLayout.leaseOfRequests

    private let server: JetStream
    private let line: WorkStream
    private let depot: Depot
    private let inbox = NATSMessage.newInbox()
    private let isListening = Monitor(false)
    private let requests = Locked<[String: Monitor<Progress>]>([:])

    var waitingCount: Int { requests.withLock { $0.values.count { $0.value.workers.isEmpty } } }

    init(on server: JetStream, depot: Depot) throws {
        (self.server, line, self.depot) = (server, try WorkStream(server.layout.requests, on: server), depot)
        try onNewThread(listen)
    }

    func render(_ work: Work, isAbandoned: () -> Bool) throws -> Rendered {
        guard isListening.wait(by: Deadline(seconds: 0.5), until: { $0 }) else {
            _ = try server.connection()
            throw Problem(queueIsAway: "no server can be reached")
        }
        let id = String.randomIdentifier()
        let parcel = try depot.pack(work, for: id)
        let progress = Monitor(Progress(patience: Deadline(seconds: work.limits.seconds)))
        requests.withLock { $0[id] = progress }
        defer {
            requests.withLock { $0[id] = nil }
            if progress.value.workers.isEmpty { try? line.withdraw(id) }
            depot.store.discard(parcel.parts.values)
        }
        let ticket = Ticket(task: work.order.task, texts: work.order.texts, parcel: parcel, inbox: "\(inbox).\(id)")
        try line.add(id, data: JSONEncoder().encode(ticket))
        while true {
            switch progress.wait(by: Deadline(seconds: 0.1), for: { $0.outcome }) {
            case .succeeded(let output, let report, let usedAssets):
                return Rendered(file: try file(of: output), report: report, usedAssets: usedAssets)
            case .failed(let status, let detail): throw Problem(status, detail)
            case nil, .working:
                if isAbandoned() { throw Problem.abandoned }
                try giveUpIfDue(progress.value, seconds: work.limits.seconds)
            }
        }
    }

    private func giveUpIfDue(_ progress: Progress, seconds: Double) throws {
        if progress.workers.count > ServiceLimits.crashes { throw Problem(crashesEndingWith: "fell silent") }
        guard progress.patience.secondsLeft == 0 else { return }
        throw progress.workers.isEmpty
            ? Problem(noWorkerWithin: seconds) : Problem(503, "the job's worker has gone, and no other has come free")
    }

    private func file(of output: News.Output) throws -> LocalFile {
        switch output {
        case .bytes(let bytes): return try depot.scratch.file(holding: Array(bytes))
        case .stored(let key):
            defer { depot.store.discard([key]) }
            guard let file = try depot.store.file(at: key, version: nil) else {
                throw Problem(storeIsAway: "the result is missing from it")
            }
            return file
        }
    }

    @Sendable private func listen() {
        while true {
            do {
                let connection = try server.connection()
                let subscription = try connection.subscribe(to: inbox + ".*")
                isListening.change { $0 = true }
                while true {
                    guard let message = try subscription.next(within: 60), let reply = message.reply else { continue }
                    try? connection.publish(NATSMessage(subject: reply, data: Data(hear(message) ? [1] : [])))
                }
            } catch {
                isListening.change { $0 = false }
                Thread.sleep(forTimeInterval: 0.1)
            }
        }
    }

    /// False if nobody waits for it.
    private func hear(_ message: NATSMessage) -> Bool {
        guard let progress = requests.withLock({ $0[String(message.subject.dropFirst(inbox.count + 1))] }),
            let news = try? JSONDecoder().decode(News.self, from: message.data)
        else { return false }
        return progress.change { progress in
            guard progress.outcome == nil else { return false }
            if case .working(let worker) = news { progress.workers.insert(worker) } else { progress.outcome = news }
            progress.patience = Deadline(seconds: Self.secondsOfSilence)
            return progress.workers.count <= ServiceLimits.crashes
        }
    }
}
