import Foundation

// These pass between machines that may have different versions, so a field that is added must be optional.

struct WorkOrder: Codable, Sendable {
    enum Task: Codable {
        case render
        /// The document is one effect, or is empty for all that are built in.
        case describeEffects
    }

    var task = Task.render
    var document = Data()
    /// A query's keys and values, which go over the document's data.
    var texts: [String: String] = [:]
}

struct WorkReport: Codable, Sendable {
    var warnings: [String] = []
    var secondsByStage: [String: Double] = [:]
    var hitsByCache: [String: Int] = [:]
    var missesByCache: [String: Int] = [:]
    /// Only in the report on a worker's first picture.
    var device: WorkerDevice?
}

extension WorkReport {
    func addToMetrics() {
        for (stage, seconds) in secondsByStage { Metric.stageTime.add(seconds, ["stage": stage]) }
        for (cache, count) in hitsByCache { Metric.lookups.add(Double(count), ["cache": cache, "result": "hit"]) }
        for (cache, count) in missesByCache { Metric.lookups.add(Double(count), ["cache": cache, "result": "miss"]) }
    }
}
