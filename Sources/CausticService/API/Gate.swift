/// Decides who may ask.
struct Gate: Sendable {
    private let settings: ServiceSettings

    init(_ settings: ServiceSettings) { self.settings = settings }

    func admit(_ request: HTTPRequest, needing access: Route.Access) throws {
        try checkSite(of: request)
        if access == .signature, let key = settings.signingKey { return try Signer(key: key).check(request, at: .now) }
        guard access == .probe || !settings.takesOnlySignedURLs else {
            throw Problem(
                403, "with a signing key and no token, only signed URLs answer; set CAUSTIC_TOKEN for the rest")
        }
        guard !access.isOpen, let token = settings.token else { return }
        let words = request.headers["authorization"]?.split(separator: " ", maxSplits: 1) ?? []
        guard words.count == 2, words[0].lowercased() == "bearer",
            words[1].trimmingCharacters(in: .whitespaces).isSame(asSecret: token)
        else {
            let detail =
                words.isEmpty ? "this needs the header 'Authorization: Bearer TOKEN'" : "the bearer token is wrong"
            throw Problem(401, detail, headers: ["WWW-Authenticate": "Bearer"])
        }
    }

    /// Another site's page gives itself away by its `Origin`, or, if it has pointed its own name at loopback, by
    /// `Host`.
    private func checkSite(of request: HTTPRequest) throws {
        let host = request.headers["host"]?.lowercased()
        if let host, !settings.isGuarded, settings.address?.isLoopback == true, !isAllowed(host),
            !ListeningAddress.isLoopback(Self.name(in: host))
        {
            throw Problem(
                403,
                "the service does not answer to the host '\(host.prefix(100))'; name it with --allow-host, or set a token"
            )
        }
        guard let origin = request.headers["origin"]?.lowercased() else { return }
        let site = origin.firstRange(of: "://").map { String(origin[$0.upperBound...]) }
        guard let site, site == host || isAllowed(site) else {
            throw Problem(403, "a page at the origin '\(origin.prefix(100))' may not use this service")
        }
    }

    private func isAllowed(_ authority: String) -> Bool {
        settings.allowedHosts.contains { [authority, Self.name(in: authority)].contains($0.lowercased()) }
    }

    /// Without its port.
    private static func name(in authority: String) -> String {
        authority.lastIndex(of: ":").flatMap { colon in
            UInt16(authority[colon...].dropFirst()).map { _ in String(authority[..<colon]) }
        } ?? authority
    }
}
