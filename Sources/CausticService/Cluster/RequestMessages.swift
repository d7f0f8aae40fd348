import Foundation

// What a front and a worker say to each other about a request that waits. They may be of different versions, so a
// field that is added must be optional.

/// The front's message in the stream of requests.
struct Ticket: Codable {
    let task: WorkOrder.Task
    let texts: [String: String]
    let parcel: Parcel
    /// Where the worker sends its news.
    let inbox: String
}

/// The front's answer to each is empty if it no longer waits.
enum News: Codable {
    /// Every half second. A second worker has another name.
    case working(worker: String)
    case succeeded(Output, WorkReport, usedAssets: Bool)
    case failed(status: Int, detail: String)

    enum Output: Codable {
        /// What fits in a message saves two trips to the store.
        case bytes(Data)
        case stored(FileKey)
    }
}
