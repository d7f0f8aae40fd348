import Caustic

// What the daemon and a worker say to each other. Both are the same program, so none of it has a version.

/// The daemon's first message.
struct WorkerSetup: Codable {
    let backend: BackendChoice.Kind
    let device: String?
    /// Where each result is to be written.
    let output: String
}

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

/// Each of the daemon's later messages, but for its answers.
struct Assignment: Codable {
    let order: WorkOrder
    let limits: RenderLimits
}

/// In the order in which they are searched.
enum ShelfName: Codable {
    case job, templates, assets
}

/// A worker knows no path but those that the daemon gives it in answer to these.
enum WorkerMessage: Codable {
    case wantsFile(ShelfName, name: String)
    case wantsNames(ShelfName, folder: String)
    /// From 0 to 1. It gets no answer.
    case progressed(Double)
    case succeeded(WorkReport)
    case failed(CausticError.Kind, String)
}

struct WorkReport: Codable, Sendable {
    var warnings: [String] = []
    var secondsByStage: [String: Double] = [:]
    var hitsByCache: [String: Int] = [:]
    var missesByCache: [String: Int] = [:]
}

extension WorkReport {
    func addToMetrics() {
        for (stage, seconds) in secondsByStage { Metric.stageTime.add(seconds, ["stage": stage]) }
        for (cache, count) in hitsByCache { Metric.lookups.add(Double(count), ["cache": cache, "result": "hit"]) }
        for (cache, count) in missesByCache { Metric.lookups.add(Double(count), ["cache": cache, "result": "miss"]) }
    }
}
