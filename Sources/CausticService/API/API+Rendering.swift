import CausticJob

extension API {
    var renderingRoutes: [Route] {
        [
            Route("POST", "/v1/render", taking: .document, answer: render),
            Route("GET", "/v1/effects", answer: listEffects),
            Route("POST", "/v1/effects", taking: .document, answer: describeEffect),
        ]
    }

    @Sendable private func render(_ call: Call) throws -> HTTPResponse {
        let json = try call.upload.document
        let format = try checked(json).format
        let rendered = try pool.render(WorkOrder(document: Data(json)), parts: call.upload.parts, for: call.request)
        return try HTTPResponse(rendered.file, as: format.mediaType).adding(rendered.report.headers)
    }

    /// Even the built-in shaders are compiled by a worker.
    @Sendable private func listEffects(_ call: Call) throws -> HTTPResponse {
        let json =
            try builtInEffects.withLock { $0 }
            ?? pool.render(WorkOrder(task: .describeEffects), for: call.request).file.read(
                limit: JobDocument.maximumSize)
        builtInEffects.withLock { $0 = json }
        return HTTPResponse(headers: ["Content-Type": "application/json"], body: .bytes(json))
    }

    @Sendable private func describeEffect(_ call: Call) throws -> HTTPResponse {
        let json = try call.upload.document
        _ = try JobDocument.effect(json)
        let rendered = try pool.render(
            WorkOrder(task: .describeEffects, document: Data(json)), parts: call.upload.parts, for: call.request)
        return try HTTPResponse(rendered.file, as: "application/json")
    }
}

extension WorkReport {
    /// Proxies allow a response few kilobytes of headers.
    private static let longestWarnings = 2000

    fileprivate var headers: [String: String] {
        let timing = secondsByStage.map { "\($0);dur=\((($1 * 1e4).rounded() / 10).compactDescription)" }.sorted()
            .joined(separator: ", ")
        let plain = CharacterSet(charactersIn: " "..."~").subtracting(["%", ","])
        var room = Self.longestWarnings
        let told = warnings.compactMap { $0.addingPercentEncoding(withAllowedCharacters: plain) }.prefix { warning in
            room -= warning.count
            return room >= 0
        }
        return ["Server-Timing": timing, "Caustic-Warnings": told.joined(separator: ", ")].filter { !$1.isEmpty }
    }
}
