import CausticSupport

/// One family of measurements, in Prometheus's text format. Label values come from the program, never from a request.
final class Metric: Sendable {
    typealias Labels = KeyValuePairs<String, String>

    static let requests = Metric("counter", "http_requests_total", "Requests answered.")
    static let requestTime = Metric(
        "histogram", "http_request_seconds", "Time from a request's headers to the end of its answer.")
    static let stageTime = Metric("histogram", "stage_seconds", "Time in each stage of a render.")
    static let lookups = Metric(
        "counter", "cache_lookups_total", "Lookups in the caches of results, scenes and shaders.")
    static let restarts = Metric("counter", "worker_restarts_total", "Workers replaced.")
    static let finishedJobs = Metric(
        "counter", "jobs_finished_total", "Queued jobs that have ended in this process.")
    private static let all = [requests, requestTime, stageTime, lookups, restarts, finishedJobs]
    private static let bounds = [
        0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600, .infinity,
    ]

    private struct Series {
        var sum = 0.0
        var buckets = [Int](repeating: 0, count: bounds.count)
    }

    private let type, name, help: String
    private let series = Locked<[[String]: Series]>([:])

    private init(_ type: String, _ name: String, _ help: String) {
        (self.type, self.name, self.help) = (type, "caustic_" + name, help)
    }

    static func gauge(_ name: String, _ help: String, value: Int) -> Metric {
        let gauge = Metric("gauge", name, help)
        gauge.add(Double(value), [:])
        return gauge
    }

    static func devices(ofWorkers devices: [WorkerDevice]) -> Metric {
        let gauge = Metric("gauge", "device_workers", "Workers on each device, and why they have no GPU.")
        for device in devices { gauge.add(1, device.labels) }
        return gauge
    }

    static func page(with gauges: [Metric]) -> String { (gauges + all).flatMap(\.lines).joined(separator: "\n") + "\n" }

    /// For a histogram, one observation.
    func add(_ amount: Double, _ labels: Labels) {
        let key = labels.map { "\($0)=\"\(Self.escaped($1))\"" }
        series.withLock { series in
            series[key, default: Series()].sum += amount
            for (index, bound) in Self.bounds.enumerated() where amount <= bound { series[key]?.buckets[index] += 1 }
        }
    }

    private static func escaped(_ label: String) -> String {
        label.utf8.contains(where: "\\\"\n".utf8.contains)
            ? label.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").replacing("\n", with: "\\n") : label
    }

    private var lines: [String] {
        func line(_ suffix: String, _ labels: [String], _ value: Double) -> String {
            "\(name)\(suffix)\(labels.isEmpty ? "" : "{\(labels.joined(separator: ","))}") \(value.compactDescription)"
        }
        let samples = series.withLock { $0 }.sorted { $0.key.lexicographicallyPrecedes($1.key) }.flatMap {
            labels, series in
            guard type == "histogram" else { return [line("", labels, series.sum)] }
            let buckets = zip(Self.bounds, series.buckets).map { bound, count in
                line(
                    "_bucket", labels + ["le=\"\(bound.isFinite ? bound.compactDescription : "+Inf")\""], Double(count))
            }
            return buckets + [
                line("_sum", labels, series.sum), line("_count", labels, Double(series.buckets.last ?? 0)),
            ]
        }
        return ["# HELP \(name) \(help)", "# TYPE \(name) \(type)"] + samples
    }
}
