import CausticSupport
import Foundation

/// A place in a bucket, and how to be let in, from `s3://bucket/prefix` and the usual variables.
package struct S3Settings: Sendable {
    struct Credentials {
        let keyID, secret: String
        let sessionToken: String?
    }

    /// What one request may store.
    package static let largestFile = 5120 << 20

    /// The bucket's URL, with no slash at its end.
    let bucket: String
    /// Empty, or ends with a slash.
    let prefix: String
    /// The same on every machine, by whichever endpoint it comes.
    let location: String
    let region: String
    let credentials: Credentials?
    let authorityFile: String?
    let attempts: Int

    package init(parsing text: String, environment: [String: String] = ProcessInfo.processInfo.environment) throws {
        func variable(_ names: String...) -> String? {
            names.compactMap { environment["AWS_" + $0]?.trimmingCharacters(in: .whitespacesAndNewlines) }
                .first { !$0.isEmpty }
        }
        let path = text.dropFirst("s3://".count).split(separator: "/")
        guard text.lowercased().hasPrefix("s3://"), let name = path.first, name.utf8.allSatisfy(\.isUnreserved),
            !path.contains(where: { $0 == "." || $0 == ".." })
        else { throw CausticError(.usage, "--store takes s3://BUCKET or s3://BUCKET/PREFIX, not '\(text)'") }
        prefix = path.dropFirst().map { $0 + "/" }.joined()
        location = "s3://" + path.joined(separator: "/")
        region = variable("REGION", "DEFAULT_REGION") ?? "us-east-1"
        guard region.utf8.allSatisfy(\.isUnreserved) else {
            throw CausticError(.usage, "AWS_REGION takes a name such as eu-west-1, not '\(region)'")
        }
        authorityFile = variable("CA_BUNDLE")
        guard let attempts = Int(variable("MAX_ATTEMPTS") ?? "4"), (1...20).contains(attempts) else {
            throw CausticError(.usage, "AWS_MAX_ATTEMPTS takes a whole number from 1 to 20")
        }
        self.attempts = attempts

        let endpoint = variable("ENDPOINT_URL_S3", "ENDPOINT_URL")
        bucket =
            try endpoint.map { try Self.checked(endpoint: $0) + "/" + name } ?? Self.amazonURL(of: name, in: region)
        switch (variable("ACCESS_KEY_ID"), variable("SECRET_ACCESS_KEY")) {
        case (let keyID?, let secret?):
            credentials = Credentials(keyID: keyID, secret: secret, sessionToken: variable("SESSION_TOKEN"))
        case (nil, nil) where endpoint != nil: credentials = nil
        default:
            throw CausticError(
                .usage, "--store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY; profiles and roles are not read")
        }
    }

    private static func checked(endpoint: String) throws -> String {
        guard let url = URLComponents(string: endpoint), ["http", "https"].contains(url.scheme?.lowercased()),
            url.host?.isEmpty == false, url.user == nil, url.query == nil
        else { throw CausticError(.usage, "AWS_ENDPOINT_URL takes http://HOST:PORT or https://HOST") }
        return endpoint.trimmingCharacters(in: ["/"])
    }

    /// Amazon's certificate does not cover a bucket's name that has dots.
    private static func amazonURL(of bucket: Substring, in region: String) -> String {
        let host = "s3.\(region).amazonaws.com\(region.hasPrefix("cn-") ? ".cn" : "")"
        return bucket.contains(".") ? "https://\(host)/\(bucket)" : "https://\(bucket).\(host)"
    }
}

extension UInt8 {
    /// What RFC 3986 never percent-encodes.
    var isUnreserved: Bool {
        (0x30...0x39).contains(self) || (0x61...0x7a).contains(self | 0x20) || "-._~".utf8.contains(self)
    }
}
