/// A file in the store, read a range at a time. So memory stays bounded, and a broken transfer repeats only its range.
final class S3Object: Content {
    private static let firstLength = 1 << 20
    private static let length = 4 << 20

    let size: Int
    private let client: S3Client
    private let key: String
    private let tag: String?
    private var held: (offset: Int, bytes: [UInt8])

    /// Nil if there is none.
    init?(at key: String, through client: S3Client) throws {
        let response = try client.send(
            .init(key: key, headers: ["Range": "bytes=0-\(Self.firstLength - 1)"]), expecting: "NoSuchKey",
            "InvalidRange")
        guard response.refusal != "NoSuchKey" else { return nil }
        // An empty file has no range.
        held = (0, response.refusal == nil ? response.body : [])
        size = response.headers["content-range"]?.split(separator: "/").last.flatMap { Int($0) } ?? held.bytes.count
        (self.client, self.key, tag) = (client, key, response.headers["etag"])
    }

    func bytes(from offset: Int, upTo count: Int) throws -> ArraySlice<UInt8> {
        if !held.bytes.indices.contains(offset - held.offset) {
            let end = min(offset + Self.length, size)
            let response = try client.send(.init(key: key, headers: ["Range": "bytes=\(offset)-\(end - 1)"]))
            guard response.headers["etag"] == tag, response.body.count == end - offset else {
                throw Problem(storeIsAway: "a file has changed while it was read")
            }
            held = (offset, response.body)
        }
        return held.bytes[(offset - held.offset)...].prefix(count)
    }
}
