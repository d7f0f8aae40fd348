import CausticSupport
import Foundation

/// Signed requests to one bucket, tried again after a pause where that may help.
struct S3Client: Sendable {
    struct Request {
        var method = "GET"
        /// Nil for the bucket itself.
        var key: String?
        var query: [String: String] = [:]
        var headers: [String: String] = [:]
        var body: LocalFile?
        /// Whether a quick answer matters more than a good one.
        var isProbe = false
    }

    private static let emptyDigest = Digest(of: []).hex

    let settings: S3Settings
    private let handles = ReusePool<Int, CurlHandle>(budget: 0, afterMiss: 0)

    init(_ settings: S3Settings) throws {
        _ = try CurlHandle.loaded.get()
        self.settings = settings
    }

    /// Gives a success, or a refusal whose code is among those expected.
    func send(_ request: Request, expecting expected: String...) throws -> CurlHandle.Response {
        let attempts = request.isProbe ? min(2, settings.attempts) : settings.attempts
        let body = try request.body.map { try Descriptor(path: $0.path) }
        let digest = settings.credentials == nil ? nil : try request.body.map { try Digest(ofFile: $0).hex }
        var cause = ""
        for attempt in 0..<attempts {
            if attempt > 0 {
                Thread.sleep(forTimeInterval: .random(in: 0.5...1) * min(0.05 * pow(2, Double(attempt)), 5))
            }
            let handle = try handles.take(0, orMake: CurlHandle.init)
            defer { handles.give(handle, key: 0, cost: 0) }
            do {
                let response = try handle.perform(signed(request, body: body, digest: digest ?? Self.emptyDigest))
                guard let code = response.refusal, !expected.contains(code) else { return response }
                cause = code
                guard response.status >= 500 || [408, 409, 429].contains(response.status) || code == "RequestTimeout"
                else { break }
            } catch let failure as CurlHandle.Failure {
                cause = failure.cause
            }
        }
        throw Problem(storeIsAway: cause)
    }

    /// A signature holds the time, so each attempt needs its own.
    private func signed(_ request: Request, body: Descriptor?, digest: String) throws -> CurlHandle.Request {
        let key = request.key.map { settings.prefix + $0 } ?? ""
        let url = try S3URL(bucket: settings.bucket, key: key, query: request.query)
        var headers = request.headers
        if let credentials = settings.credentials {
            let signer = S3Signer(credentials: credentials, region: settings.region)
            headers = signer.signedHeaders(
                method: request.method, url: url, headers: headers, bodyDigest: digest, at: .now)
        }
        return CurlHandle.Request(
            method: request.method, url: url.description, headers: headers,
            body: body, authorityFile: settings.authorityFile,
            patience: request.isProbe ? 2 : 20)
    }
}

extension CurlHandle.Response {
    /// S3's name for the error. Nil after a success.
    var refusal: String? {
        (200..<300).contains(status) ? nil : (try? XMLElement(parsing: body))?["Code"] ?? "status \(status)"
    }
}
