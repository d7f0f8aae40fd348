import Caustic

// What the daemon and a worker say to each other. Both are the same program, so none of it has a version.

/// The daemon's first message.
struct WorkerSetup: Codable {
    let backend: BackendChoice.Kind
    let device: String?
    /// Which of the service's workers it is, from 0. One that replaces another takes its number, and so its GPU.
    let number: Int
    /// Where each result is to be written.
    let output: String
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
    /// Those of the files in all of its folders.
    case wantsPaths(ShelfName)
    /// Which changes whenever one of its files does.
    case wantsFingerprint(ShelfName)
    /// From 0 to 1. It gets no answer.
    case progressed(Double)
    case succeeded(WorkReport)
    case failed(CausticError.Kind, String)
}
