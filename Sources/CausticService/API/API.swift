import Caustic
import CausticJob

/// The routes. Each file beside this one that extends it has those of one topic.
final class API: Sendable {
    let settings: ServiceSettings
    let jobs: Jobs
    let assets: Assets
    let templates: TemplateFolder
    let pool: WorkerPool
    let scratch: Scratch
    let results: ResultCache
    let gate: Gate
    /// The bytes of all uploads under way.
    let uploaded = Locked(0)
    let activity = Monitor((requests: 0, isStopping: false))
    private let largeDocument = Locked(())
    let builtInEffects = Locked<[UInt8]?>(nil)

    var routes: [Route] { renderingRoutes + templateRoutes + jobRoutes + assetRoutes + operatingRoutes }

    init(
        _ settings: ServiceSettings, jobs: Jobs, assets: Assets, templates: TemplateFolder, pool: WorkerPool,
        scratch: Scratch
    ) {
        (self.settings, self.jobs, self.assets, self.templates, self.pool, self.scratch) = (
            settings, jobs, assets, templates, pool, scratch
        )
        (results, gate) = (ResultCache(capacity: settings.cacheSize), Gate(settings))
    }

    @Sendable func exchange(for request: HTTPRequest) -> any HTTPExchange { Exchange(request, with: self) }

    /// Refuses new requests, and waits for those under way.
    func drain(by deadline: Deadline) {
        activity.change { $0.isStopping = true }
        activity.wait(by: deadline) { $0.requests == 0 ? () : nil }
    }

    func route(for request: HTTPRequest) throws -> Route {
        let candidates = routes.filter { $0.argument(in: request.path) != nil }
        if let route = candidates.first(where: { $0.method == (request.method == "HEAD" ? "GET" : request.method) }) {
            return route
        }
        try gate.admit(request, needing: candidates.first?.access == .anyone ? .anyone : .token)
        guard !candidates.isEmpty else {
            let hint = routes.map(\.path).nearest(to: String(request.path.prefix(100))).map { "did you mean '\($0)'?" }
            throw Problem(404, "there is no such route; \(hint ?? "/openapi.json lists them")")
        }
        let methods = candidates.map(\.method)
        throw Problem(
            405, "\(candidates[0].path) takes \(methods.listed(with: "or"))",
            headers: ["Allow": methods.joined(separator: ", ")])
    }

    /// Refuses at once a job that is sure to fail.
    func checked(_ json: [UInt8]) throws -> JobDocument {
        // Large ones take turns, which bounds the memory that reading them takes.
        let document =
            try json.count > 64 << 10 ? largeDocument.withLock { _ in try JobDocument(json) } : JobDocument(json)
        do {
            try document.check(against: PixelLimit(pixels: settings.maximumPixels), and: settings.animationLimit)
        } catch let error as CausticError {
            throw Problem(rendering: error)
        }
        if let name = document.template { try templates.require(name, status: 422) }
        return document
    }
}

extension PictureFormat {
    var mediaType: String { self == .rgba ? "application/octet-stream" : "\(isVideo ? "video" : "image")/\(rawValue)" }
}
