import CausticSupport
import Foundation

/// Signs and checks templates' URLs.
package struct Signer {
    private static let parameter = "_sig="
    /// What browsers and crawlers send as it stands.
    private static let unchanged = CharacterSet(charactersIn: "!"..."~").subtracting(
        CharacterSet(charactersIn: "\"#'<>[\\]^`{|}"))

    private let key: String

    package init(key: String) { self.key = key }

    /// Takes a target, or a whole URL. What a client would encode is encoded first, since the signature is of what is
    /// sent.
    package func signing(_ url: String, expiring expiry: Int? = nil) throws -> String {
        let start =
            url.hasPrefix("/")
            ? url.startIndex : url.firstRange(of: "://").flatMap { url[$0.upperBound...].firstIndex(of: "/") }
        guard let start, var target = url[start...].addingPercentEncoding(withAllowedCharacters: Self.unchanged) else {
            throw CausticError(.usage, "give a path such as '/v1/templates/card.png?title=Hello', or a whole URL")
        }
        target = Self.normalizingEscapes(in: target)
        guard let query = try? HTTPRequest(method: "GET", target: target, headers: [:]).query else {
            throw CausticError(.usage, "a percent sign must start an escape; write the sign itself as %25")
        }
        if let taken = query.first(where: { $0.key == "_sig" || $0.key == "_expires" && expiry != nil }) {
            throw CausticError(.usage, "the URL has \(taken.key) already")
        }
        if let expiry { target = Self.appending("_expires=\(expiry)", to: target) }
        return url[..<start] + Self.appending(Self.parameter + signature(of: target), to: target)
    }

    func check(_ request: HTTPRequest, at date: Date) throws {
        let target = request.target
        guard
            let mark = ["&", "?"].lazy.compactMap({
                target.range(of: $0 + Self.parameter, options: [.backwards, .literal])
            }).first
        else {
            throw Problem(403, "the URL needs a signature, as its last parameter '_sig'; caustic sign makes one")
        }
        guard String(target[mark.upperBound...]).isSame(asSecret: signature(of: String(target[..<mark.lowerBound])))
        else {
            throw Problem(403, "the signature is wrong, or '_sig' is not the last parameter")
        }
        try Self.checkExpiry(of: request, at: date)
    }

    /// The seconds that are left, or nil for a URL that does not expire.
    @discardableResult
    static func checkExpiry(of request: HTTPRequest, at date: Date) throws -> Double? {
        let left = try request.query.filter { $0.key == "_expires" }.map { _, text in
            guard let expiry = Int(text) else { throw Problem(400, "'_expires' must be whole seconds since 1970") }
            return Double(expiry) - date.timeIntervalSince1970
        }
        guard left.allSatisfy({ $0 > 0 }) else { throw Problem(403, "the URL has expired") }
        return left.min()
    }

    /// As RFC 3986 does, and some clients: capital digits, and no escape for what needs none.
    private static func normalizingEscapes(in target: String) -> String {
        let pieces = target.split(separator: "%", omittingEmptySubsequences: false)
        return pieces[0]
            + pieces.dropFirst().map { piece in
                let character = UInt8(piece.prefix(2), radix: 16).map { Character(Unicode.Scalar($0)) }
                let plain = character.flatMap {
                    $0.isASCII && ($0.isLetter || $0.isNumber || "-._~".contains($0)) ? String($0) : nil
                }
                return (plain ?? "%" + piece.prefix(2).uppercased()) + piece.dropFirst(2)
            }.joined()
    }

    private static func appending(_ pair: String, to target: String) -> String {
        target + (target.contains("?") ? "&" : "?") + pair
    }

    private func signature(of target: String) -> String {
        Digest(of: target.utf8, key: key.utf8).base64.replacing("+", with: "-").replacing("/", with: "_").replacing(
            "=", with: "")
    }
}
