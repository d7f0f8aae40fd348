import Caustic
import CausticJob

/// The routes. Each file beside this one that extends it has those of one topic.
final class API: Sendable {
    let settings: ServiceSettings
    let storage: Storage
    let pool: WorkerPool
    let renderer: any Renderer
    let results: RecentCache<String, TemplatePicture>
    let gate: Gate
    /// The bytes of all uploads under way.
    let uploaded = Locked(0)
    let activity = Monitor((requests: 0, isStopping: false))
    private let largeDocument = Lock()
    let builtInEffects = Locked<[UInt8]?>(nil)

    var jobs: Jobs { storage.jobs }
    var assets: Assets { storage.assets }
    var templates: TemplateFolder { storage.depot.templates }

    var routes: [Route] {
        settings.isFront
            ? renderingRoutes + templateRoutes + jobRoutes + assetRoutes + operatingRoutes + pageRoutes
            : operatingRoutes
    }

    init(_ settings: ServiceSettings, storage: Storage, pool: WorkerPool, renderer: any Renderer) {
        (self.settings, self.storage, self.pool, self.renderer) = (settings, storage, pool, renderer)
        results = RecentCache(bytes: settings.cacheSize) { $0.file.size }
        gate = Gate(settings)
    }

    @Sendable func exchange(for request: HTTPRequest) -> any HTTPExchange { Exchange(request, with: self) }

    /// Refuses new requests, and waits for those under way.
    func drain(by deadline: Deadline) {
        activity.change { $0.isStopping = true }
        activity.wait(by: deadline, until: { $0.requests == 0 })
    }

    func route(for request: HTTPRequest) throws -> Route {
        let candidates = routes.filter { $0.argument(in: request.path) != nil }
        if let route = candidates.first(where: { $0.method == (request.method == "HEAD" ? "GET" : request.method) }) {
            return route
        }
        try gate.admit(request, needing: candidates.first.flatMap { $0.access.isOpen ? $0.access : nil } ?? .token)
        guard !candidates.isEmpty else {
            let hint = routes.map(\.path).nearest(to: String(request.path.prefix(100))).map { "did you mean '\($0)'?" }
            let general = settings.isFront ? "/openapi.json lists them" : "this is a worker, so ask a front"
            throw Problem(404, "there is no such route; \(hint ?? general)")
        }
        let methods = candidates.map(\.method)
        throw Problem(
            405, "\(candidates[0].path) takes \(methods.listed(with: "or"))",
            headers: ["Allow": methods.joined(separator: ", ")])
    }

    func render(_ work: Work, for request: HTTPRequest) throws -> Rendered {
        guard renderer.waitingCount < settings.maximumWaiting else {
            // Clients that try again at once would otherwise take the cores from the workers.
            Thread.sleep(forTimeInterval: 0.5)
            throw Problem(429, "the requests that wait are at the limit of \(settings.maximumWaiting)")
        }
        return try renderer.render(work, isAbandoned: request.isAbandoned)
    }

    /// Large documents take turns, which bounds the memory that reading them takes.
    func reading<Value>(_ json: [UInt8], by read: ([UInt8]) throws -> Value) throws -> Value {
        try json.count > 64 << 10 ? largeDocument.withLock { try read(json) } : read(json)
    }

    /// Refuses at once a job that is sure to fail.
    func work(for order: WorkOrder, parts: [String: LocalFile] = [:], within limits: RenderLimits) throws -> (
        work: Work, mediaType: String
    ) {
        let document = try reading(Array(order.document), by: JobDocument.init)
        do {
            try document.check(against: limits.pixelLimit, and: limits.animationLimit)
        } catch let error as CausticError {
            throw Problem(rendering: error)
        }
        if let name = document.template { try templates.require(name, status: 422) }
        return (
            Work(order: order, parts: parts, templates: document.template == nil ? nil : templates, limits: limits),
            document.format.codec.mediaType
        )
    }
}
