import Caustic
import CausticService

/// The options of `serve` and `worker`.
struct ServiceOptions {
    var settings: ServiceSettings
    private var backend = BackendOptions()
    private var token = Secret.token
    private var signingKey = Secret.signingKey
    private var queuePassword = Secret.queuePassword

    init(_ settings: ServiceSettings) { self.settings = settings }

    static var forFronts: [Option<Self>] {
        let places: [Option<ServiceSettings>] = [
            .listen("Where to listen (default 127.0.0.1:8470)"),
            .path(
                "data-dir", "DIR", \.dataFolder, "For the queue, results and assets (default ~/.local/state/caustic)"),
            .path("templates", "DIR", \.templateFolder, "A folder of scenes, with their pictures, fonts and shaders"),
            Option("allow-anonymous", "Listen beyond loopback without a token") { settings, _ in
                settings.allowsAnonymous = true
            },
            Option("allow-host", value: "NAME,...", "Host names under which a proxy passes requests on") {
                $0.allowedHosts += $1.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
            },
        ]
        return places.scoped(to: \.settings) + Secret.token.options.scoped(to: \.token)
            + Secret.signingKey.options.scoped(to: \.signingKey) + BackendOptions.options.scoped(to: \.backend)
            + (Option.work + Option.renderLimits(showing: ServiceSettings()) + Option.intake).scoped(to: \.settings)
            + cluster
    }

    static var forWorkers: [Option<Self>] {
        let places: [Option<ServiceSettings>] = [
            .listen("Where to answer /healthz, /readyz and /metrics (default nowhere)"),
            .path("data-dir", "DIR", \.dataFolder, "For temporary files (default ~/.local/state/caustic)"),
            .path("templates", "DIR", \.templateFolder, "A copy of the fronts' folder, to save fetching its files"),
        ]
        return cluster + places.scoped(to: \.settings) + Secret.token.options.scoped(to: \.token)
            + BackendOptions.options.scoped(to: \.backend)
            + (Option.work + Option.renderLimits(showing: nil)).scoped(to: \.settings)
    }

    private static var cluster: [Option<Self>] {
        Option.cluster.scoped(to: \.settings) + Secret.queuePassword.options.scoped(to: \.queuePassword)
    }

    /// Runs the service until a signal stops it.
    func run() throws {
        var settings = settings
        try gatheringErrors([
            { settings.backend = try backend.choice() },
            { settings.signingKey = try signingKey.value() },
            { settings.queue.password = try queuePassword.value() },
            {
                settings.token = try token.value()
                try settings.checkAccess()
            },
            { try settings.checkCluster() },
        ])
        let service = Service(settings)
        Termination.onSignal { if !service.stop() { Termination.exit(0) } }
        try service.run()
    }
}

extension Option<ServiceSettings> {
    fileprivate static var work: [Self] {
        [
            .count(
                "workers", \.workers, within: 0...1024,
                "Workers for queued jobs; one more is kept for requests that wait"),
            .megabytes("worker-memory", \.workerMemory, "Memory for one worker"),
            .seconds("grace", \.grace, "Time for running jobs to finish when the service is stopped"),
            Option(
                "max-deliveries", value: "N", "Starts of a job whose machine keeps dying (default 25; in a cluster 5)"
            ) {
                $0.maximumDeliveries = try Int(option: "max-deliveries", value: $1, within: 1...1000)
            },
            .megabytes(
                "cache-size", \.cacheSize, from: 0, "Cached pictures of templates; as much again for copies from S3"),
        ]
    }

    /// With no defaults to show, they are the front's.
    fileprivate static func renderLimits(showing defaults: ServiceSettings?) -> [Self] {
        [
            .seconds("timeout", \.timeout, "Time for a request that waits", defaults),
            .seconds("job-timeout", \.jobTimeout, "Time for a queued job", defaults),
            .count(
                "max-pixels", \.maximumPixels, within: 1024...PixelLimit.highest.pixels, "Pixels in a picture", defaults
            ),
            .count(
                "max-frames", \.maximumFrames, within: 1...AnimationLimit.standard.frames, "Frames in an animation",
                defaults),
            .megabytes("max-result", \.maximumResult, "An animation's file", defaults),
        ]
    }

    fileprivate static var intake: [Self] {
        [
            .seconds("client-timeout", \.clientTimeout, "Time for a client to send a request or take an answer"),
            .seconds("keep", \.keep, "Time for which a finished job and its result are kept"),
            .count(
                "max-age", \.maximumAge, within: 0...1 << 31, "Seconds for which others may cache a template's picture"),
            .megabytes("max-body", \.maximumBody, "A request's body"),
            .count("max-waiting", \.maximumWaiting, within: 1...100_000, "Requests in line for a worker"),
            .count("max-queued", \.maximumQueued, within: 1...100_000_000, "Jobs in the queue"),
            .megabytes("max-disk", \.maximumDisk, "Stored inputs, results and assets"),
        ]
    }

    fileprivate static var cluster: [Self] {
        [
            Option("store", value: "URL", "Keep files in s3://BUCKET/PREFIX, with the AWS_* variables") {
                $0.store = try S3Settings(parsing: $1)
            },
            Option("queue", value: "URL", "Join the cluster at nats://[USER@]HOST:PORT,... or tls://...") {
                $0.queue.address = try NATSAddress(parsing: $1)
            },
            Option("queue-replicas", value: "N", "Copies that NATS keeps (default 3, or 1 on a single server)") {
                $0.queue.replicas = try Int(option: "queue-replicas", value: $1, within: 1...5)
            },
            Option("queue-lease", value: "S", "Silence after which a worker's job goes to another (default 15)") {
                $0.queue.lease = try Double(
                    option: "queue-lease", value: $1, within: 2...86_400, expecting: "seconds, from 2 to 86400")
            },
            .file("queue-ca-file", \.queue.authorityFile, "The authority to trust for NATS's TLS"),
            .file("queue-cert-file", \.queue.certificateFile, "A client certificate for NATS"),
            .file("queue-key-file", \.queue.keyFile, "Its key, if that is not in the same file"),
            .file("queue-credentials-file", \.queue.credentialsFile, "A NATS user's .creds file"),
        ]
    }

    private typealias Path<Value> = WritableKeyPath<ServiceSettings, Value>

    fileprivate static func listen(_ help: String) -> Self {
        Option("listen", value: "HOST:PORT", help) { $0.address = try ListeningAddress(parsing: $1) }
    }

    fileprivate static func path(
        _ name: String, _ placeholder: String, _ path: WritableKeyPath<ServiceSettings, String?>, _ help: String
    ) -> Self {
        Option(name, value: placeholder, help) { $0[keyPath: path] = $1 }
    }

    private static func file(_ name: String, _ path: Path<String?>, _ help: String) -> Self {
        Option(name, value: "FILE", help) {
            guard access($1, R_OK) == 0 else { throw CausticError(.usage, "--\(name) names no readable file", at: $1) }
            $0[keyPath: path] = $1
        }
    }

    private static func count(
        _ name: String, _ path: Path<Int>, within range: ClosedRange<Int>, _ help: String,
        _ defaults: ServiceSettings? = ServiceSettings()
    ) -> Self {
        Option(name, value: "N", described(help, defaults.map { "\($0[keyPath: path])" })) {
            $0[keyPath: path] = try Int(option: name, value: $1, within: range)
        }
    }

    private static func megabytes(
        _ name: String, _ path: Path<Int>, from least: Int = 1, _ help: String,
        _ defaults: ServiceSettings? = ServiceSettings()
    ) -> Self {
        Option(name, value: "MB", described(help, defaults.map { "\($0[keyPath: path] >> 20)" })) {
            $0[keyPath: path] = try Int(option: name, value: $1, within: least...1 << 30) << 20
        }
    }

    private static func seconds(
        _ name: String, _ path: Path<Double>, _ help: String, _ defaults: ServiceSettings? = ServiceSettings()
    ) -> Self {
        Option(name, value: "S", described(help, defaults?[keyPath: path].compactDescription)) {
            $0[keyPath: path] = try Double(
                option: name, value: $1, within: 0.001...1e9, expecting: "seconds, more than 0")
        }
    }

    private static func described(_ help: String, _ standard: String?) -> String {
        standard.map { "\(help) (default \($0))" } ?? "\(help), if less than the front allows"
    }
}
