extension API {
    var operatingRoutes: [Route] {
        [
            Route("GET", "/healthz", access: .probe) { _ in try HTTPResponse(.object(["status": .string("alive")])) },
            Route("GET", "/readyz", access: .probe, answer: readiness),
            Route("GET", "/metrics", answer: metrics),
        ]
    }

    var pageRoutes: [Route] {
        [
            Route("GET", "/", access: .page) { _ in Playground.page },
            Route("GET", "/openapi.json") { _ in
                HTTPResponse(OpenAPIDocument.text, as: "application/json")
            },
        ]
    }

    @Sendable private func readiness(_ call: Call) throws -> HTTPResponse {
        // A front that leaves the work to others is ready without them, or a pool could never grow from none.
        guard pool.readyCount > 0 || settings.processCount == 0 else { throw Problem(503, "no worker is ready") }
        try jobs.queue.check()
        try jobs.store.check()
        try storage.notice?.check()
        return try HTTPResponse(.object(["status": .string("ready")]))
    }

    /// What cannot be had is left out, so that the rest is there when it is needed most.
    @Sendable private func metrics(_ call: Call) -> HTTPResponse {
        // They are the whole cluster's, which its fronts report.
        let queued = settings.isFront ? try? jobs.queue.count(in: .queued) : nil
        let gauges: [(name: String, help: String, value: Int?)] = [
            ("queue_depth", "Jobs that are queued.", queued),
            (
                "jobs_running", "Queued jobs that have been started.",
                queued == nil ? nil : try? jobs.queue.count(in: .running)
            ),
            ("renders_waiting", "Renders in line for a worker.", renderer.waitingCount),
            ("workers_ready", "Workers that have drawn a picture and are alive.", pool.readyCount),
            ("stored_bytes", "The size of inputs, results and assets.", jobs.store.bytesUsed),
            ("result_cache_bytes", "The size of the cached pictures of templates.", results.totalCost),
        ]
        let known = gauges.compactMap { name, help, value in value.map { Metric.gauge(name, help, value: $0) } }
        let page = Metric.page(with: known + [.devices(ofWorkers: pool.devices)])
        return HTTPResponse(page, as: "text/plain; version=0.0.4; charset=utf-8")
    }
}
