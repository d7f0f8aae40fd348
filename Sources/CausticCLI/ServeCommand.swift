import Caustic
import CausticService

struct ServeCommand: Command {
    static let name = "serve"
    static let summary = "Run jobs that come over HTTP, with a playground at /."
    static let usage = "[options]"
    static let examples = [
        "--templates cards/", "--listen 0.0.0.0:8470 --token-file token.txt --data-dir /var/lib/caustic",
    ]
    static let readsEnvironment = true

    private var settings = ServiceSettings()
    private var backend = BackendOptions()
    private var token = Secret.token
    private var signingKey = Secret.signingKey

    static var options: [Option<Self>] {
        placeOptions + accessOptions + BackendOptions.options.scoped(to: \.backend)
            + limitOptions.scoped(to: \.settings)
    }

    private static var placeOptions: [Option<Self>] {
        [
            Option("listen", value: "HOST:PORT", "Where to listen (default 127.0.0.1:8470)") {
                $0.settings.address = try ListeningAddress(parsing: $1)
            },
            Option("data-dir", value: "DIR", "For the queue, results and assets (default ~/.local/state/caustic)") {
                $0.settings.dataFolder = $1
            },
            Option("templates", value: "DIR", "A folder of scenes, with their pictures, fonts and shaders") {
                $0.settings.templateFolder = $1
            },
        ]
    }

    private static var accessOptions: [Option<Self>] {
        Secret.token.options.scoped(to: \.token) + Secret.signingKey.options.scoped(to: \.signingKey) + [
            Option("allow-anonymous", "Listen beyond loopback without a token") { command, _ in
                command.settings.allowsAnonymous = true
            },
            Option("allow-host", value: "NAME,...", "Host names under which a proxy passes requests on") {
                $0.settings.allowedHosts += $1.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
            },
        ]
    }

    private static var limitOptions: [Option<ServiceSettings>] {
        [
            .count(
                "workers", \.workers, within: 0...1024,
                "Workers for queued jobs; one more is kept for requests that wait"),
            .megabytes("worker-memory", \.workerMemory, "Memory for one worker"),
            .seconds("timeout", \.timeout, "Time for a request that waits"),
            .seconds("job-timeout", \.jobTimeout, "Time for a queued job"),
            .seconds("client-timeout", \.clientTimeout, "Time for a client to send a request or take an answer"),
            .seconds("grace", \.grace, "Time for running jobs to finish when the service is stopped"),
            .seconds("keep", \.keep, "Time for which a finished job and its result are kept"),
            .count(
                "max-age", \.maximumAge, within: 0...1 << 31, "Seconds for which others may cache a template's picture"),
            .count("max-pixels", \.maximumPixels, within: 1024...PixelLimit.highest.pixels, "Pixels in a picture"),
            .count("max-frames", \.maximumFrames, within: 1...AnimationLimit.standard.frames, "Frames in an animation"),
            .megabytes("max-result", \.maximumResult, "An animation's file"),
            .megabytes("max-body", \.maximumBody, "A request's body"),
            .count("max-waiting", \.maximumWaiting, within: 1...100_000, "Requests in line for a worker"),
            .count("max-queued", \.maximumQueued, within: 1...100_000_000, "Jobs in the queue"),
            .megabytes("max-disk", \.maximumDisk, "Stored inputs, results and assets"),
            .megabytes("cache-size", \.cacheSize, from: 0, "Cached pictures of templates"),
        ]
    }

    func run() throws {
        var settings = settings
        try gatheringErrors([
            { settings.backend = try backend.choice() },
            { settings.signingKey = try signingKey.value() },
            {
                settings.token = try token.value()
                guard !settings.address.isLoopback, settings.token == nil, !settings.allowsAnonymous else { return }
                throw CausticError(
                    .usage,
                    "listening beyond loopback needs a token; set CAUSTIC_TOKEN, or give --allow-anonymous to let anyone in"
                )
            },
        ])
        let service = Service(settings)
        Termination.onSignal { if !service.stop() { Termination.exit(0) } }
        try service.run()
    }
}

extension Option<ServiceSettings> {
    private static var standard: ServiceSettings { ServiceSettings() }

    fileprivate static func count(
        _ name: String, _ path: WritableKeyPath<ServiceSettings, Int>, within range: ClosedRange<Int>, _ help: String
    ) -> Self {
        Option(name, value: "N", "\(help) (default \(standard[keyPath: path]))") {
            $0[keyPath: path] = try Int(option: name, value: $1, within: range)
        }
    }

    fileprivate static func megabytes(
        _ name: String, _ path: WritableKeyPath<ServiceSettings, Int>, from least: Int = 1, _ help: String
    ) -> Self {
        Option(name, value: "MB", "\(help) (default \(standard[keyPath: path] >> 20))") {
            $0[keyPath: path] = try Int(option: name, value: $1, within: least...1 << 30) << 20
        }
    }

    fileprivate static func seconds(_ name: String, _ path: WritableKeyPath<ServiceSettings, Double>, _ help: String)
        -> Self
    {
        Option(name, value: "S", "\(help) (default \(standard[keyPath: path].compactDescription))") {
            $0[keyPath: path] = try Double(
                option: name, value: $1, within: 0.001...1e9, expecting: "seconds, more than 0")
        }
    }
}
