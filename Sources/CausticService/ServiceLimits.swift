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
    static let warnings = 20
}
