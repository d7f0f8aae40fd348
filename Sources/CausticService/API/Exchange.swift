import CausticSupport

/// Takes one request through the gate to its route, and accounts for it.
final class Exchange: HTTPExchange {
    private static let standardHeaders = [
        "X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "no-store",
    ]

    private let api: API
    private let request: HTTPRequest
    private let id: String
    private let start = ContinuousClock.now
    private var route: Route?
    private var upload: Upload?
    private var failure: (any Error)?
    private var answer: (status: Int, length: Int)?

    var isRefused: Bool { failure != nil }

    init(_ request: HTTPRequest, with api: API) {
        (self.api, self.request) = (api, request)
        let offered = request.headers["x-request-id"].flatMap { id in
            (1...100).contains(id.utf8.count) && id.utf8.allSatisfy { (0x21...0x7e).contains($0) } ? id : nil
        }
        id = offered ?? .randomIdentifier()
        api.activity.change { $0.requests += 1 }
        attempt {
            guard request.hasPlainLength else {
                throw Problem(400, "send either one Content-Length, or Transfer-Encoding: chunked")
            }
            let route = try api.route(for: request)
            self.route = route
            try api.gate.admit(request, needing: route.access)
            guard !api.activity.value.isStopping else { throw Problem.stopping }
            upload = try Upload(
                for: request, expecting: route.body, limit: api.settings.maximumBody, total: api.uploaded,
                scratch: api.storage.depot.scratch)
        }
    }

    func receive(_ bytes: [UInt8]) { attempt { try upload?.receive(bytes) } }

    func response() -> HTTPResponse {
        var response = HTTPResponse()
        attempt {
            guard let route, let upload = upload.take() else { return }
            try upload.finish()
            response = try route.answer(
                Call(
                    request: request, argument: route.argument(in: request.path)?.percentDecoded() ?? "", upload: upload
                ))
        }
        if let failure { response = Problem(failure).response }
        if response.status == 507 { api.results.removeAll() }
        response.headers.merge(Self.standardHeaders) { own, _ in own }
        answer = (response.status, response.length)
        return response.adding(["X-Request-Id": id])
    }

    /// The query is not logged, since it holds signatures and people's data. 499 means that the client went away first.
    func end() {
        upload = nil
        let (status, seconds, label) = (answer?.status ?? 499, start.secondsAgo, route?.path ?? "other")
        Metric.requests.add(1, ["route": label, "method": route?.method ?? "other", "status": String(status)])
        Metric.requestTime.add(seconds, ["route": label])
        var fields: [String: JSON] = [
            "requestId": .string(id), "method": .string(String(request.method.prefix(20))),
            "path": .string(String(request.path.prefix(300))),
            "status": JSON(status), "bytes": JSON(answer?.length ?? 0),
            "seconds": .number((seconds * 1e6).rounded() / 1e6),
        ]
        if let failure, status >= 500, status != 503 {
            Log.error("request", failure, fields)
        } else if failure != nil || route?.access.isOpen != true {
            fields["error"] = failure.map { .string(String("\($0)".prefix { $0 != "\n" }.prefix(300))) }
            Log.info("request", fields)
        }
        api.activity.change { $0.requests -= 1 }
    }

    private func attempt(_ step: () throws -> Void) {
        guard failure == nil else { return }
        do { try step() } catch { (failure, upload) = (error, nil) }
    }
}
