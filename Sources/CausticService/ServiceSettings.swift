import Caustic

/// What an operator chooses. Times are in seconds and sizes in bytes.
package struct ServiceSettings: Sendable {
    package var address = ListeningAddress.standard
    package var dataFolder: String?
    package var templateFolder: String?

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
    package var maximumDisk = 10_240 << 20
    package var cacheSize = 256 << 20

    var animationLimit: AnimationLimit { AnimationLimit(frames: maximumFrames, bytes: maximumResult) }

    package init() {}
}

/// The limits that are not options.
enum ServiceLimits {
    static let connections = 2048
    /// Of a request's line and headers.
    static let headerSize = 128 << 10
    /// A body or a response has the client's timeout, and a second more for each of these many bytes.
    static let slowestRate = 10_000
    static let parts = 100
    static let nameLength = 200
    /// The uploads under way may together be this many of the largest.
    static let uploadsAtOnce = 8
    /// How often a job may bring its worker down.
    static let crashes = 3
    /// How often a queued job may be started, if whatever runs it keeps going away.
    static let deliveries = 25
    static let warnings = 20
}
