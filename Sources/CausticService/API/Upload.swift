import CausticJob
import CausticSupport
import Foundation

/// A request's body as it arrives. The document stays in memory, and files go to disk.
final class Upload {
    private static let onlyFile = ""
    /// Large uploads cannot crowd out a body of this size.
    private static let alwaysAdmitted = 64 << 10

    private enum Destination {
        case nowhere, document
        case file(Descriptor)
    }

    private(set) var parts: [String: LocalFile] = [:]
    private var form: FormReader?
    private var json: [UInt8]?
    private var destination = Destination.nowhere
    private var size = 0
    private let limit: Int
    private let total: Locked<Int>
    private let scratch: Scratch

    var document: [UInt8] {
        get throws {
            guard let json else {
                throw Problem(400, "the form has no part named '\(Depot.documentPart)', for the job's JSON")
            }
            return json
        }
    }

    /// The body of a route that takes one file.
    var file: LocalFile? { parts[Self.onlyFile] }

    private var tooLarge: Problem { Problem(413, "the body is past the limit of \(limit >> 20) MB") }

    /// `total` counts the bytes of all uploads.
    init(for request: HTTPRequest, expecting body: Route.Body, limit: Int, total: Locked<Int>, scratch: Scratch) throws
    {
        (self.limit, self.total, self.scratch) = (limit, total, scratch)
        let isForm = request.mediaType == "multipart/form-data"
        guard request.declaredLength ?? 0 <= limit else { throw tooLarge }
        guard request.headers["content-range"] == nil else {
            throw Problem(400, "an upload cannot be resumed; send all of it")
        }
        guard request.headers["content-encoding"]?.lowercased() ?? "identity" == "identity" else {
            throw Problem(400, "Content-Encoding is not supported; send the body uncompressed")
        }
        switch body {
        case .none: break
        case .document where isForm: form = try FormReader(contentType: request.headers["content-type"] ?? "")
        case .document:
            guard request.mediaType == "application/json" else {
                throw Problem(
                    400, "the Content-Type must be application/json or multipart/form-data; with curl, use --json or -F"
                )
            }
            try begin(part: Depot.documentPart)
        case .file:
            guard !isForm else { throw Problem(400, "send the file itself as the body, not a form; with curl, use -T") }
            try begin(part: Self.onlyFile)
        }
    }

    deinit { total.withLock { $0 -= size } }

    func receive(_ bytes: [UInt8]) throws {
        try count(bytes.count)
        guard var reader = form.take() else { return try append(bytes) }
        defer { form = reader }
        try reader.read(bytes) { event in
            switch event {
            case .part(let name): try begin(part: name)
            case .bytes(let bytes): try append(bytes)
            }
        }
    }

    func finish() throws { try form?.finish() }

    private func begin(part name: String) throws {
        guard name.utf8.count <= ServiceLimits.nameLength else {
            throw Problem(400, "a part's name is past the limit of \(ServiceLimits.nameLength) bytes")
        }
        guard name == Depot.documentPart ? json == nil : parts[name] == nil else {
            throw Problem(400, "two parts are named '\(name)'")
        }
        if name == Depot.documentPart {
            (json, destination) = ([], .document)
            return
        }
        guard parts.count < ServiceLimits.parts else {
            throw Problem(413, "the files are past the limit of \(ServiceLimits.parts) in a job")
        }
        let file = scratch.newFile()
        (parts[name], destination) = (file, .file(try Descriptor(path: file.path, flags: O_WRONLY | O_CREAT)))
    }

    private func count(_ more: Int) throws {
        size += more
        let all = total.withLock { total in
            total += more
            return total
        }
        guard size <= limit else { throw tooLarge }
        guard size <= Self.alwaysAdmitted || all <= ServiceLimits.uploadsAtOnce * limit else {
            throw Problem(
                429, "the uploads under way are at the limit of \((ServiceLimits.uploadsAtOnce * limit) >> 20) MB")
        }
    }

    private func append(_ bytes: [UInt8]) throws {
        switch destination {
        case .nowhere: break
        case .file(let file): try file.write(bytes)
        case .document:
            json? += bytes
            guard json?.count ?? 0 <= JobDocument.maximumSize else {
                throw Problem(413, "the job's JSON is past the limit of \(JobDocument.maximumSize >> 20) MB")
            }
        }
    }
}
