import Caustic

/// What an operator chooses. Times are in seconds and sizes in bytes.
package struct ServiceSettings: Sendable {
    /// A worker of a cluster answers only probes, and takes its limits from the fronts.
    package static var worker: ServiceSettings {
        var settings = ServiceSettings()
        (settings.isFront, settings.address, settings.timeout, settings.jobTimeout) = (false, nil, 1e9, 1e9)
        (settings.maximumPixels, settings.maximumFrames, settings.maximumResult) = (
            PixelLimit.highest.pixels, AnimationLimit.standard.frames, S3Settings.largestFile
        )
        return settings
    }

    private(set) var isFront = true
    package var address: ListeningAddress? = .standard
    package var dataFolder: String?
    package var templateFolder: String?

    package var queue = NATSSettings()
    package var store: S3Settings?

    package var token: String?
    package var signingKey: String?
    package var allowsAnonymous = false
    package var allowedHosts: [String] = []

    package var workers = Parallel.coreCount
    package var backend = BackendChoice.automatic
    package var workerMemory = 4096 << 20
    package var maximumPixels = 8192 * 8192
    package var maximumFrames = 36_000
    package var maximumResult = 2048 << 20

    package var timeout = 30.0
    package var jobTimeout = 600.0
    package var clientTimeout = 30.0
    package var grace = 25.0
    package var keep = 86_400.0
    package var maximumAge = 3600

    package var maximumBody = 256 << 20
    package var maximumWaiting = 256
    package var maximumQueued = 10_000
    package var maximumDeliveries: Int?
    package var cacheSize = 256 << 20

    private var chosenDisk: Int?
    package var maximumDisk: Int {
        get { chosenDisk ?? 10_240 << 20 }
        set { chosenDisk = newValue }
    }

    var limitsOfRequests: RenderLimits { limits(seconds: timeout) }
    var limitsOfJobs: RenderLimits { limits(seconds: jobTimeout) }
    /// One is kept for requests that wait, unless a front leaves all to other machines.
    var processCount: Int { isFront && isClustered && workers == 0 ? 0 : workers + 1 }
    /// In a cluster, each delivery of a deadly job costs another machine.
    var deliveries: Int { maximumDeliveries ?? (isClustered ? 5 : 25) }
    var isGuarded: Bool { token != nil || signingKey != nil }
    /// Any other route would let a stranger draw the templates, or change what they show.
    var takesOnlySignedURLs: Bool { signingKey != nil && token == nil }
    var hasSecrets: Bool { isGuarded || store != nil }

    private var isClustered: Bool { queue.address != nil }

    package init() {}

    package func checkAccess() throws {
        guard isFront, address?.isLoopback == false, !isGuarded, !allowsAnonymous else { return }
        throw CausticError(
            .usage,
            "listening beyond loopback needs CAUSTIC_TOKEN or CAUSTIC_SIGNING_KEY; or give --allow-anonymous to let anyone in"
        )
    }

    package func checkCluster() throws {
        let queueOptions: [Any?] = [
            queue.password, queue.credentialsFile, queue.authorityFile, queue.certificateFile, queue.replicas,
            queue.lease,
        ]
        let mistakes = [
            (!isFront && !isClustered, "a worker needs --queue, as in nats://127.0.0.1:4222, and --store"),
            (isClustered && store == nil, "--queue needs --store, since other machines cannot see this one's files"),
            (!isClustered && queueOptions.contains { $0 != nil }, "the options that start with --queue- need --queue"),
            (queue.keyFile != nil && queue.certificateFile == nil, "--queue-key-file needs --queue-cert-file"),
            (
                store != nil && chosenDisk != nil,
                "--max-disk does not go with --store; give the bucket a quota"
            ),
            (
                store != nil && max(maximumResult, maximumBody) > S3Settings.largestFile,
                "with --store, --max-result and --max-body are at most \(S3Settings.largestFile >> 20) MB"
            ),
        ].filter(\.0).map(\.1)
        if !mistakes.isEmpty { throw CausticError(.usage, mistakes.joined(separator: "\n")) }
    }

    private func limits(seconds: Double) -> RenderLimits {
        RenderLimits(seconds: seconds, pixels: maximumPixels, frames: maximumFrames, bytes: maximumResult)
    }
}
