import CausticJob
import Foundation

extension API {
    var renderingRoutes: [Route] {
        [
            Route("POST", "/v1/render", taking: .document, answer: renderJob),
            Route("GET", "/v1/effects", answer: listEffects),
            Route("POST", "/v1/effects", taking: .document, answer: describeEffect),
        ]
    }

    @Sendable private func renderJob(_ call: Call) throws -> HTTPResponse {
        let (work, mediaType) = try work(
            for: WorkOrder(document: Data(call.upload.document)), parts: call.upload.parts,
            within: settings.limitsOfRequests)
        let rendered = try render(work, for: call.request)
        return try HTTPResponse(rendered.file, as: mediaType).adding(rendered.report.headers)
    }

    /// Even the built-in shaders are compiled by a worker. They are many, so they have a job's time, not a request's.
    @Sendable private func listEffects(_ call: Call) throws -> HTTPResponse {
        let json =
            try builtInEffects.withLock { $0 }
            ?? description(of: [], for: call, within: settings.limitsOfJobs).read(
                limit: JobDocument.maximumSize)
        builtInEffects.withLock { $0 = json }
        return HTTPResponse(headers: ["Content-Type": "application/json"], body: .bytes(json))
    }

    @Sendable private func describeEffect(_ call: Call) throws -> HTTPResponse {
        let json = try call.upload.document
        _ = try JobDocument.effect(json)
        return try HTTPResponse(
            description(of: json, for: call, within: settings.limitsOfRequests), as: "application/json")
    }

    private func description(of effect: [UInt8], for call: Call, within limits: RenderLimits) throws -> LocalFile {
        let order = WorkOrder(task: .describeEffects, document: Data(effect))
        return try render(Work(order: order, parts: call.upload.parts, limits: limits), for: call.request).file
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
