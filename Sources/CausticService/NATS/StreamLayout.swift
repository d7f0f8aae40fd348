import CausticSupport

/// What a cluster keeps in JetStream. Whichever of its processes comes first makes it.
struct StreamLayout {
    /// A stream whose every message goes to one worker.
    struct Line {
        let stream: String
        let subjects: String
        let deliveries: Int
        /// Nil leaves the cluster's as it is.
        let lease: Double?

        /// As the API's subjects name it.
        var consumer: String { stream + "." + StreamLayout.consumerName }
    }

    static let standardLease = 15.0
    /// Somebody is waiting, and nothing is lost if two workers render the same.
    static let leaseOfRequests = 3.0
    private static let consumerName = "workers"
    /// A version that stores anything which this one would misread must change it.
    private static let format = JSON.string("Caustic, format 1")

    let jobs, requests: Line
    /// A key-value bucket.
    let records: (stream: String, subjects: String)

    init(name: String, leaseOfJobs: Double?) {
        // A job's deliveries are counted in its record, where the last can mark it as failed.
        jobs = Line(stream: name + "-jobs", subjects: name + ".jobs.", deliveries: -1, lease: leaseOfJobs)
        requests = Line(
            stream: name + "-requests", subjects: name + ".requests.", deliveries: ServiceLimits.crashes + 2,
            lease: Self.leaseOfRequests)
        records = ("KV_" + name, "$KV.\(name).")
    }

    func prepare(on server: JetStream, replicas: Int?) throws {
        let bucket: [String: JSON] = [
            "max_msgs_per_subject": JSON(1), "discard": .string("new"), "allow_rollup_hdrs": .bool(true),
        ]
        let line: [String: JSON] = ["retention": .string("workqueue")]
        let streams = [
            ((records.stream, records.subjects), bucket), ((jobs.stream, jobs.subjects), line),
            // The age clears away what a front that has died was waiting for.
            ((requests.stream, requests.subjects), line.merging(["max_age": Self.duration(3600)]) { $1 }),
        ]
        for ((stream, subjects), settings) in streams {
            try prepare(stream, for: subjects, settings, replicas: replicas, on: server)
        }
        for line in [jobs, requests] { try prepareConsumer(of: line, on: server) }
    }

    /// Either step may go unanswered or be refused, and still do its part. If the leading server has forgotten the
    /// consumer, only the second clears away the others' copies.
    func replaceConsumer(of line: Line, on server: JetStream) {
        _ = try? server.ask("CONSUMER.DELETE." + line.consumer) as JetStream.Nothing
        try? makeConsumer(of: line, on: server)
    }

    static func duration(_ seconds: Double) -> JSON { .number((seconds * 1e9).rounded()) }

    private struct Configured: Decodable {
        struct Cluster: Decodable {
            let leader: String?
        }

        let config: [String: JSON]
        let cluster: Cluster?
    }

    private func prepare(
        _ stream: String, for subjects: String, _ settings: [String: JSON], replicas: Int?, on server: JetStream
    ) throws {
        func made(with replicas: Int) -> [String: JSON] {
            settings.merging([
                "name": .string(stream), "description": Self.format, "subjects": .array([.string(subjects + "*")]),
                "storage": .string("file"), "num_replicas": JSON(replicas),
            ]) { $1 }
        }
        var found: Configured? = try server.ask("STREAM.INFO." + stream, unless: JetStream.Refusal.noStream)
        // A replica answers even so. Its consumer would then be blamed for an outage of the whole.
        if let cluster = found?.cluster, cluster.leader == nil {
            throw Problem(queueIsAway: "the stream '\(stream)' has no leader")
        }
        if found == nil, replicas == nil {
            found = try server.ask("STREAM.CREATE." + stream, made(with: 3), unless: JetStream.Refusal.notClustered)
        }
        var config = try (found ?? server.ask("STREAM.CREATE." + stream, made(with: replicas ?? 1))).config
        guard config["description"] == Self.format else {
            throw Problem(queueIsAway: "the stream '\(stream)' was made by a newer Caustic, or by another program")
        }
        guard let replicas, case .number(let present)? = config["num_replicas"], Double(replicas) != present else {
            return
        }
        let fields = ["stream": .string(stream), "from": .number(present), "to": JSON(replicas)] as [String: JSON]
        // One machine's slip must not take away everyone's safety.
        guard Double(replicas) > present else { return Log.warning("the replicas are not lowered", fields) }
        Log.info("raising the replicas", fields)
        config["num_replicas"] = JSON(replicas)
        _ = try server.ask("STREAM.UPDATE." + stream, config) as JetStream.Nothing
    }

    private func prepareConsumer(of line: Line, on server: JetStream) throws {
        let found: Configured?
        do { found = try server.ask("CONSUMER.INFO." + line.consumer, unless: JetStream.Refusal.noConsumer) } catch {
            throw ConsumerWatch.Failure(line: line, cause: error)
        }
        if let found {
            guard let lease = line.lease, found.config["ack_wait"] != Self.duration(lease) else { return }
            Log.info("changing the lease", ["seconds": .number(lease)])
        }
        try makeConsumer(of: line, on: server)
    }

    private func makeConsumer(of line: Line, on server: JetStream) throws {
        let wait = Self.duration(line.lease ?? Self.standardLease)
        let config: [String: JSON] = [
            "durable_name": .string(Self.consumerName), "ack_policy": .string("explicit"), "ack_wait": wait,
            "max_deliver": JSON(line.deliveries), "max_ack_pending": JSON(-1), "max_waiting": JSON(1 << 16),
        ]
        _ =
            try server.ask(
                "CONSUMER.DURABLE.CREATE." + line.consumer,
                ["stream_name": .string(line.stream), "config": .object(config)]) as JetStream.Nothing
    }
}
