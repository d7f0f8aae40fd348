import CausticJob
import CausticSupport
import Foundation

extension API {
    var jobRoutes: [Route] {
        [
            Route("POST", "/v1/jobs", taking: .document, answer: submit),
            Route("GET", "/v1/jobs", answer: listJobs),
            Route("GET", "/v1/jobs/{id}") { try HTTPResponse(self.job($0.argument).json) },
            Route("DELETE", "/v1/jobs/{id}", answer: cancelOrRemove),
            Route("GET", "/v1/jobs/{id}/result", answer: result),
        ]
    }

    private static let noSuchJob = Problem(404, "there is no such job, or it has expired")
    private static let pageSizes = 1...1000

    private func job(_ id: String) throws -> JobRecord {
        guard id.isJobID, let job = try jobs.queue.job(id) else { throw Self.noSuchJob }
        return job
    }

    @Sendable private func submit(_ call: Call) throws -> HTTPResponse {
        let (work, mediaType) = try work(
            for: WorkOrder(document: Data(call.upload.document)), parts: call.upload.parts,
            within: settings.limitsOfJobs)
        var key: IdempotencyKey?
        if let text = call.request.headers["idempotency-key"], !text.isEmpty {
            let document = try reading(call.upload.document, by: JobDocument.canonicalForm)
            key = try IdempotencyKey(text, document: document, parts: work.parts)
        }
        let job = try jobs.submit(work, mediaType: mediaType, key: key)
        return try HTTPResponse(job.json, status: 202).adding(["Location": "/v1/jobs/\(job.id)"])
    }

    @Sendable private func listJobs(_ call: Call) throws -> HTTPResponse {
        var (state, after, limit): (JobState?, JobRecord.Position?, Int) = (nil, nil, 100)
        for (key, text) in try call.request.query {
            switch key {
            case "state": state = try JobState(named: text, as: "state")
            case "after": after = try JobRecord.Position(cursor: text)
            case "limit":
                guard let size = Int(text), Self.pageSizes.contains(size) else {
                    throw Problem(400, "'limit' must be from 1 to \(Self.pageSizes.upperBound)")
                }
                limit = size
            default:
                throw Problem(
                    400, "unknown parameter '\(key.prefix(60))'; \(["state", "limit", "after"].hint(for: key))")
            }
        }
        let found = try jobs.queue.jobs(in: state, after: after, limit: limit + 1)
        let next = found.count > limit ? found[limit - 1].position.cursor : nil
        return try HTTPResponse(.object(["jobs": .array(found.prefix(limit).map(\.json)), "next": JSON(next)]))
    }

    @Sendable private func cancelOrRemove(_ call: Call) throws -> HTTPResponse {
        let records = try jobs.change(job(call.argument).id) {
            if $0?.state.isFinished == true { $0 = nil } else { $0?.finish(as: .cancelled) }
        }
        guard let records else { throw Self.noSuchJob }
        if records.new != nil { Metric.finishedJobs.add(1, ["state": JobState.cancelled.rawValue]) }
        return try records.new.map { try HTTPResponse($0.json) } ?? HTTPResponse(status: 204)
    }

    @Sendable private func result(_ call: Call) throws -> HTTPResponse {
        let job = try job(call.argument)
        if let error = job.error { throw Problem(422, error) }
        guard let key = job.result else {
            throw Problem(
                409, "the job is \(job.state), so it has no result",
                headers: job.state.isFinished ? [:] : ["Retry-After": "1"])
        }
        guard let content = try jobs.store.content(at: key) else { throw Self.noSuchJob }
        return try HTTPResponse(content, as: job.mediaType).narrowed(for: call.request)
    }
}

extension JobRecord {
    fileprivate var json: JSON {
        .object([
            "id": .string(id), "state": .string(state.rawValue), "progress": .number(progress), "error": JSON(error),
            "warnings": .array(warnings.map(JSON.string)), "created": JSON(Date(microseconds: created)),
            "finished": finished.map { JSON(Date(microseconds: $0)) } ?? .null,
        ])
    }
}

extension JobRecord.Position {
    fileprivate var cursor: String { "\(created)-\(id)" }

    fileprivate init(cursor: String) throws {
        let parts = cursor.split(separator: "-").map(String.init)
        guard parts.count == 2, let created = Int(parts[0]), parts[1].isJobID else {
            throw Problem(400, "'after' must be the 'next' of an earlier page")
        }
        self.init(created: created, id: parts[1])
    }
}
