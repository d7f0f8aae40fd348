import CausticSupport
import Foundation

/// Files in a bucket of any store that speaks S3.
final class S3Store: FileStore {
    /// A version that stores anything which this one would misread must change what this file holds.
    private static let marker = (key: "format", text: "Caustic, format 1\n")

    private let client: S3Client
    private let scratch: Scratch
    private let copies: RecentCache<String, LocalFile>
    private let probe = Probe()

    var room: Int { .max }
    var bytesUsed: Int? { nil }

    init(_ settings: S3Settings, scratch: Scratch, cacheSize: Int) throws {
        client = try S3Client(settings)
        self.scratch = scratch
        copies = RecentCache(bytes: cacheSize) { $0.size }
    }

    func check() throws {
        try probe.run {
            guard try holds(Self.marker.text, at: Self.marker.key) else {
                throw Problem(storeIsAway: "its files were written by a newer Caustic, or by another program")
            }
        }
    }

    func belongs(to queue: String) throws -> Bool {
        try check()
        return try holds(queue + "\n", at: "queue")
    }

    func put(_ file: LocalFile, at key: FileKey) throws {
        _ = try client.send(.init(method: "PUT", key: key.path, body: file))
    }

    func content(at key: FileKey) throws -> (any Content)? { try S3Object(at: key.path, through: client) }

    func file(at key: FileKey, version: String?) throws -> LocalFile? {
        struct Missing: Error {}
        func download() throws -> LocalFile {
            guard let content = try content(at: key) else { throw Missing() }
            return try scratch.file(copying: content)
        }
        do {
            guard let version else { return try download() }
            return try copies.lookUp("\(key.path) \(version)", orMake: download, onSharedFailure: { throw $0 }).value
        } catch is Missing {
            return nil
        }
    }

    func remove(_ key: FileKey) throws {
        _ = try client.send(.init(method: "DELETE", key: key.path), expecting: "NoSuchKey")
    }

    func forEachFile(in area: FileKey.Area, startingWith start: String, _ body: (StoredFile) throws -> Void) throws {
        let prefix = client.settings.prefix + "\(area)/"
        var query = ["list-type": "2", "prefix": prefix + start, "encoding-type": "url"]
        repeat {
            let page = try XMLElement(parsing: client.send(.init(query: query)).body)
            for entry in page.children where entry.name == "Contents" {
                guard let file = StoredFile(entry, under: prefix, isEncoded: page["EncodingType"] == "url") else {
                    continue
                }
                try body(file)
            }
            query["continuation-token"] = page["IsTruncated"] == "true" ? page["NextContinuationToken"] : nil
        } while query["continuation-token"] != nil
    }

    /// Where there is no such file, it is written.
    private func holds(_ text: String, at key: String) throws -> Bool {
        let found = try client.send(.init(key: key, isProbe: true), expecting: "NoSuchKey", "NoSuchBucket")
        guard found.refusal != nil else { return found.body.elementsEqual(text.utf8) }
        _ = try client.send(
            .init(method: "PUT", key: key, body: scratch.file(holding: Array(text.utf8)), isProbe: true))
        return true
    }
}

extension StoredFile {
    /// Nil for a folder's marker, and for what lies in a folder.
    fileprivate init?(_ entry: XMLElement, under prefix: String, isEncoded: Bool) {
        guard let key = isEncoded ? entry["Key"]?.replacing("+", with: " ").removingPercentEncoding : entry["Key"],
            case let name = String(decoding: key.utf8.dropFirst(prefix.utf8.count), as: UTF8.self), !name.isEmpty,
            !name.contains("/"), let size = entry["Size"].flatMap({ Int($0) }), let time = entry["LastModified"]
        else { return nil }
        // A time that cannot be read keeps the file from the sweeper.
        self.init(
            name: name, size: size, modified: (try? Date(time, strategy: .iso8601)) ?? .distantFuture,
            version: "\(entry["ETag"] ?? "") \(time)")
    }
}
