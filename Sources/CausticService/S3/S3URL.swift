import CausticSupport
import Foundation

/// A URL in the canonical form of Amazon's signatures, so that what is sent is what is signed.
struct S3URL: CustomStringConvertible {
    let scheme: String
    /// With the port, unless that is the scheme's own.
    let host: String
    let path: String
    let query: String

    var description: String { "\(scheme)://\(host)\(path)" + (query.isEmpty ? "" : "?\(query)") }

    /// `bucket` is the bucket's URL, and an empty key stands for the bucket itself.
    init(bucket: String, key: String, query: [String: String] = [:]) throws {
        guard let base = URLComponents(string: bucket), let scheme = base.scheme?.lowercased(),
            let name = base.encodedHost
        else { throw CausticError(.usage, "'\(bucket)' is not the URL of a bucket") }
        self.scheme = scheme
        if let port = base.port, port != (scheme == "https" ? 443 : 80) {
            host = "\(name):\(port)"
        } else {
            host = name
        }
        path = Self.encoded("\(base.path)/\(key)", keepingSlashes: true)

        let parameters = query.map { (name: Self.encoded($0.key), value: Self.encoded($0.value)) }
        self.query = parameters.sorted { $0.name < $1.name }.map { "\($0.name)=\($0.value)" }.joined(separator: "&")
    }

    private static func encoded(_ text: String, keepingSlashes: Bool = false) -> String {
        text.utf8.map { byte in
            let isKept = byte.isUnreserved || (keepingSlashes && byte == UInt8(ascii: "/"))
            return isKept ? String(UnicodeScalar(byte)) : "%" + byte.hex.uppercased()
        }.joined()
    }
}
