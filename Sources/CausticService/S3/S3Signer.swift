import Foundation

/// Amazon's Signature Version 4.
///
/// libcurl can sign, but its versions disagree: 7.88 signs a URL as it is written, while 8.14 encodes it afresh, gets
/// `%2B` in a query wrong, and refuses to leave a path as it is.
struct S3Signer {
    private static let algorithm = "AWS4-HMAC-SHA256"

    let credentials: S3Settings.Credentials
    let region: String

    /// The request's headers with those that authorise it. `bodyDigest` is the body's SHA-256 in hexadecimal.
    func signedHeaders(
        method: String, url: S3URL, headers: [String: String], bodyDigest: String, at date: Date
    ) -> [String: String] {
        let timestamp = date.formatted(.iso8601.dateSeparator(.omitted).timeSeparator(.omitted))
        var signed = Dictionary(uniqueKeysWithValues: headers.map { ($0.key.lowercased(), $0.value) })
        signed["host"] = url.host
        signed["x-amz-content-sha256"] = bodyDigest
        signed["x-amz-date"] = timestamp
        signed["x-amz-security-token"] = credentials.sessionToken

        let fields = signed.sorted { $0.key < $1.key }
        let names = fields.map(\.key).joined(separator: ";")
        let lines = fields.map { "\($0.key):\($0.value)\n" }.joined()
        let canonicalRequest = [method, url.path, url.query, lines, names, bodyDigest].joined(separator: "\n")

        let scopeParts = [String(timestamp.prefix { $0 != "T" }), region, "s3", "aws4_request"]
        let scope = scopeParts.joined(separator: "/")
        let message = [Self.algorithm, timestamp, scope, Digest(of: canonicalRequest.utf8).hex].joined(separator: "\n")
        let signature = Digest(of: message.utf8, key: signingKey(for: scopeParts)).hex
        signed["authorization"] =
            "\(Self.algorithm) Credential=\(credentials.keyID)/\(scope), SignedHeaders=\(names), Signature=\(signature)"
        return signed
    }

    private func signingKey(for scopeParts: [String]) -> [UInt8] {
        var key = Array("AWS4\(credentials.secret)".utf8)
        for part in scopeParts {
            key = Digest(of: part.utf8, key: key).bytes
        }
        return key
    }
}
